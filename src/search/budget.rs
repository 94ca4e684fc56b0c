//! Limits on a search, and what it has spent.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::game::{Attack, Turn};

/// When to give up. The default never does.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// Wall-clock time.
    pub time: Option<Duration>,
    /// Positions visited.
    pub nodes: Option<u64>,
    /// Stops the search from another thread.
    pub cancel: Option<Cancel>,
}

/// A switch that stops every search holding a clone of it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Stops the searches.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`Cancel::cancel`] was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// A limit was reached before the question was settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a limit was reached before the question was settled")]
pub struct Stopped;

/// How a running search stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The attack being searched.
    pub attack: Option<Attack>,
    /// There is no win within this many turns.
    pub none_within: u32,
    /// The length of the best win so far.
    pub win_in: Option<u32>,
    /// The root's proof and disproof numbers.
    pub proof_numbers: Option<(u32, u32)>,
    /// The most promising first turn so far.
    pub best: Option<Turn>,
}

/// [`Limits`] with the clock running. Any number of questions may draw on one budget, and another thread may
/// watch it.
#[derive(Debug)]
pub struct Budget {
    limits: Limits,
    start: Instant,
    spent: Arc<Spent>,
}

#[derive(Debug, Default)]
struct Spent {
    nodes: AtomicU64,
    progress: Mutex<Progress>,
}

impl Budget {
    /// Starts the clock.
    pub fn new(limits: Limits) -> Self {
        Self { limits, start: Instant::now(), spent: Arc::default() }
    }

    /// A part of this budget: what it spends is spent from both, and it runs out after `nodes` more at the latest.
    pub fn portion(&self, nodes: u64) -> Self {
        let nodes = Some(self.nodes().saturating_add(nodes.min(self.nodes_left())));
        Self {
            limits: Limits { nodes, ..self.limits.clone() },
            start: self.start,
            spent: Arc::clone(&self.spent),
        }
    }

    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self::new(Limits::default())
    }

    /// The positions visited so far.
    pub fn nodes(&self) -> u64 {
        self.spent.nodes.load(Relaxed)
    }

    /// The time since the clock started.
    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// How the search that draws on this budget stands.
    pub fn progress(&self) -> Progress {
        self.spent.progress.lock().map_or_default(|progress| progress.clone())
    }

    /// Whether a limit has been reached.
    pub fn is_spent(&self) -> bool {
        self.nodes_left() == 0
            || self.limits.cancel.as_ref().is_some_and(Cancel::is_cancelled)
            || self.limits.time.is_some_and(|limit| self.elapsed() >= limit)
    }

    pub(super) fn nodes_left(&self) -> u64 {
        self.limits.nodes.map_or(u64::MAX, |limit| limit.saturating_sub(self.nodes()))
    }

    pub(super) fn spend(&self, nodes: u64) {
        self.spent.nodes.fetch_add(nodes, Relaxed);
    }

    pub(super) fn report(&self, update: impl FnOnce(&mut Progress)) {
        if let Ok(mut progress) = self.spent.progress.lock() {
            update(&mut progress);
        }
    }
}
