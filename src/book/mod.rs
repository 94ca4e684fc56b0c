//! The proof book: settled results in SQLite, keyed up to symmetry. docs/book.md describes the file.
//!
//! ```
//! use sixfold::book::{Book, Booked};
//! use sixfold::game::{Attack, Game, Position};
//! use sixfold::oracle::Oracle;
//! use sixfold::search::{Budget, Goal, Options, Question, Solver, Verdict};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("proofs.db");
//! let book = Book::open(&path)?;
//! let mut solver = Solver::new(Options::default());
//! let position = Position::new(Game::CONNECT6);
//! let question = Question::new(&position, Attack::Vcf);
//! let verdict = Booked::new(&mut solver, Some(&book)).solve(question, Goal::First, &Budget::unlimited());
//! assert_eq!(verdict, Verdict::NoWin);
//! book.status()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod booked;
mod fact;
mod key;
mod store;

pub use audit::{Audit, Entry, Ruling};
pub use booked::Booked;
pub use store::{Book, BookError};
