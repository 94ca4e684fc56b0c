//! Game records give the right stones, or an error that names the place.

use std::num::NonZeroI32;

use super::*;

const CONNECT6_STONES: &str = "c4 j10 s19 / i9 k12";
const GOMOKU_STONES: &str = "c2 h8 / i9";

#[test]
fn one_connect6_game_is_the_same_in_every_format_and_spelling() {
    let others = [
        "J10, I9, K12, C4, S19",
        "j10i9k12c4s19",
        "(;B[JJ];W[II];W[KL];B[CD];B[SS])",
        "(;B[jj];W[ikkh];B[cpsa])",
    ];
    for clean in [LITTLE_GOLEM, NCTU, CONTEST, TABLE].into_iter().chain(others) {
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{clean}").encode_utf16().flat_map(bytes).collect();
        let spellings: [Vec<u8>; 7] = [
            clean.into(),
            clean.to_lowercase().replace("(;b[jj];w[ii]", "(;gm[511];b[jj];w[ii]").into(),
            format!("\u{feff}\r\n{}\r\n", clean.replace(';', " \r\n;")).into(),
            format!("Club night\n{clean}").into(),
            encoding_rs::GBK.encode(clean).0.into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for spelling in spellings {
            let text = String::from_utf8_lossy(&spelling);
            assert_eq!(outcomes(&spelling, ReadOptions::default()), [CONNECT6_STONES], "{text}");
        }
    }
}

#[test]
fn one_gomoku_game_is_the_same_in_every_format() {
    let sgf = [
        "(;GM[4];B[hh];W[ig];B[cn])",
        "(;GM[1]SZ[15]B[hh]W[ig];;B[CN];)",
        "(;GM[5]Black[hh];White[ig];Black[cn])",
    ];
    for file in sgf.into_iter().chain([PISKVORK, "h8i9c2", "{[C5][a][b];B(H,8);W(I,9);B(C,2)}"]) {
        assert_eq!(outcomes(file, playing(Game::GOMOKU)), [GOMOKU_STONES], "{file}");
        assert!(
            error(file, ReadOptions::default())
                .contains("ambiguous, as nothing here names its rules; give --game")
        );
    }
    assert_eq!(outcomes(library(), ReadOptions::default()), [GOMOKU_STONES]);
    assert_eq!(games(PISKVORK, playing(Game::GOMOKU))[0].notes.meta["black"], "two.zip");
}

#[test]
fn what_a_file_says_of_its_game_stands() {
    let game = |file: &str| games(file, playing(Game::GOMOKU))[0].position.game();
    assert_eq!([LITTLE_GOLEM, NCTU, CONTEST].map(game), [Game::CONNECT6; 3]);
    assert_eq!(game("(;GM[4]RU[Taraguchi-10];B[hh])"), Game::RENJU);
    assert_eq!(game("(;GM[4]SZ[9:7];B[aa])").size().to_string(), "9x7");
    assert_eq!(games("4455\n41\n", ReadOptions::default())[1].position.game(), Game::CONNECT4);
}

#[test]
fn chinese_text_is_read_in_its_encoding() {
    let gbk = |text: &str| games(encoding_rs::GBK.encode(text).0, ReadOptions::default()).remove(0).notes;
    assert_eq!(gbk(CONTEST).meta["event"], "决赛");
    for title in ["六子棋", "黑先胜", "第一题", "连续冲四", "练习", "開局"] {
        assert_eq!(gbk(&format!("title: {title}\nmoves: j10")).title.as_deref(), Some(title));
        assert_eq!(gbk(&format!("(;GM[511]GN[{title}];B[JJ])")).title.as_deref(), Some(title));
    }
    let russian = encoding_rs::WINDOWS_1251.encode("title: Чёрные начинают и выигрывают\nmoves: j10").0;
    assert_eq!(
        games(russian, ReadOptions::default())[0].notes.title.as_deref(),
        Some("Чёрные начинают и выигрывают")
    );
    let western = encoding_rs::WINDOWS_1252.encode("author: José Müller\nmoves: j10").0;
    assert_eq!(games(western, ReadOptions::default())[0].notes.author.as_deref(), Some("José Müller"));
}

#[test]
fn set_up_stones_are_a_problem_and_the_moves_its_solution() {
    let problem = games(PROBLEM, ReadOptions::default()).remove(0);
    assert_eq!(outcomes(PROBLEM, ReadOptions::default()), ["a14 a15 h8 / i9"]);
    assert_eq!((problem.position.to_move(), problem.notes.title.as_deref()), (Color::White, Some("Fours")));
    assert_eq!(problem.solution, ["c2", "pass", "c3"].map(|turn| turn.parse().unwrap()));

    let renju = playing(Game::RENJU);
    assert_eq!(outcomes("(;SZ[15];B[hh];W[ig];AE[hh]AB[cn]PL[W])", renju), ["c2 / i9"]);
    assert_eq!(games("(;SZ[15]AB[hh][cn]AW[ig])", renju)[0].position.to_move(), Color::White);
    assert!(error("(;SZ[15]AB[hh][cn])", renju).contains("add PL[B] or PL[W]"));
}

#[test]
fn every_variation_can_be_a_record() {
    let all = ReadOptions { variations: true, ..ReadOptions::default() };
    assert_eq!(outcomes(NCTU, all), [CONNECT6_STONES, "a1 a2 j10 / i9 k12"]);
    assert_eq!(outcomes(library(), all), [GOMOKU_STONES, "a15 h8 / "]);
    let ids: Vec<_> = games([NCTU, LITTLE_GOLEM].concat(), all).into_iter().map(|game| game.id).collect();
    assert_eq!(ids, ["1.1", "1.2", "2.1"]);
}

#[test]
fn a_turn_picks_a_position() {
    let at = |file: &str, turn| {
        outcomes(file, ReadOptions { turn: NonZeroI32::new(turn), ..ReadOptions::default() }).remove(0)
    };
    let expected = [" / ", "j10 / ", "j10 / i9 k12", CONNECT6_STONES, "j10 / i9 k12", " / "];
    assert_eq!([1, 2, 3, 4, -1, -3].map(|turn| at(CONTEST, turn)), expected);
    assert!(at(NCTU, 5).ends_with("there is no turn 5, as 3 were played"));
    assert!(at(NCTU, -4).contains("no turn -4"));
    assert_eq!(at(PROBLEM, 2), "a14 a15 h8 / c2 i9");
    assert_eq!(at("j10 i9 k12 j10", -1), "j10 / i9 k12", "a bad later turn does not matter");
}

#[test]
fn a_damaged_game_is_named_and_the_rest_are_read() {
    let cases = [
        (LITTLE_GOLEM, "i9k12", "i9z12", "z12 is off the 19x19 board"),
        (LITTLE_GOLEM, "W[i9k12]", "W i9k12", "bad SGF: expected a property"),
        (LITTLE_GOLEM, "s19])", "s19]", "no closing )"),
        (LITTLE_GOLEM, ";B[c4", ");B[c4", "goes on after the )"),
        (NCTU, ";W[KL]", ";B[KL]", "turn 2: white places 1 stone(s), and connect6 needs 2"),
        (CONTEST, "W(K,12)", "W(K12)", "expected a move such as B(J,10), and found \"W(K12)\""),
        (CONTEST, "}", "", "no closing }"),
        ("j10 i9 k12 c4 s19", "j10", "j1O", "\"O\" is not a point"),
    ];
    for (game, good, bad, cause) in cases {
        let read = outcomes(format!("{game}\n{}\n{game}\n", game.replace(good, bad)), ReadOptions::default());
        assert!(read[1].contains(": puzzle 2: ") && read[1].contains(cause), "{read:?}");
        assert!(read[1].starts_with("input:2:"), "{read:?}");
        assert_eq!([&read[0], &read[2]], [CONNECT6_STONES; 2]);
    }
}

#[test]
fn a_damaged_row_is_named_and_the_rest_are_read() {
    let row = "7,\"j10,i9,k12,c4,s19\"\n";
    for bad in ["8,\"j10,i9,i9\"\n", "8,j10,i9,k12\n", "8,\"j10,i9,k\n", "8,j10,i9,k12\"\n", "8\n"] {
        let read = outcomes([TABLE, bad, row, row].concat(), ReadOptions::default());
        assert!(read[1].starts_with("input:3: puzzle 8: "), "{read:?}");
        assert_eq!([&read[..1], &read[2..]].concat(), [CONNECT6_STONES; 3], "{bad}");
    }
}

#[test]
fn a_cell_may_have_several_lines_but_open_quotes_do_not_join_rows() {
    let table = "moves,title\nj10,\"two\n\"\"lines\"\"\"\n";
    assert_eq!(games(table, ReadOptions::default())[0].notes.title.as_deref(), Some("two\n\"lines\""));
    assert_eq!(outcomes("id,moves\n1,\"j10\n2,\"j10\n3,j10\n", ReadOptions::default()).len(), 3);
}

#[test]
fn a_damaged_piskvork_or_renlib_file_is_no_shorter_game() {
    let gomoku = playing(Game::GOMOKU);
    assert!(error(PISKVORK.replace("9,7,", "9;7 "), gomoku).starts_with("input:3: "));
    assert!(error(PISKVORK.replace("3,14", "3,16"), gomoku).contains("no x,y of the 15x15 board"));
    let library = library();
    for length in 10..library.len() {
        assert_eq!(error(&library[..length], gomoku), "input: the RenLib file is cut short", "{length}");
    }
}
