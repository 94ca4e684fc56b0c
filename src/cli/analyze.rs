//! `sixfold analyze`

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};
use sixfold::board::{self, Analysis, SideAnalysis};
use sixfold::formats::Record;
use sixfold::render::text;

use super::{Exit, console::Console, input::Input, resources::Resources};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    resources: Resources,
}

#[derive(Serialize)]
struct Line<'a> {
    id: &'a str,
    threats: Value,
    forbidden: Value,
    bans: Value,
    black: Value,
    white: Value,
}

impl<'a> Line<'a> {
    fn new(id: &'a str, Analysis { black, white, forbidden }: &Analysis) -> Self {
        let side = |side: &SideAnalysis| {
            let formations =
                side.formations.iter().map(|f| json!({"stones": f.stones, "rank": f.rank, "live": f.live}));
            json!({"completions": side.completions, "blocks": side.blocks, "formations": Value::from_iter(formations)})
        };
        Self {
            id,
            threats: json!({"black": black.threats, "white": white.threats}),
            forbidden: forbidden.iter().map(|(point, _)| json!(point)).collect(),
            bans: forbidden.iter().map(|(point, ban)| (point.to_string(), json!(ban))).collect(),
            black: side(black),
            white: side(white),
        }
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let records = args.input.records()?;
    let analyze = |record: &Record| record.puzzle().map(|puzzle| (board::analyze(&puzzle.position), puzzle));
    let mut console = Console::new(args.json, false);
    console.run(
        &args.resources.batch(),
        &records,
        |record, _, _| analyze(record),
        |console, _, result| match result {
            Ok((analysis, puzzle)) => {
                console.show(&Line::new(&puzzle.id, &analysis), text::analysis(&puzzle, &analysis))?;
                if records.len() > 1 { console.say("") } else { Ok(()) }
            }
            Err(error) => console.reject(&error),
        },
    )?;
    console.finish()
}
