//! The options that say what a run may use.

use std::{num::NonZeroUsize, thread, time::Duration};

use sixfold::puzzle::Batch;
use sixfold::search::{Cancel, Limits, Options};

use super::Exit;

/// Without a limit, a search among all legal turns of an open position would never end.
const DEFAULT_TIME: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Resources {
    /// Threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Memory for the search, shared by all threads
    #[arg(long, value_name = "MB", default_value = "1024")]
    memory: NonZeroUsize,
    /// Time for each puzzle, or `inf` [default: 60, unless --nodes is given]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// Positions to visit for each puzzle; with one thread, a run then repeats exactly
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let seconds = seconds.ok_or("expected a number of seconds above 0")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

impl Resources {
    /// A batch that Ctrl-C cancels. A second Ctrl-C ends the program at once.
    pub fn batch(&self) -> Batch {
        let cancel = Cancel::default();
        let switch = cancel.clone();
        // If no handler can be set, Ctrl-C still ends the program in the usual way.
        let _ = ctrlc::set_handler(move || {
            if switch.is_cancelled() {
                std::process::exit(Exit::Interrupted.code().into());
            }
            switch.cancel();
        });
        Batch { options: self.options(), limits: Limits { cancel: Some(cancel), ..self.limits() } }
    }

    pub fn options(&self) -> Options {
        let threads =
            self.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        Options { memory: self.memory.get().saturating_mul(1 << 20), threads }
    }

    pub fn limits(&self) -> Limits {
        let time =
            self.time.or(self.nodes.is_none().then_some(DEFAULT_TIME)).filter(|&time| time < Duration::MAX);
        Limits { time, nodes: self.nodes, cancel: None }
    }
}
