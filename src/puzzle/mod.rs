//! Puzzles, and the questions asked of them: solve, validate, grade and mine.

mod batch;
mod duplicates;
mod findings;
mod grade;
mod inquiry;
mod mine;
mod playbook;
mod report;
mod solution;
mod solve;
mod validate;
mod variations;

pub use batch::{Batch, Event};
pub use duplicates::{Duplicates, Fingerprint};
pub use findings::{Dual, Fault, Mistake, Try, Warning};
pub use grade::{Difficulty, Grade, Theme, fill, grade};
pub use mine::{Find, Miner, Selection};
pub use playbook::{Playbook, Step, Way, playbook};
pub use report::{Report, Status};
pub use solve::{Answer, Outcome, SolveOptions, prove, solve};
pub use validate::{Checks, validate};
pub use variations::{Solution, variations};

use crate::game::{Attack, Color, Position, Turn};
use crate::search::Question;

/// A position, and what its author claims about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Its name in reports.
    pub id: String,
    /// The stones and the side to move.
    pub position: Position,
    /// How the position was written.
    pub notation: Notation,
    /// The side that tries to win. If it is not to move, this is a defence puzzle.
    pub attacker: Color,
    /// What the attacker's turns must keep to.
    pub attack: Option<Attack>,
    /// The stated length of the win.
    pub win_in: Option<u32>,
    /// The stated turns of both sides, the key first. They may stop early.
    pub solution: Vec<Turn>,
    /// What the solver does not need.
    pub notes: Notes,
}

/// The ways to write a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A list of stones for each side.
    Stones,
    /// These turns, from the empty board.
    Moves(Vec<Turn>),
    /// A diagram.
    Board,
}

/// What a puzzle's author says about it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// A name for readers.
    pub title: Option<String>,
    /// The composer.
    pub author: Option<String>,
    /// The game or book that it comes from.
    pub source: Option<String>,
    /// Free text.
    pub comment: Option<String>,
    /// A [`Difficulty`], or a grade of the author's own.
    pub difficulty: Option<String>,
    /// [`Theme`]s, and labels of the author's own.
    pub tags: Vec<String>,
    /// Anything else.
    pub meta: serde_yaml::Mapping,
}

impl Puzzle {
    /// A puzzle that claims nothing, with the side to move attacking.
    pub fn new(id: impl Into<String>, position: Position) -> Self {
        Self {
            id: id.into(),
            attacker: position.to_move(),
            position,
            notation: Notation::Stones,
            attack: None,
            win_in: None,
            solution: Vec::new(),
            notes: Notes::default(),
        }
    }

    /// Whether the task is to stop the attacker, who is not to move.
    pub fn is_defence(&self) -> bool {
        self.attacker != self.position.to_move()
    }

    /// What the puzzle asks the solver. An unstated attack is [`Attack::Any`].
    pub fn question(&self) -> Question<'_> {
        let attack = self.attack.unwrap_or(Attack::Any);
        Question { position: &self.position, attacker: self.attacker, attack, within: self.win_in }
    }
}
