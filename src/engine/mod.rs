//! Proofs for other engines: advice in play, the protocols, and one search shared between machines.
//!
//! An engine keeps one [`Solver`](crate::search::Solver) for the whole game. It plays wins with a [`Follower`], and
//! asks [`loses`] and [`safe_turns`] what not to play. examples/engine.rs does all three.

mod advice;
mod follower;
#[cfg(feature = "book")]
pub mod protocol;
pub mod split;

pub use advice::{SafeTurns, loses, safe_turns};
pub use follower::{Follower, WinningTurn};
