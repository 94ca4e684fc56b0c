//! Another engine, as a child process.

use std::io::{self, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How long an engine that was told to quit may take. A Gomocup manager waits half a second for us.
const GRACE: Duration = Duration::from_millis(300);

/// The engine that plays when no win is proven. Dropping it ends its process.
#[derive(Debug)]
pub struct Fallback {
    switch: KillSwitch,
    input: ChildStdin,
    output: Receiver<String>,
    /// The answers that were given up on, and will come before the next.
    overdue: usize,
}

/// Ends a [`Fallback`]'s process from another thread. Some engines spin for ever once their input closes.
#[derive(Clone, Debug)]
pub struct KillSwitch(Arc<Mutex<Child>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Failure {
    #[error("the fallback has ended, so sixfold plays on alone")]
    Ended,
    #[error("the fallback did not answer in time")]
    Late,
}

impl KillSwitch {
    /// Ends the process, and waits for it.
    pub fn kill(&self) {
        let mut child = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // It fails only if the process has ended already.
        let _ = child.kill().and_then(|()| child.wait());
    }
}

impl Fallback {
    /// Starts an engine.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, output) = mpsc::channel();
        let fallback = Self { switch: KillSwitch(Arc::new(child.into())), input, output, overdue: 0 };
        let mut lines = super::lines(BufReader::new(stdout)).map_while(Result::ok);
        thread::Builder::new().spawn(move || lines.try_for_each(|line| sender.send(line)))?;
        Ok(fallback)
    }

    /// A way to end it that does not wait for this value to be dropped.
    pub fn kill_switch(&self) -> KillSwitch {
        self.switch.clone()
    }

    pub(super) fn send(&mut self, lines: &str) -> Result<(), Failure> {
        self.input.write_all(format!("{lines}\n").as_bytes()).or(Err(Failure::Ended))
    }

    pub(super) fn receive<T>(
        &mut self,
        time: Option<Duration>,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        let start = Instant::now();
        loop {
            let left = time.map_or(Duration::MAX, |time| time.saturating_sub(start.elapsed()));
            match self.output.recv_timeout(left).map(|line| parse(&line)) {
                Ok(Some(_)) if self.overdue > 0 => self.overdue -= 1,
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) if !left.is_zero() => {}
                Ok(None) | Err(RecvTimeoutError::Timeout) => {
                    self.overdue += 1;
                    return Err(Failure::Late);
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Failure::Ended),
            }
        }
    }
}

impl Drop for Fallback {
    fn drop(&mut self) {
        // Its output closes when it ends by itself.
        let _ = self.receive(Some(GRACE), |_| None::<()>);
        self.switch.kill();
    }
}
