//! `sixfold bench`

use std::time::Instant;

use anyhow::Result;
use sixfold::formats::{self, ReadOptions, Record};
use sixfold::puzzle::{self, Batch, Checks};
use sixfold::search::{Budget, Limits, Options, Solver};

use super::{Exit, console::Console};

/// The collections that are built in, by name.
const COLLECTIONS: &[(&str, &str)] = &[
    ("starter", include_str!("../../puzzles/starter.yaml")),
    ("connect6", include_str!("../../puzzles/connect6.yaml")),
];

pub fn run() -> Result<Exit> {
    let batch = Batch { options: Options::default(), limits: Limits::default() };
    let checks = Checks { all_keys: true, ..Checks::default() };
    let work = |record: &Record, solver: &mut Solver, budget: &Budget| {
        record.puzzle().map(|puzzle| puzzle::validate(&puzzle, checks, solver, budget).nodes)
    };
    let mut console = Console::new(false, false);
    let mut signature = 0;
    for (name, text) in COLLECTIONS {
        let records = formats::read(name, text.as_bytes(), ReadOptions::default());
        let (start, mut nodes) = (Instant::now(), 0);
        console.run(&batch, &records, work, |console, _, result| match result {
            Ok(spent) => {
                nodes += spent;
                Ok(())
            }
            Err(error) => console.reject(&error),
        })?;
        let seconds = start.elapsed().as_secs_f64();
        let (puzzles, rate) = (records.len(), nodes as f64 / seconds);
        console.say(format_args!(
            "{name:20} {puzzles:4} puzzles {nodes:10} nodes {seconds:7.3} s {rate:10.0} nodes/s"
        ))?;
        signature += nodes;
    }
    console.say(format_args!("signature: {signature}"))?;
    console.finish()
}
