//! `sixfold render`

use std::path::{Path, PathBuf};
use std::{fs, io::Write};

use anyhow::{Result, ensure};
use sixfold::formats::{FileNames, Record};
use sixfold::render::{self, Diagram, Exhibit, printable};
use sixfold::search::{Budget, Solver, Stopped};

use super::input::{Destination, Input};
use super::{Exit, console::Console, resources::Resources};

/// How the files of a problem and its solution end.
const ENDINGS: [&str; 2] = ["svg", "solution.svg"];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Write one page on which the puzzles can be played, and which prints as a booklet
    #[arg(long)]
    html: bool,
    /// The page's title [default: the name of the first file]
    #[arg(long, requires = "html")]
    title: Option<String>,
    /// Draw only this diagram of each puzzle; the problem alone needs no search
    #[arg(long, value_enum, conflicts_with = "html")]
    only: Option<Part>,
    /// An .svg or .html file, or else a folder for a file of each diagram [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    Problem,
    Solution,
}

pub fn run(args: &Args) -> Result<Exit> {
    let output = args.output.as_deref();
    let ends_in =
        |ending: &str| output.and_then(Path::extension).is_some_and(|own| own.eq_ignore_ascii_case(ending));
    let is_page = args.html || (ends_in("html") && args.only.is_none());
    let is_file = |path: &Path| is_page || ends_in("svg") || (path.exists() && !path.is_dir());
    let folder = output.filter(|path| !is_file(path));
    ensure!(is_page || !ends_in("html"), "--only draws SVG, and the output's name ends in .html");
    let records = args.input.records()?;
    let destination = Destination::new(&args.input, output.filter(|_| folder.is_none()), false)?;

    let is_searched = args.only != Some(Part::Problem);
    let work = |record: &Record, solver: &mut Solver, budget: &Budget| {
        record.game().map(|puzzle| match is_searched {
            true => Exhibit::new(puzzle, is_page, solver, budget),
            false => Exhibit { puzzle, solution: Ok(None), playbook: None },
        })
    };
    let (mut console, mut exhibits) = (Console::new(false, true), Vec::new());
    let done = console.run(&args.resources.batch(), &records, work, |console, _, result| match result {
        Ok(exhibit) => {
            if let Some((exit, words)) = shortfall(&exhibit).filter(|_| is_searched) {
                console.raise(exit);
                console.say(format_args!("{}: {words}", printable(&exhibit.puzzle.id)))?;
            }
            exhibits.push(exhibit);
            Ok(())
        }
        Err(error) => console.reject(&error),
    })?;
    // A run that was interrupted, or read nothing, must not replace an earlier run's files.
    if done < records.len() || exhibits.is_empty() {
        return console.finish();
    }

    let rows = exhibits.iter().map(|exhibit| match args.only {
        Some(Part::Problem) => [Some(Diagram::from(&exhibit.puzzle)), None],
        Some(Part::Solution) => [None, exhibit.answer()],
        None => [Some(exhibit.problem()), exhibit.answer()],
    });
    if let Some(folder) = folder {
        let mut names = FileNames::in_folder(folder)?;
        for (exhibit, row) in exhibits.iter().zip(rows) {
            let is_free =
                |path: &Path| ENDINGS.iter().all(|ending| may_replace(&path.with_extension(ending)));
            let path = names.claim(&exhibit.puzzle.id, ENDINGS[0], is_free);
            for (ending, diagram) in ENDINGS.into_iter().zip(row) {
                let Some(diagram) = diagram else { continue };
                let mut file = args.input.output(&path.with_extension(ending))?;
                file.write_all(render::sheet(&[vec![diagram]]).as_bytes())?;
                file.finish()?;
            }
        }
    } else {
        let text = match is_page {
            true => {
                render::collection_page(&args.title.clone().unwrap_or_else(|| args.input.title()), &exhibits)
            }
            false => render::sheet(&rows.map(|row| row.into_iter().flatten().collect()).collect::<Vec<_>>()),
        };
        destination.send(|out| out.write_all(text.as_bytes()))?;
    }
    console.finish()
}

/// The user did not choose a diagram's name, so it may only replace an earlier diagram.
fn may_replace(path: &Path) -> bool {
    let Ok(metadata) = fs::symlink_metadata(path) else { return true };
    metadata.is_file() && fs::read(path).is_ok_and(|bytes| bytes.starts_with(render::SHEET_START.as_bytes()))
}

/// What a puzzle's pictures lack, and the exit status for it.
fn shortfall(exhibit: &Exhibit) -> Option<(Exit, &'static str)> {
    let is_complete = exhibit.playbook.iter().flat_map(|book| &book.0).all(|step| step.complete);
    match &exhibit.solution {
        Err(Stopped) => Some((Exit::Unsettled, "a limit ended the search for its solution")),
        Ok(None) => {
            (!exhibit.puzzle.position.is_over()).then_some((Exit::Done, "it has no solution to show"))
        }
        Ok(Some(solution)) if solution.turns.is_some() && !solution.shortest => {
            Some((Exit::Unsettled, "a limit ended the search for a shorter win"))
        }
        Ok(Some(_)) => {
            (!is_complete).then_some((Exit::Unsettled, "a limit ended the search for its other ways to win"))
        }
    }
}
