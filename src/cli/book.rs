//! `sixfold book`, and the `--book` option of other commands.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sixfold::book::{Audit, Book, BookError, Entry, Ruling};
use sixfold::render::printable;
use sixfold::render::text::{BAD, count};
use sixfold::search::{Budget, Solver};

use super::{Exit, console::Console, resources::Resources};

#[derive(clap::Args)]
pub struct BookOption {
    /// Look up settled results in this proof book, and add new ones; it is made if it is not there
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
}

impl BookOption {
    pub fn open(&self) -> Result<Option<Book>, BookError> {
        self.book.as_deref().map(Book::open).transpose()
    }

    /// Refuses an output file that would replace the open book.
    pub fn protect(&self, output: &Path) -> Result<()> {
        let book = self.book.as_deref().and_then(|book| book.canonicalize().ok());
        let is_book = book.is_some() && book == output.canonicalize().ok();
        ensure!(
            !is_book,
            "{} is the book, so it will not be overwritten; name another file",
            output.display()
        );
        Ok(())
    }
}

/// Reports a failure to read or write the book. The results are right all the same.
pub fn report(book: Option<&Book>, console: &mut Console) -> io::Result<()> {
    match book.map(Book::status) {
        Some(Err(error)) => console.complain(&format!("{error}; some results were not kept"), Exit::BadInput),
        _ => Ok(()),
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check every result again: wins by their proofs, the rest by searching
    Verify {
        /// The book
        book: PathBuf,
        /// Delete the results that are invalid
        #[arg(long)]
        drop_invalid: bool,
        /// Print one JSON object a result
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        resources: Resources,
    },
    /// Copy the results of other books into one
    Merge {
        /// The books to copy from
        #[arg(value_name = "BOOK", required = true)]
        sources: Vec<PathBuf>,
        /// The book to add to; it is made if it is not there
        #[arg(long, value_name = "FILE")]
        into: PathBuf,
    },
}

pub fn run(command: &Command) -> Result<Exit> {
    match command {
        Command::Verify { book, drop_invalid, json, resources } => {
            verify(book, *drop_invalid, *json, resources)
        }
        Command::Merge { sources, into } => merge(sources, into),
    }
}

fn verify(path: &Path, drop_invalid: bool, json: bool, resources: &Resources) -> Result<Exit> {
    let book = Book::open_existing(path)?;
    let work = |&entry: &Entry, solver: &mut Solver, budget: &Budget| book.audit(entry, solver, budget);
    let mut console = Console::new(json, false);
    let (mut invalid, mut unsettled) = (0, 0);
    let done = console.run(&resources.batch(), &book.entries()?, work, |console, &entry, audit| {
        let audit = audit.map_err(io::Error::other)?;
        let Audit { position, kind, ruling, .. } = &audit;
        let name = printable(&format!("{kind} at {position}"));
        match ruling {
            Ruling::Valid => console.show(&audit, ""),
            Ruling::Unsettled => {
                unsettled += 1;
                console.raise(Exit::Unsettled);
                console.show(&audit, format_args!("unsettled: {name}\n"))
            }
            Ruling::Invalid(reason) => {
                invalid += 1;
                console.raise(Exit::Faulty);
                if drop_invalid {
                    book.remove(entry).map_err(io::Error::other)?;
                }
                console.show(&audit, format_args!("{BAD}invalid{BAD:#}: {name}: {}\n", printable(reason)))
            }
        }
    })?;
    let (valid, fate) = (done - invalid - unsettled, if drop_invalid { "dropped" } else { "invalid" });
    let total = count(done, "result");
    console.say(format_args!("{total}: {valid} valid, {invalid} {fate}, {unsettled} unsettled"))?;
    console.finish()
}

fn merge(sources: &[PathBuf], into: &Path) -> Result<Exit> {
    let sources: Vec<Book> =
        sources.iter().map(|path| Book::open_existing(path)).collect::<Result<_, _>>()?;
    let book = Book::open(into)?;
    let added = sources.iter().map(|source| book.merge(source)).sum::<Result<usize, _>>()?;
    let mut console = Console::new(false, false);
    console.say(format_args!("{} added", count(added, "result")))?;
    console.finish()
}
