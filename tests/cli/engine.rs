//! The Connect6 and Gomocup protocols.

use crate::{Run, sixfold};

/// Black has two live threes, and is to move.
const THREES: &str = "new xxx\nblack JJJJ\nwhite AAAS\nblack KJLJ\nwhite SASS\nblack JIJH\nwhite AJSJ\n";

fn engine(args: &[&str], commands: &str) -> Run {
    let run = sixfold(&[&["engine", "--nodes", "5000"], args].concat(), commands);
    assert_eq!(run.code, 0, "{}", run.err);
    run
}

fn answers(run: &Run) -> Vec<&str> {
    run.out.lines().filter(|line| !line.starts_with("MESSAGE")).collect()
}

#[test]
fn connect_more_gets_whole_turns_and_a_win_is_played_out() {
    let run = engine(&[], &format!("name\ndepth 4\nvcf\n{THREES}next\nmove BBCC\nnext\nquit\nname\n"));
    assert_eq!(answers(&run).iter().map(|line| line.len()).collect::<Vec<_>>(), [12, 9, 9]);
    assert_eq!(run.err, "proven win in 2\nproven win in 1\nnext: the game is over\n");
}

#[test]
fn one_stone_is_written_as_the_client_writes_it() {
    assert_eq!(answers(&engine(&[], "vcf\rnew black\r\n")), ["move JJ"]);
    assert_eq!(answers(&engine(&[], "name?\nnew black\nerror\nend\n")), ["name sixfold", "move JJ@@"]);
}

#[test]
fn a_bad_turn_is_reported_and_changes_nothing() {
    let run = engine(&[], "new white\nmove ZZ\nmove\nblack JJ\nwhite JJKK\nnext\n");
    assert_eq!((answers(&run).len(), run.err.lines().count()), (1, 3), "{}", run.err);
}

#[test]
fn gomocup_blocks_wins_and_takes_back() {
    let four = "BOARD\r\n0,3,1\r\n1,3,2\r\n9,9,1\r\n2,3,2\r\n9,0,1\r\n3,3,2\r\n4,3,2\r\nDONE\r\n";
    let rest = "TAKEBACK 5,3\nTAKEBACK 5,3\nTURN 4,3\nTURN 20,0\nFLY\nSWAP2BOARD\n1,1\nDONE\nEND\nABOUT\n";
    let run =
        engine(&[], &format!("RECTSTART 20,12\r\nINFO timeout_turn 0\r\nINFO max_memory 1\r\n{four}{rest}"));
    let words: Vec<_> = answers(&run).iter().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(words, ["OK", "5,3", "OK", "ERROR", "ERROR", "ERROR", "UNKNOWN", "UNKNOWN"]);
}

#[test]
fn gomocup_keeps_to_the_rule() {
    // Our stone on 3,0 makes six.
    let ours = "0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n";
    let theirs = "0,9,1\n3,14,2\n4,14,2\n5,14,2\n6,14,2\n9,9,2\n11,5,2\n2,14,1\n13,1,2\n";
    let answer = |rule| {
        answers(&engine(&[], &format!("START 15\nINFO rule {rule}\nBOARD\n{ours}{theirs}DONE\n")))[1]
            .to_owned()
    };
    assert_eq!([0, 1, 4].map(answer), ["3,0", "7,14", "7,14"]);
    assert!(answer(8).starts_with("ERROR rule 8"));
    assert!(answers(&engine(&[], "START 100\nBEGIN\n")).iter().all(|line| line.starts_with("ERROR")));
}

/// A fallback that copies what it hears to standard error, and answers by these arms of a `case`.
#[cfg(unix)]
fn scripted(arms: &str) -> String {
    format!(
        r#"sh -c 'while read -r line; do echo "> $line" >&2; case $line in {arms} quit|END) exit;; esac; done'"#
    )
}

#[cfg(unix)]
fn heard(run: &Run) -> Vec<&str> {
    run.err.lines().filter_map(|line| line.strip_prefix("> ")).collect()
}

#[test]
#[cfg(unix)]
fn the_fallback_plays_all_but_proven_wins() {
    let fallback = scripted("next) echo thinking; echo move ABAC;;");
    let run =
        engine(&["--fallback", &fallback], &format!("depth 2\nnew xxx\nblack JJJJ\nnext\n{THREES}next\n"));
    assert_eq!(heard(&run)[..4], ["depth 2", "new xxx", "black JJJJ", "next"]);
    assert_eq!(heard(&run).iter().filter(|line| **line == "next").count(), 1);
    assert!(
        answers(&run)[0] == "move ACAB" && answers(&run).len() == 2 && run.err.contains("proven win in 2")
    );
}

#[test]
#[cfg(unix)]
fn a_fallback_that_errs_is_told_the_game_and_one_that_ends_is_replaced() {
    let fallback = scripted("move*) echo move JJKK;; next) exit;;");
    let run = engine(&["--fallback", &fallback], "new white\nmove JJ\nmove AASS\nmove ASSA\n");
    assert_eq!(answers(&run).len(), 3);
    assert_eq!((heard(&run)[2], heard(&run)[3], heard(&run)[6]), ("new xxx", "black JJ", "next"));
    assert!(run.err.contains("illegal: j10 is taken") && run.err.contains("plays on alone"), "{}", run.err);
    assert_eq!(sixfold(&["engine", "--fallback", "no-such-engine"], "").code, 2);
}

#[test]
#[cfg(unix)]
fn a_gomocup_fallback_shares_the_limits_and_is_not_waited_for_past_them() {
    let fallback = scripted("*START*) echo OK;; BEGIN) echo MESSAGE hello; echo 1,2;;");
    let commands = "START 20\nINFO max_memory 100000000\nBEGIN\nINFO timeout_turn 200\nTURN 5,5\n";
    let run = engine(&["--fallback", &fallback], commands);
    assert!(answers(&run)[..2] == ["OK", "1,2"] && answers(&run)[2].contains(','), "{}", run.out);
    assert!(run.out.contains("did not answer in time"));
    let told =
        |key| heard(&run).iter().rev().find_map(|line| line.strip_prefix(key)?.parse::<u64>().ok()).unwrap();
    assert!(told("INFO max_memory ") < 80_000_000 && told("INFO timeout_turn ") < 180);
}
