//! A solver for tactics puzzles in Connect6 and its k-in-a-row family.

pub mod board;
#[cfg(feature = "book")]
pub mod book;
pub mod engine;
pub mod formats;
pub mod game;
pub mod oracle;
pub mod players;
pub mod proof;
pub mod puzzle;
pub mod render;
pub mod search;

/// Runs the README's example with the other tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
