//! The options that say what to read, and the guard that keeps output off those files.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::{fs, num::NonZeroI32};

use anyhow::{Result, bail, ensure};
use sixfold::formats::{self, Entry, OutputFile, ReadOptions, Record, limits};
use sixfold::game::{Attack, Game, Size};

#[derive(clap::Args)]
pub struct Input {
    /// Files and folders; `-`, or none, for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A position as the moves that lead to it, such as "j10 k11 i11"
    #[arg(long, conflicts_with = "files")]
    moves: Option<String>,
    /// The game, where the input names none: connect6, gomoku, gomoku-standard, renju, connect4 or
    /// connect(m,n,k,p,q)
    #[arg(long)]
    game: Option<Game>,
    /// The board, where the input gives none: N or WxH
    #[arg(long)]
    size: Option<Size>,
    /// What the attacker's turns must keep to, whatever the file says: vcf, vcst, vct or any
    #[arg(long)]
    pub attack: Option<Attack>,
    /// Take the position before this turn of each game: 1 is the empty board, and -1 is before the last turn
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    turn: Option<NonZeroI32>,
    /// Take every variation in SGF and RenLib files, and not just the main lines
    #[arg(long)]
    variations: bool,
}

impl Input {
    /// Every record, in order. A file that cannot be opened is a record of that error.
    pub fn records(&self) -> Result<Vec<Record>> {
        let Self { game, size, attack, turn, variations, .. } = *self;
        let options = ReadOptions { game, size, attack, turn, variations };
        if let Some(moves) = &self.moves {
            return Ok(vec![formats::read_moves("--moves", moves, options)]);
        } else if self.files.is_empty() && io::stdin().is_terminal() {
            bail!("name a file or folder, or give a position with --moves");
        }
        let read = |path: &PathBuf| match contents(path, limits::FILE_BYTES) {
            Ok(bytes) if !self.files.contains(path) && formats::is_unrelated(&name(path), &bytes) => {
                Vec::new()
            }
            Ok(bytes) => formats::read(&name(path), &bytes, options),
            Err(error) => vec![Record::unreadable(&name(path), error)],
        };
        let records: Vec<Record> = self.paths().iter().flat_map(read).collect();
        ensure!(!records.is_empty(), "{}: the folder has no file to read", name(&self.files[0]));
        Ok(records)
    }

    /// What to call the input in a heading.
    pub fn title(&self) -> String {
        let stem = self.files.first().filter(|&path| path != "-").and_then(|path| path.file_stem());
        stem.map_or("Puzzles".to_owned(), |stem| stem.to_string_lossy().into_owned())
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

/// The bytes of a file or, for `-`, of standard input, unless there are more than `most`.
pub fn contents(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    if path == "-" {
        limits::read_at_most(io::stdin(), most)
    } else if path.is_dir() {
        fs::read_dir(path).and(Err(io::Error::other("the folder has no file to read")))
    } else {
        let file = fs::File::open(path)?;
        limits::check_size(file.metadata()?.len(), most)?;
        limits::read_at_most(file, most)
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

/// Where a collection or a page goes: a file, or else standard output.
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
        let json = self.json;
        self.send(
            |out| if json { formats::write_json(entries, out) } else { formats::write_yaml(entries, out) },
        )
    }

    /// Hands `write` the stream. If it fails, a file stays as it was.
    pub fn send(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        match self.file {
            Some(mut file) => write(&mut file).and_then(|()| file.finish()),
            None => {
                let mut out = io::BufWriter::new(io::stdout().lock());
                write(&mut out).and_then(|()| out.flush())
            }
        }
    }
}
