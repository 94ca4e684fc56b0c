//! The rules: games, points, turns and checked positions.
//!
//! Everything here is plain rather than fast. It is all that the proof checker trusts.

/// Gives a type the serde form of its `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

mod attack;
mod color;
mod point;
mod position;
pub mod renju;
mod rules;
mod symmetry;
mod turn;

pub use attack::Attack;
pub use color::Color;
pub use point::{DIRECTIONS, Point, Size};
pub use position::{IllegalTurn, Position, Setup, SetupError};
pub use rules::{Game, Variant};
pub use symmetry::Symmetry;
pub use turn::Turn;

/// Text that is not the name of the thing that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct ParseError {
    /// What was written.
    pub text: String,
    /// What would have been understood.
    pub expected: &'static str,
}

impl ParseError {
    fn new(text: &str, expected: &'static str) -> Self {
        Self { text: text.to_owned(), expected }
    }
}
