//! Seeded mutations of a file of each kind: nothing panics, and whatever reads can be drawn and written back.
//!
//! `SIXFOLD_MUTANTS` sets how many each file gets, and `SIXFOLD_SEED` which.

use std::{num::NonZeroI32, panic};

use fastrand::Rng;
use sixfold::formats::sgf;
use sixfold::game::Attack;
use sixfold::proof::ProofFile;
use sixfold::render;
use sixfold::search::{Budget, Options, Question, Solver};

use super::round_trip::{AWKWARD, as_yaml};
use super::*;

const WORDS: &str = "( ) [ ] { } ; , : \\ \" ' - # &a *a !t | \n \r \t \0 é 六 ● \u{feff} \u{2028} 0 1 -1 59 64 4294967295 \
    18446744073709551616 a0 a1 bg59 pass tt B[] W[] AB[aa:cc] AE[hh] PL[W] SZ[59] SZ[1] SZ[1:27] GM[511] XF[{}] \
    RU[connect4] RU[connect(3,3,3,2,2)] null renju connect4 moves board size puzzles";
const DIAGRAM: &str = "game: connect4\nsize: 4x3\nto_move: black\nboard: |\n  3 . . . .\n  2 . ○ + .\n  1 X ● O .\n    a b c d\n";
const JSON: &str = r#"{"game": "renju", "puzzles": [{"id": 1, "moves": [["h8"], []], "meta": {"a": [1]}}]}"#;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn mutate(seed: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    for _ in 0..rng.usize(1..=3) {
        let mut piece = |most: usize| {
            let start = rng.usize(..=bytes.len());
            start..bytes.len().min(start + rng.usize(..=most))
        };
        let (short, long) = (piece(2), piece(40));
        let (place, new) = match rng.usize(..6) {
            0 => (long, Vec::new()),
            1 => (short, bytes[long].to_vec()),
            2 => (short, vec![rng.u8(..)]),
            3 => (short.clone(), bytes[short].iter().map(|byte| byte ^ (1 << rng.u8(..3))).collect()),
            _ => (short, rng.choice(WORDS.split(' ').collect::<Vec<_>>()).unwrap().into()),
        };
        bytes.splice(place, new);
    }
    bytes
}

/// Runs `check` on the mutants of a file. It says whether one was accepted; some must be, and some not.
fn fuzz(seed: &[u8], check: fn(&[u8], &mut Rng) -> bool) {
    let (mut rng, mutants) = (Rng::with_seed(setting("SIXFOLD_SEED", 6)), setting("SIXFOLD_MUTANTS", 1000));
    let accepted = (0..mutants).filter(|_| {
        let (bytes, mut rng) = (mutate(seed, &mut rng), rng.fork());
        let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| check(&bytes, &mut rng)));
        outcome.unwrap_or_else(|_| panic!("on b\"{}\"", bytes.escape_ascii()))
    });
    assert!((1..mutants).contains(&(accepted.count() as u64)));
}

fn reads(bytes: &[u8], rng: &mut Rng) -> bool {
    let options = ReadOptions {
        game: rng.choice(Game::NAMED).filter(|_| rng.bool()),
        turn: NonZeroI32::new(rng.i32(-3..4)).filter(|_| rng.u8(..4) == 0),
        variations: rng.u8(..4) == 0,
        ..ReadOptions::default()
    };
    let records = read("input", bytes, options);
    let puzzles: Vec<Puzzle> = records.iter().filter_map(|record| record.game().ok()).collect();
    for puzzle in &puzzles {
        assert!(render::svg(&puzzle.position, &puzzle.solution).ends_with("</svg>\n"));
        assert_eq!(
            games(as_yaml(std::slice::from_ref(puzzle)), ReadOptions::default()),
            std::slice::from_ref(puzzle)
        );
        // JSON, in which SGF holds `meta`, has only text for keys.
        let meta =
            serde_json::to_string(&puzzle.notes.meta).ok().and_then(|json| serde_json::from_str(&json).ok());
        if meta.as_ref() == Some(&puzzle.notes.meta) {
            assert_eq!(
                games(sgf(puzzle, &[]).unwrap(), ReadOptions::default()),
                std::slice::from_ref(puzzle)
            );
        }
    }
    puzzles.len() == records.len()
}

#[test]
fn sgf_files() {
    let ours = sgf(&games(AWKWARD, ReadOptions::default())[0], &[]).unwrap();
    [&LITTLE_GOLEM.repeat(2), NCTU, PROBLEM, &ours].into_iter().for_each(|seed| fuzz(seed.as_bytes(), reads));
}

#[test]
fn other_game_records() {
    [CONTEST, PISKVORK, TABLE, "j10 i9 k12\nJ10,A0\n", "4455\n"]
        .into_iter()
        .for_each(|seed| fuzz(seed.as_bytes(), reads));
    fuzz(&library(), reads);
}

#[test]
fn puzzle_files() {
    [AWKWARD, DIAGRAM, JSON].into_iter().for_each(|seed| fuzz(seed.as_bytes(), reads));
}

#[test]
fn proof_files() {
    let positions = [
        ("moves: j10 a1 a19 k10 l10 s1 s19 j11 j12 a10 s10", Attack::Vcf),
        ("{game: renju, white: [h8, i8, g9, g10], black: [a1], to_move: white}", Attack::Vct),
        ("{game: connect4, moves: 4455}", Attack::Any),
    ];
    for (file, attack) in positions {
        let position = games(file, ReadOptions::default()).remove(0).position;
        let question = Question::new(&position, attack).within(3);
        let (proof, mut seed) =
            (Solver::new(Options::default()).prove(question, &Budget::unlimited()), Vec::new());
        proof.unwrap().unwrap().write_json("id", &mut seed).unwrap();
        fuzz(&seed, |bytes, _| ProofFile::read(bytes).is_ok_and(|file| file.proof.verify().is_ok()));
    }
}
