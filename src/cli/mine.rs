//! `sixfold mine`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sixfold::formats::{Entry, Record};
use sixfold::game::Attack;
use sixfold::puzzle::{Miner, Selection, Theme};
use sixfold::render::text::count;
use sixfold::search::{Budget, Limits, Solver};

use super::input::{Destination, Input};
use super::{Exit, console::Console, resources::Resources, validate::Unique};

/// Enough to settle nearly every `vcf` position of a real game.
const DEFAULT_NODES: u64 = 100_000;

#[derive(clap::Args)]
#[command(
    mut_arg("attack", |arg| arg.help("The attack within which the puzzles are sound: vcf (the default), vcst, vct or any")),
    mut_arg("time", |arg| arg.help("Time for each position; the output then depends on the machine")),
    mut_arg("nodes", |arg| arg.help(format!("Nodes for each position [default: {DEFAULT_NODES}, unless --time is given]"))),
)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The shortest win to keep
    #[arg(long, value_name = "N", default_value_t = 3)]
    min_turns: u32,
    /// The longest win to keep
    #[arg(long, value_name = "N", default_value_t = 8)]
    max_turns: u32,
    /// Keep only puzzles that have all of these themes
    #[arg(long, value_delimiter = ',', value_parser = themes())]
    theme: Vec<Theme>,
    /// What must be unique
    #[arg(long, value_enum, default_value_t = Unique::Key)]
    unique: Unique,
    /// Keep at most this many, spread evenly from the easiest to the hardest
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Write JSON instead of YAML
    #[arg(long)]
    json: bool,
    /// Write the collection here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
}

fn themes() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::ALL.map(Theme::name)).try_map(|name| name.parse::<Theme>())
}

pub fn run(args: &Args) -> Result<Exit> {
    let (least, most) = (args.min_turns, args.max_turns);
    ensure!(least <= most, "--min-turns is {least}, which is more than --max-turns, {most}");
    let records = args.input.records()?;
    let destination = Destination::new(&args.input, args.output.as_deref(), args.json)?;
    let batch = args.resources.batch();
    let Resources { time, nodes, .. } = args.resources;
    let miner = Miner {
        attack: args.input.attack.unwrap_or(Attack::Vcf),
        turns: least..=most,
        themes: args.theme.clone(),
        unique_line: args.unique == Unique::Line,
        limits: Limits {
            time: time.and(batch.limits.time),
            nodes: nodes.or(time.is_none().then_some(DEFAULT_NODES)),
            cancel: batch.limits.cancel.clone(),
        },
    };
    let work = |record: &Record, solver: &mut Solver, _: &Budget| {
        // Threads that share one search would make the output depend on their timing.
        solver.set_threads(1);
        record.game().map(|game| miner.mine(&game, solver))
    };

    let mut console = Console::new(false, true);
    let (mut selection, mut games) = (Selection::default(), 0);
    console.run(&batch, &records, work, |console, _, result| match result {
        Ok(finds) => {
            games += 1;
            finds.into_iter().for_each(|find| selection.offer(find));
            Ok(())
        }
        Err(error) => console.reject(&error),
    })?;
    // With nothing read, an empty collection would only replace an earlier run's.
    if games > 0 {
        let entries: Vec<Entry> =
            selection.graded(args.count.unwrap_or(usize::MAX)).iter().map(Entry::from).collect();
        destination.write(&entries)?;
        console.say(format_args!("{} from {}", count(entries.len(), "puzzle"), count(games, "game")))?;
    }
    console.finish()
}
