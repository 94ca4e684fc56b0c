//! Every answer of the solver equals the naive search's, on small and crowded boards.

use fastrand::Rng;
use sixfold::game::{Attack, Color, Position, Setup, Symmetry, Turn, Variant};
use sixfold::oracle::Oracle;
use sixfold::search::{Budget, Goal, Judgement, Limits, Options, Question, Solver, Verdict, Win};

use crate::naive::{self, Naive};
use crate::positions::{Case, Family};
use crate::{after, asked_of, full_board, keys, solve, solver};

const VCF: &[Attack] = &[Attack::Vcf];
const THREATS: &[Attack] = &[Attack::Vcf, Attack::Vcst];
const WIDE: &[Attack] = &[Attack::Vct, Attack::Any];

macro_rules! families {
    ($($name:ident: $cases:expr, $family:expr;)*) => {$(
        #[test]
        fn $name() {
            $family.test($cases, agrees);
        }
    )*};
}

families! {
    connect6_to_the_end: 20, Family::new("connect6", "8", 15);
    connect6_by_double_threats: 10, Family::new("connect6", "9", 25).only(VCF);
    connect6_by_threats: 10, Family::new("connect6", "9", 22).only(THREATS);
    connect6_in_three: 10, Family::new("connect6", "9", 24).only(WIDE).within(3);
    connect5_with_two_stones: 20, Family::new("connect(6,6,5,2,1)", "7", 15);
    connect4_with_two_stones: 20, Family::new("connect(5,5,4,2,1)", "5", 13);
    connect3_with_two_stones: 20, Family::new("connect(4,4,3,2,1)", "4x3", 7);
    three_in_a_row: 20, Family::new("connect(4,3,3,1,1)", "4x3", 10);
    four_in_a_row: 20, Family::new("connect(5,5,4,1,1)", "5", 11);
    four_in_a_row_in_four: 10, Family::new("connect(6,6,4,1,1)", "6", 24).within(4);
    gomoku_to_the_end: 20, Family::new("gomoku", "7", 11);
    gomoku_by_fours: 20, Family::new("gomoku", "8", 30).only(THREATS);
    gomoku_in_four: 10, Family::new("gomoku", "8", 26).only(WIDE).within(4);
    standard_to_the_end: 20, Family::new("gomoku-standard", "7", 11);
    standard_by_fours: 20, Family::new("gomoku-standard", "8", 30).only(THREATS);
    standard_in_four: 10, Family::new("gomoku-standard", "8", 26).only(WIDE).within(4);
    renju_to_the_end: 20, Family::new("renju", "7", 10);
    renju_by_fours: 20, Family::new("renju", "8", 30).only(THREATS);
    renju_in_four: 10, Family::new("renju", "8", 28).only(WIDE).within(4);
    gravity_on_the_usual_board: 20, Family::new("connect4", "7x6", 14);
    gravity_on_a_small_board: 20, Family::new("connect4", "5x4", 15);
    gravity_on_a_large_board: 20, Family::new("connect4", "9x7", 13);
    gravity_on_a_very_large_board: 10, Family::new("connect4", "12x11", 12);
    gravity_in_four: 20, Family::new("connect4", "7x6", 32).within(4);
}

fn agrees(case: &Case) {
    let (question, rng) = (case.question(), &mut Rng::with_seed(case.seed));
    let (naive, solver) = (&mut Naive::new(question), &mut solver());
    let shortest = naive.shortest(question);

    // One solver answers everything, so that what one search leaves in the table is tested by the next.
    for goal in [Goal::First, Goal::Shortest] {
        let win = solve(solver, question, goal);
        assert_eq!(win.is_some(), shortest.is_some(), "{goal:?}: {win:?}, but the length is {shortest:?}");
        let proof = solver.prove(question, &Budget::unlimited()).unwrap();
        assert_eq!(proof.is_some(), win.is_some(), "a proof");
        if let Some((win, proof)) = win.zip(proof) {
            assert!(win.shortest || goal == Goal::First, "{win:?} is not said to be the shortest");
            assert!(!win.shortest || Some(win.turns) == shortest, "{win:?}, but the length is {shortest:?}");
            check_line(naive, question, &win);
            full_board::check_proof(question, &win, &proof, rng);
            check_spoilt_proofs(question, &proof, rng);
        }
    }
    let tight = Question { within: shortest.or(question.within), ..question };
    for question in [tight, question] {
        check_keys(naive, question, &keys(solver, question));
        if question.position.to_move() == question.attacker {
            check_judgements(naive, solver, question, rng);
        }
    }
    check_widening(naive, question);
    check_limits(question, shortest, rng);
    check_invariance(question, shortest, rng);
}

