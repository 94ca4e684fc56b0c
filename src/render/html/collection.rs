//! The page of a collection: a booklet with its solutions at the back, which a script turns into a game.

use std::collections::HashSet;

use maud::{Html, html};
use serde_json::json;

use crate::game::{Point, Turn};
use crate::puzzle::{Puzzle, Solution};
use crate::render::exhibit::numbered;
use crate::render::text::{join, name};
use crate::render::{Diagram, Exhibit, printable};

/// How many variations fit under a printed solution.
const PRINTED_VARIATIONS: usize = 2;

/// One page on which a collection can be played, and from which it can be printed.
pub fn collection_page(title: &str, exhibits: &[Exhibit]) -> String {
    let numbered = || exhibits.iter().zip(1..);
    let body = html! {
        (player())
        // Where scripts run, what is in `noscript` stays text until it is needed, so a long page opens at once.
        div #booklet {
            section #problems { @for (exhibit, number) in numbered() { noscript { (problem(exhibit, number)) } } }
            section #solutions {
                h2 { "Solutions" }
                @for (exhibit, number) in numbered() {
                    @if let Some(solution) = exhibit.solved() { noscript { (answer(exhibit, solution, number)) } }
                }
            }
        }
        script { (Html::from_already_escaped_const(include_str!("player.js"))) }
    };
    super::document(title, include_str!("collection.css"), &body)
}

/// The frame that the script fills with one puzzle at a time.
fn player() -> Html {
    let button = |id: &str, label: &str, key: &str| {
        html! { button #(id) type="button" aria-keyshortcuts=(key) { (label) } }
    };
    html! {
        main #player hidden {
            div #about {}
            div #board tabindex="0" role="application" aria-label="Board" aria-describedby="keys" {}
            div #panel {
                p #status role="status" {}
                div #playing .buttons {
                    (button("hint", "Hint", "H")) (button("undo", "Undo", "U")) (button("restart", "Restart", "R"))
                    (button("pass", "Pass", "X")) (button("show", "Solution", "S"))
                }
                div #viewing .buttons {
                    select #line aria-label="Variation" {}
                    (button("back", "Back", "ArrowLeft")) (button("forward", "Forward", "ArrowRight"))
                    (button("play", "Play again", "R"))
                }
                ol #turns {}
                nav aria-label="Puzzles" {
                    div.buttons { (button("previous", "← Previous", "P")) (button("next", "Next →", "N")) }
                    div #index {}
                }
                p #keys .note {
                    "Keys: arrows and Enter on the board, H hint, U undo, R restart, S solution, P previous, N next. "
                    "Print the page for a booklet."
                }
                p #spoken aria-live="polite" {}
            }
        }
    }
}

fn heading(puzzle: &Puzzle, number: usize) -> Html {
    match &puzzle.notes.title {
        Some(title) => html! { (number) ". " (printable(title)) },
        None => html! { "Problem " (number) " " span.note { (printable(&puzzle.id)) } },
    }
}

fn problem(exhibit: &Exhibit, number: usize) -> Html {
    let Exhibit { puzzle, playbook, .. } = exhibit;
    let (position, notes, game) = (&puzzle.position, &puzzle.notes, puzzle.position.game());
    let facts =
        [Some(game.to_string()), notes.difficulty.clone(), notes.author.clone(), notes.source.clone()];
    // Wherever the reader may have to play must be in view.
    let ways = playbook.iter().flat_map(|book| &book.0).flat_map(|step| &step.ways);
    let in_view: Vec<Point> = ways.flat_map(|way| way.key.iter().copied()).collect();
    // This holds nothing that a user wrote, and so nothing that could end the element.
    let data = json!({
        "mover": name(position.to_move()),
        "other": name(!position.to_move()),
        "height": game.size().height(),
        "width": game.size().width(),
        "gravity": game.has_gravity(),
        "first": position.stones_due(),
        "stones": game.stones_per_turn(),
        "mayPass": game.allows_pass() && puzzle.is_defence(),
        "turns": exhibit.solved().and_then(|solution| solution.turns),
        "lines": exhibit.solved().map_or(&[][..], |solution| &solution.lines),
        "steps": playbook,
    });
    html! {
        article.problem {
            header {
                h2 { (heading(puzzle, number)) }
                p.task { span class={ "stone " (position.to_move()) } {} (exhibit.task()) }
            }
            (Diagram::new(position, &[]).inline(&format!("Problem {number}"), &in_view))
            footer {
                @for line in notes.comment.iter().flat_map(|comment| comment.lines()) { p { (printable(line)) } }
                p.note { (printable(&join(facts.into_iter().flatten(), " · "))) }
            }
            script type="application/json" { (Html::from_already_escaped(data.to_string())) }
        }
    }
}

fn answer(exhibit: &Exhibit, solution: &Solution, number: usize) -> Html {
    let (puzzle, main) = (&exhibit.puzzle, &solution.lines[0]);
    let shared = |line: &[Turn]| line.iter().zip(main).take_while(|(own, main)| own == main).count();
    // A variation of a variation would repeat its start.
    let mut forks = HashSet::new();
    let variations = solution.lines[1..].iter().filter(|line| forks.insert(line.get(..=shared(line))));
    html! {
        article {
            h3 { (heading(puzzle, number)) }
            (Diagram::new(&puzzle.position, main).inline(&format!("Solution {number}"), &[]))
            p { b { (numbered(main, 0)) } }
            @for line in variations.take(PRINTED_VARIATIONS) {
                p { (if shared(line) == 0 { "Or " } else { "If " }) (numbered(line, shared(line))) }
            }
            @if !puzzle.notes.tags.is_empty() { p.note { (printable(&puzzle.notes.tags.join(", "))) } }
        }
    }
}
