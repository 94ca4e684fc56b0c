//! The Rust side of run.py: reads games from standard input, and prints the microseconds that each one's query takes.

use std::time::Instant;

use sixfold::book::{Book, Booked};
use sixfold::formats::{ReadOptions, read_moves};
use sixfold::game::Attack;
use sixfold::oracle::Oracle;
use sixfold::search::{Budget, Goal, Limits, Options, Question, Solver, Verdict};

const REPEATS: usize = 5;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Without run.py, as under a plain `cargo bench`, there is nothing to do.
    let Ok(mode) = std::env::var("SIXFOLD_INTERFACE") else { return Ok(()) };
    let folder = tempfile::tempdir()?;
    let book = (mode == "book").then(|| Book::open(&folder.path().join("book.db"))).transpose()?;
    let mut solver = Solver::new(Options::default());
    for moves in std::io::stdin().lines() {
        let position = read_moves("input", &moves?, ReadOptions::default()).puzzle()?.position;
        let mut times = Vec::new();
        for _ in 0..REPEATS {
            let start = Instant::now();
            let budget = Budget::new(Limits { nodes: Some(1000), ..Limits::default() });
            let question = Question::new(&position, Attack::Vcf);
            let verdict = Booked::new(&mut solver, book.as_ref()).solve(question, Goal::First, &budget);
            let is_hit = verdict != Verdict::Unknown && budget.nodes() == 0;
            times.push(if book.is_none() || is_hit {
                start.elapsed().as_secs_f64() * 1e6
            } else {
                f64::INFINITY
            });
        }
        println!("{}", times[REPEATS - 1]);
    }
    Ok(())
}