/// The keys are the minimal ones. Two kinds add nothing and may be left out: a pass when a stone will do, and a stone
/// whose every partner is a key alone, as on a nearly full board.
fn check_keys(naive: &mut Naive, question: Question, keys: &[Turn]) {
    let turns = naive::turns(question.position);
    let is_covered = |key: &Turn| {
        let mut whole = turns.iter().filter(|turn| turn.holds(key));
        whole.all(|turn| keys.iter().any(|other| other.len() == 1 && turn.holds(other)))
    };
    let mut expected = naive.keys(question);
    expected
        .retain(|key| keys.contains(key) || if key.is_empty() { keys.is_empty() } else { !is_covered(key) });
    assert_eq!(keys, expected, "keys within {:?}", question.within);
}

/// The line is legal and whole, each attacker turn wins in the turns left, and no defence lasts longer.
fn check_line(naive: &mut Naive, question: Question, win: &Win) {
    assert!(win.turns <= question.within.unwrap_or(u32::MAX) && win.attack <= question.attack, "{win:?}");
    let (mut position, mut left) = (question.position.clone(), win.turns);
    for turn in &win.line {
        let next = after(&position, turn);
        if position.to_move() == question.attacker {
            assert!(
                left > 0 && naive.turn_wins(&position, turn, win.attack, left),
                "{turn} fails in {win:?}"
            );
            assert!(
                !(win.shortest && naive.wins(&position, win.attack, left - 1)),
                "weak defence in {win:?}"
            );
            left -= 1;
        }
        position = next;
    }
    assert_eq!((position.winner(), left), (Some(question.attacker), 0), "{win:?}");
}

/// The checker may accept a changed proof only if what it then claims is true.
fn check_spoilt_proofs(question: Question, proof: &sixfold::proof::Proof, rng: &mut Rng) {
    let naive = &mut Naive::new(question);
    for _ in 0..8 {
        let mut spoilt = proof.clone();
        let mut setup = proof.position.setup();
        let empties: Vec<_> = proof.position.empties().collect();
        let stones = if rng.u8(..4) == 0 { proof.attacker } else { !proof.attacker };
        let list = if stones == Color::Black { &mut setup.black } else { &mut setup.white };
        list.push(empties[rng.usize(..empties.len())]);
        let Ok(position) = setup.check() else { continue };
        spoilt.position = position;
        let node = &mut spoilt.nodes[rng.usize(..proof.nodes.len())];
        match rng.u8(..4) {
            0 => node.replies.retain(|_| rng.u8(..4) > 0),
            1 => node
                .replies
                .iter_mut()
                .take(1)
                .for_each(|(reply, _)| *reply = reply.iter().copied().skip(1).collect()),
            2 => spoilt.attack = Attack::ALL[rng.usize(..4)],
            _ => {}
        }
        if spoilt.verify().is_ok() {
            assert!(naive.wins(&spoilt.position, spoilt.attack, spoilt.turns), "accepted: {spoilt:?}");
        }
    }
}

