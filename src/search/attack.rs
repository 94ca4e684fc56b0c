//! The exhaustive search, with the attacker to move. Every disproof comes from here.

use super::Stopped;
use super::defence::Defence;
use super::memory::{Topic, Won};
use super::scope::{LONGEST, Scope, Turns, one_less};
use super::state::{Flow, List, Search};
use crate::board::{Board, Candidate, PointSet, Side, Stones};

const ATTACKER: Side = Side::Attacker;

/// Is shown each winning turn, and returns true to hear of no more.
pub(super) type OnWin<'v, S> = &'v mut dyn FnMut(&mut S, Won) -> Flow<bool>;

impl<B: Board> Search<'_, B> {
    /// A win in at most `turns`, or `None` if there is none.
    pub fn attack(&mut self, scope: Scope, turns: Turns) -> Flow<Option<Won>> {
        self.tick()?;

        // 1. The shortest wins need no search, and cost less than a look in the table.
        if turns <= 1 + Turns::from(B::FREE_STONES) || self.board.can_complete(ATTACKER) {
            return Ok(self.immediate_win(turns));
        }
        if turns == 2 {
            // A board with no finisher of its own.
            return self.winning_turns(scope, turns, |_| true, &mut |_, _| Ok(true));
        }
        let (key, since) = (self.key(Topic::Bounds(ATTACKER), scope), self.nodes);
        self.table.prefetch(key);
        if !Self::bounds_blocks_early(turns) && self.board.is_hopeless(turns) {
            return Ok(None);
        }

        // 2. The table.
        let known = self.bounds(key);
        if known.none_within >= turns || known.win_within(turns).is_some() {
            return Ok(known.win_within(turns));
        }

        // 3. A narrower search finds most wins far sooner.
        let mut won = match scope.is_wide() && B::FREE_STONES {
            true => self.chain(turns)?,
            false if turns > 3 && known.none_within < 2 => self.immediate_win(turns),
            false => None,
        };

        // 4. Every turn.
        if won.is_none() {
            let link = (scope == Scope::Chain && !self.board.can_complete(!ATTACKER))
                .then_some(self.link)
                .filter(|link| !link.is_empty());
            let reach = self.board.game().line_length();
            let is_linked = |core: Stones| link.is_none_or(|link| link.lines_up_with(core, reach));
            won = self.winning_turns(scope, turns, is_linked, &mut |_, _| Ok(true))?;
        }
        won.inspect(|won| self.note_killer(won.stones));
        self.learn_attack(key, since, turns, won);
        Ok(won)
    }

    /// A win in at most `turns` by a chain of threats, if one is found.
    pub fn chain(&mut self, turns: Turns) -> Flow<Option<Won>> {
        let outer = std::mem::replace(&mut self.link, Stones::NONE);
        let won = self.attack(Scope::Chain, turns);
        self.link = outer;
        won
    }

    /// A win in one or two turns, as far as `turns` allows.
    #[inline]
    pub fn immediate_win(&mut self, turns: Turns) -> Option<Won> {
        if turns >= 1 && self.board.can_complete(ATTACKER) {
            return self
                .board
                .completions(ATTACKER)
                .min_by_key(|stones| stones.len())
                .map(|stones| Won { turns: 1, stones });
        }
        let stones = if turns >= 2 { self.board.finisher(&mut self.stack) } else { None };
        stones.map(|stones| Won { turns: 2, stones })
    }

    /// Shows `visit` the winning turns that hold a `wanted` core, and returns the one at which it stopped.
    ///
    /// A core that wins without its free stone stands for all the turns that hold it. The attacker must have no
    /// completion.
    #[inline]
    pub fn winning_turns(
        &mut self,
        scope: Scope,
        turns: Turns,
        wanted: impl Fn(Stones) -> bool,
        visit: OnWin<Self>,
    ) -> Flow<Option<Won>> {
        let threats = scope.threats(self.board.stones_per_turn());
        let make = |board: &mut B, out: &mut Vec<Candidate>| {
            let start = out.len();
            board.attacks(threats, turns, out);
            out.extract_if(start.., |core| !wanted(core.stones)).for_each(drop);
        };
        self.with_list(make, |search, mut cores, ()| {
            if turns > 2 + Turns::from(B::FREE_STONES) {
                cores = search.without_refuted(scope, turns, cores);
                search.order(ATTACKER, cores.clone());
            }

            let found = search.each(ATTACKER, cores.clone(), turns, |search, core| {
                if core.is_empty() { Ok(None) } else { search.try_turn(scope, turns, core, visit) }
            })?;
            let p = search.board.stones_per_turn();
            if found.is_some() || scope == Scope::Chain || !B::FREE_STONES {
                return Ok(found);
            }
            search.each(ATTACKER, cores, turns, |search, core| {
                if core.len() < p { search.try_free_stones(scope, turns, core, visit) } else { Ok(None) }
            })
        })
    }

    /// Drops from the newest list the turns whose forced block leads to a position that is known to hold no win.
    /// Fours can be played in many orders, so in a long search that is most of them.
    #[inline]
    fn without_refuted(&mut self, scope: Scope, turns: Turns, cores: List) -> List {
        let mut end = cores.start;
        for index in cores.clone() {
            let hash = self.board.hash_after_block(self.stack[index].stones);
            let key = hash.map(|hash| Topic::Bounds(ATTACKER).key(scope, hash));
            if key.is_none_or(|key| self.bounds(key).none_within < one_less(turns)) {
                self.stack.swap(end, index);
                end += 1;
            }
        }
        cores.start..end
    }

    /// Plays a turn, and shows it to `visit` if it wins.
    #[inline]
    pub fn try_turn(
        &mut self,
        scope: Scope,
        turns: Turns,
        stones: Stones,
        visit: OnWin<Self>,
    ) -> Flow<Option<Won>> {
        let link = std::mem::replace(&mut self.link, stones);
        let defence = self.after(ATTACKER, stones, |search| search.defend(scope, one_less(turns)));
        self.link = link;
        match defence? {
            Defence::Fails(LONGEST..) => Err(Stopped),
            Defence::Fails(rest) => {
                let won = Won { turns: rest + 1, stones };
                Ok(visit(self, won)?.then_some(won))
            }
            _ => Ok(None),
        }
    }

    /// Lists points as the attacker's candidates, best first if `is_ordered`, and uses the list.
    pub fn with_points<T>(
        &mut self,
        points: &PointSet,
        is_ordered: bool,
        consume: impl FnOnce(&mut Self, List) -> T,
    ) -> T {
        let make = |board: &mut B, out: &mut Vec<_>| {
            let legal = points.iter().filter(|&point| board.is_legal(ATTACKER, point));
            legal.for_each(|point| out.push(Stones::one(point).into()));
        };
        self.with_list(make, |search, list, ()| {
            if is_ordered {
                search.order(ATTACKER, list.clone());
            }
            consume(search, list)
        })
    }
}
