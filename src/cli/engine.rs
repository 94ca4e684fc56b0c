//! `sixfold engine`

use std::{io, process::Command};

use anyhow::{Context, Result};
use sixfold::engine::protocol::{self, Fallback, Settings};
use sixfold::game::Attack;

use super::{Exit, book::BookOption, resources::Resources};

#[derive(clap::Args)]
#[command(
    mut_arg("threads", |arg| arg.default_value("1").help("Threads")),
    mut_arg("memory", |arg| arg.default_value("256").help("Memory for the search; less if the client says so")),
    mut_arg("time", |arg| arg.help("Time to search on each turn [default: what the client allows, or else 1 unless --nodes is given]")),
    mut_arg("nodes", |arg| arg.help("Nodes to search on each turn")),
)]
pub struct Args {
    /// Play only proven wins, and leave every other turn to this engine of the same protocol. Words are split as a
    /// shell would split them, but no shell runs
    #[arg(long, value_name = "COMMAND")]
    fallback: Option<String>,
    /// The widest attack to look for: vcf, vcst, vct or any
    #[arg(long, default_value = "vct")]
    attack: Attack,
    #[command(flatten)]
    book: BookOption,
    #[command(flatten)]
    resources: Resources,
}

pub fn run(args: &Args) -> Result<Exit> {
    let Resources { time, nodes, .. } = args.resources;
    let (options, book) = (args.resources.options(), args.book.open()?);
    let fallback = args.fallback.as_deref().map(start).transpose()?;
    let settings = Settings { options, time, nodes, attack: args.attack, book };
    protocol::play(settings, fallback, io::stdin().lock(), anstream::stdout(), io::stderr())?;
    Ok(Exit::Done)
}

fn start(command: &str) -> Result<Fallback> {
    // A path is taken whole, whatever spaces and backslashes it has.
    let is_path = std::path::Path::new(command).is_file();
    let words = if is_path { Some(vec![command.to_owned()]) } else { shlex::split(command) };
    let words = words.context("--fallback has a quote that is not closed")?;
    let (program, arguments) = words.split_first().context("--fallback names no program")?;
    let fallback = Fallback::start(Command::new(program).args(arguments))
        .with_context(|| format!("the fallback {program} cannot be started"))?;
    #[cfg(unix)]
    end_together(&fallback)?;
    Ok(fallback)
}

/// ConnectMore ends an engine with a signal, which would leave the fallback running.
#[cfg(unix)]
fn end_together(fallback: &Fallback) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    let switch = fallback.kill_switch();
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            switch.kill();
            std::process::exit(128 + signal);
        }
    })?;
    Ok(())
}
