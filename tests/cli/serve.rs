//! JSON lines.

use serde_json::{Value, json};
use sixfold::proof::ProofFile;

use crate::{THREES, sixfold};

fn serve(requests: &[Value]) -> Vec<Value> {
    let lines: String = requests.iter().map(|request| format!("{request}\n")).collect();
    let run = sixfold(&["serve", "--threads", "1", "--time", "inf"], lines);
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    run.lines()
}

#[test]
fn each_operation_is_answered_under_its_id() {
    let four = json!({"game": "gomoku", "black": "h8 i8 j8 k8", "white": "g8", "to_move": "white"});
    let answers = serve(&[
        json!({"id": "a", "position": {"moves": THREES}, "proof": true}),
        json!({"id": 2, "op": "safe_turns", "position": four}),
        json!({"id": [3], "op": "loses", "position": four, "turn": ["a1"]}),
        json!({"op": "loses", "position": four, "turn": ["l8"]}),
        json!({"id": 5, "op": "validate", "position": {"moves": THREES, "attack": "vcf"}}),
        json!({"id": 6, "position": {"moves": "j10"}, "nodes": 500}),
        json!({"id": 7, "position": {"moves": "j10"}, "time": 0.01}),
    ]);
    assert_eq!(
        answers.iter().map(|answer| answer["id"].clone()).collect::<Value>(),
        json!(["a", 2, [3], null, 5, 6, 7])
    );
    let results: Vec<&Value> = answers.iter().map(|answer| &answer["result"]).collect();
    assert_eq!(results[0]["turns"], 2);
    ProofFile::read(results[0]["proof"].to_string().as_bytes()).unwrap().proof.verify().unwrap();
    assert_eq!(results[1], &json!({"turns": [["l8"]], "complete": true}));
    assert_eq!((&results[2]["line"], &results[3]["verdict"]), (&json!([["l8"]]), &json!("no-win")));
    assert_eq!(results[4]["status"], "cooked");
    assert_eq!((&results[5]["verdict"], &results[6]["verdict"]), (&json!("unknown"), &json!("unknown")));
}

#[test]
fn a_bad_request_gets_an_error_and_the_next_an_answer() {
    let good = format!("\u{feff}{}\r\n", json!({"id": 9, "position": {"moves": THREES}}));
    for (bad, id, cause) in [
        (&b"{\"id\": 1"[..], json!(null), "EOF"),
        (b"\xff\xfe", json!(null), "JSON object"),
        (b"[]", json!(null), "JSON object"),
        (br#"{"id": 1}"#, json!(1), "position must be"),
        (br#"{"id": 1, "op": "fly"}"#, json!(1), "fly"),
        (br#"{"id": 1, "node": 5}"#, json!(1), "unknown field `node`"),
        (br#"{"id": 1, "position": {"moves": "j10 j10 k11"}}"#, json!(1), "j10 is taken"),
        (br#"{"id": 1, "position": {"moves": "j10"}, "time": -1}"#, json!(1), "time"),
        (br#"{"id": 1, "op": "loses", "position": {"moves": "j10"}, "turn": ["z1"]}"#, json!(1), "off the"),
    ] {
        let answers = sixfold(&["serve"], [bad, b"\n\n", good.as_bytes()].concat()).lines();
        let (errors, results): (Vec<_>, Vec<_>) = answers.iter().partition(|line| line["error"].is_string());
        assert!(errors[0]["id"] == id && errors[0]["error"].as_str().unwrap().contains(cause), "{errors:?}");
        assert_eq!((answers.len(), &results[0]["result"]["verdict"]), (2, &json!("win")));
    }
}

#[test]
fn a_cancellation_stops_only_its_own_request() {
    let endless = |id| json!({"id": id, "position": {"moves": "j10", "attack": "any"}});
    let cancel = |id| json!({"op": "cancel", "id": id});
    let easy = json!({"id": 3, "position": {"moves": THREES}});
    let mut answers = serve(&[endless(1), endless(2), easy, cancel(2), cancel(77), cancel(1)]);
    answers.sort_by_key(|answer| answer["id"].as_u64());
    assert_eq!(answers[0]["result"]["verdict"], "unknown");
    assert_eq!(answers[1]["error"], "cancelled before it started");
    assert_eq!((answers.len(), &answers[2]["result"]["verdict"]), (3, &json!("win")));
}
