//! Why a proof proves nothing.

use std::fmt;

use crate::game::{Attack, IllegalTurn, Turn};

/// The first thing found wrong with a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The turns of both sides, as the proof lists them, from its position to the fault.
    pub line: Vec<Turn>,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong at the end of a [`Flaw`]'s line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There is no strategy.
    #[error("the proof has no nodes")]
    NoNodes,
    /// This node refers to itself, to a later one or to none.
    #[error("node {0} refers to a node that does not come before it")]
    BadReference(usize),
    /// The last turn of the line breaks the rules.
    #[error(transparent)]
    Illegal(#[from] IllegalTurn),
    /// The root places stones for the attacker out of turn.
    #[error("the defender is to move, but the proof starts with a turn of the attacker")]
    OutOfTurn,
    /// A node goes on after the game has been won.
    #[error("the line is complete, but the proof lists replies")]
    RepliesAfterWin,
    /// The defender wins first, with these stones.
    #[error("the defender completes a line with {0}")]
    CounterThreat(Turn),
    /// The board is full, or the defender can make the second pass running.
    #[error("the game is drawn")]
    Drawn,
    /// The last turn of the line does not leave what this attack asks for.
    #[error("the turn does not keep to the attack {0}")]
    NotForcing(Attack),
    /// The defender can play this, and the proof does not say what then.
    #[error("the defence {0} has no answer")]
    Unanswered(Turn),
    /// One node lists this reply more than once.
    #[error("the defence {0} is listed twice")]
    ListedTwice(Turn),
    /// The proof misstates its length.
    #[error("the proof claims {claimed} turn(s), but its longest branch has {longest}")]
    WrongLength {
        /// The length that it states.
        claimed: u32,
        /// The length that it has.
        longest: u32,
    },
    /// Checking would pass the limit that is named, so the proof is not accepted.
    #[error("the proof is beyond the checker's limit on {0}")]
    TooLarge(&'static str),
}

impl Flaw {
    /// The same flaw, seen from one turn earlier.
    pub(super) fn after(mut self, turn: &Turn) -> Self {
        self.line.insert(0, turn.clone());
        self
    }
}

impl<C: Into<Cause>> From<C> for Flaw {
    fn from(cause: C) -> Self {
        Self { line: Vec::new(), cause: cause.into() }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.line.is_empty() {
            let turns: Vec<String> = self.line.iter().map(Turn::to_string).collect();
            write!(f, "after {}: ", turns.join(", "))?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for Flaw {}
