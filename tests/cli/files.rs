//! What the program writes, and how it stops.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{FORK, command, sixfold};

#[test]
fn proofs_stay_in_their_folder_and_never_share_a_file() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("proofs");
    let path = folder.to_str().unwrap();
    let file = ["../up", "same", "same", "SAME"].map(|id| format!("- {{id: '{id}', {FORK}}}\n")).concat();
    for _ in 0..2 {
        assert_eq!(sixfold(&["solve", "--proof", path], &file).code, 0);
    }
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 1);
    assert_eq!(sixfold(&["verify", "--json", path], "").field("valid"), json!([true, true, true, true]));

    let proof = fs::read_to_string(folder.join("same.json")).unwrap();
    assert_eq!(sixfold(&["verify", "-"], proof.replace("\"b1\"", "\"b3\"")).code, 1);
    assert_eq!(sixfold(&["verify", "-"], "not a proof").code, 2);
}

#[test]
fn fill_adds_what_is_proven_and_loses_nothing() {
    let scratch = tempfile::tempdir().unwrap();
    let [input, output] = ["in.yaml", "out.yaml"].map(|name| scratch.path().join(name).display().to_string());
    let draft =
        format!("- {{{FORK}, title: 六子棋, tags: [mine], meta: {{page: 7}}}}\n- {{id: typo, blak: [q3]}}\n");
    fs::write(&input, &draft).unwrap();

    assert!(sixfold(&["validate", &input, "--fill", "-o", &input], "").err.contains("is an input"));
    assert_eq!(sixfold(&["validate", &input, "--fill", "-o", &output], "").code, 2);
    assert_eq!(fs::read_to_string(&input).unwrap(), draft);
    let copy = fs::read_to_string(&output).unwrap();
    for part in [
        "title: 六子棋",
        "page: 7",
        "tags: [mine",
        "win_in: 2",
        "solution: [c1, ",
        "difficulty: easy",
        "blak: [q3]",
    ] {
        assert!(copy.contains(part), "{part} is not in {copy}");
    }
    assert_eq!(sixfold(&["validate", &output, "--json"], "").field("status"), json!(["sound", null]));
}

#[test]
fn junit_counts_failures_and_escapes_ids() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("report.xml");
    let file = format!("- {{id: '<a>&', {FORK}}}\n- {{win_in: 3, {FORK}}}\n- {{id: empty}}\n");
    sixfold(&["validate", "--junit", path.to_str().unwrap()], file);
    let xml = fs::read_to_string(path).unwrap();
    for part in
        [r#"tests="3" failures="1" errors="1""#, r#"name="&lt;a&gt;&amp;""#, r#"<failure type="short""#]
    {
        assert!(xml.contains(part), "{part} is not in {xml}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command(&["solve"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(format!("{{{FORK}}}").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(141), 0));
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_has_finished() {
    let mut child = command(&["solve", "--json", "--threads", "1"]).spawn().unwrap();
    let file = format!("- {{{FORK}}}\n- {{moves: j10, attack: any}}\n- {{{FORK}}}\n");
    child.stdin.take().unwrap().write_all(file.as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains(r#""verdict":"win""#));
    let interrupt = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert!(lines.next().unwrap().contains(r#""verdict":"unknown""#));
    assert_eq!((lines.next(), child.wait().unwrap().code()), (None, Some(130)));
}
