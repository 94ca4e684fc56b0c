//! The work that one machine does.

use serde::{Deserialize, Serialize};

use super::{SplitError, candidates::candidates};
use crate::game::{Attack, Color, Game, Point, Setup, Size, Turn};
use crate::search::{Budget, Goal, Limits, Question, Solver, Stopped};

/// One position to search for a bounded number of nodes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    part: usize,
    game: Game,
    size: Size,
    black: Vec<Point>,
    white: Vec<Point>,
    to_move: Color,
    attacker: Color,
    attack: Attack,
    within: Option<u32>,
    nodes: u64,
    /// Whether to suggest attacker turns if it is not settled.
    suggests: bool,
}

/// What came of a [`Job`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub(super) part: usize,
    pub(super) nodes: u64,
    pub(super) finding: Finding,
}

/// Proofs travel as their files do.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Finding {
    Win(String),
    NoWin,
    /// Turns worth a job each, the best first. Under `vct`, one with no threat has the `vcf` win after a pass.
    Open(Vec<(Turn, Option<String>)>),
}

impl Job {
    pub(super) fn new(part: usize, question: Question, nodes: u64, suggests: bool) -> Self {
        let Question { position, attacker, attack, within } = question;
        let Setup { game, black, white, to_move } = position.setup();
        Self {
            part,
            game,
            size: game.size(),
            black,
            white,
            to_move,
            attacker,
            attack,
            within,
            nodes,
            suggests,
        }
    }

    /// Does the job. A solver that has done others of the same plan is the faster for it.
    pub fn run(self, solver: &mut Solver) -> Result<Outcome, SplitError> {
        let Self { part, game, size, black, white, to_move, attacker, attack, within, nodes, suggests } =
            self;
        let position = Setup { game: game.with_size(size), black, white, to_move }.check()?;
        let question = Question { position: &position, attacker, attack, within };
        let budget = Budget::new(Limits { nodes: Some(nodes), ..Limits::default() });
        let length = solver.length(question, Goal::First, &budget);
        let prove = |turns| solver.prove(question.within(turns), &Budget::unlimited());
        let finding = match length.and_then(|turns| turns.map(prove).transpose()) {
            Ok(None) => Finding::NoWin,
            Ok(Some(Some(proof))) => Finding::Win(proof.to_json("")),
            Ok(Some(None)) | Err(Stopped) if suggests => {
                let turns = candidates(question, budget.progress().best, solver).into_iter();
                Finding::Open(
                    turns.map(|(turn, menace)| (turn, menace.map(|proof| proof.to_json("")))).collect(),
                )
            }
            Ok(Some(None)) | Err(Stopped) => Finding::Open(Vec::new()),
        };
        Ok(Outcome { part, nodes: budget.nodes(), finding })
    }
}
