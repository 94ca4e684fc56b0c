//! Snapshots of what a person sees.

use insta::assert_snapshot;

use crate::{FORK, THREES, sixfold};

#[test]
fn solve_draws_the_line_and_says_what_is_proven() {
    let run = sixfold(&["solve"], format!("{{id: fork, {FORK}}}"));
    assert_eq!(run.code, 0);
    let without_cost = run.out.rsplit_once(" [").unwrap().0;
    // Either end of the open three is as long a defence.
    let lines: Vec<_> =
        without_cost.lines().filter(|line| !line.contains("a1") && !line.contains("e1")).collect();
    assert_snapshot!(lines.join("\n").replace("O2", "..").replace("X3", ".."));
}

#[test]
fn analyze_lists_threats_and_formations() {
    assert_snapshot!(sixfold(&["analyze", "--moves", &format!("{THREES} m10 c3")], "").out);
}

#[test]
fn validate_gives_each_status_and_a_summary() {
    let run = sixfold(&["validate", "puzzles/faults.yaml"], "");
    // The evidence after the status may be any of several equally good lines.
    let heads: Vec<_> =
        run.out.lines().map(|line| line.splitn(3, ": ").take(2).collect::<Vec<_>>()).collect();
    let heads =
        heads.iter().map(|head| if head[0].starts_with(' ') { head[0].to_owned() } else { head.join(": ") });
    assert_snapshot!(heads.collect::<Vec<_>>().join("\n"));
}

#[test]
fn match_gives_the_same_score_on_any_number_of_threads() {
    let args = ["match", "IA15", "IA13", "--game", "connect4", "--games", "5000", "--seed", "1", "--threads"];
    let [one, three] = ["1", "3"].map(|threads| sixfold(&[&args[..], &[threads]].concat(), ""));
    assert_eq!((one.code, &one.out), (0, &three.out));
    assert_snapshot!(one.out);
}

#[test]
fn a_position_that_neither_side_wins_is_a_draw() {
    let run = sixfold(&["solve", "--game", "connect(3,3,3,1,1)", "--moves", "b2"], "");
    assert!(run.out.contains("A draw"), "{}", run.out);
}

#[test]
fn an_id_cannot_steer_the_terminal() {
    let run = sixfold(&["solve"], format!(r#"[{{id: "a\e[2Jb", {FORK}}}, {{id: "c\ad"}}]"#));
    assert!(run.out.contains(r"a\u{1b}[2Jb") && run.err.contains(r"c\u{7}d"), "{}{}", run.out, run.err);
}

#[test]
fn schema_completions_and_bench_print() {
    let schema: serde_json::Value = serde_json::from_str(&sixfold(&["schema"], "").out).unwrap();
    let error = sixfold(&["solve"], "nonsense: 1").err;
    let mut read: Vec<_> = error.trim().split_once("the fields are ").unwrap().1.split(", ").collect();
    read.push("$schema");
    read.sort_unstable();
    let described: Vec<_> =
        schema["definitions"]["puzzle"]["properties"].as_object().unwrap().keys().collect();
    assert_eq!(described, read);

    assert!(sixfold(&["completions", "bash"], "").out.contains("--all-keys"));
    let signature = || sixfold(&["bench"], "").out.lines().last().unwrap().to_owned();
    assert!(signature().starts_with("signature: "));
    assert_eq!(signature(), signature());
}
