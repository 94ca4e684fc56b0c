//! The rule players' board for Connect Four on 7x6, where a rule is applied to every column at once.
//!
//! A set of points is one word, whose bits are the [`Spot`]s of the [`Sheet`]. The sheet's border holds no stone,
//! so no segment wraps round an edge.

use std::hint::select_unpredictable;

use fastrand::Rng;

use super::priorities::{Ranking, Rule};
use super::sheet::{Sheet, Spot};
use crate::game::{Color, Game};

const LINE: usize = Game::CONNECT4.line_length();
const COLUMN: usize = Game::CONNECT4.size().height() + 2;

/// A game of Connect Four in progress.
#[derive(Clone, Copy)]
pub(super) struct Rack {
    board: u64,
    /// The binary digits of the points' weights, highest first.
    weights: [u64; 4],
    playable: u64,
    stones: [u64; 2],
    /// For each side and each length from 2 up, the points that would fill a segment.
    gaps: [[u64; LINE - 1]; 2],
}

impl Rack {
    /// The same board as an empty sheet, if it is the standard one and these rules are no longer than its line.
    pub fn new(empty: &Sheet, rankings: [&Ranking; 2]) -> Option<Self> {
        let mut rules = rankings.into_iter().flat_map(|ranking| &ranking.rules);
        if empty.game != Game::CONNECT4 || rules.any(|rule| rule.length > LINE) {
            return None;
        }
        let points = |test: &dyn Fn(Spot) -> bool| (0..64).filter(|&spot| test(spot)).map(|s| 1 << s).sum();
        Some(Self {
            board: points(&|spot| empty.cell(spot).on_board),
            weights: [8, 4, 2, 1].map(|digit| points(&|spot| empty.cell(spot).weight() & digit != 0)),
            playable: points(&|spot| empty.playable.contains(&spot)),
            stones: [0; 2],
            gaps: [[0; LINE - 1]; 2],
        })
    }

    pub fn is_full(&self) -> bool {
        self.playable == 0
    }

    /// Draws the next stone, on a board that is not full. `tickets` is scratch space.
    #[inline]
    pub fn draw(&self, color: Color, ranking: &Ranking, tickets: &mut Vec<Spot>, rng: &mut Rng) -> Spot {
        let (best, rule) = self.best(color, ranking);
        if best & (best - 1) == 0 {
            return best.trailing_zeros() as Spot;
        }
        self.tickets(color, best, rule, tickets);
        tickets[rng.usize(..tickets.len())]
    }

    /// Drops a stone, and tells whether it completes a line.
    #[inline]
    pub fn place(&mut self, color: Color, spot: Spot) -> bool {
        let (side, stone) = (color as usize, 1 << spot);
        let wins = self.gaps[side][LINE - 2] & stone != 0;
        self.playable = (self.playable + stone) & self.board;
        self.stones[side] |= stone;
        let stones = self.stones[side];
        self.gaps[side] = [gaps::<2>(stones), gaps::<3>(stones), gaps::<LINE>(stones)];
        wins
    }

    /// The points that may be chosen, and the rule that chooses them unless it is the last resort.
    #[inline]
    fn best<'a>(&self, color: Color, ranking: &'a Ranking) -> (u64, Option<&'a Rule>) {
        let (mut best, mut first) = (self.playable, None);
        for rule in &ranking.rules {
            let gaps = self.gaps[rule.side(color) as usize][rule.length - 2] & self.playable;
            best = select_unpredictable(gaps != 0, gaps, best);
            first = select_unpredictable(gaps != 0, Some(rule), first);
        }
        if ranking.weighted || first.is_some() {
            for digit in self.weights {
                best = select_unpredictable(best & digit != 0, best & digit, best);
            }
        }
        (best, first)
    }

    /// Lists the best points, each as often as its share of the chances.
    #[inline]
    fn tickets(&self, color: Color, best: u64, rule: Option<&Rule>, tickets: &mut Vec<Spot>) {
        tickets.clear();
        let mut add = |gaps: u64| {
            let mut rest = gaps & best;
            while rest != 0 {
                tickets.push(rest.trailing_zeros() as Spot);
                rest &= rest - 1;
            }
        };
        match rule {
            Some(rule) => each_segment(self.stones[rule.side(color) as usize], rule.length, add),
            None => add(best),
        }
    }
}

/// The points that would fill a segment. Its length is a constant so that the loops unroll.
#[inline(always)]
fn gaps<const LENGTH: usize>(stones: u64) -> u64 {
    let mut gaps = 0;
    each_segment(stones, LENGTH, |more| gaps |= more);
    gaps
}

/// For each direction and each place in a segment of this length, visits the points that have stones on all the
/// other places.
#[inline(always)]
fn each_segment(stones: u64, length: usize, mut visit: impl FnMut(u64)) {
    for stride in [1, COLUMN - 1, COLUMN, COLUMN + 1] {
        let (mut before, mut after) = ([u64::MAX; LINE], [u64::MAX; LINE]);
        for steps in 1..LINE {
            before[steps] = before[steps - 1] & (stones << (steps * stride));
            after[steps] = after[steps - 1] & (stones >> (steps * stride));
        }
        for place in 0..length {
            visit(before[place] & after[length - 1 - place]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::Position, players::Priorities};

    #[test]
    fn every_choice_and_result_is_the_sheets() {
        let players = Priorities::presets().chain(["B3/A4/H".parse().unwrap()]);
        let rankings: Vec<_> = players.map(|player| player.ranking(Game::CONNECT4)).collect();
        let (rng, mut ours, mut theirs) = (&mut Rng::with_seed(1), Vec::new(), Vec::new());
        for _ in 0..500 {
            let mut sheet = Sheet::new(&Position::new(Game::CONNECT4));
            let mut rack = Rack::new(&sheet, [&rankings[0]; 2]).unwrap();
            while !sheet.is_over() {
                let color = sheet.to_move();
                for ranking in &rankings {
                    let (best, rule) = rack.best(color, ranking);
                    rack.tickets(color, best, rule, &mut ours);
                    sheet.tickets(ranking, |_| true, &mut theirs);
                    for tickets in [&mut ours, &mut theirs] {
                        tickets.sort_unstable();
                        if best.is_power_of_two() {
                            tickets.dedup();
                        }
                    }
                    assert_eq!(ours, theirs);
                }
                let spot = rack.draw(color, rng.choice(&rankings).unwrap(), &mut ours, rng);
                sheet.place(spot);
                assert_eq!(rack.place(color, spot), sheet.winner().is_some());
                assert_eq!(rack.is_full(), sheet.playable.is_empty());
            }
        }
    }
}
