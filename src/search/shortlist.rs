//! The hunt's guesses: which turns to try, and how long to look for a quick win.

use std::cmp::Reverse;

use super::descent::Child;
use super::hunt::Hunt;
use super::numbers::Numbers;
use super::scope::{Scope, Turns};
use super::state::{Flow, Search};
use crate::board::{Board, Candidate, Side, Stones};

const ATTACKER: Side = Side::Attacker;

/// What a threat, and having won in a neighbouring position, add to a turn's score.
const THREAT_BONUS: i32 = 10;
const KILLER_BONUS: i32 = 20;

/// The numbers that shape a hunt at width 0. They change its speed, never its answers.
pub(super) struct Tuning {
    /// The nodes that a look for a quick win may take.
    quick_nodes: u64,
    /// The lengths that it tries in turn when a short win is wanted; otherwise only the last.
    quick_lengths: &'static [Turns],
    /// How many points are tried for the first free stone, and for the second.
    free_points: [usize; 2],
    /// The most turns at a node of a wide attack.
    turns: usize,
    /// The cost, in a wide attack, of a turn that takes the defender's whole turn. A four has one answer, so without
    /// it every pointless one would look like progress.
    forcing_cost: u32,
    /// How many open defences are followed at once.
    pub open_defences: usize,
}

const ONE_STONE: Tuning = Tuning {
    quick_nodes: 40,
    quick_lengths: &[3, 24],
    free_points: [128, 0],
    turns: 128,
    forcing_cost: 14,
    open_defences: 3,
};

const TWO_STONES: Tuning = Tuning {
    quick_nodes: 600,
    quick_lengths: &[3, 4, 5, 6, 7, 9],
    free_points: [12, 6],
    turns: 40,
    forcing_cost: 0,
    open_defences: 2,
};

impl<B: Board> Search<'_, B> {
    pub fn tuning(&self) -> &'static Tuning {
        if self.board.stones_per_turn() == 1 { &ONE_STONE } else { &TWO_STONES }
    }

    /// The length of a win by a chain of threats, if a short look finds one.
    ///
    /// A win against a defence with stones left out `wants_short`, because a short win has a small zone.
    pub fn quick_win(&mut self, hunt: Hunt, turns: Turns, wants_short: bool) -> Flow<Option<Turns>> {
        if !hunt.scope.is_wide() {
            return Ok(self.immediate_win(turns).map(|won| won.turns));
        }
        if let Some(won) = self.known_win(Scope::Chain, turns) {
            return Ok(Some(won.turns));
        }
        let Tuning { quick_nodes, quick_lengths, .. } = *self.tuning();
        let lengths = &quick_lengths[if wants_short { 0 } else { quick_lengths.len() - 1 }..];
        let found = self.limited(quick_nodes << (2 * hunt.width), |search| {
            let mut look = |length: Turns| match hunt.width > 0 && search.board.stones_per_turn() == 1 {
                true => search.attack(Scope::Vcf, length.min(turns)),
                false => search.chain(length.min(turns)),
            };
            lengths.iter().find_map(|&length| look(length).transpose()).transpose()
        })?;
        Ok(found.flatten().map(|won| won.turns))
    }

    /// The attacker's promising turns, each costing more than the last.
    pub fn shortlist(&mut self, hunt: Hunt, turns: Turns) -> Vec<Child> {
        let (p, tuning) = (self.board.stones_per_turn(), self.tuning());
        let mut list = Vec::new();
        for threats in (hunt.scope.threats(p)..=p).rev() {
            let start = list.len();
            self.board.attacks(threats, turns, &mut list);
            for core in list[start..].iter_mut().filter(|core| !core.stones.is_empty()) {
                core.score = self.board.score_of(ATTACKER, core.stones) + threats as i32 * THREAT_BONUS;
            }
        }
        // Fill the cores a stone at a time, with the points that build most.
        for placed in 0..p {
            let mut cores: Vec<_> = list.extract_if(.., |core| core.stones.len() == placed).collect();
            keep_best(&mut cores, usize::MAX);
            for core in cores {
                let (width, count) = (hunt.width.max(placed), tuning.free_points[placed] << hunt.width);
                let points = self.after(ATTACKER, core.stones, |search| search.best_points(width, count));
                list.extend(points.iter().map(|point| Candidate {
                    stones: point.stones.iter().fold(core.stones, Stones::with),
                    score: core.score + point.score,
                }));
                list.extend((points.is_empty() && placed > 0).then_some(core));
            }
        }
        let killers = self.killers[self.depth];
        list.iter_mut()
            .filter(|turn| killers.contains(&turn.stones))
            .for_each(|turn| turn.score += KILLER_BONUS);
        keep_best(
            &mut list,
            if hunt.scope.is_wide() { tuning.turns << (2 * hunt.width) } else { usize::MAX },
        );

        let charges = tuning.forcing_cost > 0 && hunt.scope.is_wide() && !self.board.can_complete(!ATTACKER);
        let forcing = if charges { self.board.enabling_points(1) } else { Default::default() };
        let child = |(rank, turn): (usize, Candidate)| {
            let surcharge =
                if turn.stones.iter().any(|point| forcing.contains(point)) { tuning.forcing_cost } else { 0 };
            let cost = (rank as u32 * 7 / 4 + surcharge) >> hunt.width;
            Child { stones: turn.stones, numbers: Numbers::open(1, 1), weight: 1, cost }
        };
        list.into_iter().enumerate().map(child).collect()
    }

    fn best_points(&self, width: usize, count: usize) -> Vec<Candidate> {
        let points = self.board.building_points(width);
        let legal = points.iter().filter(|&point| self.board.is_legal(ATTACKER, point)).map(Stones::one);
        let mut list: Vec<_> =
            legal.map(|stones| Candidate { stones, score: self.board.score_of(ATTACKER, stones) }).collect();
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
    list.sort_unstable_by_key(|candidate| (Reverse(candidate.score), candidate.stones));
    list.truncate(count);
}
