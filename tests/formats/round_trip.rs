//! What is written reads back the same.

use sixfold::formats::{Entry, sgf, write_json, write_yaml};
use sixfold::game::Turn;

use super::*;

/// Every field, every game, and text that each format has to escape.
pub const AWKWARD: &str = r#"
puzzles:
  - id: "a]b\\"
    moves: j10 k11 i9
    title: "(;B[aa]) \\] \e[2J \x9b <b>"
    author: "null"
    comment: "two\n\n\tlines \\\n\r"
    tags: ["1", "a, b"]
    difficulty: hard
    solution: [[l12], [m13], [a1, a2, a3]]
    meta: {black: 甲, white: 7, event: "", deep: {list: [1, 2.5, ~]}}
  - {game: renju, moves: h8 pass, attacker: white, solution: [i9, pass], attack: vct, win_in: 4}
  - {game: connect4, size: 4x2, board: ["....", "XO.."], to_move: black, solution: 33}
  - {game: "connect(6,5,4,2,3)", moves: a1 b1 c2 d4 e5}
  - {size: 59, black: [bg59, a1], white: [aa30], to_move: white, solution: [b2 c3]}
  - {game: gomoku-standard, size: 40x30, black: [an30, a1], to_move: black}
  - {game: gomoku, size: 20, moves: t1}
  - {black: [], to_move: white}
  - {moves: []}
"#;

pub fn as_yaml(puzzles: &[Puzzle]) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_yaml(&puzzles.iter().map(Entry::from).collect::<Vec<_>>(), &mut bytes).unwrap();
    bytes
}

fn as_json(puzzles: &[Puzzle]) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_json(&puzzles.iter().map(Entry::from).collect::<Vec<_>>(), &mut bytes).unwrap();
    bytes
}

fn as_sgf(puzzles: &[Puzzle]) -> Vec<u8> {
    puzzles.iter().flat_map(|puzzle| sgf(puzzle, &[]).unwrap().into_bytes()).collect()
}

#[test]
fn every_format_reads_back_what_was_written() {
    let files = [AWKWARD, LITTLE_GOLEM, NCTU, CONTEST, TABLE, PROBLEM].map(Vec::from);
    for file in files.into_iter().chain([library()]) {
        let original = games(file, ReadOptions::default());
        for write in [as_yaml, as_json, as_sgf] {
            assert_eq!(games(write(&original), ReadOptions::default()), original);
        }
        assert!(!String::from_utf8(as_sgf(&original)).unwrap().contains(['\x1b', '\u{9b}', '\r']));
    }
}

#[test]
fn single_stones_of_a_solution_stay_turns_of_their_own() {
    let original = games("{moves: j10, solution: [[a1], [], [b2]]}", ReadOptions::default());
    assert_eq!(games(as_yaml(&original), ReadOptions::default())[0].solution.len(), 3);
}

#[test]
fn variations_and_comments_come_back_by_way_of_yaml() {
    let by_yaml = |file: &[u8]| {
        let yaml = as_yaml(&games(file, ReadOptions::default()));
        String::from_utf8(as_sgf(&games(yaml, ReadOptions::default()))).unwrap()
    };
    assert!(by_yaml(NCTU.as_bytes()).ends_with(&format!("{}\n", &NCTU[2..])));
    assert!(by_yaml(&library()).contains(r"(;W[ig]C[a\]b];B[cn])(;W[];B[aa]C[old])"));
}

#[test]
fn a_kept_tree_gives_way_to_an_edited_position() {
    let mut edited = games(NCTU, ReadOptions::default());
    edited[0].solution = vec!["a1 b1".parse().unwrap()];
    assert_eq!(games(as_sgf(&edited), ReadOptions::default()), edited);
}

#[test]
fn variations_fork_where_they_differ() {
    let puzzle =
        games("{game: gomoku, black: [h8], to_move: white, solution: [a15]}", ReadOptions::default());
    let line = |turns: &str| turns.split(' ').map(|turn| turn.parse().unwrap()).collect::<Vec<Turn>>();
    let text = sgf(&puzzle[0], &["b15 c15", "a15 b14 c13", "a15 d12"].map(line)).unwrap();
    assert!(
        text.replace('\n', "").ends_with("AB[hh]PL[W](;W[aa](;B[bb];W[cc])(;B[dd]))(;W[ba];B[ca]))"),
        "{text}"
    );
    assert_eq!(games(text, ReadOptions::default()), puzzle);
}
