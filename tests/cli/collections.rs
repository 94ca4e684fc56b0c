//! The shipped collections, and the mining that makes them.

use serde_json::json;
use sixfold::formats::{ReadOptions, read};
use sixfold::game::{Attack, Color};

use crate::{FORK, sixfold};

/// Makes the limit the same on every machine.
const NODES: [&str; 2] = ["--nodes", "50000000"];

#[test]
fn every_shipped_puzzle_is_sound() {
    let files =
        std::fs::read_dir("puzzles").unwrap().map(|entry| entry.unwrap().path().display().to_string());
    let files: Vec<_> =
        files.filter(|path| path.ends_with(".yaml") && !path.ends_with("faults.yaml")).collect();
    let args: Vec<_> =
        ["validate", "--json"].into_iter().chain(NODES).chain(files.iter().map(String::as_str)).collect();
    let reports = sixfold(&args, "").lines();
    assert!(reports.len() >= 300);
    reports.iter().for_each(|report| assert_eq!(report["status"], "sound", "{report}"));
}

/// Proving them takes too long for a test.
#[test]
fn the_published_results_ask_for_any_win_by_black() {
    for (name, to_move) in [("leaving-the-fight", Color::Black), ("connect-6-2-3", Color::White)] {
        let path = format!("puzzles/published/{name}.yaml");
        let puzzle = read(&path, &std::fs::read(&path).unwrap(), ReadOptions::default())[0].puzzle().unwrap();
        assert_eq!((puzzle.position.stone_count(), puzzle.position.to_move()), (3, to_move));
        assert_eq!((puzzle.attacker, puzzle.attack), (Color::Black, Some(Attack::Any)));
    }
}

#[test]
fn each_faulty_puzzle_shows_the_fault_that_it_is_named_for() {
    for report in sixfold(&["validate", "puzzles/faults.yaml", "--json"], "").lines() {
        let warnings = report["warnings"].as_array().unwrap();
        assert!(
            report["status"] == report["id"] || warnings.iter().any(|w| w["kind"] == report["id"]),
            "{report}"
        );
    }
    let strict = sixfold(&["validate", "puzzles/faults.yaml", "--json", "--unique", "line"], "").lines();
    assert!(strict.iter().any(|report| report["id"] == "dual" && report["status"] == "dual"));
}

#[test]
fn threads_and_memory_change_no_verdict() {
    let solve = |limits: &[&str]| {
        let run = sixfold(&[&["solve", "puzzles/starter.yaml", "--json"], limits].concat(), "");
        ["id", "verdict", "turns", "shortest"].map(|name| run.field(name))
    };
    assert_eq!(solve(&["--threads", "1"]), solve(&["--threads", "3", "--memory", "1"]));
}

#[test]
fn mining_finds_a_puzzle_once_and_marks_a_miss() {
    let options = ["mine", "--game", "connect(6,3,4,1,1)", "--min-turns", "2"];
    // Black overlooks c1 twice. The second game is the first one's mirror image.
    let run = sixfold(&options, "b1 f1 d1 a3 f3 b2 f2\nb3 f3 d3 a1 f1 b2 f2\n");
    let mined = read("mined.yaml", run.out.as_bytes(), ReadOptions::default());
    let [puzzle] = &mined.iter().map(|record| record.puzzle().unwrap()).collect::<Vec<_>>()[..] else {
        panic!("{}", run.out)
    };
    assert_eq!((puzzle.id.as_str(), puzzle.win_in), ("1-5", Some(2)));
    assert!(puzzle.notes.tags.iter().any(|tag| tag == "missed"));
    assert!(puzzle.notes.source.as_ref().unwrap().ends_with("game 1, turn 5"));
    assert_eq!(sixfold(&["validate", "--json"], &run.out).field("status"), json!(["sound"]));
    let themed = sixfold(&[&options[..], &["--theme", "under-threat"]].concat(), "b1 f1 d1 a3 f3\n");
    assert_eq!(themed.out, "puzzles: []\n");
}

#[test]
fn a_mined_position_keeps_its_id_and_credit() {
    let run = sixfold(&["mine", "--min-turns", "2"], format!("{{id: fork, source: a book, {FORK}}}"));
    let puzzle = read("mined.yaml", run.out.as_bytes(), ReadOptions::default())[0].puzzle().unwrap();
    assert_eq!((puzzle.id.as_str(), puzzle.notes.source.as_deref()), ("fork", Some("a book")));
}
