//! File names made from puzzles' ids.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::output::named;

/// Leaves room for a number and the ending within the usual 255 bytes, at four bytes a character.
const LONGEST_STEM: usize = 56;

/// Gives each puzzle a file of its own inside one folder, whatever its id.
#[derive(Debug)]
pub struct FileNames {
    folder: PathBuf,
    /// The last number tried for each stem. Both are in lower case, as some file systems see names.
    numbers: HashMap<String, usize>,
    given: HashSet<String>,
}

impl FileNames {
    /// Makes the folder if it is not there.
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder).map_err(|error| named(folder, &error))?;
        Ok(Self { folder: folder.to_owned(), numbers: HashMap::new(), given: HashSet::new() })
    }

    /// A path that `is_free` and has not been given before. Its name has no dot but the ending's.
    pub fn claim(&mut self, id: &str, ending: &str, is_free: impl Fn(&Path) -> bool) -> PathBuf {
        let stem = stem(id);
        let number = self.numbers.entry(stem.to_lowercase()).or_default();
        loop {
            *number += 1;
            let name =
                if *number == 1 { format!("{stem}.{ending}") } else { format!("{stem}-{number}.{ending}") };
            let path = self.folder.join(&name);
            if is_free(&path) && self.given.insert(name.to_lowercase()) {
                return path;
            }
        }
    }
}

/// An id with nothing left in it that a file system or a shell gives a meaning.
fn stem(id: &str) -> String {
    let safe =
        |(index, c): (usize, char)| if c.is_alphanumeric() || (c == '-' && index > 0) { c } else { '_' };
    let stem: String = id.chars().take(LONGEST_STEM).enumerate().map(safe).collect();
    let letters = stem.trim_end_matches(char::is_numeric).to_ascii_lowercase();
    let is_windows_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&letters.as_str());
    if stem.is_empty() || is_windows_device { stem + "_" } else { stem }
}
