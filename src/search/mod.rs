//! The search.

mod attack;
mod budget;
mod cover;
mod defence;
mod descent;
mod hints;
mod hunt;
mod inquiry;
mod keys;
mod line;
mod memory;
mod numbers;
mod opening;
mod question;
mod schedule;
mod scope;
mod shortlist;
mod solver;
mod spare;
mod state;
mod table;
mod team;
mod trace;
mod tuning;

pub use budget::{Budget, Cancel, Limits, Progress, Stopped};
pub use question::{Goal, Judgement, Question, Verdict, Win};
pub use solver::{Options, Solver};
