//! The SQLite file.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{path, thread};

use rusqlite::{Connection, ErrorCode, OpenFlags, Row, TransactionBehavior, params};

use super::fact::{Fact, Kind};
use crate::game::Turn;

/// `SIX6`, which marks the file as a book.
const APPLICATION_ID: i32 = 0x5349_5836;
const FORMAT_VERSION: i32 = 1;
pub(super) const SOLVER_VERSION: &str = env!("CARGO_PKG_VERSION");
/// How long to wait for another writer.
const PATIENCE: Duration = Duration::from_secs(60);

/// The proof comes last, so that reading the other columns never touches its pages.
const SCHEMA: &str = "CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    position TEXT NOT NULL,
    kind TEXT NOT NULL,
    attack TEXT NOT NULL,
    turns INTEGER NOT NULL,
    turn TEXT NOT NULL,
    answer TEXT NOT NULL,
    solver TEXT NOT NULL,
    proof TEXT,
    UNIQUE (position, kind, attack, turns, turn)
) STRICT";

/// A row that is there already gives way only to this version's word on it.
const ON_CONFLICT: &str = "ON CONFLICT (position, kind, attack, turns, turn) DO UPDATE
    SET answer = excluded.answer, solver = excluded.solver, proof = excluded.proof
    WHERE excluded.solver = ?1 AND results.solver != ?1";
const COLUMNS: &str = "position, kind, attack, turns, turn, answer, solver, proof";

/// Why a book cannot be opened, read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct BookError {
    /// The book's file.
    pub path: PathBuf,
    /// What is wrong.
    pub cause: String,
}

/// An open proof book. Threads may share it, and processes may share its file.
#[derive(Debug)]
pub struct Book {
    path: PathBuf,
    connection: Mutex<Connection>,
    failure: Mutex<Option<BookError>>,
}

/// A fact as the file has it, in the orientation of its key.
pub(super) struct Stored {
    pub id: i64,
    /// None if the row is damaged, or of a kind that a later release added.
    pub fact: Option<Fact>,
    /// Whether this version of the solver stands behind it.
    pub is_current: bool,
}

type Failure = Box<dyn std::error::Error>;

impl Book {
    /// Opens a book, and makes it if the file is not there or is empty. Any other file is left as it is.
    pub fn open(path: &Path) -> Result<Self, BookError> {
        Self::open_with(path, true)
    }

    /// Opens a book that must be there already.
    pub fn open_existing(path: &Path) -> Result<Self, BookError> {
        Self::open_with(path, false)
    }

    fn open_with(path: &Path, may_create: bool) -> Result<Self, BookError> {
        let path = path.to_owned();
        match connect(&path, may_create) {
            Ok(connection) => Ok(Self { path, connection: connection.into(), failure: Mutex::default() }),
            Err(cause) => Err(BookError { path, cause: cause.to_string() }),
        }
    }

    /// The first failure to read or write since the last call.
    ///
    /// A failure never changes an answer, which is then searched for, but the answer may not have been kept.
    pub fn status(&self) -> Result<(), BookError> {
        lock(&self.failure).take().map_or(Ok(()), Err)
    }

    /// Copies in every result of another book, all or nothing, and gives the number of rows that changed.
    pub fn merge(&self, other: &Self) -> Result<usize, BookError> {
        let source = path::absolute(&other.path).ok().and_then(|path| path.to_str().map(str::to_owned));
        let source = source.ok_or_else(|| other.error("the file's name is not Unicode"))?;
        self.with(|connection| {
            connection.execute("ATTACH ?1 AS other", [source])?;
            let copy = format!(
                "INSERT INTO main.results ({COLUMNS}) SELECT {COLUMNS} FROM other.results WHERE true {ON_CONFLICT}"
            );
            let changed = connection.execute(&copy, [SOLVER_VERSION]);
            connection.execute("DETACH other", []).and(changed)
        })
    }

    pub(super) fn facts(&self, position: &str) -> Result<Vec<Stored>, BookError> {
        self.with(|connection| {
            let select =
                "SELECT id, kind, attack, turns, turn, answer, solver FROM results WHERE position = ?1";
            connection.prepare_cached(select)?.query_map([position], stored)?.collect()
        })
    }

    pub(super) fn proof(&self, id: i64) -> Result<Option<String>, BookError> {
        self.with(|connection| {
            let select = "SELECT (SELECT proof FROM results WHERE id = ?1)";
            connection.prepare_cached(select)?.query_row([id], |row| row.get(0))
        })
    }

