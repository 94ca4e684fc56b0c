//! Small proofs written out in full, each with the ways to spoil it.

use std::assert_matches;

use super::*;
use crate::game::{Game, IllegalTurn, Point, Setup};

fn turn(text: &str) -> Turn {
    text.parse().unwrap()
}

fn node(play: &str, replies: &[(&str, u32)]) -> Node {
    Node {
        play: turn(play),
        replies: replies.iter().map(|&(r, child)| (turn(r), child)).collect(),
        vcf: None,
    }
}

/// Black, to move, wins.
fn proof(game: Game, [black, white]: [&str; 2], attack: Attack, turns: u32, nodes: &[Node]) -> Proof {
    let setup = Setup { game, black: turn(black).into(), white: turn(white).into(), to_move: Color::Black };
    Proof { position: setup.check().unwrap(), attacker: Color::Black, attack, turns, nodes: nodes.to_vec() }
}

fn with_stones(mut proof: Proof, stones: &str, color: Color) -> Proof {
    turn(stones).iter().for_each(|&point| proof.position.put(point, Some(color)));
    proof
}

fn cause(proof: &Proof) -> Cause {
    proof.verify().unwrap_err().cause
}

/// Connect6: a double threat on row 10, then two more on column c and one on row 3.
fn double_threats() -> Proof {
    let blocks = [("g10 l10", 0), ("f10 l10", 0), ("g10 m10", 0)];
    let nodes = [node("c6 f3", &[]), node("j10 k10", &blocks)];
    proof(Game::CONNECT6, ["h10 i10 c3 c4 c5 d3 e3", ""], Attack::Vcf, 3, &nodes)
}

/// Gomoku: an open three, which White can meet at either end, and then a straight four elsewhere.
fn three() -> Proof {
    let mut root = node("j8", &[("pass", 0), ("g8", 1), ("k8", 1), ("f8", 1), ("l8", 1)]);
    root.vcf = Some(0);
    let nodes = [node("k8", &[]), node("c6", &[]), root];
    proof(Game::GOMOKU, ["h8 i8 c3 c4 c5", ""], Attack::Vct, 3, &nodes)
}

/// Connect6: one threat, so that White has a free stone; then a double threat on row 10, and the win.
fn single_threat() -> Proof {
    let mut proof = double_threats();
    proof.nodes.push(node("s4", &[("s5", 1), ("s6", 1)]));
    Proof { attack: Attack::Vcst, turns: 4, ..with_stones(proof, "s1 s2 s3", Color::Black) }
}

/// The free stones that the answer to the root's first reply does not tolerate.
fn first_level(proof: &Proof) -> Vec<Turn> {
    let root = proof.nodes.last().unwrap();
    let mut grid = grid::Grid::new(&proof.position);
    grid.place(&root.play, proof.attacker);
    let mut checker = check::Checker::new(proof, grid.position());
    let (block, answer) = &root.replies[0];
    let (_, zone) = checker.answer(block, *answer, proof.attack, 1).unwrap();
    let free = grid.position().empties().filter(|&p| !block.contains(&p) && !zone.tolerates([p].into_iter()));
    free.map(|point| Turn::from(vec![point])).collect()
}

#[test]
fn valid_proofs_pass_and_survive_their_file() {
    for proof in [double_threats(), three()] {
        assert_eq!(proof.verify(), Ok(()));
        let mut bytes = Vec::new();
        proof.write_json("a \"b\"\n", &mut bytes).unwrap();
        assert_eq!(ProofFile::read(&bytes).unwrap(), ProofFile { id: "a \"b\"\n".to_owned(), proof });
    }
}

/// The manual's example is also the stored sample of version 1.
fn documented() -> &'static str {
    include_str!("../../docs/proofs.md").split("```").nth(1).unwrap().trim_start_matches("json")
}

