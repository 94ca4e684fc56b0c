//! `sixfold validate`

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Result, ensure};
use sixfold::book::Booked;
use sixfold::formats::{Entry, InputError, Record};
use sixfold::puzzle::{self, Checks, Duplicates, Fingerprint, Status};
use sixfold::render::{Junit, ReportPage, text};
use sixfold::search::{Budget, Solver};

use super::book::{self, BookOption};
use super::input::{Destination, Input};
use super::{Exit, console::Console, resources::Resources};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// List every key, instead of stopping at the second
    #[arg(long)]
    all_keys: bool,
    /// What must be unique
    #[arg(long, value_enum, default_value_t = Unique::Key)]
    unique: Unique,
    /// List the forcing first turns that fail, with their refutations
    #[arg(long)]
    tries: bool,
    /// Draw each puzzle, with its solution or the evidence of its fault
    #[arg(long, conflicts_with = "json")]
    boards: bool,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
    /// Also write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write a copy of the collection, with the length, solution, difficulty and tags of each sound puzzle
    #[arg(long, group = "document")]
    fill: bool,
    /// Write a page that reports on the collection, with each fault drawn on its board
    #[arg(long, group = "document")]
    html: bool,
    /// Where --fill or --html writes; without it that goes to standard output, and the results to standard error
    #[arg(short, long, value_name = "FILE", requires = "document")]
    output: Option<PathBuf>,
    #[command(flatten)]
    book: BookOption,
    #[command(flatten)]
    resources: Resources,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Unique {
    /// The first turn; a dual is only a warning
    Key,
    /// Every attacker turn but the last two
    Line,
}

pub fn run(args: &Args) -> Result<Exit> {
    let records = args.input.records()?;
    ensure!(args.junit.is_none() || args.junit != args.output, "--junit and --output name the same file");
    let junit_file = args.junit.as_deref().map(|path| args.input.output(path)).transpose()?;
    let document = (args.fill || args.html)
        .then(|| Destination::new(&args.input, args.output.as_deref(), false))
        .transpose()?;
    let unique_line = args.unique == Unique::Line;
    let checks = Checks { all_keys: args.all_keys, unique_line, details: true, tries: args.tries };
    let book = args.book.open()?;
    args.junit.iter().chain(&args.output).try_for_each(|path| args.book.protect(path))?;
    let work = |record: &Record, solver: &mut Solver, budget: &Budget| {
        let mut puzzle = record.puzzle()?;
        let report = puzzle::validate(&puzzle, checks, &mut Booked::new(solver, book.as_ref()), budget);
        if args.fill {
            let grade = puzzle::grade(&puzzle, &report, solver, budget);
            puzzle::fill(&mut puzzle, &report, grade.ok().flatten().as_ref());
        }
        Ok::<_, InputError>((Fingerprint::new(&puzzle.position, puzzle.attacker), puzzle, report))
    };

    let mut console = Console::new(args.json, document.is_some() && args.output.is_none());
    let (mut duplicates, mut junit, mut summary) =
        (Duplicates::default(), Junit::default(), Summary::default());
    let (mut entries, mut page) = (Vec::new(), args.html.then(ReportPage::default));
    let done = console.run(&args.resources.batch(), &records, work, |console, record, result| {
        let (fingerprint, puzzle, mut report) = match result {
            Ok(validated) => validated,
            Err(error) => {
                summary.unreadable += 1;
                junit.add_error(&error);
                page.iter_mut().for_each(|page| page.add_error(&error));
                entries.extend(args.fill.then(|| Entry::unreadable(&error, record.text())));
                return console.reject(&error);
            }
        };
        duplicates.check(fingerprint, &mut report);
        *summary.statuses.entry(report.status).or_default() += 1;
        summary.warnings += report.warnings.len();
        if args.junit.is_some() {
            junit.add(record.file(), &report);
        }
        page.iter_mut().for_each(|page| page.add(&puzzle, &report));
        entries.extend(args.fill.then(|| Entry::from(&puzzle)));
        console.raise(match report.status {
            Status::Sound => Exit::Done,
            Status::Unsettled => Exit::Unsettled,
            _ => Exit::Faulty,
        });
        console.show(&report, text::report(&puzzle, &report, args.boards))
    })?;

    if let Some(mut file) = junit_file {
        junit.write(&mut file)?;
        file.finish()?;
    }
    if let Some(page) = page {
        let html = page.html(&format!("{}: validation report", args.input.title()));
        document.map(|document| document.send(|out| out.write_all(html.as_bytes()))).transpose()?;
    } else if let Some(copy) = document {
        // After Ctrl-C the puzzles that were not reached are copied as they are.
        let unfilled = |record: &Record| match record.puzzle() {
            Ok(puzzle) => Entry::from(&puzzle),
            Err(error) => Entry::unreadable(&error, record.text()),
        };
        entries.extend(records[done..].iter().map(unfilled));
        copy.write(&entries)?;
    }
    console.say(format_args!("\n{}: {}", text::count(done, "puzzle"), summary.parts().join(", ")))?;
    book::report(book.as_ref(), &mut console)?;
    console.finish()
}

#[derive(Default)]
struct Summary {
    statuses: BTreeMap<Status, usize>,
    unreadable: usize,
    warnings: usize,
}

impl Summary {
    fn parts(&self) -> Vec<String> {
        let statuses = self.statuses.iter().rev().map(|(status, count)| format!("{count} {status}"));
        let unreadable = (self.unreadable > 0).then(|| format!("{} unreadable", self.unreadable));
        statuses
            .chain(unreadable)
            .chain((self.warnings > 0).then(|| text::count(self.warnings, "warning")))
            .collect()
    }
}
