//! The exhaustive search, with the defender to move.

use super::cover::Step;
use super::memory::{Bounds, Topic};
use super::scope::{LONGEST, Scope, Turns, UNBOUNDED};
use super::state::{Flow, List, Search};
use crate::board::{Board, Side, Stones};

const DEFENDER: Side = Side::Defender;

/// How the defender fares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Defence {
    /// The attacker wins in this many more turns, whatever is played.
    Fails(Turns),
    /// After these stones, and any others that a whole turn needs, the attacker has no win in time.
    Holds(Stones),
    /// The attacker's turn did not keep to the attack.
    NotNeeded,
}

impl<B: Board> Search<'_, B> {
    /// How the defender fares after a turn of the attacker, who has `turns` more.
    #[inline]
    pub fn defend(&mut self, scope: Scope, turns: Turns) -> Flow<Defence> {
        self.tick()?;
        if let Some(line) = self.defender_completion() {
            return Ok(Defence::Holds(line));
        }
        self.with_list(
            |board, out| board.defences(out),
            |search, blocks, threats| {
                let p = search.board.stones_per_turn();
                if threats < scope.threats(p) {
                    return Ok(Defence::NotNeeded);
                }
                // A `vct` turn with no threat must threaten a `vcf` win, of any length. With two stones a turn
                // that can cost more to settle than a bounded search does, so it is asked last.
                let needs_menace = scope == Scope::Vct && threats == 0;
                let asks_first = p == 1 || turns == UNBOUNDED;
                if needs_menace && asks_first && !search.has_menace()? {
                    return Ok(Defence::NotNeeded);
                }
                match search.answer_all(scope, turns, blocks)? {
                    Defence::Fails(_) if needs_menace && !asks_first && !search.has_menace()? => {
                        Ok(Defence::NotNeeded)
                    }
                    defence => Ok(defence),
                }
            },
        )
    }

    /// How the defender fares, whether or not the position keeps to the attack.
    pub fn defend_as_it_stands(&mut self, scope: Scope, turns: Turns) -> Flow<Defence> {
        self.tick()?;
        if let Some(line) = self.defender_completion() {
            return Ok(Defence::Holds(line));
        }
        self.with_defences(|search, blocks| search.answer_all(scope, turns, blocks))
    }

    #[inline]
    fn defender_completion(&self) -> Option<Stones> {
        self.board.can_complete(DEFENDER).then(|| self.board.completions(DEFENDER).next())?
    }

    /// Whether the attacker would have a `vcf` win if the defender passed.
    pub fn has_menace(&mut self) -> Flow<bool> {
        self.after(DEFENDER, Stones::NONE, |search| match search.board.stones_per_turn() {
            1 => Ok(search.attack(Scope::Vcf, UNBOUNDED)?.is_some()),
            _ => Ok(search.find(Side::Attacker, Scope::Vcf, UNBOUNDED)?.is_some()),
        })
    }

    #[inline]
    fn answer_all(&mut self, scope: Scope, turns: Turns, blocks: List) -> Flow<Defence> {
        if blocks.is_empty() {
            let is_lost = turns > 0 && !self.board.is_full();
            return Ok(if is_lost { Defence::Fails(1) } else { Defence::Holds(Stones::NONE) });
        }
        let p = self.board.stones_per_turn();
        if B::FREE_STONES && self.stack[blocks.clone()].iter().any(|block| block.stones.len() < p) {
            return self.answer_free_stones(scope, turns, blocks);
        }
        if turns == 1 {
            // Any block leaves the attacker no completion.
            return Ok(Defence::Holds(self.stack[blocks.start].stones));
        }
        if let Some(length) = self.board.zugzwang(turns.min(LONGEST)).filter(|_| scope == Scope::Any) {
            return Ok(Defence::Fails(length));
        }
        if (blocks.len() > 1 || Self::bounds_blocks_early(turns))
            && let Some(block) = self.order_blocks(scope, turns, blocks.clone())
        {
            return Ok(Defence::Holds(block));
        }
        let mut longest = 0;
        let holding = self.each(DEFENDER, blocks, turns, |search, block| {
            let won = search.after(DEFENDER, block, |search| search.attack(scope, turns))?;
            longest = longest.max(won.map_or(0, |won| won.turns));
            Ok(won.is_none().then_some(block))
        })?;
        Ok(holding.map_or(Defence::Fails(longest), Defence::Holds))
    }

    /// Whether the board's own bound is tried on every block before any is searched, and so not again after it.
    /// Under gravity the bound settles many positions, and asking hides the wait for the table.
    #[inline]
    pub fn bounds_blocks_early(turns: Turns) -> bool {
        !B::FREE_STONES && turns > 3
    }

    /// Puts whole defences in order, unless one is seen to hold without any search.
    #[inline]
    fn order_blocks(&mut self, scope: Scope, turns: Turns, blocks: List) -> Option<Stones> {
        let key = |search: &Self, block| {
            Topic::Bounds(Side::Attacker).key(scope, search.board.hash_after(DEFENDER, block))
        };
        if turns <= 2 {
            return None;
        }
        for block in self.stack[blocks.clone()].iter() {
            self.table.prefetch(key(self, block.stones));
        }
        for index in blocks.clone().filter(|_| Self::bounds_blocks_early(turns)) {
            let block = self.stack[index].stones;
            if self.after(DEFENDER, block, |search| search.board.is_hopeless(turns)) {
                return Some(block);
            }
        }
        let mut listed = self.stack[blocks.clone()].iter().map(|block| block.stones);
        let known = listed.find(|&block| self.bounds(key(self, block)).none_within >= turns);
        if known.is_none() {
            self.order(DEFENDER, blocks);
        }
        known
    }

    fn answer_free_stones(&mut self, scope: Scope, turns: Turns, blocks: List) -> Flow<Defence> {
        // 1. Near the end it costs next to nothing to see whether the free stones are needed at all.
        if turns <= 2 && self.may_leave_stones_out() {
            for index in blocks.clone() {
                let block = self.stack[index].stones;
                if self.holds(scope, turns, block)? {
                    return Ok(Defence::Holds(block));
                }
            }
        }

        // 2. The table.
        let (key, since) = (self.key(Topic::Bounds(DEFENDER), scope), self.nodes);
        let known = self.bounds(key);
        if let Some(won) = known.win_within(turns) {
            return Ok(Defence::Fails(won.turns));
        }
        if known.none_within >= turns.max(1) {
            return Ok(Defence::Holds(known.stones));
        }

        // 3. A strong defence is the cheapest to prove good. Failing that, every defence.
        let mut longest = 1;
        let holding = match self.parry(scope, turns, turns > 2)? {
            Some(reply) => Some(reply),
            None => self
                .cover(blocks, turns, &mut self.board.zone(0), &mut |search, reply, zone| {
                    search.after(DEFENDER, reply, |search| {
                        let Some(won) = search.attack(scope, turns)? else { return Ok(Step::Holds) };
                        longest = longest.max(search.mark(scope, won.turns, zone)?);
                        Ok(Step::Fails)
                    })
                })?
                .inspect(|&reply| self.parries[self.depth][0] = reply),
        };
        if self.board.is_full() {
            return Ok(Defence::Holds(Stones::NONE));
        }

        self.learn(key, since, |old| match holding {
            Some(stones) if turns > old.none_within => Bounds { none_within: turns, stones, ..old },
            None if old.win_within(longest).is_none() => Bounds { win: longest, ..old },
            _ => old,
        });
        Ok(holding.map_or(Defence::Fails(longest), Defence::Holds))
    }

    /// Whether a defence that holds with stones left out shows that some legal turn holds.
    pub fn may_leave_stones_out(&self) -> bool {
        self.board.game().is_monotone() || self.board.game().allows_pass()
    }

    /// Whether the attacker has no win in `turns` after a reply.
    pub fn holds(&mut self, scope: Scope, turns: Turns, reply: Stones) -> Flow<bool> {
        Ok(self.after(DEFENDER, reply, |search| search.attack(scope, turns))?.is_none())
    }

    /// One of a few strong defences that holds, if any does.
    ///
    /// Counter-threats leave the attacker least to try, so they come first unless the search is nearly over. Among
    /// defences with as many threats, those that held in a neighbouring position cost nothing to find.
    pub fn parry(&mut self, scope: Scope, turns: Turns, counter_first: bool) -> Flow<Option<Stones>> {
        let p = self.board.stones_per_turn();
        for stage in 0..=p {
            let threats = if counter_first { p - stage } else { stage };
            let killer = self.parries[self.depth][threats];
            let is_apt = |search: &mut Self| {
                search.after(DEFENDER, killer, |search| search.board.threats(DEFENDER)) >= threats
            };
            if self.can_play(DEFENDER, killer)
                && (threats == 0 || is_apt(self))
                && self.holds(scope, turns, killer)?
            {
                return Ok(Some(killer));
            }
            let guess = self.board.parry(threats, &mut self.stack).filter(|&guess| guess != killer);
            if let Some(guess) = guess
                && self.holds(scope, turns, guess)?
            {
                self.parries[self.depth][threats] = guess;
                return Ok(Some(guess));
            }
        }
        Ok(None)
    }
}