#[test]
fn the_documented_file_is_valid() {
    for text in [documented().to_owned(), format!("\u{feff}{}", documented().replace('\n', "\r\n"))] {
        assert_eq!(ProofFile::read(text.as_bytes()).unwrap().proof.verify(), Ok(()));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (from, to, expected) in [
        ("\"version\": 1, \"id\"", "\"version\": 2, \"name\"", "version 2"),
        ("sixfold-proof", "other", "format is \"other\""),
        ("\"turns\": 3,", "", "missing field `turns`"),
        ("\"h5\"", "\"5h\"", "\"5h\" is not a point"),
        ("\"d8\"", "\"e8\"", "e8 is taken twice"),
        ("\"h6\"", "\"h8\", \"i8\"", "already won"),
        ("\"gomoku\"", "\"connect(9,9,5,1,1)\"", "size 15x15"),
    ] {
        let error = ProofFile::read(documented().replace(from, to).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    assert!(ProofFile::read("[".repeat(1 << 20).as_bytes()).is_err());
}

#[test]
fn a_dropped_defence_is_named() {
    for dropped in 0..3 {
        let mut proof = double_threats();
        let (defence, _) = proof.nodes[1].replies.remove(dropped);
        let expected = format!("after j10 k10: the defence {defence} has no answer");
        assert_eq!(proof.verify().unwrap_err().to_string(), expected);
    }
    for dropped in 1..5 {
        let mut proof = three();
        let (defence, _) = proof.nodes[2].replies.remove(dropped);
        // The answer to a pass takes k8 and threatens g8 and l8; f8 is outside its zone.
        let expected = (defence != turn("f8")).then_some(Cause::Unanswered(defence));
        assert_eq!(proof.verify().err().map(|flaw| flaw.cause), expected);
    }
}

#[test]
fn a_moved_stone_is_caught() {
    for (play, expected) in [
        ("c6 h10", IllegalTurn::Taken(Point::new(7, 9)).into()),
        ("c6 c6", IllegalTurn::Taken(Point::new(2, 5)).into()),
        ("c6 z30", IllegalTurn::OffBoard(Point::new(25, 29), Game::CONNECT6.size()).into()),
        ("c6 f3 f4", IllegalTurn::StoneCount { played: 3, due: 2 }.into()),
        ("pass", IllegalTurn::StoneCount { played: 0, due: 2 }.into()),
        ("c6 f4", Cause::Unanswered(turn("c1 c7"))),
    ] {
        let mut proof = double_threats();
        proof.nodes[0].play = turn(play);
        assert_eq!(cause(&proof), expected, "{play}");
    }
}

#[test]
fn a_counter_threat_made_by_a_block_is_caught() {
    let flaw = with_stones(double_threats(), "m11 m12 m13", Color::White).verify().unwrap_err();
    assert_eq!(flaw.line, ["j10 k10", "g10 m10", "c6 f3"].map(turn));
    assert_matches!(flaw.cause, Cause::CounterThreat(_));
}

#[test]
fn a_zone_holds_the_free_stones_that_make_a_counter_threat_with_forced_blocks() {
    let plain = first_level(&single_threat());
    assert!(plain.contains(&turn("j10")) && plain.contains(&turn("c7")) && !plain.contains(&turn("m13")));
    // White has two on column m, the proof forces a third at m10, and a free stone would make four.
    let wary = first_level(&with_stones(single_threat(), "m11 m12", Color::White));
    let added: Vec<Turn> = wary.into_iter().filter(|stone| !plain.contains(stone)).collect();
    assert_eq!(added, ["m7", "m8", "m9", "m13", "m14", "m15"].map(turn));
    assert_matches!(cause(&single_threat()), Cause::Unanswered(defence) if defence.len() == 2);
}

#[test]
fn a_pass_does_not_stand_for_a_stone_that_makes_a_four() {
    assert_eq!(cause(&with_stones(three(), "o1 o2 o3", Color::White)), Cause::Unanswered(turn("o4")));
}

#[test]
fn a_false_length_is_caught() {
    for claimed in [0, 2, 4] {
        let proof = Proof { turns: claimed, ..double_threats() };
        assert_eq!(cause(&proof), Cause::WrongLength { claimed, longest: 3 });
    }
}

#[test]
fn a_false_attack_is_caught() {
    assert_eq!(cause(&Proof { attack: Attack::Vcf, ..single_threat() }), Cause::NotForcing(Attack::Vcf));
    assert_eq!(cause(&Proof { attack: Attack::Vcst, ..three() }), Cause::NotForcing(Attack::Vcst));
    let mut quiet = three();
    quiet.nodes[2].vcf = None;
    assert_eq!(cause(&quiet), Cause::NotForcing(Attack::Vct));
    assert_eq!(Proof { attack: Attack::Any, ..quiet }.verify(), Ok(()));
}

#[test]
fn the_defender_may_move_first() {
    let root = node("pass", &[("d5", 0)]);
    let mut proof =
        proof(Game::GOMOKU, ["d1 d2 d3 d4 h8 i8 j8", ""], Attack::Vcf, 2, &[node("k8", &[]), root]);
    proof.position = proof.position.with_to_move(Color::White);
    assert_eq!(proof.verify(), Ok(()));
    proof.nodes[1].play = turn("a1");
    assert_eq!(cause(&proof), Cause::OutOfTurn);
}

#[test]
fn an_overline_wins_only_where_the_rules_say() {
    let overline = |game| proof(game, ["a1 b1 c1 e1 f1", ""], Attack::Vcf, 1, &[node("d1", &[])]).verify();
    assert_eq!(overline(Game::GOMOKU), Ok(()));
    assert_eq!(overline(Game::GOMOKU_STANDARD).unwrap_err().cause, Cause::NotForcing(Attack::Vcf));
    assert_matches!(overline(Game::RENJU).unwrap_err().cause, Cause::Illegal(IllegalTurn::Forbidden(..)));
}

#[test]
fn a_forbidden_block_needs_no_answer() {
    let four = |game| {
        let mut proof = proof(game, ["f8 g8 h6 h7 c13", "d12 e11 f10"], Attack::Vcf, 2, &[node("g9", &[])]);
        (proof.position, proof.attacker) = (proof.position.with_to_move(Color::White), Color::White);
        proof
    };
    assert_eq!(four(Game::RENJU).verify(), Ok(()));
    assert_eq!(cause(&four(Game::GOMOKU)), Cause::Unanswered(turn("h8")));
}

#[test]
fn under_gravity_a_block_that_opens_a_line_needs_no_answer() {
    let stacked = |black| proof(Game::CONNECT4, [black, ""], Attack::Vcf, 2, &[node("c1", &[])]);
    assert_eq!(cause(&stacked("a1 b1")), Cause::Unanswered(turn("d1")));
    let opened =
        with_stones(with_stones(stacked("a1 b1 g1"), "e1 f1", Color::White), "e2 f2 g2", Color::Black);
    assert_eq!(opened.verify(), Ok(()));
}

#[test]
fn a_full_board_is_a_draw() {
    let game = "connect(3,1,3,1,1)".parse().unwrap();
    assert_eq!(cause(&proof(game, ["a1", "b1"], Attack::Any, 2, &[node("c1", &[])])), Cause::Drawn);
}

#[test]
fn a_crafted_proof_ends_in_a_flaw() {
    let big = Game::GOMOKU.with_size("59".parse().unwrap());
    assert_eq!(cause(&proof(big, ["a1", ""], Attack::Any, 1, &[])), Cause::NoNodes);
    assert_eq!(
        cause(&proof(big, ["a1", ""], Attack::Any, 1, &[node("a2", &[("a3", 0)])])),
        Cause::BadReference(0)
    );

    let apart = big.size().points().filter(|point| point.x() % 2 == 0 && point.y() % 2 == 0);
    let mut chain = proof(big, ["b2", ""], Attack::Any, 1, &[node("b4", &[])]);
    for (child, point) in (0..).zip(apart) {
        chain.nodes.push(node(&point.to_string(), &[("pass", child)]));
    }
    assert_eq!(cause(&chain), Cause::TooLarge("the length of a branch"));
    assert_eq!(double_threats().verify_within(1000).unwrap_err().cause, Cause::TooLarge("work"));
}
