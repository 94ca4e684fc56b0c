//! A folder of proof files, named after their puzzles.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::output::{OutputFile, named};
use crate::proof::{Proof, ProofFile};

/// Leaves room for a number and the ending within the usual 255 bytes, at four bytes a character.
const LONGEST_STEM: usize = 56;

/// Gives each proof a file of its own inside one folder, whatever its id.
#[derive(Debug)]
pub struct ProofFolder {
    folder: PathBuf,
    /// The last number tried for each stem. Both are in lower case, as some file systems see names.
    numbers: HashMap<String, usize>,
    written: HashSet<String>,
}

impl ProofFolder {
    /// Makes the folder if it is not there.
    pub fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder).map_err(|error| named(folder, &error))?;
        Ok(Self { folder: folder.to_owned(), numbers: HashMap::new(), written: HashSet::new() })
    }

    /// Writes a proof and gives its path. The only file that it replaces is an earlier run's for the same puzzle.
    pub fn write(&mut self, id: &str, proof: &Proof) -> io::Result<PathBuf> {
        let stem = stem(id);
        let number = self.numbers.entry(stem.to_lowercase()).or_default();
        let path = loop {
            *number += 1;
            let name = if *number == 1 { format!("{stem}.json") } else { format!("{stem}-{number}.json") };
            let path = self.folder.join(&name);
            if is_free(&path, id, proof) && self.written.insert(name.to_lowercase()) {
                break path;
            }
        };
        let mut file = OutputFile::create(&path)?;
        proof.write_json(id, &mut file)?;
        file.finish().map(|()| path)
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

fn is_free(path: &Path, id: &str, proof: &Proof) -> bool {
    let Ok(metadata) = fs::symlink_metadata(path) else { return true };
    let earlier = metadata.is_file().then(|| ProofFile::read(&fs::read(path).ok()?).ok()).flatten();
    earlier.is_some_and(|file| {
        let (old, new) = (&file.proof, proof);
        file.id == id
            && (old.position.setup(), old.attacker, old.attack)
                == (new.position.setup(), new.attacker, new.attack)
    })
}
