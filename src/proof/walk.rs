//! Plays a proof out against a real defender.

use std::cmp::Reverse;

use super::{Proof, check::Checker, grid::Grid};
use crate::game::{IllegalTurn, Point, Position, Turn};

/// A game in which the attacker follows a valid [`Proof`], with whole, legal turns.
///
/// Call [`Walk::attack`] and [`Walk::defend`] by turns, starting with the side to move.
#[derive(Clone, Debug)]
pub struct Walk {
    proof: Proof,
    /// The game as it is played.
    position: Position,
    /// The game as the proof sees it: without the stones that its turns leave out.
    listed: Position,
    /// The node in use; none once a defence has left a line to complete.
    node: Option<usize>,
}

impl Walk {
    /// Starts at the proof's position.
    pub fn new(proof: Proof) -> Self {
        let (position, node) = (proof.position.clone(), proof.nodes.len().checked_sub(1));
        Self { listed: position.clone(), position, node, proof }
    }

    /// The game so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays the attacker's turn. There is none out of turn, after the game, or where the proof is not valid.
    pub fn attack(&mut self) -> Option<Turn> {
        let attacker = self.proof.attacker;
        if self.position.to_move() != attacker {
            return None;
        }
        let planned = || Some(self.proof.nodes.get(self.node?)?.play.clone());
        let wanted = Grid::new(&self.position).completions(attacker).next().or_else(planned)?;
        // A spare stone of an earlier turn may stand on a wanted point already, and then one is spare now.
        let needed = wanted.iter().copied().filter(|&point| self.position.at(point) != Some(attacker));
        let near = *wanted.first()?;
        let mut spare: Vec<Point> = self.position.empties().filter(|p| !wanted.contains(p)).collect();
        spare.sort_by_key(|point| point.distance(near));
        let turn = needed.chain(spare).take(self.position.stones_due()).collect();
        self.position.play(&turn).ok()?;
        let size = self.listed.game().size();
        wanted.iter().filter(|&&p| size.contains(p)).for_each(|&p| self.listed.put(p, Some(attacker)));
        Some(turn)
    }

    /// Plays the defender's turn. An illegal one changes nothing.
    ///
    /// Choosing between short replies works out their zones, which costs as much as checking their answers.
    ///
    /// # Panics
    /// If the attacker is to move in a game that is not over.
    pub fn defend(&mut self, turn: &Turn) -> Result<(), IllegalTurn> {
        let defender = !self.proof.attacker;
        assert!(self.position.is_over() || self.position.to_move() == defender, "the attacker is to move");
        self.position.play(turn)?;
        let can_complete = Grid::new(&self.position).completions(!defender).next().is_some();
        let reply = if can_complete { None } else { self.covering(turn).cloned() };
        self.node = reply.map(|(stones, answer)| {
            stones.iter().for_each(|&point| self.listed.put(point, Some(defender)));
            answer as usize
        });
        Ok(())
    }

    /// The listed reply that stands for a whole turn.
    fn covering(&self, turn: &Turn) -> Option<&(Turn, u32)> {
        let replies = &self.proof.nodes.get(self.node?)?.replies;
        let mut held: Vec<_> = replies.iter().filter(|(reply, _)| turn.holds(reply)).collect();
        held.sort_by_key(|(reply, _)| Reverse(reply.len()));
        let tolerates = |(reply, answer): &&(Turn, u32)| {
            let rest = turn.iter().copied().filter(|point| !reply.contains(point));
            let short = turn.len() - reply.len();
            let check =
                || Checker::new(&self.proof, &self.listed).answer(reply, *answer, self.proof.attack, short);
            short == 0 || check().is_ok_and(|(_, zone)| zone.tolerates(rest))
        };
        // In a valid proof one of them does, so the last needs no test.
        let last = held.pop()?;
        Some(held.into_iter().find(tolerates).unwrap_or(last))
    }
}
