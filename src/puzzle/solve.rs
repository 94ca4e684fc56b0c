//! Does the attacker win, and how?

use serde::Serialize;

use super::Puzzle;
use crate::game::{Attack, Turn};
use crate::oracle::Oracle;
use crate::proof::Proof;
use crate::search::{Budget, Goal, Question, Stopped, Verdict};

/// How much [`solve`] finds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolveOptions {
    /// Whether to go on to the shortest win.
    pub goal: Goal,
    /// When the attacker has no win of any kind, whether to find out if the game is drawn or lost.
    pub draws: bool,
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self { goal: Goal::Shortest, draws: false }
    }
}

/// What was proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The attacker wins.
    Win,
    /// The attacker has no win within the attack and the stated length.
    NoWin,
    /// Nothing: a limit was reached.
    Unknown,
}

/// The result of [`solve`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Answer {
    /// The puzzle's id.
    pub id: String,
    /// What was proven.
    pub verdict: Outcome,
    /// The attack that wins, or else the one that was asked about.
    pub attack: Attack,
    /// The attacker's turns in `line`.
    pub turns: Option<u32>,
    /// Whether it is proven that `attack` has no shorter win.
    pub shortest: bool,
    /// The turns of both sides through the completed line, against the longest defence.
    pub line: Option<Vec<Turn>>,
    /// Whether the other side has no win either, if [`SolveOptions::draws`] settled that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw: Option<bool>,
    /// Positions visited.
    pub nodes: u64,
    /// Time taken.
    pub seconds: f64,
}

impl Answer {
    /// The solver's verdict on a question about `attack`, with what it cost.
    pub fn new(id: &str, found: Verdict, attack: Attack, budget: &Budget) -> Self {
        let (verdict, win) = match found {
            Verdict::Win(win) => (Outcome::Win, Some(win)),
            Verdict::NoWin => (Outcome::NoWin, None),
            Verdict::Unknown => (Outcome::Unknown, None),
        };
        Self {
            id: id.to_owned(),
            verdict,
            attack: win.as_ref().map_or(attack, |win| win.attack),
            turns: win.as_ref().map(|win| win.turns),
            shortest: win.as_ref().is_some_and(|win| win.shortest),
            line: win.map(|win| win.line),
            draw: None,
            nodes: budget.nodes(),
            seconds: budget.elapsed().as_secs_f64(),
        }
    }
}

/// Looks for the attacker's win. With no attack stated, it widens from `vcf` to `any` until one wins.
pub fn solve(puzzle: &Puzzle, options: SolveOptions, solver: &mut dyn Oracle, budget: &Budget) -> Answer {
    let question = puzzle.question();
    let found = match puzzle.attack {
        Some(_) => solver.solve(question, options.goal, budget),
        None => solver.widen(question, options.goal, budget),
    };
    let never_wins = found == Verdict::NoWin && question.attack == Attack::Any && question.within.is_none();
    let reverse = Question { attacker: !puzzle.attacker, ..question };
    let loss = (options.draws && never_wins).then(|| solver.length(reverse, Goal::First, budget));
    let draw = loss.and_then(Result::ok).map(|length| length.is_none());
    Answer { draw, ..Answer::new(&puzzle.id, found, question.attack, budget) }
}

/// The proof of the win that [`solve`] has just found with this solver; none if it found no win.
pub fn prove(
    puzzle: &Puzzle,
    answer: &Answer,
    solver: &mut dyn Oracle,
    budget: &Budget,
) -> Result<Option<Proof>, Stopped> {
    let Some(turns) = answer.turns else { return Ok(None) };
    solver.prove(Question { attack: answer.attack, ..puzzle.question() }.within(turns), budget)
}
