//! Input that would cost far more than its size is refused, and large honest input is not.

use sixfold::formats::limits::read_at_most;

use super::*;

fn refusal(file: &str) -> String {
    error(file, ReadOptions::default())
}

#[test]
fn an_endless_stream_is_cut_off() {
    let error = read_at_most(std::io::repeat(b' '), 2 << 20).unwrap_err();
    assert_eq!(error.to_string(), "the file is over the limit of 2 MB");
    assert_eq!(read_at_most(&b"abc"[..], 3).unwrap(), b"abc");
}

#[test]
fn deep_nesting_is_refused() {
    let openings = ["[", "{a: ", "[\"]\", ", "['}''', ", "[ # ]\n", "[a, !<]> b, ", "[&a \"]\", "];
    for opening in openings {
        let file = format!("moves: j10\nmeta:\n  a: {}", opening.repeat(200_000));
        assert!(refusal(&file).contains("nested more than 128 deep"), "{opening}");
    }
    assert!(refusal(&"- ".repeat(200_000)).contains("nested more than 128 deep"));
    let json = format!(r#"{{"moves": {}{}}}"#, "[".repeat(200_000), "]".repeat(200_000));
    assert!(refusal(&json).contains("recursion limit"));
    assert!(refusal(&"(;B[aa]".repeat(200_000)).contains("nested more than 4000 deep"));
}

#[test]
fn brackets_in_text_and_a_variation_for_each_stone_are_not_too_deep() {
    let comment = "  B[#1] a [b c] ['x', \"]\"] :-[ d\n".repeat(1000);
    assert_eq!(outcomes(format!("moves: j10\ncomment: |\n{comment}"), ReadOptions::default()), ["j10 / "]);
    let nested = format!("(;GM[511];B[JJ]{}{}", "(;".repeat(3990), ")".repeat(3991));
    assert_eq!(outcomes(nested, ReadOptions::default()), ["j10 / "]);
}

#[test]
fn aliases_may_not_blow_up() {
    let level = |n: usize| format!("  a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9));
    let laughs = format!("moves: j10\nmeta:\n  a0: &a0 x\n{}", (1..12).map(level).collect::<String>());
    let wide =
        format!("moves: j10\nmeta:\n  a: &a {}\n  b: [{}]", "x".repeat(100_000), "*a, ".repeat(20_000));
    for file in [laughs, wide] {
        assert!(refusal(&file).contains("aliases make the YAML over 100 times its size"));
    }
    let shared = format!(
        "- {{moves: j10, comment: &c {}}}\n{}",
        "x".repeat(500),
        "- {moves: j10, comment: *c}\n".repeat(2000)
    );
    assert_eq!(games(shared, ReadOptions::default()).len(), 2001);
}

#[test]
fn what_every_record_repeats_is_bounded() {
    let long = "x".repeat(100_000);
    assert!(refusal(&format!("comment: {long}\npuzzles:\n- moves: j10")).contains("over the limit of 64 KB"));
    assert!(refusal(&format!("{long}: 1\npuzzles:\n- moves: j10")).len() < 1000);
    let comb = format!("(;GM[511]C[{long}]{})", "(;B[JJ])".repeat(3000));
    assert!(error(comb, ReadOptions { variations: true, ..ReadOptions::default() }).contains("over 256 MB"));
}
