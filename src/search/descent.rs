//! The hunt's loop at a node: depth-first proof-number search (df-pn) with 1+ε thresholds (Pawlewicz and Lew).

use super::hunt::Hunt;
use super::numbers::Numbers;
use super::scope::Turns;
use super::state::{Flow, Search};
use crate::board::{Board, Side, Stones};

/// A turn that is still in question.
pub(super) struct Child {
    pub stones: Stones,
    pub numbers: Numbers,
    /// For a defence, how many it stands for.
    pub weight: u32,
    /// For an attack, what is added to its proof number for being an unlikely turn.
    pub cost: u32,
}

impl Child {
    /// A turn of the attacker that has not been looked at.
    pub fn attack(stones: Stones, cost: u32) -> Self {
        Self { stones, numbers: Numbers::open(1, 1), weight: 1, cost }
    }
}

/// The child to search next, and the number of the next best.
struct Choice {
    best: usize,
    rival: u32,
}

impl<B: Board> Search<'_, B> {
    /// Searches the most promising child, again and again, until the numbers reach a limit.
    ///
    /// `side` is to move, and the attacker has `turns` after its turn.
    pub fn descend(
        &mut self,
        hunt: Hunt,
        side: Side,
        turns: Turns,
        children: &mut [Child],
        limit: Numbers,
    ) -> Flow<Numbers> {
        loop {
            let (numbers, choice) = self.choose(side, children);
            // An open board has thousands of turns to choose from.
            self.tick_uncounted(children.len() / 128)?;
            let Some(Choice { best, rival }) = choice.filter(|_| !numbers.reaches(limit)) else {
                return Ok(numbers);
            };
            let child = &mut children[best];
            if self.depth == 0 && side == Side::Attacker {
                self.budget.report(|progress| {
                    progress.proof_numbers = Some((numbers.proof, numbers.disproof));
                    progress.best = Some(child.stones.into());
                });
            }
            // The child may run until it is well behind its rival, so that the two seldom swap.
            let own = limit
                .of(side)
                .min(rival + rival * 3 / 8 + 1)
                .saturating_sub(child.cost)
                .max(child.numbers.of(side) + 1);
            let other =
                child.numbers.of(!side) + (limit.of(!side) - numbers.of(!side)).div_ceil(child.weight);
            let (limit, since) = (Numbers::limit_for(side, own, other), self.nodes);
            let earlier = std::mem::replace(&mut self.hints.recent[side as usize], child.stones);
            let searched = self.claiming(side, child.stones, |search| {
                search.after(side, child.stones, |search| match side {
                    Side::Attacker => search.hunt_turn(hunt, turns, limit),
                    Side::Defender => search.hunt_attack(hunt, turns, limit),
                })
            });
            self.hints.recent[side as usize] = earlier;
            child.numbers = searched?;
            let key = hunt.key(!side, turns, self.board.hash_after(side, child.stones));
            self.store(key, since, |_| child.numbers.pack());
            if self.team.is_some() {
                self.refresh(hunt, side, turns, children);
            }
        }
    }

    /// Reads the children's numbers from the table.
    pub fn refresh(&self, hunt: Hunt, side: Side, turns: Turns, children: &mut [Child]) {
        let key = |child: &Child| hunt.key(!side, turns, self.board.hash_after(side, child.stones));
        children.iter().for_each(|child| self.table.prefetch(key(child)));
        for child in children.iter_mut().filter(|child| child.numbers.win().is_none()) {
            child.numbers = self.table.get(key(child)).map_or(child.numbers, Numbers::unpack);
        }
    }

    /// A node's numbers and, unless it is settled, what to search next.
    fn choose(&self, side: Side, children: &[Child]) -> (Numbers, Option<Choice>) {
        if let Some(child) = children.iter().find(|child| child.numbers.of(side) == 0) {
            return (child.numbers, None);
        }
        let infinite = Numbers::UNLIMITED.proof;
        let (mut least, mut sum, mut most) = (infinite, 0u32, 0);
        let (mut best, mut rival) = (None::<(usize, u32)>, infinite);
        for (index, child) in children.iter().enumerate().filter(|(_, child)| child.numbers.of(!side) > 0) {
            let own = child.numbers.of(side) + child.cost;
            least = least.min(own);
            let other = child.numbers.of(!side) * child.weight;
            (sum, most) = (sum.saturating_add(other), most.max(other));
            // A child that another thread is in looks worse, so that the threads spread out.
            let is_busy =
                self.team.is_some_and(|team| team.is_busy(self.board.hash_after(side, child.stones)));
            let seen = match side {
                Side::Attacker if is_busy => own * 2 + 2,
                Side::Defender if is_busy => own * 8 + 64,
                _ => own,
            };
            match best {
                Some((_, lowest)) if lowest <= seen => rival = rival.min(seen),
                _ => (rival, best) = (best.map_or(infinite, |(_, lowest)| lowest), Some((index, seen))),
            }
        }
        if side == Side::Attacker {
            // The attacker's turns transpose so often that their plain sum would soon be infinite.
            sum = most + (sum - most) / 4;
        }
        let longest = || children.iter().filter_map(|child| child.numbers.win()).max().unwrap_or(1);
        match (best, side) {
            (Some((best, _)), _) => (Numbers::open_for(side, least, sum), Some(Choice { best, rival })),
            (None, Side::Attacker) => (Numbers::ABANDONED, None),
            (None, Side::Defender) => (Numbers::proven(longest()), None),
        }
    }
}
