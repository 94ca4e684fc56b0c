//! The hunt's guesses: which turns to try, and how long to look for a quick win.

use std::cmp::Reverse;

use super::hunt::Hunt;
use super::scope::{Scope, Turns};
use super::state::{Flow, Search};
use crate::board::{Board, Candidate, Side, Stones};

const ATTACKER: Side = Side::Attacker;

impl<B: Board> Search<'_, B> {
    /// The length of a win by direct threats, if a short look finds one.
    ///
    /// A win against a defence with stones left out `wants_short`, because a short win has a small zone.
    pub fn quick_win(&mut self, hunt: Hunt, turns: Turns, wants_short: bool) -> Flow<Option<Turns>> {
        if !hunt.scope.is_wide() {
            return Ok(self.immediate_win(turns).map(|won| won.turns));
        }
        if let Some(won) = self.known_win(Scope::Chain, turns) {
            return Ok(Some(won.turns));
        }
        let p = self.board.stones_per_turn();
        let quota: u64 = if p == 1 { knob!("Q", 40) } else { knob!("Q", 150) };
        let most: Turns = if p == 1 { 24 } else { knob!("QD", 7) };
        let first: Turns = if wants_short { knob!("Q0", 3) } else { most };
        let found = self.limited(quota << hunt.width, |search| {
            let mut bound = first;
            loop {
                let won = search.chain(bound.min(turns))?;
                if won.is_some() || bound >= most.min(turns) {
                    return Ok(won);
                }
                bound = (bound + if p == 1 { 24 } else { knob!("QS", 1, Turns) }).min(most);
            }
        })?;
        Ok(found.flatten().map(|won| won.turns))
    }

    /// The attacker's promising turns, best first.
    pub fn shortlist(&mut self, hunt: Hunt, turns: Turns) -> Vec<Candidate> {
        let p = self.board.stones_per_turn();
        let mut list: Vec<Candidate> = Vec::new();
        let mut cores = Vec::new();
        let mut firsts = Vec::new();
        for threats in (hunt.scope.threats(p)..=p).rev() {
            self.board.attacks(threats, turns, &mut cores);
            let bonus = threats as i32 * knob!("TB", 10, i32);
            for Candidate { stones: core, .. } in cores.drain(..) {
                let candidate = Candidate { stones: core, score: self.board.attack_score(core) + bonus };
                if core.is_empty() {
                    let n: usize = if p == 1 { 1000 } else { knob!("F", 12) };
                    let best = self.best_points(hunt.width, n << hunt.width);
                    if p == 1 { &mut list } else { &mut firsts }.extend(best);
                } else if core.len() == p {
                    list.push(candidate);
                } else {
                    firsts.push(candidate);
                }
            }
        }
        keep_best(&mut firsts, usize::MAX);
        for first in firsts {
            let n: usize = knob!("S", 6);
            let seconds = self.after(ATTACKER, first.stones, |search| search.best_points(1, n << hunt.width));
            list.extend(seconds.iter().map(|second| Candidate {
                stones: second.stones.iter().fold(first.stones, Stones::with),
                score: first.score + second.score,
            }));
            if seconds.is_empty() {
                list.push(first);
            }
        }
        let killers = self.killers[self.depth];
        list.iter_mut()
            .filter(|candidate| killers.contains(&candidate.stones))
            .for_each(|killer| killer.score += knob!("KB", 20, i32));
        let n: usize = if hunt.scope.is_wide() && p == 2 { knob!("W", 40) } else { 10000 };
        keep_best(&mut list, n << (2 * hunt.width));
        for (rank, candidate) in list.iter_mut().enumerate() {
            let threats = if hunt.scope.is_wide() {
                self.after(ATTACKER, candidate.stones, |search| search.board.threats(ATTACKER))
            } else {
                0
            };
            candidate.score = knob!("C0", 0, i32)
                + rank as i32 * knob!("C1", 28, i32) / 16
                + if threats == p && !self.board.can_complete(Side::Defender) {
                    if p == 1 { knob!("C4", 14, i32) } else { knob!("C4", 0, i32) }
                } else {
                    0
                };
        }
        list
    }

    fn best_points(&self, width: usize, count: usize) -> Vec<Candidate> {
        let points = self.board.building_points(width);
        let legal = points.iter().filter(|&point| self.board.is_legal(ATTACKER, point)).map(Stones::one);
        let mut list: Vec<_> =
            legal.map(|stones| Candidate { stones, score: self.board.attack_score(stones) }).collect();
        if list.len() > count {
            list.select_nth_unstable_by_key(count, |candidate| Reverse(candidate.score));
            list.truncate(count);
        }
        list
    }
}

/// Keeps the best `count` distinct candidates, best first.
fn keep_best(list: &mut Vec<Candidate>, count: usize) {
    list.sort_unstable_by_key(|candidate| (candidate.stones, Reverse(candidate.score)));
    list.dedup_by_key(|candidate| candidate.stones);
    list.sort_by_key(|candidate| Reverse(candidate.score));
    list.truncate(count);
}
