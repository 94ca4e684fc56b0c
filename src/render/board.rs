//! The board as text.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};

use super::window::Window;
use crate::game::{Color, Point, Position, Turn};

/// A board up to this size is drawn whole, and a larger one only around its stones.
const WHOLE: usize = 19;
const MARGIN: usize = 3;
const FAINT: Style = Style::new().dimmed();

/// How a side's stones are drawn.
pub(super) fn stone(color: Color) -> (char, Style) {
    match color {
        Color::Black => ('X', AnsiColor::Cyan.on_default()),
        Color::White => ('O', AnsiColor::Yellow.on_default()),
    }
}

/// A position with a line of play on it: `X` is Black, `O` is White, and `X3` is Black's stone of turn 3.
pub fn board(position: &Position, line: &[Turn]) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let size = position.game().size();
        let stones = Color::ALL.into_iter().flat_map(|color| position.stones(color));
        let shown: Vec<Point> = stones.chain(line.iter().flat_map(|turn| turn.iter().copied())).collect();
        let Window { columns, rows, .. } = Window::around(size, &shown, WHOLE, MARGIN);
        let width = match line.len() {
            0 => 2 + usize::from(columns.end > 26),
            turns => 3 + turns.ilog10() as usize,
        };

        let labels: String =
            columns.clone().map(|x| format!("{:width$}", Point::new(x, 0).column_name())).collect();
        writeln!(f, "     {FAINT}{}{FAINT:#}", labels.trim_end())?;
        for y in rows.rev() {
            let mut row = format!("  {FAINT}{:2}{FAINT:#} ", y + 1);
            for point in columns.clone().map(|x| Point::new(x, y)) {
                let (text, style) =
                    match (position.at(point), line.iter().position(|turn| turn.contains(&point))) {
                        (Some(color), _) => (stone(color).0.to_string(), stone(color).1),
                        (None, Some(index)) => {
                            let (symbol, style) =
                                stone(if index % 2 == 0 { position.to_move() } else { !position.to_move() });
                            (format!("{symbol}{}", index + 1), style.bold().invert())
                        }
                        (None, None) => (".".to_owned(), FAINT),
                    };
                write!(row, "{style}{text}{style:#}{:1$}", "", width.saturating_sub(text.len()))?;
            }
            writeln!(f, "{}", row.trim_end())?;
        }
        Ok(())
    })
}
