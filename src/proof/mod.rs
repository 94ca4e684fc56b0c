//! Proofs of wins: the type, its file, and a checker that trusts only [`crate::game`].

mod check;
mod cover;
mod file;
mod flaw;
mod gaps;
mod grid;
#[cfg(test)]
mod tests;
mod walk;
mod zone;

pub use file::{ProofFile, ReadError};
pub use flaw::{Cause, Flaw};
pub use walk::Walk;

use crate::game::{Attack, Color, Position, Turn};

/// A strategy that wins against every defence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// Where the strategy starts. Either side may be to move.
    pub position: Position,
    /// The side that wins.
    pub attacker: Color,
    /// What the attacker's turns keep to.
    pub attack: Attack,
    /// The attacker's turns on the longest branch, the completing turn included.
    pub turns: u32,
    /// The strategy. A node refers only to nodes before it, and the last one is the root.
    pub nodes: Vec<Node>,
}

/// An attacker turn, and how to go on after each defence. One node may serve in many positions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Node {
    /// The attacker's stones. Empty only at the root, when the defender moves first.
    pub play: Turn,
    /// Defences that leave the attacker no line to complete, each with the node that answers it.
    ///
    /// A defence with fewer stones than a whole turn stands for every whole turn that adds stones which its
    /// answer's relevance zone tolerates.
    pub replies: Vec<(Turn, u32)>,
    /// Under `vct`, after a turn that makes no threat: the `vcf` win that would follow a pass.
    pub vcf: Option<u32>,
}
