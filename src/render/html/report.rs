//! The editor's report: every puzzle's status, and each fault drawn on its board.

use std::collections::BTreeMap;
use std::fmt::Display;

use maud::{Html, html};

use crate::formats::InputError;
use crate::game::{Point, Turn};
use crate::puzzle::{Dual, Fault, Mistake, Puzzle, Report, Status, Warning};
use crate::render::text::count;
use crate::render::{Diagram, printable};

/// A page of validation results, built up one puzzle at a time.
#[derive(Debug, Default)]
pub struct ReportPage {
    /// How many puzzles have each status; none stands for unreadable.
    counts: BTreeMap<Option<Status>, usize>,
    rows: Vec<Html>,
    findings: Vec<Html>,
}

/// A line to number on the board, and points to ring.
type Evidence = (Vec<Turn>, Vec<(Point, String)>);

impl ReportPage {
    /// Adds a puzzle's result.
    pub fn add(&mut self, puzzle: &Puzzle, report: &Report) {
        let anchor = format!("puzzle-{}", self.rows.len() + 1);
        let figure = |label: Html, words: &dyn Display, (line, marks): Evidence| {
            let words = printable(&words.to_string());
            let diagram = Diagram { marks, ..Diagram::new(&puzzle.position, &line) };
            html! { figure { (diagram.inline(&words, &[])) figcaption { (label) " " (words) } } }
        };
        let faults = report
            .faults
            .iter()
            .map(|fault| figure(badge(Some(fault.status())), fault, of_fault(puzzle, fault)));
        let warnings = report.warnings.iter().map(|warning| {
            figure(html! { span.badge.doubtful { "warning" } }, warning, of_warning(puzzle, warning))
        });
        let figures: Vec<Html> = faults.chain(warnings).collect();
        let id = printable(&report.id);
        if !figures.is_empty() {
            self.findings.push(html! {
                section #(anchor) {
                    h2 { (id) @if let Some(title) = &puzzle.notes.title { ": " (printable(title)) } }
                    p.note { (puzzle.position.game()) ", " (puzzle.position.to_move()) " to move, within " (report.attack) }
                    @for figure in &figures { (figure) }
                }
            });
        }
        let name = html! { @if figures.is_empty() { (id) } @else { a href={ "#" (anchor) } { (id) } } };
        self.add_row(&name, Some(report.status), &report.message);
    }

    /// Adds a puzzle that could not be read.
    pub fn add_error(&mut self, error: &InputError) {
        let name = html! { (printable(error.id.as_ref().unwrap_or(&error.file))) };
        self.add_row(&name, None, &error.to_string());
    }

    fn add_row(&mut self, name: &Html, status: Option<Status>, message: &str) {
        *self.counts.entry(status).or_default() += 1;
        self.rows.push(html! { tr { td { (name) } td { (badge(status)) } td { (printable(message)) } } });
    }

    /// The whole page.
    pub fn html(&self, title: &str) -> String {
        let body = html! {
            p #summary {
                span { (count(self.rows.len(), "puzzle")) ":" }
                @for (&status, count) in self.counts.iter().rev() { " " span { (count) " " (badge(status)) } }
            }
            @if !self.findings.is_empty() {
                p.note { "A number is a turn of the line. Red marks the turns that a finding names: A the first, B the second." }
            }
            div #findings { @for finding in &self.findings { (finding) } }
            table {
                thead { tr { th { "Puzzle" } th { "Status" } th { "Why" } } }
                tbody { @for row in &self.rows { (row) } }
            }
        };
        super::document(title, include_str!("report.css"), &body)
    }
}

fn badge(status: Option<Status>) -> Html {
    let class = match status {
        Some(Status::Sound) => "good",
        Some(Status::Unsettled) => "doubtful",
        _ => "bad",
    };
    html! { span class={ "badge " (class) } { @if let Some(status) = status { (status) } @else { "unreadable" } } }
}

/// Marks each turn with a letter of its own, from `A`. A point that they share gets both.
fn lettered<'a>(turns: impl IntoIterator<Item = &'a Turn>) -> Vec<(Point, String)> {
    let mut marks = BTreeMap::<Point, String>::new();
    for (turn, letter) in turns.into_iter().zip('A'..='Z') {
        turn.iter().for_each(|&point| marks.entry(point).or_default().push(letter));
    }
    marks.into_iter().collect()
}

fn of_dual(dual: &Dual) -> Evidence {
    (dual.after.clone(), lettered(&dual.choices))
}

fn of_fault(puzzle: &Puzzle, fault: &Fault) -> Evidence {
    let stated = |turns: usize| puzzle.solution.iter().take(turns).cloned();
    match fault {
        Fault::NoWin { .. } | Fault::Duplicate { .. } => (Vec::new(), Vec::new()),
        Fault::NoDefence { line } | Fault::Short { line, .. } => (line.clone(), lettered(line.first())),
        Fault::WrongSolution { number, played, mistake: Mistake::Illegal { .. } } => {
            (stated(number - 1).collect(), played.iter().map(|&point| (point, "×".to_owned())).collect())
        }
        Fault::WrongSolution { number, played, mistake } => {
            let reply = if let Mistake::Refuted { reply } = mistake { reply.clone() } else { None };
            (stated(*number).chain(reply).collect(), lettered([played]))
        }
        Fault::Cooked { key, rival, .. } => (Vec::new(), lettered([rival, key])),
        Fault::Dual(dual) => of_dual(dual),
    }
}

fn of_warning(puzzle: &Puzzle, warning: &Warning) -> Evidence {
    match warning {
        Warning::Dual(dual) => of_dual(dual),
        Warning::SpareStone { key } => (Vec::new(), lettered([key])),
        Warning::WeakDefence { number, played, longest } => {
            (puzzle.solution.iter().take(number - 1).cloned().collect(), lettered([played, longest]))
        }
        Warning::Shifted { .. } | Warning::Unfinished => (Vec::new(), Vec::new()),
    }
}
