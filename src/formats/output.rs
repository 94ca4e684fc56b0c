//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// A file that takes the place of its path only on [`OutputFile::finish`]. Its errors name the path.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    writer: BufWriter<File>,
    /// None for a device or a pipe, which cannot be replaced.
    draft: Option<TempPath>,
}

impl OutputFile {
    /// Starts a file. What is at the path now stays until the new file is finished.
    pub fn create(path: &Path) -> io::Result<Self> {
        Self::open(path).map_err(|error| named(path, &error))
    }

    fn open(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return Ok(Self {
                path: path.to_owned(),
                writer: BufWriter::new(File::create(path)?),
                draft: None,
            });
        }
        // A link stays a link: its target is what gets replaced.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        let draft =
            tempfile::Builder::new().prefix(".sixfold-").make_in(folder, |path| File::create_new(path))?;
        let (file, draft) = draft.into_parts();
        existing.map_or(Ok(()), |metadata| file.set_permissions(metadata.permissions()))?;
        Ok(Self { path, writer: BufWriter::new(file), draft: Some(draft) })
    }

    /// Puts the file in its place.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        let Some(draft) = self.draft else { return Ok(()) };
        drop(self.writer);
        draft.persist(&self.path).map_err(|failure| named(&self.path, &failure.error))
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| named(&self.path, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| named(&self.path, &error))
    }
}

pub(super) fn named(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}
