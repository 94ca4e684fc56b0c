//! Files in and out.
//!
//! Every format comes in through [`read`], which only cuts a file into [`Record`]s. The cost of parsing each one
//! is paid later, on whichever thread takes it, and a bad record spoils no other.

mod diagram;
mod fields;
mod json;
mod moves;
mod output;
mod proof_folder;
mod puzzle;
mod record;
mod schema;
mod table;
mod write;
mod yaml;

use std::{path::Path, sync::Arc};

pub use output::OutputFile;
pub use proof_folder::ProofFolder;
pub use record::{InputError, Record};
pub use schema::schema;
pub use write::{Entry, write_json, write_yaml};

use crate::game::{Attack, Game, Size};
use record::Source;

/// The endings of the files that are taken from a folder.
pub const EXTENSIONS: &[&str] = &["yaml", "yml", "json"];

/// What the caller says about a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The game, where the file names none. Failing this it is Connect6.
    pub game: Option<Game>,
    /// The board, where the file gives none.
    pub size: Option<Size>,
    /// The attack, whatever the file says.
    pub attack: Option<Attack>,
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
pub fn read(name: &str, bytes: &[u8], options: ReadOptions) -> Vec<Record> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text =
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    let source = Arc::new(Source::new(name, text, options));
    let text = source.text.as_str();
    let extension = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
    let mut records = if malformed {
        let cause = "the text is not UTF-8, or UTF-16 with a byte-order mark";
        vec![Record::broken(&source, text.find(char::REPLACEMENT_CHARACTER), cause)]
    } else if extension == "csv" || (extension != "yaml" && extension != "yml" && table::has_header(text)) {
        table::split_csv(&source)
    } else if extension != "yaml" && extension != "yml" && table::is_move_list(text) {
        table::split_lines(&source)
    } else {
        match json::split(&source) {
            Ok(records) => records,
            Err(broken) if extension == "json" => vec![*broken],
            Err(_) => yaml::split(&source),
        }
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
    table::game(&source, 0..moves.len(), [("moves", moves)])
}
