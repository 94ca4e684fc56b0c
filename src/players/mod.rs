//! Players that follow a list of rules, a player backed by the solver, and matches between them.
//!
//! ```
//! use sixfold::game::Game;
//! use sixfold::players::Match;
//!
//! let score = Match::new(Game::CONNECT4, ["IA15".parse()?, "A4PH/PH".parse()?]).score(0..100);
//! assert!(score.wins > score.losses);
//! # Ok::<(), sixfold::game::ParseError>(())
//! ```

mod choice;
mod contest;
mod priorities;
mod rack;
mod score;
mod searcher;
mod sheet;
mod table;
mod trivial;

pub use contest::{Match, Player, Record};
pub use priorities::Priorities;
pub use score::Score;
pub use searcher::SolverPlayer;
pub use trivial::{is_sure_to_solve, is_trivial};
