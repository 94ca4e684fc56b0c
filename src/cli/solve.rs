//! `sixfold solve`

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::Result;
use serde::Serialize;
use sixfold::book::Booked;
use sixfold::formats::{InputError, ProofFolder, Record};
use sixfold::puzzle::{self, Answer, Outcome, SolveOptions};
use sixfold::render::{printable, text};
use sixfold::search::{Budget, Goal, Limits, Solver};

use super::book::{self, BookOption};
use super::{Exit, console::Console, input::Input, resources::Resources};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Stop at the first win that is proven, even if a shorter one exists
    #[arg(long)]
    first: bool,
    /// Write a proof of each win into this folder, for `sixfold verify`
    #[arg(long, value_name = "DIR")]
    proof: Option<PathBuf>,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    book: BookOption,
    #[command(flatten)]
    resources: Resources,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    answer: &'a Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<&'a str>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let records = args.input.records()?;
    let mut folder = args.proof.as_deref().map(ProofFolder::create).transpose()?;
    let batch = args.resources.batch();
    let options =
        SolveOptions { goal: if args.first { Goal::First } else { Goal::Shortest }, draws: !args.json };
    let book = args.book.open()?;
    let work = |record: &Record, solver: &mut Solver, budget: &Budget| {
        let puzzle = record.puzzle()?;
        let solver = &mut Booked::new(solver, book.as_ref());
        let answer = puzzle::solve(&puzzle, options, solver, budget);
        // The search may have used all of its limits, and a win that it found still deserves its proof.
        let afresh = || Budget::new(Limits { nodes: None, ..batch.limits.clone() });
        let proof =
            if args.proof.is_some() { puzzle::prove(&puzzle, &answer, solver, &afresh()) } else { Ok(None) };
        let text = if args.json { String::new() } else { text::answer(&puzzle, &answer).to_string() };
        Ok::<_, InputError>((answer, proof, text))
    };

    let mut console = Console::new(args.json, false);
    let mut tally: BTreeMap<&str, usize> = BTreeMap::new();
    console.run(&batch, &records, work, |console, _, result| {
        let (answer, proof, text) = match result {
            Ok(solved) => solved,
            Err(error) => return console.reject(&error),
        };
        let mut path = None;
        if let (Some(folder), Ok(Some(proof))) = (&mut folder, &proof) {
            path = Some(folder.write(&answer.id, proof)?.display().to_string());
        }
        console.show(&Line { answer: &answer, proof: path.as_deref() }, text)?;
        path.iter().try_for_each(|path| console.say(format_args!("Proof: {}", printable(path))))?;
        if proof.is_err() {
            console.complain(
                &format!("puzzle {}: a limit stopped the writing of its proof", answer.id),
                Exit::Unsettled,
            )?;
        }
        let (word, settled) = match answer.verdict {
            Outcome::Win => ("won", args.first || answer.shortest),
            Outcome::NoWin => ("with no win", true),
            Outcome::Unknown => ("unknown", false),
        };
        console.raise(if settled { Exit::Done } else { Exit::Unsettled });
        *tally.entry(word).or_default() += 1;
        if records.len() > 1 { console.say("") } else { Ok(()) }
    })?;
    let total = tally.values().sum();
    if total > 1 {
        let parts: Vec<_> = tally.iter().rev().map(|(word, count)| format!("{count} {word}")).collect();
        console.say(format_args!("{}: {}", text::count(total, "puzzle"), parts.join(", ")))?;
    }
    book::report(book.as_ref(), &mut console)?;
    console.finish()
}
