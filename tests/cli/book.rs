//! The proof book.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use rusqlite::Connection;
use serde_json::json;
use tempfile::tempdir;

use crate::{FORK, Run, THREES, command, sixfold};

const STARTER: &str = "puzzles/starter.yaml";

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn with_book(book: &Path, args: &[&str], stdin: &str) -> Run {
    sixfold(&[args, &["--json", "--threads", "1", "--book", text(book)]].concat(), stdin)
}

fn nodes(run: &Run) -> Vec<u64> {
    run.lines().iter().map(|line| line["nodes"].as_u64().unwrap()).collect()
}

fn verify(book: &Path) -> Run {
    sixfold(&["book", "verify", text(book)], "")
}

fn rows(book: &Path) -> i64 {
    Connection::open(book).unwrap().query_row("SELECT count(*) FROM results", [], |row| row.get(0)).unwrap()
}

#[test]
fn validating_again_searches_only_what_changed() {
    let folder = tempdir().unwrap();
    let book = folder.path().join("book.db");
    let args = ["validate", STARTER, "puzzles/faults.yaml"];
    let plain = sixfold(&[&args[..], &["--json", "--threads", "1"]].concat(), "");
    let (first, again) = (with_book(&book, &args, ""), with_book(&book, &args, ""));
    for field in ["status", "turns", "all_keys"] {
        assert_eq!(first.field(field), plain.field(field), "{field}");
    }
    for field in ["status", "turns", "keys", "line", "faults", "warnings"] {
        assert_eq!(again.field(field), first.field(field), "{field}");
    }
    assert!(nodes(&again).iter().all(|&nodes| nodes == 0), "{}", again.out);
    let edited = with_book(&book, &["validate", STARTER, "-"], &format!("{{attack: vcf, moves: {THREES}}}"));
    assert_eq!(nodes(&edited).iter().rposition(|&nodes| nodes > 0), Some(nodes(&edited).len() - 1));
    assert_eq!(nodes(&edited).iter().filter(|&&nodes| nodes > 0).count(), 1);
    let checked = verify(&book);
    assert_eq!(checked.code, 0, "{}", checked.out);
}

#[test]
fn a_result_serves_only_the_questions_that_it_answers() {
    let folder = tempdir().unwrap();
    let book = folder.path().join("book.db");
    // Black's h8 makes a four and a three. With one node to spend, only the book can know anything.
    let ask = |fields: &str, nodes: &str| {
        let puzzle = format!("{{black: [e8, f8, g8, h6, h7], white: [d8], to_move: black, {fields}}}");
        let run = with_book(&book, &["solve", "--first", "--nodes", nodes], &puzzle);
        run.lines()[0]["verdict"].as_str().unwrap().to_owned()
    };
    assert_eq!(ask("game: gomoku, attack: vct, win_in: 3", "100000"), "win");
    assert_eq!(ask("game: gomoku, attack: vct, win_in: 2", "100000"), "no-win");
    for (fields, verdict) in [
        ("game: gomoku, attack: any", "win"),
        ("game: gomoku, attack: vct, win_in: 9", "win"),
        ("game: gomoku, attack: vcf, win_in: 2", "no-win"),
        ("game: gomoku, attack: vcf, win_in: 3", "unknown"),
        ("game: gomoku, attack: any, win_in: 2", "unknown"),
        ("game: renju, attack: vct", "unknown"),
        ("game: gomoku, size: 20, attack: vct", "unknown"),
        ("game: gomoku, attack: vct, attacker: white", "unknown"),
    ] {
        assert_eq!(ask(fields, "0"), verdict, "{fields}");
    }
}

#[test]
fn widening_names_the_same_attack_with_a_book() {
    let folder = tempdir().unwrap();
    let book = folder.path().join("book.db");
    let puzzles = "- {game: gomoku, black: e8 f8 g8 h6 h7, white: d8, to_move: black}
- {game: gomoku, black: h8 i8 j10 j11, white: a1, to_move: black, win_in: 3}";
    with_book(&book, &["solve", "--attack", "vct"], puzzles);
    assert_eq!(with_book(&book, &["solve"], puzzles).field("attack"), json!(["vcf", "vct"]));
    let again = with_book(&book, &["solve"], puzzles);
    assert_eq!((again.field("attack"), nodes(&again)), (json!(["vcf", "vct"]), vec![0, 0]));
}

#[test]
fn a_mirror_image_gets_the_mirrored_line_and_a_valid_proof() {
    let folder = tempdir().unwrap();
    let (book, proofs) = (folder.path().join("book.db"), folder.path().join("proofs"));
    let puzzle = |black: &str, white: &str| {
        format!("{{game: gomoku, attack: vcf, black: {black}, white: {white}, to_move: black}}")
    };
    let first = with_book(&book, &["solve"], &puzzle("c3 d3 e3 f5 f4", "b3 f7"));
    assert_eq!(first.lines()[0]["line"][0], json!(["f3"]));
    let quarter_turn = puzzle("c13 c12 c11 e10 d10", "c14 g10");
    let turned = with_book(&book, &["solve", "--proof", text(&proofs)], &quarter_turn);
    assert_eq!((nodes(&turned), &turned.lines()[0]["line"][0]), (vec![0], &json!(["c10"])));
    assert_eq!(sixfold(&["verify", text(&proofs)], "").code, 0);
}

