//! The result of validating one puzzle.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Fault, Puzzle, Try, Warning};
use crate::game::{Attack, Turn};

/// How a puzzle stands. The first that applies, in this order, is the puzzle's status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The attacker has no win within the attack and the stated length.
    NoWin,
    /// In a defence puzzle, no turn saves.
    NoDefence,
    /// There is a win shorter than the stated one.
    Short,
    /// The stated solution has a bad turn.
    WrongSolution,
    /// There is more than one key.
    Cooked,
    /// There is a dual, and the line was required to be unique.
    Dual,
    /// A limit was reached first.
    Unsettled,
    /// An earlier puzzle is the same.
    Duplicate,
    /// There is exactly one key, and all that the puzzle states is right.
    Sound,
}

impl Status {
    /// Whether something is proven to be wrong.
    pub fn is_fault(self) -> bool {
        !matches!(self, Self::Unsettled | Self::Sound)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::NoWin => "no-win",
            Self::NoDefence => "no-defence",
            Self::Short => "short",
            Self::WrongSolution => "wrong-solution",
            Self::Cooked => "cooked",
            Self::Dual => "dual",
            Self::Unsettled => "unsettled",
            Self::Duplicate => "duplicate",
            Self::Sound => "sound",
        })
    }
}

/// What [`validate`](super::validate()) proved about a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The puzzle's id.
    pub id: String,
    /// How it stands.
    pub status: Status,
    /// The attack that it was judged against.
    pub attack: Attack,
    /// The length of the shortest win found; none in a defence puzzle.
    pub turns: Option<u32>,
    /// That win, against the longest defence.
    pub line: Option<Vec<Turn>>,
    /// The keys that were found, mirror images included.
    pub keys: Vec<Turn>,
    /// Whether `turns` is the shortest length and `keys` is complete.
    pub all_keys: bool,
    /// If no attack is stated and `any` is unsettled: the widest attack within which the puzzle is sound.
    pub sound_within: Option<Attack>,
    /// The status, explained in a sentence.
    pub message: String,
    /// Every fault that was proven, the worst first.
    pub faults: Vec<Fault>,
    /// Blemishes.
    pub warnings: Vec<Warning>,
    /// The forcing first turns that fail, if they were asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tries: Vec<Try>,
    /// Positions visited.
    pub nodes: u64,
    /// Time taken.
    pub seconds: f64,
}

impl Report {
    /// A report in which nothing is proven yet.
    pub(super) fn unsettled(puzzle: &Puzzle, attack: Attack) -> Self {
        Self {
            id: puzzle.id.clone(),
            status: Status::Unsettled,
            attack,
            turns: None,
            line: None,
            keys: Vec::new(),
            all_keys: false,
            sound_within: None,
            message: "a limit was reached first".to_owned(),
            faults: Vec::new(),
            warnings: Vec::new(),
            tries: Vec::new(),
            nodes: 0,
            seconds: 0.0,
        }
    }

    /// Records a fault, which sets the status if it is the worst so far.
    pub(super) fn add(&mut self, fault: Fault) {
        if fault.status() < self.status {
            (self.status, self.message) = (fault.status(), fault.to_string());
        }
        let place = self.faults.partition_point(|earlier| earlier.status() <= fault.status());
        self.faults.insert(place, fault);
    }
}