fn check_judgements(naive: &mut Naive, solver: &mut Solver, question: Question, rng: &mut Rng) {
    let (Question { position, attack, .. }, within) = (question, question.within.unwrap_or(u32::MAX));
    let mut turns = naive::turns(position);
    turns.retain(|turn| !turn.is_empty());
    rng.shuffle(&mut turns);
    // A few of each kind: winning, forcing, and neither.
    turns.sort_by_cached_key(|turn| {
        (naive.turn_wins(position, turn, attack, within), naive.keeps_to(&after(position, turn), attack))
    });
    for turn in turns.iter().step_by(turns.len() / 4 + 1).chain(turns.iter().rev().take(3)) {
        let (next, wins) = (after(position, turn), naive.turn_wins(position, turn, attack, within));
        let judgement = solver.judge(question, turn, &Budget::unlimited()).unwrap();
        let is_right = match &judgement {
            Judgement::Wins => wins,
            Judgement::NotForcing => !wins && !naive.keeps_to(&next, attack),
            Judgement::Refuted(None) => !wins && (within == 1 || next.is_over()),
            Judgement::Refuted(Some(reply)) => !naive.wins(&after(&next, reply), attack, within - 1),
        };
        assert!(is_right, "{turn} within {:?} is judged {judgement:?}", question.within);

        let stone = Turn::from(vec![turn[0]]);
        let mut holding = turns.iter().filter(|turn| turn.holds(&stone));
        let is_enough = holding.all(|turn| naive.turn_wins(position, turn, attack, within));
        let judgement = solver.judge(question, &stone, &Budget::unlimited()).unwrap();
        assert_eq!(
            judgement == Judgement::Wins,
            is_enough,
            "{stone} within {:?}: {judgement:?}",
            question.within
        );
    }
}

fn check_widening(naive: &mut Naive, question: Question) {
    let mut attacks = Attack::ALL.into_iter().filter(|&attack| attack <= question.attack);
    let narrowest =
        attacks.find_map(|attack| Some((attack, naive.shortest(Question { attack, ..question })?)));
    match solver().widen(question, Goal::Shortest, &Budget::unlimited()) {
        Verdict::Win(win) => assert_eq!(Some((win.attack, win.turns)), narrowest, "widening"),
        verdict => assert_eq!((verdict, None), (Verdict::NoWin, narrowest), "widening"),
    }
}

/// A search that is cut short says nothing false, repeats exactly, and leaves nothing false behind.
fn check_limits(question: Question, shortest: Option<u32>, rng: &mut Rng) {
    let limits = Limits { nodes: Some(1 << rng.u8(..9)), ..Limits::default() };
    let solver = &mut solver();
    let runs = [(); 2].map(|()| {
        solver.clear();
        let budget = Budget::new(limits.clone());
        (solver.solve(question, Goal::Shortest, &budget), budget.nodes())
    });
    assert_eq!(runs[0], runs[1], "a repeated run");
    match &runs[0].0 {
        Verdict::Win(win) if win.shortest => assert_eq!(Some(win.turns), shortest, "{limits:?}"),
        Verdict::Win(win) => assert!(shortest.is_some_and(|turns| turns <= win.turns), "{limits:?}: {win:?}"),
        Verdict::NoWin => assert_eq!(None, shortest, "{limits:?}"),
        Verdict::Unknown => {}
    }
    assert_eq!(
        solver.length(question, Goal::Shortest, &Budget::unlimited()),
        Ok(shortest),
        "after {limits:?}"
    );
}

/// The length does not depend on the board's orientation, the colours, the table or the threads.
pub fn check_invariance(question: Question, shortest: Option<u32>, rng: &mut Rng) {
    let length = |solver: &mut Solver, question: Question| {
        solve(solver, question, Goal::Shortest).map(|win| win.turns)
    };
    let (position, shared) = (question.position, &mut solver());
    for symmetry in Symmetry::all(position.game()) {
        if rng.bool() {
            shared.clear();
        }
        assert_eq!(
            length(shared, asked_of(question, &position.transformed(symmetry))),
            shortest,
            "{symmetry:?}"
        );
    }
    if position.game().variant() != Variant::Renju {
        let swapped = swap_colors(position);
        let question = Question { attacker: !question.attacker, ..asked_of(question, &swapped) };
        assert_eq!(length(shared, question), shortest, "with the colours swapped");
    }
    for options in [Options { memory: 16 << 10, threads: 1 }, Options { memory: 1 << 20, threads: 2 }] {
        assert_eq!(length(&mut Solver::new(options), question), shortest, "{options:?}");
    }
}

fn swap_colors(position: &Position) -> Position {
    let Setup { game, black, white, to_move } = position.setup();
    Setup { game, black: white, white: black, to_move: !to_move }.check().unwrap()
}