#[test]
fn verify_finds_and_drops_each_kind_of_false_result() {
    for forgery in [
        "UPDATE results SET kind = 'no-win' WHERE kind = 'shortest'",
        r#"UPDATE results SET proof = replace(proof, '"play":"', '"play":"a3 ') WHERE kind = 'shortest'"#,
        "UPDATE results SET proof = NULL",
        "UPDATE results SET answer = 'z9' WHERE kind = 'shortest'",
        "UPDATE results SET answer = '' WHERE kind = 'keys'",
        "UPDATE results SET kind = 'turn-not-forcing' WHERE kind = 'turn-wins'",
        "UPDATE results SET turn = 'z9' WHERE kind = 'turn-wins'",
        "UPDATE results SET position = 'x'",
    ] {
        let folder = tempdir().unwrap();
        let book = folder.path().join("book.db");
        assert_eq!(with_book(&book, &["validate"], &format!("{{{FORK}, solution: [c1]}}")).code, 0);
        assert!(Connection::open(&book).unwrap().execute(forgery, []).unwrap() > 0, "{forgery}");
        assert_eq!(sixfold(&["book", "verify", "--drop-invalid", text(&book)], "").code, 1, "{forgery}");
        assert_eq!(verify(&book).code, 0, "{forgery}");
    }
}

#[test]
fn another_version_s_disproof_waits_for_a_search_to_confirm_it() {
    let folder = tempdir().unwrap();
    let book = folder.path().join("book.db");
    let ask = |nodes| with_book(&book, &["solve", "--moves", "j10", "--attack", "vcf", "--nodes", nodes], "");
    ask("1000");
    Connection::open(&book).unwrap().execute("UPDATE results SET solver = '0.0.1'", []).unwrap();
    assert_eq!(ask("0").field("verdict"), json!(["unknown"]));
    assert_eq!(verify(&book).code, 0);
    assert_eq!(ask("0").field("verdict"), json!(["no-win"]));
}

#[test]
fn books_merge() {
    let folder = tempdir().unwrap();
    let [one, other, both] = ["one", "other", "both"].map(|name| folder.path().join(name));
    with_book(&one, &["solve", STARTER], "");
    with_book(&other, &["solve"], &format!("{{{FORK}}}"));
    let merge = || sixfold(&["book", "merge", text(&one), text(&other), "--into", text(&both)], "").out;
    assert_eq!(merge(), format!("{} results added\n", rows(&one) + rows(&other)));
    assert_eq!(merge(), "0 results added\n");
    assert!(
        nodes(&with_book(&both, &["solve", STARTER, "-"], &format!("{{{FORK}}}"))).iter().all(|&n| n == 0)
    );
    assert_eq!(sixfold(&["book", "merge", text(&both), "--into", text(&both)], "").out, "0 results added\n");
}

#[test]
fn two_writers_that_are_killed_lose_nothing_that_they_answered() {
    let folder = tempdir().unwrap();
    let book = folder.path().join("book.db");
    let request = |side: usize, n: usize| {
        let stone = format!("{}{}", char::from(b'a' + (n % 19) as u8), 1 + n / 19);
        let position =
            json!({"black": [stone], "white": [(["a19", "b19"][side])], "to_move": "black", "attack": "vcf"});
        format!("{}\n", json!({"position": position}))
    };
    let mut writers = [0, 1].map(|_| command(&["serve", "--book", text(&book)]).spawn().unwrap());
    for (side, writer) in writers.iter_mut().enumerate() {
        let requests: String = (0..300).map(|n| request(side, n)).collect();
        writer.stdin.as_mut().unwrap().write_all(requests.as_bytes()).unwrap();
    }
    for writer in &mut writers {
        assert_eq!(BufReader::new(writer.stdout.as_mut().unwrap()).lines().take(100).count(), 100);
        writer.kill().unwrap();
        writer.wait().unwrap();
    }
    let answered: String = (0..200).map(|n| request(n % 2, n / 2)).collect();
    let again = sixfold(&["serve", "--nodes", "0", "--book", text(&book)], answered).lines();
    assert_eq!(again.iter().filter(|line| line["result"]["verdict"] == "no-win").count(), 200);
    assert_eq!(verify(&book).code, 0);
}

#[test]
fn a_file_that_is_no_book_of_this_version_is_left_alone() {
    let folder = tempdir().unwrap();
    let [yaml, byte, other, later] = ["yaml", "byte", "other", "later"].map(|name| folder.path().join(name));
    std::fs::copy(STARTER, &yaml).unwrap();
    std::fs::write(&byte, "x").unwrap();
    Connection::open(&other).unwrap().execute("CREATE TABLE mine (x)", []).unwrap();
    with_book(&later, &["solve", "--moves", "j10", "--attack", "vcf"], "");
    Connection::open(&later).unwrap().pragma_update(None, "user_version", 2).unwrap();
    for (path, cause) in [
        (yaml, "not a database"),
        (byte, "not a proof book"),
        (other, "not a proof book"),
        (later, "version 2"),
    ] {
        let before = std::fs::read(&path).unwrap();
        let run = with_book(&path, &["solve", STARTER], "");
        assert!(run.code == 2 && run.err.contains(cause), "{}", run.err);
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}

#[test]
fn no_output_replaces_the_book() {
    let folder = tempdir().unwrap();
    let book = folder.path().join("book.db");
    for _new_or_not in 0..2 {
        let run = with_book(&book, &["validate", STARTER, "--junit", text(&book)], "");
        assert!(run.code == 2 && run.err.contains("will not be overwritten"), "{}", run.err);
        assert_eq!(with_book(&book, &["solve", STARTER], "").code, 0);
    }
}
