//! One thread's search: its board, its lists of turns and its count of nodes.

use std::ops::Range;

use ahash::RandomState;
use hashbrown::HashMap;

use super::hints::Hints;
use super::scope::{LONGEST, Turns};
use super::table::Table;
use super::team::Team;
use super::{Budget, Stopped};
use crate::board::{Board, Candidate, Side, Stones, Zone};

/// The nodes between looks at the clock.
const CHECK_INTERVAL: u64 = 256;

/// A search's result, unless it was stopped.
pub(super) type Flow<T> = Result<T, Stopped>;

/// A hash map that behaves the same in every run.
pub(super) type Map<K, V> = HashMap<K, V, RandomState>;

pub(super) fn new_map<K, V>() -> Map<K, V> {
    HashMap::with_hasher(RandomState::with_seeds(1, 2, 3, 4))
}

/// Some candidates on the search's stack.
pub(super) type List = Range<usize>;

pub(super) struct Search<'a, B: Board> {
    pub board: B,
    pub table: &'a Table,
    pub budget: &'a Budget,
    /// The other threads on this question.
    pub team: Option<&'a Team>,
    /// The lists of every node on the path, end to end, so that making one allocates nothing.
    pub stack: Vec<Candidate>,
    /// The defender's turns since the root.
    pub depth: usize,
    /// For each depth, the attacker's two turns that last won there.
    pub killers: Vec<[Stones; 2]>,
    /// For each depth and number of counter-threats, the defence that last held there.
    pub parries: Vec<[Stones; 3]>,
    /// The attacker's last turn in a chain of threats; none at its start.
    pub link: Stones,
    pub hints: Hints,
    /// The lengths and zones of recent wins, by key and depth.
    pub zones: Map<(u128, usize), (Turns, Zone)>,
    pub nodes: u64,
    /// The node at which the innermost [`Search::limited`] ends.
    quota_end: u64,
    next_check: u64,
    /// The nodes that the budget has been told of.
    billed: u64,
    /// The new entries that the table has not been told of.
    added: usize,
}

impl<'a, B: Board> Search<'a, B> {
    pub fn new(board: B, table: &'a Table, budget: &'a Budget) -> Self {
        Self {
            board,
            table,
            budget,
            team: None,
            stack: Vec::with_capacity(256),
            depth: 0,
            killers: vec![[Stones::NONE; 2]; LONGEST.into()],
            parries: vec![[Stones::NONE; 3]; LONGEST.into()],
            link: Stones::NONE,
            hints: Hints::new(),
            zones: new_map(),
            nodes: 0,
            quota_end: u64::MAX,
            next_check: 0,
            billed: 0,
            added: 0,
        }
    }

    /// Counts a node, and stops the search if it has run out of anything.
    #[inline]
    pub fn tick(&mut self) -> Flow<()> {
        if self.nodes >= self.next_check || self.depth >= usize::from(LONGEST) - 2 {
            self.check()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Keeps an eye on the clock through work that takes as long as some nodes but counts as none.
    #[inline]
    pub fn tick_uncounted(&mut self, nodes: usize) -> Flow<()> {
        self.next_check = self.next_check.saturating_sub(nodes as u64);
        if self.nodes > self.next_check { self.check() } else { Ok(()) }
    }

    #[cold]
    fn check(&mut self) -> Flow<()> {
        self.settle_accounts();
        if self.nodes >= self.quota_end || self.depth >= usize::from(LONGEST) - 2 || self.is_called_off() {
            return Err(Stopped);
        }
        self.next_check = self.quota_end.min(self.nodes + CHECK_INTERVAL.min(self.budget.nodes_left()));
        Ok(())
    }

    fn is_called_off(&self) -> bool {
        self.budget.is_spent() || self.team.is_some_and(Team::is_done)
    }

    fn settle_accounts(&mut self) {
        self.budget.spend(self.nodes - std::mem::replace(&mut self.billed, self.nodes));
        // Under gravity most entries are cheap to work out again, so a crowded table that fits the cache is faster.
        let added = std::mem::take(&mut self.added).div_ceil(if B::FREE_STONES { 1 } else { 4 });
        self.table.note_added(added, || self.budget.is_spent());
    }

    /// Runs a search for at most `quota` nodes; `None` if that was too few.
    pub fn limited<T>(&mut self, quota: u64, search: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<Option<T>> {
        let outer = self.quota_end;
        self.quota_end = outer.min(self.nodes.saturating_add(quota));
        self.next_check = self.next_check.min(self.quota_end);
        let result = search(self);
        self.quota_end = outer;
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Stopped) => self.check().map(|()| None),
        }
    }

    #[inline]
    pub fn store(&mut self, key: u128, since: u64, update: impl FnOnce(Option<u64>) -> u64) {
        self.added += usize::from(self.table.put(key, self.nodes - since, update));
    }

    /// Looks at the position after some stones.
    #[inline]
    pub fn after<T>(&mut self, side: Side, stones: Stones, look: impl FnOnce(&mut Self) -> T) -> T {
        self.board.play(side, stones);
        self.depth += side as usize;
        let result = look(self);
        self.depth -= side as usize;
        self.board.undo(side, stones);
        result
    }

    /// Makes a list, uses it and drops it.
    #[inline]
    pub fn with_list<M, T>(
        &mut self,
        make: impl FnOnce(&mut B, &mut Vec<Candidate>) -> M,
        consume: impl FnOnce(&mut Self, List, M) -> T,
    ) -> T {
        let start = self.stack.len();
        let made = make(&mut self.board, &mut self.stack);
        let result = consume(self, start..self.stack.len(), made);
        self.stack.truncate(start);
        result
    }

    /// Lists the defender's minimal blocks, and uses the list.
    #[inline]
    pub fn with_defences<T>(&mut self, consume: impl FnOnce(&mut Self, List) -> T) -> T {
        self.with_list(|board, out| board.defences(out), |search, blocks, _| consume(search, blocks))
    }

    /// Puts a list in order: killers first, and then by the board's guess.
    #[inline]
    pub fn order(&mut self, side: Side, list: List) {
        if list.len() < 2 {
            return;
        }
        let killers = self.killers[self.depth];
        let list = &mut self.stack[list];
        self.board.score(side, list);
        if side == Side::Attacker && B::FREE_STONES {
            for (killer, score) in killers.into_iter().zip([i32::MAX, i32::MAX - 1]) {
                list.iter_mut()
                    .filter(|candidate| candidate.stones == killer)
                    .for_each(|candidate| candidate.score = score);
            }
        }
        list.sort_unstable_by_key(|candidate| std::cmp::Reverse(candidate.score));
    }

    /// Whether a killer, or some other turn from elsewhere, can be played here.
    pub fn can_play(&self, side: Side, stones: Stones) -> bool {
        !stones.is_empty() && stones.iter().all(|point| self.board.is_legal(side, point))
    }

    #[inline]
    pub fn note_killer(&mut self, stones: Stones) {
        let killers = &mut self.killers[self.depth];
        if killers[0] != stones {
            *killers = [stones, killers[0]];
        }
    }
}

impl<B: Board> Drop for Search<'_, B> {
    fn drop(&mut self) {
        self.settle_accounts();
    }
}
