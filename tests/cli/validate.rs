//! Verdicts on small positions whose answers can be seen by eye.

use serde_json::{Value, json};

use crate::{FORK, THREES, sixfold};

fn report(fields: &str, options: &[&str]) -> (i32, Value) {
    let run = sixfold(&[&["validate", "--json"], options].concat(), format!("{{{fields}}}"));
    (run.code, run.lines().remove(0))
}

#[test]
fn stated_lengths_and_solutions_are_judged() {
    let cases = [
        ("win_in: 2, solution: [c1, a1, e1]", "sound", json!(null)),
        ("win_in: 1", "no-win", json!(null)),
        ("win_in: 3", "short", json!(null)),
        ("solution: [a3]", "wrong-solution", json!("not-forcing")),
        ("solution: [a1]", "wrong-solution", json!("refuted")),
        ("solution: [c1, b1]", "wrong-solution", json!("illegal")),
    ];
    for (claim, status, cause) in cases {
        let (code, report) = report(&format!("{FORK}, {claim}"), &[]);
        assert_eq!((&report["status"], &report["faults"][0]["cause"]), (&json!(status), &cause), "{claim}");
        assert_eq!(
            (code, report["keys"] == json!([["c1"]])),
            (i32::from(status != "sound"), status != "no-win")
        );
    }
}

#[test]
fn tries_come_with_their_refutations() {
    let tries = &report(FORK, &["--tries"]).1["tries"];
    assert!(tries.as_array().unwrap().contains(&json!({"turn": ["a1"], "refutation": ["c1"]})), "{tries}");
}

#[test]
fn mirror_images_are_one_key() {
    let (_, report) = report("game: 'connect(6,3,4,1,1)', black: [c1, d1], to_move: black", &["--all-keys"]);
    assert_eq!((&report["status"], &report["keys"]), (&json!("sound"), &json!([["b1"], ["e1"]])));
    assert_eq!(report["attack"], "any");
}

#[test]
fn a_defence_puzzle_needs_exactly_one_saving_turn() {
    let status = |stones: &str| {
        let task = "game: 'connect(6,3,4,1,1)', attack: vcf, attacker: black, to_move: white";
        report(&format!("{task}, {stones}"), &[]).1["status"].clone()
    };
    assert_eq!(status("black: [a1, b1, c1], solution: [d1]"), "sound");
    assert_eq!(status("black: [a1, b1, c1], solution: [e1]"), "wrong-solution");
    assert_eq!(status("black: [b1, c1, d1]"), "no-defence");
    assert_eq!(status("black: [b1, d1]"), "cooked");
}

#[test]
fn copies_are_duplicates_and_shifted_ones_are_warnings() {
    let file = "game: connect(7,3,4,1,1)\nattack: vcf\npuzzles:
- {id: first, black: [b1, d1], white: [f1], to_move: black}
- {white: [f3, d3], black: [b3], to_move: white}
- {black: [b2, d2], white: [f2], to_move: black}";
    let run = sixfold(&["validate", "--json"], file);
    assert_eq!(run.field("status"), json!(["sound", "duplicate", "sound"]));
    assert_eq!(run.field("warnings")[2], json!([{"kind": "shifted", "of": "first"}]));
}

#[test]
fn a_limit_gives_unsettled_and_never_sound() {
    let (code, report) = report("moves: j10 k11 i11", &["--nodes", "200"]);
    assert_eq!((code, &report["status"]), (3, &json!("unsettled")));
    assert!(report["message"].as_str().unwrap().contains("attack: vcf"));
    assert_eq!(self::report(&format!("moves: {THREES}"), &["--attack", "vcf"]).1["status"], "cooked");
}
