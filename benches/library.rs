//! Times the public API on the shipped puzzles: `cargo bench --bench library [FILTER]`.
//!
//! Every search starts from an empty table, on one thread.

use std::{assert_matches, hint::black_box, ops::ControlFlow};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use sixfold::formats::{self, Entry, ReadOptions};
use sixfold::game::{Game, Point, Setup, Size};
use sixfold::players::Match;
use sixfold::proof::{Proof, ProofFile};
use sixfold::puzzle::{self, Checks, Puzzle, Status};
use sixfold::search::{Budget, Goal, Options, Question, Solver, Verdict};

/// How many puzzles are taken from a collection.
const SAMPLE: usize = 24;

/// One question about a puzzle. It checks the answer, so that a wrong search cannot pass for a fast one.
type Task = fn(&Puzzle, &mut Solver, &Budget);

fn read(name: &str, bytes: &[u8]) -> Vec<Puzzle> {
    formats::read(name, bytes, ReadOptions::default()).iter().map(|record| record.puzzle().unwrap()).collect()
}

fn bytes_of(collection: &str) -> Vec<u8> {
    std::fs::read(format!("{}/puzzles/{collection}.yaml", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Puzzles at even steps from the easiest to the hardest.
fn sample(collection: &str) -> Vec<Puzzle> {
    let all = read("puzzles.yaml", &bytes_of(collection));
    let count = SAMPLE.min(all.len());
    (0..count).map(|index| all[index * all.len() / count].clone()).collect()
}

/// Any win, with no hint of its length.
fn first(puzzle: &Puzzle, solver: &mut Solver, budget: &Budget) {
    let verdict = solver.solve(Question { within: None, ..puzzle.question() }, Goal::First, budget);
    assert_matches!(verdict, Verdict::Win(_), "{}", puzzle.id);
}

/// The shortest win, with no hint of its length.
fn shortest(puzzle: &Puzzle, solver: &mut Solver, budget: &Budget) {
    let verdict = solver.solve(Question { within: None, ..puzzle.question() }, Goal::Shortest, budget);
    assert_matches!(verdict, Verdict::Win(win) if Some(win.turns) == puzzle.win_in, "{}", puzzle.id);
}

fn keys(puzzle: &Puzzle, solver: &mut Solver, budget: &Budget) {
    let mut count = 0;
    let visit = |_| {
        count += 1;
        ControlFlow::Continue(())
    };
    solver.keys(puzzle.question(), budget, visit).unwrap();
    assert!(count > 0, "{}", puzzle.id);
}

fn validate(puzzle: &Puzzle, solver: &mut Solver, budget: &Budget) {
    assert_eq!(puzzle::validate(puzzle, Checks::default(), solver, budget).status, Status::Sound);
}

/// Does a task for each puzzle, and gives the nodes that it took.
fn run(task: Task, puzzles: &[Puzzle], solver: &mut Solver) -> u64 {
    let budget = Budget::unlimited();
    for puzzle in puzzles {
        solver.clear();
        task(puzzle, solver, &budget);
    }
    budget.nodes()
}

/// Each question, for each game and attack. The throughput is puzzles.
fn search(criterion: &mut Criterion) {
    let tasks: [(&str, Task); 4] =
        [("first", first), ("shortest", shortest), ("keys", keys), ("validate", validate)];
    let solver = &mut Solver::new(Options::default());
    for collection in
        ["connect6", "connect6-wide", "gomoku", "gomoku-wide", "renju", "renju-wide", "connect4"]
    {
        let puzzles = sample(collection);
        let mut group = criterion.benchmark_group(collection);
        group.throughput(Throughput::Elements(puzzles.len() as u64));
        for (name, task) in tasks {
            group.bench_function(name, |bencher| bencher.iter(|| run(task, &puzzles, solver)));
        }
    }
}

/// The same stones in the middle of a square board.
fn centred(puzzle: &Puzzle, side: usize) -> Puzzle {
    let Setup { game, black, white, to_move } = puzzle.position.setup();
    let margin = (side - game.size().width()) / 2;
    let shift = |point: Point| Point::new(point.x() + margin, point.y() + margin);
    let [black, white] = [black, white].map(|stones| stones.into_iter().map(shift).collect());
    let game = game.with_size(Size::new(side, side).unwrap());
    Puzzle { position: Setup { game, black, white, to_move }.check().unwrap(), ..puzzle.clone() }
}

/// The throughput is nodes, since an edge that is further away can change the search, and even the answer.
fn board_size(criterion: &mut Criterion) {
    let task: Task = |puzzle, solver, budget| {
        black_box(solver.length(puzzle.question(), Goal::Shortest, budget).unwrap());
    };
    let solver = &mut Solver::new(Options::default());
    let mut group = criterion.benchmark_group("node");
    for side in [19, 59] {
        let puzzles: Vec<_> = sample("connect6").iter().map(|puzzle| centred(puzzle, side)).collect();
        group.throughput(Throughput::Elements(run(task, &puzzles, solver)));
        group
            .bench_function(format!("{side}x{side}"), |bencher| bencher.iter(|| run(task, &puzzles, solver)));
    }
}

/// The throughput is proofs.
fn proofs(criterion: &mut Criterion) {
    let (solver, budget) = (&mut Solver::new(Options::default()), &Budget::unlimited());
    let mut group = criterion.benchmark_group("proof");
    for collection in ["connect6", "connect6-wide", "renju-wide", "connect4"] {
        let prove = |puzzle: &Puzzle| solver.prove(puzzle.question(), budget).unwrap().unwrap();
        let proofs: Vec<Proof> = sample(collection).iter().map(prove).collect();
        group.throughput(Throughput::Elements(proofs.len() as u64));
        group.bench_function(format!("verify/{collection}"), |bencher| {
            bencher.iter(|| proofs.iter().for_each(|proof| proof.verify().unwrap()));
        });
        let files: Vec<String> = proofs.iter().map(|proof| proof.to_json(collection)).collect();
        group.bench_function(format!("read/{collection}"), |bencher| {
            bencher.iter(|| {
                files.iter().map(|file| ProofFile::read(file.as_bytes()).unwrap()).collect::<Vec<_>>()
            });
        });
    }
}

/// One collection in each format. The throughput is bytes.
fn reading(criterion: &mut Criterion) {
    let yaml = bytes_of("connect6");
    let entries: Vec<Entry> = read("puzzles.yaml", &yaml).iter().map(Entry::from).collect();
    let mut json = Vec::new();
    formats::write_json(&entries, &mut json).unwrap();
    let mut group = criterion.benchmark_group("read");
    for (format, bytes) in [("yaml", yaml), ("json", json)] {
        let name = format!("puzzles.{format}");
        group.throughput(Throughput::Bytes(bytes.len() as u64));
        group.bench_function(format, |bencher| bencher.iter(|| read(&name, &bytes)));
    }
}

/// The throughput is games.
fn matches(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("match");
    for (game, [a, b], games) in [
        (Game::CONNECT4, ["IA0", "IA0"], 10_000),
        (Game::CONNECT4, ["IA15", "IA13"], 10_000),
        (Game::RENJU, ["IA15", "IA13"], 100),
        (Game::CONNECT6, ["IA15", "IA13"], 100),
    ] {
        let contest = Match::new(game, [a, b].map(|player| player.parse().unwrap()));
        group.throughput(Throughput::Elements(games));
        group.bench_function(format!("{game}/{a}-{b}"), |bencher| bencher.iter(|| contest.score(0..games)));
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = search, board_size, proofs, reading, matches
}
criterion_main!(benches);
