//! `sixfold convert`

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use sixfold::formats::{self, Entry, InputError, Record};
use sixfold::puzzle::{self, Puzzle};
use sixfold::render::printable;
use sixfold::search::{Budget, Solver, Stopped};

use super::input::{Destination, Input};
use super::{Exit, console::Console, resources::Resources};

/// A conversion should not wait long for a hard puzzle's variations.
const DEFAULT_NODES: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(
    mut_arg("time", |arg| arg.help("Time for each puzzle's variations, or `inf`")),
    mut_arg("nodes", |arg| arg.help(format!("Nodes for each puzzle's variations [default: {DEFAULT_NODES}, unless --time is given]"))),
)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The format to write [default: the one that --output ends in, or yaml]
    #[arg(long, value_enum, ignore_case = true)]
    to: Option<Format>,
    /// The same as --to json
    #[arg(long, conflicts_with = "to")]
    json: bool,
    /// In SGF, write only the stated solution, and search for no variations
    #[arg(long)]
    no_solve: bool,
    /// Write here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Yaml,
    Json,
    Sgf,
}

pub fn run(args: &Args) -> Result<Exit> {
    let ending = args.output.as_deref().and_then(Path::extension).and_then(|ending| ending.to_str());
    let named = ending.and_then(|ending| Format::from_str(ending, true).ok());
    let format = args.to.or(args.json.then_some(Format::Json)).or(named).unwrap_or(Format::Yaml);
    let records = args.input.records()?;
    let destination = Destination::new(&args.input, args.output.as_deref(), false)?;
    let mut batch = args.resources.batch();
    batch.limits.nodes = batch.limits.nodes.or(args.resources.time.is_none().then_some(DEFAULT_NODES));

    let work = |record: &Record, solver: &mut Solver, budget: &Budget| {
        let puzzle = record.game()?;
        let is_searched = format == Format::Sgf && !args.no_solve && is_posed(&puzzle);
        let solution = if is_searched { puzzle::variations(&puzzle, solver, budget) } else { Ok(None) };
        Ok::<_, InputError>((puzzle, solution))
    };
    let mut console = Console::new(false, true);
    let (mut entries, mut games) = (Vec::new(), String::new());
    let done = console.run(&batch, &records, work, |console, _, result| match result {
        Err(error) => console.reject(&error),
        Ok((puzzle, solution)) if format == Format::Sgf => {
            if solution == Err(Stopped) {
                let id = printable(&puzzle.id);
                console.say(format_args!("{id}: a limit ended the search, so it has no variations"))?;
            }
            let lines = solution.ok().flatten().map_or_default(|solution| solution.lines);
            match formats::sgf(&puzzle, &lines) {
                Ok(game) => games += &game,
                Err(error) => {
                    console.complain(&format!("puzzle {}: meta: {error}", puzzle.id), Exit::BadInput)?
                }
            }
            Ok(())
        }
        Ok((puzzle, _)) => {
            entries.push(Entry::from(&puzzle));
            Ok(())
        }
    })?;
    // A run that was interrupted, or read nothing, must not replace an earlier run's file.
    if done == records.len() && (!entries.is_empty() || !games.is_empty()) {
        destination.send(|out| match format {
            Format::Yaml => formats::write_yaml(&entries, out),
            Format::Json => formats::write_json(&entries, out),
            Format::Sgf => out.write_all(games.as_bytes()),
        })?;
    }
    console.finish()
}

/// Whether a record asks for a solution, as a played game does not.
fn is_posed(puzzle: &Puzzle) -> bool {
    let is_game = matches!(puzzle.notation, puzzle::Notation::Moves(_));
    let claims = puzzle.attack.is_some() || puzzle.win_in.is_some() || !puzzle.solution.is_empty();
    (claims || !is_game) && !puzzle.position.is_over()
}
