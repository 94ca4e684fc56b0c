//! What not to play.

use std::ops::ControlFlow;

use serde::Serialize;

use crate::game::{Attack, IllegalTurn, Position, Turn};
use crate::oracle::Oracle;
use crate::search::{Budget, Goal, Question, Verdict};

/// Turns after which the opponent is proven to have no win within an attack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SafeTurns {
    /// Minimal turns: a stone that is safe wherever the other goes is given alone. If the opponent threatens
    /// nothing, that is every stone.
    pub turns: Vec<Turn>,
    /// Whether every turn that holds none of these is proven to lose. With no turns, the position is lost.
    pub complete: bool,
}

/// The turns of the side to move that leave the opponent no win by `attack` in `within` turns; at most `most`.
///
/// ```
/// # use sixfold::{engine::safe_turns, game::*, search::*};
/// let (black, white) = ("h8 i8 j8 k8".parse::<Turn>()?.into(), "g8".parse::<Turn>()?.into());
/// let position = Setup { game: Game::GOMOKU, black, white, to_move: Color::White }.check()?;
/// let mut solver = Solver::new(Options::default());
/// let safe = safe_turns(&mut solver, &position, Attack::Vcf, None, usize::MAX, &Budget::unlimited());
/// assert_eq!((safe.turns, safe.complete), (vec!["l8".parse()?], true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn safe_turns(
    oracle: &mut dyn Oracle,
    position: &Position,
    attack: Attack,
    within: Option<u32>,
    most: usize,
    budget: &Budget,
) -> SafeTurns {
    let question = Question { position, attacker: !position.to_move(), attack, within };
    let (mut turns, mut has_more) = (Vec::new(), false);
    let searched = oracle.keys(question, budget, &mut |turn| {
        has_more = turns.len() == most;
        if has_more {
            return ControlFlow::Break(());
        }
        turns.push(turn);
        ControlFlow::Continue(())
    });
    SafeTurns { turns, complete: searched.is_ok() && !has_more }
}

/// Whether the opponent wins, by `attack` in `within` turns, after this whole turn of the side to move.
///
/// [`Verdict::Win`] is a proven "do not play that", and its line starts with the opponent's answer.
pub fn loses(
    oracle: &mut dyn Oracle,
    position: &Position,
    turn: &Turn,
    attack: Attack,
    within: Option<u32>,
    budget: &Budget,
) -> Result<Verdict, IllegalTurn> {
    let mut after = position.clone();
    after.play(turn)?;
    let question = Question { within, ..Question::new(&after, attack) };
    Ok(if after.is_over() { Verdict::NoWin } else { oracle.solve(question, Goal::First, budget) })
}
