//! Threat counts and formations, for people to read.

use super::line::{hitting_number, spread};
use super::{LineBoard, Rules, THREAT, THREE, TWO};
use crate::board::point_set::bits;
use crate::board::{Formation, Side};

impl<R: Rules> LineBoard<R> {
    /// The attacker's threes and twos: groups of overlapping windows on a line, named by their best.
    pub(crate) fn formations(&self) -> Vec<Formation> {
        let (rules, side) = (self.rules, Side::Attacker);
        let mut formations = Vec::new();
        for id in self.lines_with(side, TWO) {
            let (own, vacant) = (self.line(id).stones[side as usize], self.line(id).vacant());
            let [threats, threes, twos] =
                [THREAT, THREE, TWO].map(|rank| self.winning_windows(id, side, rank));
            let mut named = spread(rules, threats) & own;
            for (rank, windows) in [(THREE, threes & !threats), (TWO, twos & !threes)] {
                let stones_of = |windows| spread(rules, windows) & own;
                let mut left = bits(windows).filter(|start| stones_of(1 << start) & !named != 0).peekable();
                let mut groups = Vec::new();
                while let Some(first) = left.next() {
                    let mut group = 1 << first;
                    while let Some(next) = left.next_if(|next| stones_of(1 << next) & stones_of(group) != 0) {
                        group |= 1 << next;
                    }
                    groups.push(group);
                }
                for group in groups {
                    let near = if rank == THREE { group } else { group | threes & !threats };
                    let gaps = bits(spread(rules, group) & vacant);
                    let is_double = |added: u64| {
                        let is_threat = |&start: &usize| {
                            (spread(rules, 1 << start) & vacant & !added).count_ones() as usize <= rules.p()
                        };
                        let raised = bits(near).filter(is_threat).fold(0, |all, start| all | 1 << start);
                        hitting_number(rules, raised, vacant & !added) >= 2
                    };
                    let partners = |i| gaps.clone().filter(move |&j| (rank == THREE) == (i == j));
                    formations.push(Formation {
                        stones: bits(stones_of(group)).map(|bit| id.point(bit)).collect(),
                        rank: 4 - rank,
                        live: gaps.clone().any(|i| partners(i).any(|j| is_double(1 << i | 1 << j))),
                    });
                    named |= stones_of(group);
                }
            }
        }
        formations.sort_by_key(|formation| std::cmp::Reverse((formation.rank, formation.live)));
        formations
    }
}
