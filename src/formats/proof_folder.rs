//! A folder of proof files, named after their puzzles.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{FileNames, OutputFile};
use crate::proof::{Proof, ProofFile};

/// Gives each proof a file of its own inside one folder, whatever its id.
#[derive(Debug)]
pub struct ProofFolder(FileNames);

impl ProofFolder {
    /// Makes the folder if it is not there.
    pub fn create(folder: &Path) -> io::Result<Self> {
        FileNames::in_folder(folder).map(Self)
    }

    /// Writes a proof and gives its path. The only file that it replaces is an earlier run's for the same puzzle.
    pub fn write(&mut self, id: &str, proof: &Proof) -> io::Result<PathBuf> {
        let path = self.0.claim(id, "json", |path| is_free(path, id, proof));
        let mut file = OutputFile::create(&path)?;
        proof.write_json(id, &mut file)?;
        file.finish().map(|()| path)
    }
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
