//! `convert`, `render` and `validate --html`. What the pages do is tested in a browser, in `tests/browser`.

use std::fs;

use quick_xml::{Reader, events::Event};
use serde_json::json;

use crate::{FORK, sixfold};

const HOSTILE: &str = r#""../</script></svg><script>&]\e[2J""#;

fn hostile() -> String {
    format!("{{id: {HOSTILE}, title: {HOSTILE}, comment: {HOSTILE}, tags: [{HOSTILE}], win_in: 3, {FORK}}}")
}

/// The points that have stones in a well-formed SVG document, which has no element but shapes and text.
fn stones(svg: &str) -> Vec<String> {
    let (mut reader, mut points) = (Reader::from_str(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) => {
                let name = tag.to_string();
                let name = name.split(' ').next().unwrap();
                assert!(["svg", "g", "rect", "path", "circle", "text"].contains(&name), "{name}");
                points.extend(
                    tag.split("data-point=\"").skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()),
                );
            }
            Event::Eof => return points,
            _ => {}
        }
    }
}

#[test]
fn sgf_reads_back_the_same_and_each_of_its_variations_wins() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/starter.yaml");
    let (sgf, yaml) =
        (sixfold(&["convert", path, "--to", "sgf"], "").out, sixfold(&["convert", path], "").out);
    assert_eq!(sixfold(&["convert"], &sgf).out, yaml);
    let finals = sixfold(&["analyze", "--json", "--variations", "--turn", "-1"], &sgf);
    assert!(finals.code == 0 && finals.lines().len() > yaml.matches("- id:").count(), "{}", finals.err);
    let before_last = sixfold(&["convert", "--variations", "--turn", "-1"], &sgf).out;
    let turns = sixfold(&["solve", "--json"], before_last).field("turns");
    assert!(turns.as_array().unwrap().iter().all(|turns| turns == &json!(1)), "{turns}");
}

#[test]
fn a_failed_run_leaves_the_output_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    for (command, name) in [("convert", "old.sgf"), ("render", "old.svg"), ("render", "old.html")] {
        let path = folder.path().join(name);
        fs::write(&path, "(;GM[511];B[JJ])").unwrap();
        let path = path.to_str().unwrap();
        assert_eq!(sixfold(&[command, "-o", path], "moves: z99").code, 2);
        assert_eq!(sixfold(&[command, path, "-o", path], "").code, 2);
        assert_eq!(fs::read_to_string(path).unwrap(), "(;GM[511];B[JJ])");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn diagrams_go_into_their_folder_and_replace_only_diagrams() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("logo.svg"), "mine").unwrap();
    for _ in 0..2 {
        let run = sixfold(
            &["render", "-o", folder.path().to_str().unwrap()],
            format!("- {{id: logo, {FORK}}}\n- {}", hostile()),
        );
        assert_eq!(run.code, 0, "{}", run.err);
    }
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!((fs::read_dir(folder.path()).unwrap().count(), read("logo.svg").as_str()), (5, "mine"));
    assert_eq!(stones(&read("logo-2.svg")), ["b1", "d1", "f1"]);
    assert_eq!(stones(&read("logo-2.solution.svg")).len(), 6);
}

#[test]
fn users_text_stays_text() {
    let svg = sixfold(&["render"], hostile()).out;
    assert_eq!(stones(&svg).len(), 3 + 6);
    let pages = [("render", 2), ("validate", 0)].map(|(command, scripts)| {
        let page = sixfold(&[command, "--html"], hostile()).out;
        assert_eq!((page.matches("<script").count(), page.matches("</script").count()), (scripts, scripts));
        page
    });
    for text in [&svg, &pages[0], &pages[1]] {
        assert!(text.contains("&lt;/script&gt;") && !text.contains('\x1b'));
    }
}

#[test]
fn a_folder_gives_its_games_and_not_its_notes() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("a.SGF", "(;GM[511];B[JJ])"), ("b.txt", "{[C6];B(J,10)}"), ("notes.txt", "To do: more")];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let run = sixfold(&["analyze", "--json", folder.path().to_str().unwrap()], "");
    assert_eq!((run.code, run.lines().len()), (0, 2), "{}", run.err);
}
