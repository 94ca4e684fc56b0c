//! JSON lines: requests are answered in order, and a cancellation is heard at once.
//!
//! Two threads take turns. The one that reads a request answers it too, while the other goes on reading, so that
//! an easy request never waits for a thread to wake.

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use serde_json::Value;
use serde_json::value::RawValue;

use super::request::{Op, Request, refusal};
use crate::book::{Book, Booked};
use crate::search::{Cancel, Limits, Options, Solver};

/// The search recurses once a turn, and a win on a large board can be long.
const STACK_BYTES: usize = 16 << 20;

struct Server<'a, R, W> {
    /// None once it has ended.
    input: Mutex<Option<R>>,
    output: Mutex<W>,
    queue: Mutex<Queue>,
    solver: Mutex<Solver>,
    book: Option<&'a Book>,
    usual: &'a Limits,
}

#[derive(Default)]
struct Queue {
    /// The id of the request under way, and its switch.
    running: Option<(Option<Box<RawValue>>, Cancel)>,
    waiting: VecDeque<Request>,
}

impl Queue {
    fn start_next(&mut self) -> Option<(Request, Cancel)> {
        let next = self.waiting.pop_front().map(|request| (request, Cancel::default()));
        self.running = next.as_ref().map(|(request, cancel)| (request.id.clone(), cancel.clone()));
        next
    }
}

/// Answers every request until the input ends. One that states no limit has the `usual` time and nodes.
///
/// # Errors
/// Only those of the streams. A bad request gets a line that says so.
pub fn serve(
    options: Options,
    usual: &Limits,
    book: Option<&Book>,
    input: impl BufRead + Send,
    output: impl Write + Send,
) -> io::Result<()> {
    let (input, output, solver) = (Some(input).into(), output.into(), Solver::new(options).into());
    let server = Server { input, output, queue: Mutex::default(), solver, book, usual };
    thread::scope(|scope| {
        let start = || thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || server.run());
        let threads = [start()?, start()?];
        threads.into_iter().try_for_each(|thread| thread.join().unwrap_or_else(|p| panic::resume_unwind(p)))
    })
}

impl<R: BufRead, W: Write> Server<'_, R, W> {
    fn run(&self) -> io::Result<()> {
        while let Some(first) = self.read_until_idle()? {
            let mut next = Some(first);
            while let Some((request, cancel)) = next {
                self.send(&self.answer(&request, cancel))?;
                next = lock(&self.queue).start_next();
            }
        }
        Ok(())
    }

    /// Reads requests until there is one that no thread will get to.
    fn read_until_idle(&self) -> io::Result<Option<(Request, Cancel)>> {
        let (mut input, mut line) = (lock(&self.input), Vec::new());
        while let Some(reader) = &mut *input {
            line.clear();
            if reader.read_until(b'\n', &mut line)? == 0 {
                *input = None;
            } else if !line.trim_ascii().is_empty() {
                match Request::parse(&line) {
                    Err(refusal) => self.send(&refusal)?,
                    Ok(request) if request.op == Op::Cancel => self.cancel(request.id.as_deref())?,
                    Ok(request) => {
                        let mut queue = lock(&self.queue);
                        queue.waiting.push_back(request);
                        if queue.running.is_none() {
                            return Ok(queue.start_next());
                        }
                    }
                }
            }
        }
        Ok(None)
    }

    /// Cancels the requests with this id, or all of them if there is none.
    fn cancel(&self, id: Option<&RawValue>) -> io::Result<()> {
        // One id has many spellings in JSON.
        let value = |id: &RawValue| serde_json::from_str::<Value>(id.get()).ok();
        let is_meant =
            |other: &Option<Box<RawValue>>| id.is_none() || other.as_deref().map(value) == id.map(value);
        let mut queue = lock(&self.queue);
        queue.running.iter().filter(|(id, _)| is_meant(id)).for_each(|(_, cancel)| cancel.cancel());
        let (dropped, kept) = queue.waiting.drain(..).partition(|request| is_meant(&request.id));
        queue.waiting = kept;
        drop(queue);
        let refuse =
            |request: Request| self.send(&refusal(request.id.as_deref(), "cancelled before it started"));
        VecDeque::into_iter(dropped).try_for_each(refuse)
    }

    fn answer(&self, request: &Request, cancel: Cancel) -> Vec<u8> {
        let mut solver = lock(&self.solver);
        let answer = || request.answer(&mut Booked::new(&mut solver, self.book), self.usual, cancel);
        panic::catch_unwind(AssertUnwindSafe(answer)).unwrap_or_else(|_| {
            solver.clear();
            refusal(request.id.as_deref(), "a bug in sixfold ended this request")
        })
    }

    fn send(&self, line: &[u8]) -> io::Result<()> {
        let mut output = lock(&self.output);
        output.write_all(line)?;
        output.flush()
    }
}

/// A panic is caught before it can poison a lock, or else is raised again by [`serve`].
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
