//! The options that say what to read, and the guard that keeps output off those files.

use std::fs;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use sixfold::formats::{self, Entry, OutputFile, ReadOptions, Record};
use sixfold::game::{Attack, Game, Size};

#[derive(clap::Args)]
pub struct Input {
    /// Files and folders; `-`, or none, for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A position as the moves that lead to it, such as "j10 k11 i11"
    #[arg(long, conflicts_with = "files")]
    moves: Option<String>,
    /// The game, where the input names none: connect6 (the default), gomoku, gomoku-standard, renju, connect4 or
    /// connect(m,n,k,p,q)
    #[arg(long)]
    game: Option<Game>,
    /// The board, where the input gives none: N or WxH
    #[arg(long)]
    size: Option<Size>,
    /// What the attacker's turns must keep to, whatever the file says: vcf, vcst, vct or any
    #[arg(long)]
    pub attack: Option<Attack>,
}

impl Input {
    /// Every record, in order. A file that cannot be opened is a record of that error.
    pub fn records(&self) -> Result<Vec<Record>> {
        let options = ReadOptions { game: self.game, size: self.size, attack: self.attack };
        if let Some(moves) = &self.moves {
            return Ok(vec![formats::read_moves("--moves", moves, options)]);
        } else if self.files.is_empty() && io::stdin().is_terminal() {
            bail!("name a file or folder, or give a position with --moves");
        }
        let read = |path: &PathBuf| match contents(path) {
            Ok(bytes) => formats::read(&name(path), &bytes, options),
            Err(error) => vec![Record::unreadable(&name(path), error)],
        };
        Ok(self.paths().iter().flat_map(read).collect())
    }

    fn paths(&self) -> Vec<PathBuf> {
        if self.files.is_empty() { vec!["-".into()] } else { expand(&self.files, formats::EXTENSIONS) }
    }

    /// Starts an output file, unless it is one of the inputs.
    pub fn output(&self, path: &Path) -> Result<OutputFile> {
        if let Ok(target) = fs::canonicalize(path) {
            let real = |input: &PathBuf| {
                fs::canonicalize(if input == "-" { Path::new("/dev/stdin") } else { input })
            };
            if target.is_file()
                && self.paths().iter().any(|input| real(input).is_ok_and(|input| input == target))
            {
                bail!("{} is an input, so it will not be overwritten; name another file", path.display());
            }
        }
        Ok(OutputFile::create(path)?)
    }
}

/// A path as messages give it.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// The bytes of a file or, for `-`, of standard input.
pub fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path == "-" {
        io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    } else if path.is_dir() {
        fs::read_dir(path).and(Err(io::Error::other("the folder has no file to read")))
    } else {
        fs::read(path)
    }
}

/// The paths, with each folder replaced by the files under it that have one of these endings, in order of name.
/// A folder that has none stays, for [`contents`] to report.
pub fn expand(paths: &[PathBuf], extensions: &[&str]) -> Vec<PathBuf> {
    let under = |path: &PathBuf| {
        let hidden =
            |entry: &walkdir::DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes()[0] == b'.';
        let wanted = |file: &Path| {
            extensions.iter().any(|e| file.extension().is_some_and(|x| x.eq_ignore_ascii_case(e)))
        };
        let walk = walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        let files = walk.filter_entry(|entry| !hidden(entry)).filter_map(|entry| match entry {
            Ok(entry) => (entry.file_type().is_file() && wanted(entry.path())).then(|| entry.into_path()),
            Err(error) => error.path().map(Path::to_owned),
        });
        files.collect::<Vec<_>>()
    };
    let files = |path: &PathBuf| path.is_dir().then(|| under(path)).filter(|files| !files.is_empty());
    paths.iter().flat_map(|path| files(path).unwrap_or_else(|| vec![path.clone()])).collect()
}

/// Where a collection goes: a file, or else standard output.
pub struct Destination {
    file: Option<OutputFile>,
    json: bool,
}

impl Destination {
    /// The collection is JSON if `json` is set or the file's name says so, and otherwise YAML.
    pub fn new(input: &Input, path: Option<&Path>, json: bool) -> Result<Self> {
        let named_json =
            path.and_then(Path::extension).is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        Ok(Self { file: path.map(|path| input.output(path)).transpose()?, json: json || named_json })
    }

    pub fn write(self, entries: &[Entry]) -> io::Result<()> {
        let write = |out: &mut dyn io::Write| {
            if self.json {
                formats::write_json(entries, &mut *out)
            } else {
                formats::write_yaml(entries, &mut *out)
            }?;
            out.flush()
        };
        match self.file {
            Some(mut file) => write(&mut file).and_then(|()| file.finish()),
            None => write(&mut io::BufWriter::new(io::stdout().lock())),
        }
    }
}
