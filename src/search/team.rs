//! Several threads on one question.
//!
//! Each runs the whole search over the one table, and puts off the turns that another is already in (ABDADA).
//! Nothing is ever skipped on another thread's word, so the answer is the one that a single thread would give.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::Stopped;
use super::scope::Turns;
use super::state::{Flow, List, Search};
use crate::board::{Board, Side, Stones};

/// A question that takes fewer nodes than this is not worth a thread.
const SOLO_NODES: u64 = 50_000;
const STACK_BYTES: usize = 16 << 20;

pub(super) struct Team {
    pub size: usize,
    done: AtomicBool,
    /// The hashes of positions that some thread is in. A collision only changes the order of the search.
    busy: [AtomicU64; 1024],
}

impl Team {
    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }

    pub fn is_busy(&self, hash: u128) -> bool {
        self.slot(hash).load(Relaxed) == hash as u64
    }

    fn slot(&self, hash: u128) -> &AtomicU64 {
        &self.busy[(hash >> 64) as usize % self.busy.len()]
    }
}

impl<B: Board> Search<'_, B> {
    /// Runs a job alone and, if it proves long, again on `threads` threads. The first to finish answers.
    pub fn run<T: Send + Sync>(
        &mut self,
        threads: usize,
        job: impl Fn(&mut Search<B>) -> Flow<T> + Sync,
    ) -> Flow<T> {
        if threads < 2 {
            return job(self);
        }
        if let Some(answer) = self.limited(SOLO_NODES, |search| job(search))? {
            return Ok(answer);
        }
        let team = Team { size: threads, done: false.into(), busy: std::array::from_fn(|_| 0.into()) };
        let answer = OnceLock::new();
        let work = || {
            let mut search = Search::new(self.board.clone(), self.table, self.budget);
            search.team = Some(&team);
            if let Ok(found) = job(&mut search) {
                answer.get_or_init(|| found);
                team.done.store(true, Relaxed);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // A thread that the system refuses only makes the search slower.
                let _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
            }
            work();
        });
        answer.into_inner().ok_or(Stopped)
    }

    /// Visits a list of turns until one gives an answer. With enough `turns` left to be worth it, those that
    /// another thread is in come last.
    #[inline]
    pub fn each<T>(
        &mut self,
        side: Side,
        list: List,
        turns: Turns,
        mut visit: impl FnMut(&mut Self, Stones) -> Flow<Option<T>>,
    ) -> Flow<Option<T>> {
        let team = self.team.filter(|_| turns > if B::FREE_STONES { 3 } else { 7 });
        let mut put_off = Vec::new();
        let (mut rest, mut resumed) = (list.clone(), 0);
        loop {
            let fresh = rest.next();
            let Some(index) = fresh.or_else(|| put_off.get(resumed).copied()) else { return Ok(None) };
            resumed += usize::from(fresh.is_none());
            let stones = self.stack[index].stones;
            let answer = match team {
                None => visit(self, stones),
                // The first turn is likely to settle the node, so every thread helps with it.
                Some(team)
                    if fresh > Some(list.start) && team.is_busy(self.board.hash_after(side, stones)) =>
                {
                    put_off.push(index);
                    continue;
                }
                Some(_) => self.claiming(side, stones, |search| visit(search, stones)),
            };
            if !matches!(answer, Ok(None)) {
                return answer;
            }
        }
    }

    /// Tells the other threads that this one is in the position after some stones, while it is.
    pub fn claiming<T>(&mut self, side: Side, stones: Stones, search: impl FnOnce(&mut Self) -> T) -> T {
        let hash = self.board.hash_after(side, stones);
        let slot = self.team.map(|team| team.slot(hash));
        slot.inspect(|slot| slot.store(hash as u64, Relaxed));
        let result = search(self);
        slot.inspect(|slot| _ = slot.compare_exchange(hash as u64, 0, Relaxed, Relaxed));
        result
    }
}
