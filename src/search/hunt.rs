//! The hunt for deep wins: depth-first proof-number search (df-pn) with 1+ε thresholds.
//!
//! The attacker tries only promising turns and the defender has every turn, so a win found here is a theorem and a
//! failure means nothing.

use super::cover::Step;
use super::memory::{Topic, Won};
use super::numbers::Numbers;
use super::scope::{Scope, Turns, one_less};
use super::state::{Flow, List, Map, Search, new_map};
use crate::board::{Board, Candidate, Side, Stones, scatter};

const ATTACKER: Side = Side::Attacker;
const DEFENDER: Side = Side::Defender;

/// The turns that a hunt considers.
#[derive(Clone, Copy)]
pub(super) struct Hunt {
    pub scope: Scope,
    /// Each step up from 0 admits more of the attacker's turns.
    pub width: usize,
}

/// A turn that is still in question.
struct Child {
    stones: Stones,
    numbers: Numbers,
    /// How many defences it stands for, roughly.
    weight: u32,
    /// What is added to its proof number for being an unlikely turn.
    cost: u32,
}

impl<B: Board> Search<'_, B> {
    /// Hunts until it proves a win in `turns`, or runs out of turns to try.
    pub fn hunt(&mut self, to_move: Side, hunt: Hunt, turns: Turns) -> Flow<Option<Turns>> {
        let numbers = match to_move {
            ATTACKER => self.hunt_attack(hunt, turns, Numbers::UNLIMITED),
            DEFENDER => self.hunt_defence(hunt, turns, Numbers::UNLIMITED, false),
        };
        Ok(numbers?.win())
    }

    fn hunt_attack(&mut self, hunt: Hunt, turns: Turns, limit: Numbers) -> Flow<Numbers> {
        self.tick()?;
        let (key, since) = (self.key(Topic::Bounds(ATTACKER), hunt.scope), self.nodes);
        if let Some(won) = self.known_win(hunt.scope, turns) {
            return Ok(Numbers::proven(won.turns));
        }
        if turns <= 2 || self.bounds(key).none_within >= turns {
            return Ok(Numbers::ABANDONED);
        }
        let rest = one_less(turns);
        let shortlist = self.shortlist(hunt, turns);
        let child = |Candidate { stones, score }| {
            let known = self.numbers(hunt, DEFENDER, rest, self.board.hash_after(ATTACKER, stones));
            Child {
                stones,
                numbers: known.unwrap_or(Numbers::open(knob!("A0", 1), 1)),
                weight: 1,
                cost: score as u32,
            }
        };
        let mut children: Vec<Child> = shortlist.into_iter().map(child).collect();
        let numbers = self.descend(hunt, ATTACKER, rest, &mut children, limit)?;
        let Some(rest) = numbers.win() else { return Ok(numbers) };
        let winner =
            children.iter().find(|child| child.numbers == numbers).expect("the child that was proven");
        self.note_killer(winner.stones);
        self.learn_attack(key, since, turns, Some(Won { turns: rest + 1, stones: winner.stones }));
        Ok(Numbers::proven(rest + 1))
    }

    /// `is_held` says whether the position is held to the attack, as it is after the attacker's turn.
    fn hunt_defence(&mut self, hunt: Hunt, turns: Turns, limit: Numbers, is_held: bool) -> Flow<Numbers> {
        self.tick()?;
        if self.board.can_complete(DEFENDER) || self.board.is_full() || turns == 0 {
            return Ok(Numbers::ABANDONED);
        }
        let make = |board: &mut B, out: &mut Vec<_>| board.defences(out);
        self.with_list(make, |search, blocks, threats| {
            // A quiet turn is worth following only if it threatens a quick win, which `vct` demands anyway.
            let is_idle = |search: &mut Self| {
                search.after(DEFENDER, Stones::NONE, |search| search.quick_win(hunt, turns, true))
            };
            let needed = hunt.scope.threats(search.board.stones_per_turn());
            if is_held && (threats < needed || (threats == 0 && is_idle(search)?.is_none())) {
                return Ok(Numbers::ABANDONED);
            }
            // Proving some defences lost brings others into view, so go round until none is left.
            let mut proven = new_map();
            loop {
                let mut open = Vec::new();
                if let Some(settled) =
                    search.open_defences(hunt, turns, blocks.clone(), &proven, &mut open)?
                {
                    return Ok(settled);
                }
                let numbers = search.descend(hunt, DEFENDER, turns, &mut open, limit)?;
                if numbers.win().is_none() {
                    return Ok(numbers);
                }
                proven.extend(open.iter().map(|child| (child.stones, child.numbers)));
            }
        })
    }

    /// Lists the strongest few defences that no quick win answers, or settles the position.
    fn open_defences(
        &mut self,
        hunt: Hunt,
        turns: Turns,
        blocks: List,
        proven: &Map<Stones, Numbers>,
        open: &mut Vec<Child>,
    ) -> Flow<Option<Numbers>> {
        let p = self.board.stones_per_turn();
        let (mut longest, mut is_abandoned) = (1, false);
        self.cover(blocks, turns, &mut self.board.zone(0), &mut |search, reply, zone| {
            let known = proven.get(&reply).copied();
            let known = known
                .or_else(|| search.numbers(hunt, ATTACKER, turns, search.board.hash_after(DEFENDER, reply)));
            let numbers = match known {
                Some(numbers) => numbers,
                None => {
                    search.after(DEFENDER, reply, |search| search.first_look(hunt, turns, reply.len() < p))?
                }
            };
            if let Some(won) = numbers.win() {
                let marked = match zone.depth() {
                    0 => won,
                    _ => search.after(DEFENDER, reply, |search| search.mark(hunt.scope, won, zone))?,
                };
                longest = longest.max(marked);
                return Ok(Step::Fails);
            }
            is_abandoned = numbers == Numbers::ABANDONED;
            let w: u32 = knob!("PW", 16);
            open.push(Child { stones: reply, numbers, weight: if reply.len() < p { w } else { 1 }, cost: 0 });
            Ok(if is_abandoned || open.len() >= knob!("K", 5, usize) + proven.len() {
                Step::Holds
            } else {
                Step::Skip
            })
        })?;
        Ok(if is_abandoned {
            Some(Numbers::ABANDONED)
        } else {
            open.is_empty().then(|| Numbers::proven(longest))
        })
    }

    /// The numbers of a new position with the attacker to move.
    fn first_look(&mut self, hunt: Hunt, turns: Turns, wants_short: bool) -> Flow<Numbers> {
        let since = self.nodes;
        let numbers = self
            .quick_win(hunt, turns, wants_short)?
            .map_or(Numbers::open(knob!("U", 2), 1), Numbers::proven);
        if hunt.scope.is_wide() {
            self.store(hunt.key(ATTACKER, turns, self.board.hash()), since, |_| numbers.pack());
        }
        Ok(numbers)
    }

    /// Searches the most promising child, again and again, until the numbers reach a limit.
    ///
    /// `side` is to move, and the attacker has `turns` after its turn.
    fn descend(
        &mut self,
        hunt: Hunt,
        side: Side,
        turns: Turns,
        children: &mut [Child],
        limit: Numbers,
    ) -> Flow<Numbers> {
        loop {
            let (numbers, choice) = self.choose(side, children);
            let Some((best, rival)) = choice.filter(|_| !numbers.reaches(limit)) else { return Ok(numbers) };
            let child = &mut children[best];
            if self.depth == 0 && side == ATTACKER {
                self.budget.report(|progress| {
                    progress.proof_numbers = Some((numbers.proof, numbers.disproof));
                    progress.best = Some(child.stones.into());
                });
            }
            // The child may run until it is a quarter worse than its rival, so that the two seldom swap.
            let own = limit
                .of(side)
                .min(rival + rival * knob!("EPS", 50, u32) / 100 + 1)
                .saturating_sub(child.cost)
                .max(child.numbers.of(side) + 1);
            let other =
                child.numbers.of(!side) + (limit.of(!side) - numbers.of(!side)).div_ceil(child.weight);
            let limit = if limit == Numbers::UNLIMITED && rival >= limit.proof - 1 {
                limit
            } else {
                Numbers::limit_for(side, own, other)
            };
            let since = self.nodes;
            child.numbers = self.claiming(side, child.stones, |search| {
                search.after(side, child.stones, |search| match side {
                    ATTACKER => search.hunt_defence(hunt, turns, limit, true),
                    DEFENDER => search.hunt_attack(hunt, turns, limit),
                })
            })?;
            if self.depth < knob!("DBG", 0, usize) && self.nodes - since > knob!("DN", 20000, u64) {
                eprintln!(
                    "{}{side:?} {:?} {:?} {} nodes at {}",
                    "  ".repeat(self.depth),
                    child.stones,
                    child.numbers,
                    self.nodes - since,
                    self.nodes
                );
            }
            let (key, payload) =
                (hunt.key(!side, turns, self.board.hash_after(side, child.stones)), child.numbers.pack());
            self.store(key, since, |_| payload);
            if self.team.is_some() {
                for child in children.iter_mut().filter(|child| child.numbers.win().is_none()) {
                    let known = self.numbers(hunt, !side, turns, self.board.hash_after(side, child.stones));
                    child.numbers = known.unwrap_or(child.numbers);
                }
            }
        }
    }

    /// A node's numbers and, unless it is settled, its best child and the next best's number.
    fn choose(&self, side: Side, children: &[Child]) -> (Numbers, Option<(usize, u32)>) {
        if let Some(child) = children.iter().find(|child| child.numbers.of(side) == 0) {
            return (child.numbers, None);
        }
        let infinite = Numbers::UNLIMITED.proof;
        let (mut least, mut sum, mut best, mut rival) = (infinite, 0u32, None::<(usize, u32)>, infinite);
        for (index, child) in children.iter().enumerate().filter(|(_, child)| child.numbers.of(!side) > 0) {
            let own = child.numbers.of(side) + child.cost;
            least = least.min(own);
            sum = sum.saturating_add(child.numbers.of(!side) * child.weight);
            // A child that another thread is in looks worse, so that the threads spread out.
            let is_busy =
                self.team.is_some_and(|team| team.is_busy(self.board.hash_after(side, child.stones)));
            let seen = if is_busy { own * 4 + 4 } else { own };
            if best.is_none_or(|(_, best)| seen < best) {
                rival = rival.min(best.map_or(infinite, |(_, best)| best));
                best = Some((index, seen));
            } else {
                rival = rival.min(seen);
            }
        }
        match (best, side) {
            (Some((best, _)), _) => (Numbers::open_for(side, least, sum), Some((best, rival))),
            (None, ATTACKER) => (Numbers::ABANDONED, None),
            (None, DEFENDER) => {
                (Numbers::proven(children.iter().filter_map(|c| c.numbers.win()).max().unwrap_or(1)), None)
            }
        }
    }

    fn numbers(&self, hunt: Hunt, to_move: Side, turns: Turns, hash: u128) -> Option<Numbers> {
        self.table.get(hunt.key(to_move, turns, hash)).map(Numbers::unpack)
    }
}

impl Hunt {
    fn key(self, to_move: Side, turns: Turns, hash: u128) -> u128 {
        Topic::Numbers(to_move).key(self.scope, hash)
            ^ scatter(1 << 62 | (self.width as u64) << 8 | u64::from(turns))
    }
}
