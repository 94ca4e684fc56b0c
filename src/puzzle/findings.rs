//! What validation can find, each with its evidence and its words.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Status;
use crate::game::{Attack, Turn};

/// A proven reason why a puzzle is not sound.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fault {
    /// The attacker has no win.
    NoWin {
        /// The stated length.
        within: Option<u32>,
    },
    /// In a defence puzzle, no turn saves.
    NoDefence {
        /// The attacker's win against the longest defence; empty if a limit was reached first.
        line: Vec<Turn>,
    },
    /// There is a win shorter than the stated one.
    Short {
        /// The stated length.
        stated: u32,
        /// The length of the shorter win.
        turns: u32,
        /// Its line.
        line: Vec<Turn>,
    },
    /// The stated solution has a bad turn.
    WrongSolution {
        /// The first bad turn's place in the solution, from 1.
        number: usize,
        /// That turn.
        played: Turn,
        /// What is wrong with it.
        #[serde(flatten)]
        mistake: Mistake,
    },
    /// There is more than one key.
    Cooked {
        /// The stated key, or else the first one found.
        key: Turn,
        /// Another, which is not its mirror image.
        rival: Turn,
        /// The rival's win; empty in a defence puzzle.
        line: Vec<Turn>,
    },
    /// There is a dual, and the line was required to be unique.
    Dual(Dual),
    /// An earlier puzzle is the same, up to symmetry and colours.
    Duplicate {
        /// The earlier puzzle's id.
        of: String,
    },
}

/// What is wrong with a stated turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum Mistake {
    /// It breaks the rules.
    Illegal {
        /// Which rule.
        reason: String,
    },
    /// It does not leave what the attack asks for.
    NotForcing {
        /// The attack.
        attack: Attack,
    },
    /// It does not win in the turns that are left or, in a defence puzzle, does not save.
    Refuted {
        /// The other side's answer; none if the game or the attacker's turns have run out.
        reply: Option<Turn>,
    },
}

/// More than one equally short way on, after the key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dual {
    /// The turns of both sides that lead to the choice.
    pub after: Vec<Turn>,
    /// Two of the ways on.
    pub choices: Vec<Turn>,
}

/// A blemish that leaves a puzzle sound.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Warning {
    /// There is a dual.
    Dual(Dual),
    /// The key is one stone, and the turn's other stone may go anywhere.
    SpareStone {
        /// The key.
        key: Turn,
    },
    /// A stated defence loses sooner than another would.
    WeakDefence {
        /// Its place in the solution, from 1.
        number: usize,
        /// The stated defence.
        played: Turn,
        /// A longest defence.
        longest: Turn,
    },
    /// An earlier puzzle has the same stones elsewhere on the board.
    Shifted {
        /// The earlier puzzle's id.
        of: String,
    },
    /// A limit was reached while looking for duals, weak defences or tries.
    Unfinished,
}

/// A forcing first turn that fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    /// The attacker's turn.
    pub turn: Turn,
    /// The reply that refutes it; none if the attacker's turns have run out.
    pub refutation: Option<Turn>,
}

impl Fault {
    /// The status of a puzzle whose worst fault this is.
    pub fn status(&self) -> Status {
        match self {
            Self::NoWin { .. } => Status::NoWin,
            Self::NoDefence { .. } => Status::NoDefence,
            Self::Short { .. } => Status::Short,
            Self::WrongSolution { .. } => Status::WrongSolution,
            Self::Cooked { .. } => Status::Cooked,
            Self::Dual(_) => Status::Dual,
            Self::Duplicate { .. } => Status::Duplicate,
        }
    }

    /// The turns from the puzzle's position that show the fault, where a line does.
    pub fn line(&self) -> &[Turn] {
        match self {
            Self::NoDefence { line } | Self::Short { line, .. } | Self::Cooked { line, .. } => line,
            _ => &[],
        }
    }
}

/// Turns, with commas between them.
fn list(turns: &[Turn]) -> String {
    turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoWin { within: None } => write!(f, "there is no win of any length"),
            Self::NoWin { within: Some(turns) } => write!(f, "there is no win in {turns}"),
            Self::NoDefence { .. } => write!(f, "the attacker wins whatever is played"),
            Self::Short { stated, turns, .. } => {
                write!(f, "stated as a win in {stated}, but it wins in {turns}")
            }
            Self::WrongSolution { number, played, mistake } => {
                write!(f, "turn {number} of the solution, {played}, {mistake}")
            }
            Self::Cooked { key, rival, .. } => write!(f, "{rival} is a key as well as {key}"),
            Self::Dual(dual) => dual.fmt(f),
            Self::Duplicate { of } => write!(f, "the same as {of}, up to symmetry and colours"),
        }?;
        if self.line().len() > 1 { write!(f, ": {}", list(self.line())) } else { Ok(()) }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal { reason } => write!(f, "is illegal: {reason}"),
            Self::NotForcing { attack } => write!(f, "does not leave the threats that {attack} asks for"),
            Self::Refuted { reply: Some(reply) } => write!(f, "is refuted by {reply}"),
            Self::Refuted { reply: None } => write!(f, "fails in the turns that are left"),
        }
    }
}

impl fmt::Display for Dual {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let choices: Vec<_> = self.choices.iter().map(Turn::to_string).collect();
        write!(f, "dual after {}: {} win equally fast", list(&self.after), choices.join(" and "))
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dual(dual) => dual.fmt(f),
            Self::SpareStone { key } => write!(f, "the key is {key} alone: the other stone may go anywhere"),
            Self::WeakDefence { number, played, longest } => {
                write!(f, "turn {number} of the solution, {played}, is not the longest defence: {longest} is")
            }
            Self::Shifted { of } => write!(f, "a shifted copy of {of}"),
            Self::Unfinished => write!(f, "a limit ended the search for duals, weak defences and tries"),
        }
    }
}

impl fmt::Display for Try {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.turn, Mistake::Refuted { reply: self.refutation.clone() })
    }
}
