//! Finds a proof, and keeps to it until the game is won.

use crate::game::{Attack, Position, Turn};
use crate::oracle::Oracle;
use crate::proof::Walk;
use crate::search::{Budget, Goal, Question, Verdict};

/// A turn that wins by force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinningTurn {
    /// The whole, legal turn.
    pub turn: Turn,
    /// With the proof in hand: the most turns that the win takes, this one included. The rest need no search.
    ///
    /// None if the budget ran out between finding the win and writing its proof.
    pub turns: Option<u32>,
}

/// Plays proven wins. It needs only the position each time, and sees for itself whether the game has gone on.
#[derive(Clone, Debug, Default)]
pub struct Follower {
    /// The proof in hand, after the attacker's last turn, and the turns that are left.
    walk: Option<(Walk, u32)>,
}

impl Follower {
    /// The next turn of the proof in hand, or else the first of a new win by an attack up to `widest`.
    pub fn winning_turn(
        &mut self,
        oracle: &mut dyn Oracle,
        position: &Position,
        widest: Attack,
        budget: &Budget,
    ) -> Option<WinningTurn> {
        if let Some(turn) = self.follow(position) {
            return Some(turn);
        } else if position.is_over() {
            return None;
        }
        let question = Question::new(position, widest);
        let Verdict::Win(mut win) = oracle.widen(question, Goal::First, budget) else { return None };
        let proof = oracle.prove(Question { attack: win.attack, ..question }.within(win.turns), budget);
        let begun = proof.ok().flatten().and_then(|proof| self.attack(proof.turns, Walk::new(proof)));
        begun.or_else(|| Some(WinningTurn { turn: win.line.swap_remove(0), turns: None }))
    }

    fn follow(&mut self, position: &Position) -> Option<WinningTurn> {
        let (mut walk, turns) = self.walk.take()?;
        let before = walk.position();
        let reply = position.stones(before.to_move()).filter(|&point| before.at(point).is_none()).collect();
        // The walk does not check that it is the same game, so that is done first.
        let mut after = before.clone();
        after.play(&reply).ok()?;
        if after.setup() != position.setup() {
            return None;
        }
        walk.defend(&reply).ok()?;
        self.attack(turns, walk)
    }

    fn attack(&mut self, turns: u32, mut walk: Walk) -> Option<WinningTurn> {
        let turn = walk.attack()?;
        self.walk = Some((walk, turns.saturating_sub(1)));
        Some(WinningTurn { turn, turns: Some(turns) })
    }
}