    /// Commits one fact.
    pub(super) fn add(&self, position: &str, fact: &Fact, proof: Option<&str>) -> Result<(), BookError> {
        let answer: Vec<String> = fact.answer.iter().map(Turn::to_string).collect();
        let turn = if fact.turn.is_empty() { String::new() } else { fact.turn.to_string() };
        let (kind, attack, turns) = (fact.kind.name(), fact.attack.name(), fact.turns.map_or(-1, i64::from));
        let insert =
            format!("INSERT INTO results ({COLUMNS}) VALUES (?2, ?3, ?4, ?5, ?6, ?7, ?1, ?8) {ON_CONFLICT}");
        let values = params![SOLVER_VERSION, position, kind, attack, turns, turn, answer.join(","), proof];
        self.with(|connection| connection.prepare_cached(&insert)?.execute(values).map(drop))
    }

    pub(super) fn with<T>(
        &self,
        run: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, BookError> {
        run(&lock(&self.connection)).map_err(|error| self.error(error))
    }

    /// Sets a failure aside for [`Book::status`].
    pub(super) fn note<T>(&self, result: Result<T, BookError>) -> Option<T> {
        result.map_err(|error| _ = lock(&self.failure).get_or_insert(error)).ok()
    }

    fn error(&self, cause: impl ToString) -> BookError {
        BookError { path: self.path.clone(), cause: cause.to_string() }
    }
}

/// Reads the columns `id, kind, attack, turns, turn, answer, solver`.
pub(super) fn stored(row: &Row) -> rusqlite::Result<Stored> {
    let text = |column| row.get_ref(column).ok()?.as_str().ok();
    let fact = || {
        Some(Fact {
            kind: Kind::named(text(1)?)?,
            attack: text(2)?.parse().ok()?,
            turns: match row.get::<_, i64>(3).ok()? {
                -1 => None,
                turns => Some(turns.try_into().ok()?),
            },
            turn: text(4)?.parse().ok()?,
            answer: text(5)?.split_terminator(',').map(|turn| turn.parse().ok()).collect::<Option<_>>()?,
        })
    };
    Ok(Stored { id: row.get(0)?, fact: fact(), is_current: text(6) == Some(SOLVER_VERSION) })
}

fn connect(path: &Path, may_create: bool) -> Result<Connection, Failure> {
    let mut flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    flags.set(OpenFlags::SQLITE_OPEN_CREATE, may_create);
    // SQLite takes a file of one byte for an empty one, and would write over it.
    if path.metadata().is_ok_and(|file| file.len() == 1) {
        return Err("the file is not a proof book".into());
    }
    // An absolute path is never one of SQLite's special names, such as `:memory:`.
    let mut connection = Connection::open_with_flags(path::absolute(path)?, flags)?;
    connection.busy_timeout(PATIENCE)?;
    // With a write-ahead log, a commit then outlives the process without waiting for the disk.
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    if may_create && identity(&connection)? == (0, 0, 0) {
        create(&mut connection)?;
    }
    match identity(&connection)? {
        (APPLICATION_ID, FORMAT_VERSION, _) => Ok(connection),
        (APPLICATION_ID, version, _) => {
            Err(format!("the book has version {version}, and this release reads version {FORMAT_VERSION}")
                .into())
        }
        _ => Err("the file is not a proof book".into()),
    }
}

/// The file's application id, its format version, and its number of tables and indexes.
fn identity(connection: &Connection) -> rusqlite::Result<(i32, i32, i64)> {
    let select = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id, pragma_user_version";
    connection.query_row(select, [], |row| row.try_into())
}

/// Another process may be making the same book.
fn create(connection: &mut Connection) -> rusqlite::Result<()> {
    // A change of journal does not wait for a lock by itself.
    let start = Instant::now();
    while let Err(error) = connection.pragma_update(None, "journal_mode", "WAL") {
        if error.sqlite_error_code() != Some(ErrorCode::DatabaseBusy) || start.elapsed() > PATIENCE {
            return Err(error);
        }
        thread::sleep(Duration::from_millis(5));
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if identity(&transaction)? == (0, 0, 0) {
        transaction.execute(SCHEMA, [])?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", FORMAT_VERSION)?;
    }
    transaction.commit()
}

/// SQLite keeps its own state whole, so a panic elsewhere spoils nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
