//! Results, errors and the progress bar, kept out of each other's way.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use serde::Serialize;
use sixfold::formats::InputError;
use sixfold::puzzle::{Batch, Event};
use sixfold::render::printable;
use sixfold::render::text::BAD;
use sixfold::search::{Budget, Cancel, Solver};

use super::Exit;

/// A shorter run shows no progress bar.
const QUIET_START: Duration = Duration::from_millis(500);
const BUFFER_BYTES: usize = 64 << 10;

pub fn print_error(message: &str) {
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(anstream::stderr(), "{BAD}error{BAD:#}: {}", printable(message));
}

/// Where results go, and the exit status that they add up to.
pub struct Console {
    pub json: bool,
    /// Set when standard output carries a collection instead.
    on_stderr: bool,
    buffer: Vec<u8>,
    bar: Option<ProgressBar>,
    exit: Exit,
}

impl Console {
    pub fn new(json: bool, on_stderr: bool) -> Self {
        Self { json, on_stderr, buffer: Vec::new(), bar: None, exit: Exit::Done }
    }

    /// Runs a batch, handing each result to `show` in input order. Gives the number that were shown.
    pub fn run<J: Sync, R: Send>(
        &mut self,
        batch: &Batch,
        jobs: &[J],
        work: impl Fn(&J, &mut Solver, &Budget) -> R + Sync,
        mut show: impl FnMut(&mut Self, &J, R) -> io::Result<()> + Send,
    ) -> io::Result<usize> {
        let (start, mut done) = (Instant::now(), 0);
        let outcome = batch.run(jobs, work, |event| match event {
            Event::Done(result) => {
                done += 1;
                show(self, &jobs[done - 1], result)?;
                if self.buffer.len() < BUFFER_BYTES { Ok(()) } else { self.flush() }
            }
            Event::Tick(budget) => {
                if start.elapsed() > QUIET_START && io::stderr().is_terminal() {
                    let bar = self.bar.get_or_insert_with(|| progress_bar(jobs.len()));
                    bar.set_position(done as u64);
                    bar.set_message(progress(budget));
                }
                self.flush()
            }
        });
        self.bar.take().inspect(ProgressBar::finish_and_clear);
        self.flush().and(outcome)?;
        if batch.limits.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            print_error(&format!("interrupted, with {} of {} not started", jobs.len() - done, jobs.len()));
            self.raise(Exit::Interrupted);
        }
        Ok(done)
    }

    /// Prints a result as a line of JSON or as text, whichever was asked for.
    pub fn show(&mut self, json: &impl Serialize, text: impl Display) -> io::Result<()> {
        if !self.json {
            return write!(self.buffer, "{text}");
        }
        serde_json::to_writer(&mut self.buffer, json)?;
        writeln!(self.buffer)
    }

    /// Prints a line that only people need.
    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        if self.json { Ok(()) } else { writeln!(self.buffer, "{text}") }
    }

    /// Prints a message on standard error, after the results so far.
    pub fn complain(&mut self, message: &str, exit: Exit) -> io::Result<()> {
        self.raise(exit);
        self.flush()?;
        self.without_bar(|| print_error(message));
        Ok(())
    }

    /// Reports a puzzle that cannot be read. In JSON it keeps its line among the results.
    pub fn reject(&mut self, error: &InputError) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<'a> {
            id: &'a str,
            error: &'a str,
        }
        let message = error.to_string();
        self.show(&Line { id: error.id.as_ref().unwrap_or(&error.file), error: &message }, "")?;
        self.complain(&message, Exit::BadInput)
    }

    pub fn raise(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub fn finish(mut self) -> anyhow::Result<Exit> {
        self.flush()?;
        Ok(self.exit)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.buffer.is_empty() {
            return Ok(());
        }
        // Colours are stripped here in one pass, since the stream would write each piece between them apart.
        let choice = match self.on_stderr {
            true => anstream::AutoStream::choice(&io::stderr()),
            false => anstream::AutoStream::choice(&io::stdout()),
        };
        if !self.json && choice == anstream::ColorChoice::Never {
            self.buffer = anstream::adapter::strip_bytes(&self.buffer).into_vec();
        }
        let written = self.without_bar(|| match (self.on_stderr, self.json) {
            (true, _) => anstream::stderr().write_all(&self.buffer),
            (false, true) => io::stdout().write_all(&self.buffer),
            (false, false) => anstream::stdout().write_all(&self.buffer),
        });
        self.buffer.clear();
        written
    }

    fn without_bar<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

fn progress_bar(jobs: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:16} {pos}/{len} {elapsed} {wide_msg}");
    ProgressBar::new(jobs as u64).with_style(style.expect("the template is well formed"))
}

/// How the search of one puzzle stands.
fn progress(budget: &Budget) -> String {
    let progress = budget.progress();
    let parts = [
        progress.attack.map(|attack| attack.to_string()),
        (budget.nodes() > 0).then(|| format!("{} nodes", HumanCount(budget.nodes()))),
        (progress.none_within > 0).then(|| format!("no win in {}", progress.none_within)),
        progress.win_in.map(|turns| format!("wins in {turns}")),
        progress.best.map(|turn| format!("best {turn}")),
        progress.proof_numbers.map(|(proof, disproof)| format!("pn {proof}, dn {disproof}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
