//! Every format, in and out, and what a page plays from, through the library.

mod fuzz;
mod limits;
mod playbook;
mod records;
mod round_trip;

use sixfold::formats::{ReadOptions, Record, read};
use sixfold::game::{Color, Game};
use sixfold::puzzle::Puzzle;

/// One Connect6 game, which is not its own mirror image, in each of its formats.
const LITTLE_GOLEM: &str = "(;FF[4]EV[null]PB[a]PW[b];B[j10];W[i9k12];B[c4s19])";
const NCTU: &str = "(;GM[511];B[JJ];W[II];W[KL](;B[CD];B[SS])(;B[AA]C[worse];B[AB]))";
const CONTEST: &str =
    "{[C6][红队][蓝队][后手胜][2021.05.02 10:00 上海][决赛];B(J,10);W(I,9)MARK[-1];W(K,12);B(C,4);B(S,19)}";
const TABLE: &str = "game_id,moves\n7,\"j10,i9,k12,c4,s19\"\n";
const PISKVORK: &str = "Piskvorky 15x15, 11:11, 1\n8,8,0\n9,7,120\n3,14,9\none.zip\ntwo.zip\n-1\n";
const PROBLEM: &str = "(;GM[4]SZ[15]RU[Renju]GN[Fours]AB[aa:ab][hh]AW[ig]PL[W];W[cn];B[](;W[cm])(;W[dd]))";

/// The game of `PISKVORK`, after a root with a comment, with a label, a variation and a pass.
fn library() -> Vec<u8> {
    let nodes: [&[u8]; 7] = [
        b"\x00\x08top\0",
        b"\x78\x00",
        b"\x11\xc3\x00\x01A\0",
        b"\x69\x88\x08a]b\0\0",
        b"\xd3\x40",
        b"\x00\x00",
        b"\x01\x60old\x80",
    ];
    [&b"\xffRenLib\xff\x03\x04"[..], &[0xff; 10], &nodes.concat()].concat()
}

fn playing(game: Game) -> ReadOptions {
    ReadOptions { game: Some(game), ..ReadOptions::default() }
}

fn games(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Vec<Puzzle> {
    read("input", bytes.as_ref(), options).iter().map(|record| record.game().unwrap()).collect()
}

/// Each record's stones, as `black / white`, or its error.
fn outcomes(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Vec<String> {
    let stones = |puzzle: Puzzle| {
        let side = |color| {
            puzzle.position.stones(color).map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
        };
        Color::ALL.map(side).join(" / ")
    };
    let outcome = |record: &Record| record.game().map_or_else(|error| error.to_string(), stones);
    read("input", bytes.as_ref(), options).iter().map(outcome).collect()
}

/// The error of a file that has one record.
fn error(bytes: impl AsRef<[u8]>, options: ReadOptions) -> String {
    let records = read("input", bytes.as_ref(), options);
    assert_eq!(records.len(), 1);
    records[0].game().unwrap_err().to_string()
}
