//! Following a proof, and splitting a search.

use fastrand::Rng;
use sixfold::engine::split::{Plan, Standing};
use sixfold::engine::{Follower, safe_turns};
use sixfold::formats::{ReadOptions, read};
use sixfold::game::Attack;
use sixfold::players::Priorities;
use sixfold::puzzle::Puzzle;
use sixfold::search::{Budget, Limits, Options, Solver};

fn puzzles(yaml: &str) -> Vec<Puzzle> {
    read("test.yaml", yaml.as_bytes(), ReadOptions::default()).iter().map(|r| r.puzzle().unwrap()).collect()
}

fn real_puzzles() -> Vec<Puzzle> {
    let wide = puzzles(include_str!("../puzzles/connect6-wide.yaml"));
    [puzzles(include_str!("../puzzles/starter.yaml")), wide[..4].to_vec()].concat()
}

#[test]
fn a_follower_wins_with_no_more_search() {
    let (mut solver, mut rng) = (Solver::new(Options::default()), Rng::with_seed(1));
    let spent = Budget::new(Limits { nodes: Some(0), ..Limits::default() });
    let (mut follower, puzzles) = (Follower::default(), real_puzzles());
    for puzzle in &puzzles {
        let (mut position, attack) = (puzzle.position.clone(), puzzle.question().attack);
        let mut won = follower.winning_turn(&mut solver, &position, attack, &Budget::unlimited()).unwrap();
        solver.clear();
        assert_eq!(follower.clone().winning_turn(&mut solver, &puzzles[0].position, attack, &spent), None);
        for _ in 1..won.turns.unwrap() {
            position.play(&won.turn).unwrap();
            if position.is_over() {
                break;
            }
            position.play(&Priorities::default().turn(&position, &mut rng)).unwrap();
            won = follower.winning_turn(&mut solver, &position, attack, &spent).unwrap();
        }
        assert!(position.is_over() || position.play(&won.turn).is_ok());
        assert_eq!(position.winner(), Some(puzzle.attacker), "{}", puzzle.id);
    }
}

#[test]
fn a_list_of_safe_turns_that_is_cut_short_says_so() {
    let position = &puzzles("{game: gomoku, black: h8 i8 j8, white: a1, to_move: white}")[0].position;
    let mut solver = Solver::new(Options::default());
    let mut safe = |most| safe_turns(&mut solver, position, Attack::Vcf, None, most, &Budget::unlimited());
    assert_eq!(
        [0, 1, 2, 3].map(&mut safe).map(|s| (s.turns.len(), s.complete)),
        [(0, false), (1, false), (2, true), (2, true)]
    );
}

/// Every job gets a solver that knows nothing, and outcomes come back out of order, as on a cluster.
fn split(puzzle: &Puzzle, job_nodes: u64) -> (Standing, usize) {
    let mut plan = Plan::new(puzzle.question(), job_nodes);
    let (mut solver, mut rng) = (Solver::new(Options::default()), Rng::with_seed(1));
    let (mut running, mut done) = (Vec::new(), 0);
    loop {
        match plan.standing().unwrap() {
            Standing::Open => running.extend(plan.jobs(4 - running.len())),
            settled => return (settled, done),
        }
        solver.clear();
        plan.report(running.swap_remove(rng.usize(..running.len())).run(&mut solver).unwrap()).unwrap();
        done += 1;
    }
}

#[test]
fn parts_merge_into_one_valid_proof() {
    let others = "
- {game: gomoku, attack: vct, black: h8 i8 j10 j11, white: a1 a15 o1 o15, to_move: black}
- {game: renju, attack: vct, white: h8 i8 j10 j11, black: a1 a15 o1 o15, to_move: white}
- {game: connect4, size: 6x4, attack: any, moves: '133335444'}
- {attack: vcf, black: c3 d3 e3 c4 c5 p15 q15 r15 p14 p13, white: a19, to_move: white, attacker: black}";
    let mut jobs = 0;
    for puzzle in [real_puzzles(), puzzles(others)].concat() {
        let (standing, done) = split(&puzzle, 10);
        let Standing::Won(proof) = standing else { panic!("{} is a win", puzzle.id) };
        assert_eq!((proof.verify(), &proof.position), (Ok(()), &puzzle.position));
        assert!(puzzle.win_in.is_none_or(|turns| proof.turns <= turns));
        jobs += done;
    }
    assert!(jobs > 200, "only {jobs} jobs");
}

#[test]
fn a_split_search_also_ends_where_there_is_no_win() {
    for mut puzzle in real_puzzles().into_iter().take(6) {
        puzzle.win_in = puzzle.win_in.map(|turns| turns - 1);
        assert_eq!(split(&puzzle, 10).0, Standing::NoWin, "{}", puzzle.id);
    }
}
