//! Many jobs in parallel, with their results in input order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{io, time::Duration};

use crate::search::{Budget, Cancel, Limits, Options, Solver};

/// The search recurses once a turn, and a win on a large board can be long.
const STACK_BYTES: usize = 16 << 20;
const TICK: Duration = Duration::from_millis(50);

/// What a run of many jobs may use.
#[derive(Clone, Debug)]
pub struct Batch {
    /// Threads and memory, for all the jobs together.
    pub options: Options,
    /// The limits of each job. After a cancellation the jobs under way are reported, and no other starts.
    pub limits: Limits,
}

/// What [`Batch::run`] tells its caller.
#[derive(Debug)]
pub enum Event<'a, R> {
    /// The result of the next job in input order.
    Done(R),
    /// Some time has passed. This is the budget of the earliest job that is still under way.
    Tick(&'a Budget),
}

/// Results that wait for their turn, and the sink that takes them.
struct Queue<R, S> {
    next: usize,
    waiting: BTreeMap<usize, R>,
    running: BTreeMap<usize, Arc<Budget>>,
    sink: S,
    outcome: io::Result<()>,
}

impl<R, S: FnMut(Event<R>) -> io::Result<()>> Queue<R, S> {
    fn finish(&mut self, index: usize, result: R) {
        self.running.remove(&index);
        self.waiting.insert(index, result);
        while let Some(result) = self.waiting.remove(&self.next) {
            self.next += 1;
            self.send(Event::Done(result));
        }
    }

    fn tick(&mut self) {
        if let Some(budget) = self.running.values().next().cloned() {
            self.send(Event::Tick(&budget));
        }
    }

    fn send(&mut self, event: Event<R>) {
        if self.outcome.is_ok() {
            self.outcome = (self.sink)(event);
        }
    }
}

impl Batch {
    /// Runs `work` on each job with a cleared solver, so that no result depends on the jobs before it.
    ///
    /// Threads that have no job of their own help the solvers.
    ///
    /// # Errors
    /// The first error of `sink`, which also cancels the run; or a thread could not be started.
    pub fn run<J: Sync, R: Send>(
        &self,
        jobs: &[J],
        work: impl Fn(&J, &mut Solver, &Budget) -> R + Sync,
        sink: impl FnMut(Event<R>) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let workers = self.options.threads.min(jobs.len()).max(1);
        let builder = rayon::ThreadPoolBuilder::new().num_threads(workers).stack_size(STACK_BYTES);
        let pool = builder.build().map_err(io::Error::other)?;
        let cancel: Cancel = self.limits.cancel.clone().unwrap_or_default();
        let limits = Limits { cancel: Some(cancel.clone()), ..self.limits.clone() };
        let (waiting, running) = Default::default();
        let queue = Mutex::new(Queue { next: 0, waiting, running, sink, outcome: Ok(()) });
        let (taken, failed) = (AtomicUsize::new(0), AtomicBool::new(false));

        let worker = |number: usize| {
            let threads = (self.options.threads.max(1) + number) / workers;
            let mut solver = Solver::new(Options { memory: self.options.memory / workers, threads });
            while !cancel.is_cancelled() && !failed.load(Relaxed) {
                let index = taken.fetch_add(1, Relaxed);
                let Some(job) = jobs.get(index) else { break };
                solver.clear();
                let budget = Arc::new(Budget::new(limits.clone()));
                lock(&queue).running.insert(index, Arc::clone(&budget));
                let result = work(job, &mut solver, &budget);
                let mut queue = lock(&queue);
                queue.finish(index, result);
                failed.store(queue.outcome.is_err(), Relaxed);
            }
        };
        pool.in_place_scope(|scope| {
            // Nothing is sent: the channel closes when the last worker ends, even by a panic.
            let (alive, ended) = mpsc::channel::<()>();
            for (number, alive) in std::iter::repeat_n(alive, workers).enumerate() {
                let worker = &worker;
                scope.spawn(move |_| {
                    let _alive = alive;
                    worker(number);
                });
            }
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let mut queue = lock(&queue);
                queue.tick();
                if queue.outcome.is_err() {
                    cancel.cancel();
                }
            }
        });
        queue.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
    }
}

/// A worker's panic is raised again when the scope ends, so poison adds nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
