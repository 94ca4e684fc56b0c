//! On boards too open for the naive search, a win must verify, and must beat defenders that try to upset it.

use fastrand::Rng;
use sixfold::game::{Attack, Color, Game, Point, Position, Turn};
use sixfold::proof::{Proof, ProofFile, Walk};
use sixfold::search::{Budget, Goal, Limits, Question, Verdict, Win};

use crate::naive::{completions, windows};
use crate::positions::{Case, Family};
use crate::{after, properties, solve, solver, stones};

/// The proof is of this win, survives its file, verifies, and wins its games.
pub fn check_proof(question: Question, win: &Win, proof: &Proof, rng: &mut Rng) {
    assert_eq!((&proof.position, proof.attacker), (question.position, question.attacker));
    assert!(proof.attack <= question.attack, "a proof by {}", proof.attack);
    assert!(proof.turns <= win.turns, "a proof in {} turns of {win:?}", proof.turns);
    let mut file = Vec::new();
    proof.write_json("", &mut file).unwrap();
    assert_eq!(&ProofFile::read(&file).unwrap().proof, proof);
    proof.verify().unwrap_or_else(|flaw| panic!("the proof of {win:?} is not valid: {flaw}"));

    let windows = windows(question.position.game());
    for _ in 0..6 {
        let (mut walk, mut line, mut turns) = (Walk::new(proof.clone()), Vec::new(), 0);
        while !walk.position().is_over() {
            if walk.position().to_move() == proof.attacker {
                line.push(walk.attack().unwrap_or_else(|| panic!("no turn after {line:?}")));
                turns += 1;
                let threatens = !completions(&windows, walk.position(), proof.attacker).is_empty();
                assert!(threatens || walk.position().is_over() || proof.attack > Attack::Vcst, "{line:?}");
            } else {
                line.push(defence(&windows, walk.position(), rng));
                walk.defend(line.last().unwrap()).unwrap();
            }
        }
        assert!(walk.position().winner() == Some(proof.attacker) && turns <= proof.turns, "{line:?}");
    }
}

/// Wins if it can and blocks what it must. A free stone is random, or goes where either side has most in a line.
fn defence(windows: &[Vec<Point>], position: &Position, rng: &mut Rng) -> Turn {
    let defender = position.to_move();
    if let Some(win) = completions(windows, position, defender).pop() {
        return win;
    }
    let threats = completions(windows, position, !defender);
    let mut stones: Vec<Point> = Vec::new();
    for _ in 0..position.stones_due() {
        let unblocked: Vec<&Turn> =
            threats.iter().filter(|threat| !threat.iter().any(|p| stones.contains(p))).collect();
        let side = [None, Some(defender), Some(defender), Some(!defender)][rng.usize(..4)];
        let owner = |point| if stones.contains(&point) { Some(defender) } else { position.at(point) };
        let mut urge = [[0; 64]; 64];
        for window in
            windows.iter().filter(|window| window.iter().all(|&p| owner(p).is_none() || owner(p) == side))
        {
            let count = window.iter().filter(|&&point| owner(point).is_some()).count();
            window
                .iter()
                .for_each(|point| urge[point.x()][point.y()] = count.max(urge[point.x()][point.y()]));
        }
        let legal =
            position.empties().filter(|&p| !stones.contains(&p) && position.check_stone(p, defender).is_ok());
        let blocks = |point| unblocked.iter().filter(|threat| threat.contains(&point)).count();
        let best =
            legal.max_by_key(|&point| (blocks(point), 10 * urge[point.x()][point.y()] + rng.usize(..14)));
        stones.extend(best);
    }
    stones.into()
}

fn holds_up(case: &Case) {
    let (question, solver, rng) = (case.question(), &mut solver(), &mut Rng::with_seed(case.seed));
    let budget = || Budget::new(Limits { nodes: Some(5000), ..Limits::default() });
    let Verdict::Win(win) = solver.solve(question, Goal::First, &budget()) else { return };
    let end = win.line.iter().fold(question.position.clone(), |position, turn| after(&position, turn));
    assert_eq!(end.winner(), Some(question.attacker), "{win:?}");
    check_proof(question, &win, &solver.prove(question, &Budget::unlimited()).unwrap().unwrap(), rng);
    if let Ok(shortest) = crate::solver().length(question, Goal::Shortest, &budget()) {
        assert!(shortest.is_some_and(|turns| turns <= win.turns), "{shortest:?}, but {win:?}");
        properties::check_invariance(question, shortest, rng);
    }
}

#[test]
fn connect6() {
    Family::new("connect6", "19", 361).test(12, holds_up);
}

#[test]
fn connect6_near_the_edges() {
    Family::new("connect6", "11", 115).test(12, holds_up);
}

#[test]
fn gomoku() {
    Family::new("gomoku", "15", 225).test(12, holds_up);
}

#[test]
fn standard() {
    Family::new("gomoku-standard", "12", 140).test(12, holds_up);
}

#[test]
fn renju() {
    Family::new("renju", "12", 140).test(12, holds_up);
}

/// Game 1574 of those credited in `puzzles/README.md`. Black went on to win it, because White missed this.
#[test]
fn a_side_that_is_lost_has_no_win_of_any_kind() {
    let position = stones(
        Game::CONNECT6,
        "f9 g12 h5 h9 h10 h13 i9 i11 j10 k7 k13 k14 l7 m8 n11",
        "g10 h11 i10 i12 j7 j9 j11 j13 k8 k9 k10 k11 k12 l9 l11 m10",
        Color::Black,
    );
    let for_white = Question { attacker: Color::White, ..Question::new(&position, Attack::Vcf) };
    let proof = solver().prove(for_white, &Budget::unlimited()).unwrap().expect("White wins");
    assert_eq!((proof.turns, proof.verify().is_ok()), (2, true));
    assert_eq!(solve(&mut solver(), Question::new(&position, Attack::Any), Goal::First), None);
}

#[test]
fn a_position_without_threats_is_not_searched_length_by_length() {
    let position = stones(Game::CONNECT6, "j10", "k11 i11", Color::Black);
    let budget = Budget::new(Limits { nodes: Some(20), ..Limits::default() });
    assert_eq!(solver().solve(Question::new(&position, Attack::Vcf), Goal::First, &budget), Verdict::NoWin);
}
