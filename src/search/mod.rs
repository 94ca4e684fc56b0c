//! The search.

mod budget;
mod question;
mod solver;

pub use budget::{Budget, Cancel, Limits, Progress, Stopped};
pub use question::{Goal, Judgement, Question, Verdict, Win};
pub use solver::{Options, Solver};
