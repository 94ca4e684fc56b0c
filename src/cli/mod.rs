//! The command line: arguments, progress and printing. Each command has a file.

mod analyze;
mod bench;
mod book;
mod console;
mod contest;
mod convert;
mod engine;
mod input;
mod mine;
mod render;
mod resources;
mod serve;
mod solve;
mod validate;
mod verify;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

/// Solves, validates and mines tactics puzzles in Connect6, Gomoku, Renju and Connect Four.
#[derive(Parser)]
#[command(name = "sixfold", version, after_help = EXIT_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXIT_HELP: &str = "Exit status: 0 done, 1 a faulty puzzle or an invalid proof, 2 bad input or usage, 3 something unsettled.";

#[derive(Subcommand)]
enum Command {
    /// Find each puzzle's shortest forced win, or prove that it has none
    Solve(solve::Args),
    /// Prove that each puzzle has exactly one solution, or show what is wrong with it
    Validate(validate::Args),
    /// List each side's threats, threes and twos, and the forbidden points
    Analyze(analyze::Args),
    /// Check proof files, trusting only the rules
    Verify(verify::Args),
    /// Find sound puzzles in played games
    Mine(mine::Args),
    /// Write puzzles or games as YAML, JSON or SGF
    Convert(convert::Args),
    /// Draw puzzles and their solutions as SVG, or as a page to play them on
    Render(render::Args),
    /// Play games between rule-priority players or the solver, and count the results
    Match(contest::Args),
    /// Answer requests, one JSON object a line, on standard input and output
    Serve(serve::Args),
    /// Play by the Connect6 or the Gomocup protocol, alone or in front of another engine
    Engine(engine::Args),
    /// Verify or merge proof books
    #[command(subcommand)]
    Book(book::Command),
    /// Solve the built-in puzzles, and print a node count that changes only when the search does
    Bench,
    /// Print the JSON Schema of a puzzle file
    Schema,
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// How a run ends. The greatest that applies is the exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    #[default]
    Done,
    Unsettled,
    Faulty,
    BadInput,
    Interrupted,
    ClosedPipe,
}

impl Exit {
    /// The last two are what a shell reports for SIGINT and SIGPIPE.
    fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Faulty => 1,
            Self::BadInput => 2,
            Self::Unsettled => 3,
            Self::Interrupted => 130,
            Self::ClosedPipe => 141,
        }
    }
}

pub fn main() -> ExitCode {
    let exit = run(Cli::parse_from(arguments()).command).unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return Exit::ClosedPipe;
        }
        console::print_error(&format!("{error:#}"));
        Exit::BadInput
    });
    exit.code().into()
}

/// A Gomocup manager starts a program named `pbrain-...` with no arguments, so under that name this is the engine.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let name = arguments.first().and_then(|program| Path::new(program).file_name());
    if name.is_some_and(|name| name.as_encoded_bytes().starts_with(b"pbrain-")) {
        arguments.insert(1, "engine".into());
    }
    arguments
}

fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Solve(args) => solve::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Analyze(args) => analyze::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Mine(args) => mine::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Render(args) => render::run(&args),
        Command::Match(args) => contest::run(&args),
        Command::Serve(args) => serve::run(&args),
        Command::Engine(args) => engine::run(&args),
        Command::Book(command) => book::run(&command),
        Command::Bench => bench::run(),
        Command::Schema => print(format!("{:#}\n", sixfold::formats::schema()).as_bytes()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "sixfold", &mut script);
            print(&script)
        }
    }
}

fn print(bytes: &[u8]) -> Result<Exit> {
    io::stdout().write_all(bytes)?;
    Ok(Exit::Done)
}
