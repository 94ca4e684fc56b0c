//! The examples in the README and the manual.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

use crate::sixfold;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The fenced blocks of a language, from every page.
fn blocks(language: &str) -> Vec<String> {
    let manual = fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<PathBuf> = manual.filter(|path| path.extension().is_some_and(|e| e == "md")).collect();
    pages.sort();
    pages.push(format!("{ROOT}/README.md").into());
    let mut found = Vec::new();
    for text in pages.iter().map(|page| fs::read_to_string(page).unwrap()) {
        let fenced = text.split("```").skip(1).step_by(2);
        found.extend(
            fenced.filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.into())),
        );
    }
    assert!(!found.is_empty(), "no {language} examples");
    found
}

/// The exit status of a command line, run in a folder with `sixfold` on the path.
fn shell(folder: &Path, line: &str) -> Option<i32> {
    let bin = Path::new(env!("CARGO_BIN_EXE_sixfold")).parent().unwrap();
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    let output =
        Command::new("sh").args(["-c", line]).current_dir(folder).env("PATH", path).output().unwrap();
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    output.status.code()
}

/// A folder with the files that the examples take a reader to have.
fn desk() -> tempfile::TempDir {
    let desk = tempfile::tempdir().unwrap();
    let game = "j10 a1 a19 k10 l10 s1 s19 j11 j12 a10 s10 i10 j7 h10 j9 m10 n10";
    fs::write(desk.path().join("games.csv"), format!("id,moves\n1,{game}\n")).unwrap();
    let set_up = format!(
        "cp -r '{ROOT}/puzzles' . && cp puzzles/starter.yaml draft.yaml && mkdir records
         sixfold convert games.csv -o game.sgf
         sixfold match IA15 IA13 --game renju --games 2 -o records/two.yaml
         for book in desk laptop; do sixfold solve draft.yaml --book $book.db; done"
    );
    assert_eq!(shell(desk.path(), &format!("set -e\n{set_up}")), Some(0));
    desk
}

#[test]
fn every_command_runs() {
    let (desk, scripts) = (desk(), blocks("sh"));
    let commands =
        scripts.iter().flat_map(|script| script.lines()).filter(|line| line.starts_with("sixfold "));
    for command in commands {
        let status = i32::from(command.contains("faults.yaml"));
        assert_eq!(shell(desk.path(), command), Some(status), "{command}");
    }
}

#[test]
fn every_puzzle_file_is_solved() {
    for file in blocks("yaml") {
        let run = sixfold(&["solve"], &file);
        assert_eq!((run.code, run.err.as_str()), (0, ""), "{file}");
    }
}

#[test]
fn the_solved_puzzle_is_what_solve_prints() {
    let printed = sixfold(&["solve", &format!("{ROOT}/puzzles/starter.yaml")], "").out;
    let shown = blocks("text").pop().unwrap();
    for line in shown.lines() {
        assert!(printed.lines().any(|whole| whole.starts_with(line)), "{line}");
    }
}

#[test]
fn serve_answers_as_shown() {
    let dialogue = blocks("text").into_iter().find(|block| block.starts_with("> ")).unwrap();
    let side =
        |mark| -> String { dialogue.split_inclusive('\n').filter_map(|l| l.strip_prefix(mark)).collect() };
    assert_eq!(sixfold(&["serve"], side("> ")).out, side("< "));
}

#[test]
fn the_query_finds_a_win_under_the_key_shown() {
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("proofs.db");
    let puzzle = "{game: gomoku, attack: vcf, black: [c3, c4, c5, d6, e6], white: [c2, g6], to_move: black}";
    let run = sixfold(&["solve", "--json", "--book", book.to_str().unwrap()], puzzle);
    let key = blocks("text").into_iter().find(|block| block.starts_with("gomoku/")).unwrap();
    let book = rusqlite::Connection::open(book).unwrap();
    let turns: i64 = book.query_row(&blocks("sql")[0], [key.trim()], |row| row.get(0)).unwrap();
    assert_eq!(run.lines()[0]["turns"], turns);
}

/// `.ci/run` compiles and runs that program.
#[test]
fn the_c_snippet_is_taken_from_the_example() {
    let program = fs::read_to_string(format!("{ROOT}/bindings/c/example.c")).unwrap();
    for line in blocks("c")[0].lines() {
        assert!(program.contains(line.trim()), "{line}");
    }
}
