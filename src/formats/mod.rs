//! Files in and out.
//!
//! Every format comes in through [`read`], which only cuts a file into [`Record`]s. The cost of parsing each one
//! is paid later, on whichever thread takes it, and a bad record spoils no other.

mod contest;
mod diagram;
mod fields;
mod file_names;
mod json;
pub mod limits;
mod moves;
mod output;
mod piskvork;
mod proof_folder;
mod puzzle;
mod record;
mod renlib;
mod schema;
mod sgf;
mod table;
mod transcript;
mod write;
mod yaml;

use std::{borrow::Cow, num::NonZeroI32, path::Path, sync::Arc};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use file_names::FileNames;
pub use output::OutputFile;
pub use proof_folder::ProofFolder;
pub use record::{InputError, Record};
pub use schema::schema;
pub use sgf::sgf;
pub use write::{Entry, write_json, write_yaml};

use crate::game::{Attack, Game, Size};
use record::Source;

/// The endings of the files that are taken from a folder.
pub const EXTENSIONS: &[&str] = &["yaml", "yml", "json", "sgf", "psq", "lib", "csv", "txt"];
/// How far down a file its first record or header may stand, under titles.
const TITLE_LINES: usize = 10;

/// What the caller says about a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The game, where the file names none. Failing this a puzzle file is Connect6, and a game record is an error
    /// unless its moves show the game.
    pub game: Option<Game>,
    /// The board, where the file gives none.
    pub size: Option<Size>,
    /// The attack, whatever the file says.
    pub attack: Option<Attack>,
    /// Take the position before this turn of each game. A negative number counts from the end.
    pub turn: Option<NonZeroI32>,
    /// Take each variation of a game as a record, and not just its main line.
    pub variations: bool,
}

/// Cuts a file into its puzzles or games. There is at least one record, if only to carry an error.
///
/// `name` appears in errors, and its ending helps to tell the format.
///
/// ```
/// # use sixfold::formats::{ReadOptions, read};
/// let records = read("two.yaml", b"puzzles:\n- moves: j10\n- moves: z99\n", ReadOptions::default());
/// assert_eq!(records[0].puzzle()?.position.stone_count(), 1);
/// assert_eq!(records[1].puzzle().unwrap_err().line, Some(3));
/// # Ok::<(), sixfold::formats::InputError>(())
/// ```
pub fn read(name: &str, bytes: &[u8], mut options: ReadOptions) -> Vec<Record> {
    let extension = extension(name);
    let is_library = renlib::is_library(&extension, bytes);
    let text = match limits::check_size(bytes.len() as u64, limits::FILE_BYTES) {
        Err(error) => Err(error.to_string()),
        Ok(()) if is_library => renlib::to_sgf(bytes),
        Ok(()) => Ok(decode(bytes).into_owned()),
    };
    options.game = options.game.or(is_library.then_some(Game::RENJU));
    let source = match text {
        Ok(text) => Arc::new(Source { is_translated: is_library, ..Source::new(name, text, options) }),
        Err(cause) => return vec![Record::unreadable(name, cause)],
    };
    let mut records =
        match (source.text.find('\0'), Format::of(if is_library { "sgf" } else { &extension }, &source.text))
        {
            (Some(at), _) => {
                vec![Record::broken(
                    &source,
                    Some(at),
                    "it is not text, or it is UTF-16 with no byte-order mark",
                )]
            }
            (_, Some(Format::Sgf)) => sgf::split(&source),
            (_, Some(Format::Contest)) => contest::split(&source),
            (_, Some(Format::Piskvork)) => piskvork::split(&source),
            (_, Some(Format::Table)) => table::split_csv(&source),
            (_, Some(Format::MoveLists)) => table::split_lines(&source),
            (_, None) if extension == "csv" => table::split_csv(&source),
            (_, None) if extension == "sgf" => sgf::split(&source),
            (_, None) => match json::split(&source) {
                Ok(records) => records,
                Err(broken) if extension == "json" => vec![*broken],
                Err(_) => yaml::split(&source),
            },
        };
    if records.is_empty() {
        records.push(Record::broken(&source, None, "there is no puzzle in it"));
    }
    records.iter_mut().zip(1..).for_each(|(record, number)| record.number = number);
    records
}

/// The record of one position, given as the moves that lead to it.
pub fn read_moves(name: &str, moves: &str, options: ReadOptions) -> Record {
    let source = Arc::new(Source::new(name, moves.to_owned(), options));
    let mut record = table::game(&source, 0..moves.len(), [("moves", moves)]);
    table::settle_game(std::slice::from_mut(&mut record), options);
    record
}

/// Whether a file that was found in a folder is about something else: its ending is one that any text may have,
/// and it holds no games.
pub fn is_unrelated(name: &str, bytes: &[u8]) -> bool {
    let extension = extension(name);
    ["txt", "csv"].contains(&extension.as_str()) && Format::of(&extension, &decode(bytes)).is_none()
}

fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// The text of a file in any encoding, with `\n` at the end of each line.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Where a few bytes could be several languages, Chinese is the likeliest in these files.
    let (text, ..) = detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// The formats of played games.
enum Format {
    Sgf,
    Contest,
    Piskvork,
    Table,
    MoveLists,
}

impl Format {
    /// The format that a text starts as, under any titles; none for a puzzle file.
    fn of(extension: &str, text: &str) -> Option<Self> {
        if ["yaml", "yml"].contains(&extension) {
            return None;
        }
        let is_named = ["sgf", "psq", "csv", "txt"].contains(&extension);
        let mut rest = text.trim_start();
        for _ in 0..TITLE_LINES {
            let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
            if sgf::starts(rest) {
                return Some(Self::Sgf);
            } else if contest::starts(rest) {
                return Some(Self::Contest);
            } else if piskvork::starts(rest) {
                return Some(Self::Piskvork);
            } else if !is_named && line.contains(':') && !line.starts_with('#') {
                // What follows may be the value of a field.
                break;
            }
            rest = after.trim_start();
        }
        let is_table = table::has_header(text, extension == "csv");
        is_table.then_some(Self::Table).or_else(|| table::is_move_list(text).then_some(Self::MoveLists))
    }
}
