//! Answers, reports and analyses for a terminal.

use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};

use super::board::stone;
use super::{board, printable};
use crate::board::{Analysis, SideAnalysis, threats};
use crate::game::{Attack, Color, Game, Point, Position, Turn};
use crate::puzzle::{Answer, Outcome, Puzzle, Report, Status};

const BOLD: Style = Style::new().bold();
/// The style of a win, a sound puzzle or a valid proof.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// The style of a fault or an error.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// The style of a warning, or of something unsettled.
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();

/// A count with its noun, such as `1 turn` or `2 turns`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub(super) fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

pub(super) fn name(color: Color) -> &'static str {
    ["Black", "White"][color as usize]
}

/// An attack in the words of its game.
pub(super) fn means(attack: Attack, game: Game) -> String {
    let words = match (attack, game.stones_per_turn()) {
        (Attack::Vcf, 2) => "by double threats",
        (Attack::Vcf | Attack::Vcst, _) => "by continuous threats",
        (Attack::Vct, _) => "by threats and threats of a vcf",
        (Attack::Any, _) => "among all legal turns",
    };
    format!("{words} ({attack})")
}

fn heading(f: &mut fmt::Formatter, puzzle: &Puzzle) -> fmt::Result {
    let (game, mover) = (puzzle.position.game(), puzzle.position.to_move());
    write!(f, "{BOLD}{}{BOLD:#}", printable(&puzzle.id))?;
    puzzle.notes.title.iter().try_for_each(|title| write!(f, " \"{}\"", printable(title)))?;
    writeln!(f, ": {game} on {}, {} ({}) to move", game.size(), name(mover), stone(mover).0)
}

/// The turns of a line, each with the threats that it makes.
fn turns(f: &mut fmt::Formatter, start: &Position, line: &[Turn]) -> fmt::Result {
    let mut position = start.clone();
    for (turn, number) in line.iter().zip(1..) {
        let mover = position.to_move();
        position.play_unchecked(turn);
        let effect = match position.winner().ok_or_else(|| threats(&position, mover)) {
            Ok(_) => "completes the line".to_owned(),
            Err(0) => String::new(),
            Err(made) => count(made, "threat"),
        };
        let style = stone(mover).1;
        writeln!(
            f,
            "{}",
            format!("  {number:2}. {style}{}{style:#} {turn:9} {effect}", name(mover)).trim_end()
        )?;
    }
    Ok(())
}

/// The board with the winning line on it, the turns, and what exactly was proven.
pub fn answer(puzzle: &Puzzle, answer: &Answer) -> impl Display {
    fmt::from_fn(move |f| {
        let line = answer.line.as_deref().unwrap_or_default();
        heading(f, puzzle)?;
        board(&puzzle.position, line).fmt(f)?;
        turns(f, &puzzle.position, line)?;
        let (attacker, defender) = (name(puzzle.attacker), name(!puzzle.attacker));
        let means = means(answer.attack, puzzle.position.game());
        match (answer.verdict, answer.turns, answer.draw) {
            (Outcome::Win, Some(turns), _) => {
                write!(f, "{GOOD}{attacker} wins in {turns}{GOOD:#} {means}, whatever {defender} plays. ")?;
                match answer.shortest {
                    true => write!(f, "No win within {} is shorter.", answer.attack),
                    false => write!(f, "A shorter win is not ruled out."),
                }
            }
            (Outcome::NoWin, _, Some(true)) => {
                write!(f, "{BOLD}A draw{BOLD:#}: neither side can force a win.")
            }
            (Outcome::NoWin, _, Some(false)) => {
                write!(f, "{BAD}{attacker} has no win{BAD:#}, and {defender} has one.")
            }
            (Outcome::NoWin, ..) => {
                let length = puzzle.win_in.map_or("of any length".to_owned(), |turns| format!("in {turns}"));
                write!(f, "{BAD}{attacker} has no win{BAD:#} {length} {means}.")
            }
            _ => write!(f, "{DOUBTFUL}Unknown{DOUBTFUL:#}: a limit ended the search for a win {means}."),
        }?;
        writeln!(f, " [{}, {:.3} s]", count(answer.nodes as usize, "node"), answer.seconds)
    })
}

/// A puzzle's status, and under it each further fault, warning and try. With `boards`, evidence is drawn.
pub fn report(puzzle: &Puzzle, report: &Report, boards: bool) -> impl Display {
    fmt::from_fn(move |f| {
        let style = match report.status {
            Status::Sound => GOOD,
            Status::Unsettled => DOUBTFUL,
            _ => BAD,
        };
        let (id, message) = (printable(&report.id), printable(&report.message));
        writeln!(
            f,
            "{BOLD}{id}{BOLD:#}: {style}{}{style:#} within {}: {message}",
            report.status, report.attack
        )?;
        let shown = usize::from(report.status.is_fault());
        for fault in report.faults.iter().skip(shown) {
            writeln!(f, "  {BAD}{}{BAD:#}: {}", fault.status(), printable(&fault.to_string()))?;
        }
        if report.all_keys && report.keys.len() > 1 {
            writeln!(f, "  keys: {}", join(&report.keys, ", "))?;
        }
        for warning in &report.warnings {
            writeln!(f, "  {DOUBTFUL}warning{DOUBTFUL:#}: {}", printable(&warning.to_string()))?;
        }
        report.tries.iter().try_for_each(|attempt| writeln!(f, "  try: {attempt}"))?;
        let evidence = report.faults.iter().map(|fault| fault.line()).find(|line| !line.is_empty());
        let line = evidence.or(report.line.as_deref()).unwrap_or_default();
        if boards { board(&puzzle.position, line).fmt(f) } else { Ok(()) }
    })
}

/// The board, and each side's threats and formations.
pub fn analysis(puzzle: &Puzzle, analysis: &Analysis) -> impl Display {
    fmt::from_fn(move |f| {
        heading(f, puzzle)?;
        board(&puzzle.position, &[]).fmt(f)?;
        side(f, Color::Black, &analysis.black)?;
        side(f, Color::White, &analysis.white)?;
        let forbidden = |(point, ban): &(Point, _)| writeln!(f, "{point} is forbidden to Black: {ban}");
        analysis.forbidden.iter().try_for_each(forbidden)
    })
}

fn side(f: &mut fmt::Formatter, color: Color, side: &SideAnalysis) -> fmt::Result {
    let style = stone(color).1;
    writeln!(f, "{style}{}{style:#} has {}", name(color), count(side.threats, "threat"))?;
    if side.threats > 0 {
        writeln!(f, "  completes a line at: {}", join(&side.completions, ", "))?;
        let blocks = if side.blocks.is_empty() { "no one turn".to_owned() } else { join(&side.blocks, ", ") };
        writeln!(f, "  blocked by: {blocks}")?;
    }
    for formation in &side.formations {
        let word = ["one", "two", "three", "four"].get(formation.rank.wrapping_sub(1));
        let rank = word.map_or(formation.rank.to_string(), |&word| word.to_owned());
        let state = if formation.live { "live" } else { "dead" };
        writeln!(f, "  {state} {rank}: {}", join(&formation.stones, " "))?;
    }
    Ok(())
}
