//! Files as people write them, and bad ones.

use serde_json::json;
use sixfold::formats::{Entry, ReadOptions, read, write_json, write_yaml};
use sixfold::puzzle::Puzzle;

use crate::{FORK, sixfold};

fn puzzles(bytes: impl AsRef<[u8]>) -> Vec<Puzzle> {
    read("input", bytes.as_ref(), ReadOptions::default())
        .iter()
        .map(|record| record.puzzle().unwrap())
        .collect()
}

#[test]
fn every_spelling_gives_the_same_position() {
    let clean = "size: 7x3\nblack: [b1]\nwhite: [c2, d3]\nto_move: black\n";
    let drawn =
        |rows: &str| format!("size: 7x3\nto_move: black\nboard: |2\n  {}\n", rows.replace('/', "\n  "));
    let spellings = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        format!("# old Mac\n{clean}").replace('\n', "\r"),
        clean.to_uppercase(),
        "{size: 7x3, moves: b1c2d3}".to_owned(),
        "puzzles:\n- moves: B1, C2, D3\nsize: 7x3".to_owned(),
        "---\nsize: 7x3\nmeta: &m {a: 1}\npuzzles:\n- {moves: [b1, c2 d3], meta: *m}\n...\n".to_owned(),
        r#"{"puzzles": [{"id": 7, "moves": [["b1"], ["c2", "d3"]]}], "size": "7x3"}"#.to_owned(),
        "Club night\ngame;size;moves\nconnect6;7x3;b1,c2,d3\n;\n".to_owned(),
        drawn("...O.../..O..../.X....."),
        drawn("  A B C D E F G/3 + + + ○ + + + 3/2 + + ○ + + + + 2/1 + ● + + + + + 1"),
        drawn("+-----+/3|. . o|/2|. o .|/1|x . .|/+-----+/  b c d"),
    ];
    let expected = &puzzles(clean)[0].position;
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(&puzzles(utf16)[0].position, expected);
    for spelling in spellings {
        assert_eq!(
            puzzles(&spelling).iter().map(|p| &p.position).collect::<Vec<_>>(),
            [expected],
            "{spelling}"
        );
    }
}

#[test]
fn numbers_keep_their_spelling() {
    let read = puzzles("id: 1.10\nmoves: j10\n---\ngame: connect4\nmoves: 111111222222333333555555\n");
    assert_eq!((read[0].id.as_str(), read[1].id.as_str(), read[1].position.stone_count()), ("1.10", "2", 24));
}

#[test]
fn a_bad_puzzle_is_named_with_its_line_and_the_rest_go_on() {
    let cases = [
        ("white: [t1]", "t1 is off the 19x19 board"),
        ("white: [a1, a1]", "a1 is taken twice"),
        ("black: a1 a2 a3 a4 a5 a6", "already won"),
        ("blak: [a1]", "unknown field \"blak\""),
        ("game: chess", "\"chess\" is not a game"),
        ("moves: j10 k11", "turn 2: the turn has 1 stone"),
        ("board: X . O", "the diagram is 3x1"),
        ("black: [a1, a2", "bad YAML"),
    ];
    for (field, cause) in cases {
        let file = format!("to_move: black\npuzzles:\n  - id: bad\n    {field}\n  - {{id: good, {FORK}}}\n");
        let run = sixfold(&["solve", "--json"], file);
        assert!(
            run.err.starts_with("error: standard input:4: puzzle bad: ") && run.err.contains(cause),
            "{}",
            run.err
        );
        assert_eq!(
            (run.code, run.field("id"), run.field("verdict")),
            (2, json!(["bad", "good"]), json!([null, "win"]))
        );
    }
}

#[test]
fn no_puzzle_is_dropped_in_silence() {
    let tabs = "moves: j10\n---\npuzzles:\n\t- moves: j10\n";
    let twice = r#"{"puzzles": [{"moves": "j10"}], "puzzles": [{"moves": "a1"}]}"#;
    for (file, cause) in [(tabs, ":4: bad YAML"), (twice, "puzzles is given twice")] {
        let run = sixfold(&["analyze"], file);
        assert!(run.code == 2 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn nothing_to_read_is_bad_input() {
    for run in [sixfold(&["validate"], "# empty\n"), sixfold(&["solve", "no-such-file.yaml"], "")] {
        assert_eq!((run.code, run.err.lines().count()), (2, 1), "{}", run.err);
    }
}

#[test]
fn a_written_collection_reads_back_the_same() {
    let original = puzzles(
        r#"
author: "true"
puzzles:
  - {id: "007", moves: j10 k11 i9, tags: ["1", "null", "a, b"], comment: "two\n\n  lines\n\n", meta: {n: [1, 2]}}
  - {id: "- x", game: renju, moves: h8 pass, attacker: white, solution: [i9, pass], title: "a\u2028b"}
  - {game: connect4, size: 4x2, board: ["....", "XO.."], to_move: black, win_in: 3, solution: 33}
  - {game: "connect(6,5,4,1,1)", black: [a1], to_move: white, attack: vct, tags: [plain], comment: "a\nb\n"}
"#,
    );
    let entries: Vec<Entry> = original.iter().map(Entry::from).collect();
    let (mut yaml, mut json) = (Vec::new(), Vec::new());
    write_yaml(&entries, &mut yaml).unwrap();
    write_json(&entries, &mut json).unwrap();
    assert_eq!(puzzles(yaml), original);
    assert_eq!(puzzles(json), original);
}
