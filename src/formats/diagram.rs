//! Board diagrams, drawn with `X O .` or `● ○ +`, with or without coordinates.

use crate::game::{Color, Point, Position, Size};

/// One row: its number, if it is labelled, and its points from the left.
struct Row {
    label: Option<usize>,
    cells: Vec<Option<Color>>,
}

fn cell(symbol: char) -> Option<Option<Color>> {
    match symbol {
        'X' | 'x' | '●' | '⚫' | '×' => Some(Some(Color::Black)),
        'O' | 'o' | '○' | '◯' | '⚪' => Some(Some(Color::White)),
        '.' | '+' | '-' | '_' | ',' | '·' | '＋' | '┼' | '├' | '┤' | '┬' | '┴' | '┌' | '┐' | '└' | '┘' => {
            Some(None)
        }
        _ => None,
    }
}

/// A frame's top or bottom, such as `+-----+`.
fn is_rule(line: &str) -> bool {
    line.contains("---") && line.chars().all(|c| matches!(c, '+' | '-'))
}

/// The first column that a line of column labels names, from 0; none if it is not such a line.
fn first_column(line: &str) -> Option<Result<usize, String>> {
    let mut labels: Vec<String> =
        line.split([' ', '\t', '|']).filter(|s| !s.is_empty()).map(str::to_owned).collect();
    if let [joined] = &labels[..] {
        labels = joined.chars().map(String::from).collect();
    }
    let column = |label: &String| match label.parse::<usize>() {
        Ok(number) => number.checked_sub(1),
        Err(_) => {
            format!("{label}1").parse().ok().filter(|_| label.chars().all(char::is_alphabetic)).map(Point::x)
        }
    };
    let columns: Vec<usize> = labels.iter().map(column).collect::<Option<_>>()?;
    let is_row = line.chars().all(|c| c.is_ascii_digit() || !c.is_alphabetic() || cell(c).is_some());
    if columns.is_empty() || (is_row && line.chars().any(char::is_alphabetic)) {
        return None;
    }
    Some(match columns.windows(2).position(|pair| pair[1] != pair[0] + 1) {
        None => Ok(columns[0]),
        Some(gap) => {
            Err(format!("column {} follows {}, but no letter is skipped", labels[gap + 1], labels[gap]))
        }
    })
}

fn row(line: &str) -> Result<Row, String> {
    let digit = |c: char| c.is_ascii_digit();
    let (start, rest) = line.split_at(line.len() - line.trim_start_matches(digit).len());
    let (points, end) = rest.split_at(rest.trim_end_matches(digit).len());
    let symbols =
        points.chars().filter(|&c| !c.is_whitespace() && !matches!(c, '|' | '│' | '─' | '\u{fe0f}'));
    let cells = symbols
        .map(|c| cell(c).ok_or_else(|| format!("{c:?} is not X or ● (black), O or ○ (white), . or +")));
    Ok(Row { label: start.parse().or(end.parse()).ok(), cells: cells.collect::<Result<_, _>>()? })
}

/// Black's and White's stones. If `may_crop`, a diagram with coordinates may show only part of the board.
pub(super) fn parse(text: &str, size: Size, may_crop: bool) -> Result<[Vec<Point>; 2], String> {
    let (mut rows, mut left) = (Vec::new(), None);
    let framed = text.contains('|');
    for line in text.lines().map(str::trim).filter(|line| !(line.is_empty() || framed && is_rule(line))) {
        match first_column(line) {
            Some(column) => left = Some(column?),
            None => {
                rows.push(row(line).map_err(|cause| format!("row {} from the top: {cause}", rows.len() + 1))?)
            }
        }
    }
    let (width, height) = (rows.first().map_or(0, |row| row.cells.len()), rows.len());
    if let Some(odd) = rows.iter().position(|row| row.cells.len() != width) {
        let count = rows[odd].cells.len();
        return Err(format!("row {} from the top has {count} points, and the first has {width}", odd + 1));
    }
    let labels: Option<Vec<usize>> = rows.iter().map(|row| row.label).collect();
    if (width, height) != (size.width(), size.height()) && !(may_crop && left.is_some() && labels.is_some()) {
        let hint = if height == 1 { "start it with `board: |`" } else { "state the `size` if that is meant" };
        return Err(format!("the diagram is {width}x{height}, and the board is {size}; {hint}"));
    }
    let labels = labels.unwrap_or_else(|| (1..=height).rev().collect());
    let steps = |down: bool| {
        labels.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1 && (pair[0] > pair[1]) == down)
    };
    let left = left.unwrap_or(0);
    if !(steps(true) || steps(false)) {
        return Err("the row numbers are not in order".to_owned());
    } else if left.saturating_add(width) > size.width()
        || labels.iter().any(|y| !(1..=size.height()).contains(y))
    {
        return Err(format!("the coordinates run off the {size} board"));
    }
    let mut stones = [Vec::new(), Vec::new()];
    for (row, label) in rows.iter().zip(labels) {
        for (x, color) in row.cells.iter().enumerate().filter_map(|(x, cell)| Some(x).zip(*cell)) {
            stones[color as usize].push(Point::new(left + x, label - 1));
        }
    }
    Ok(stones)
}

/// A diagram that [`parse`] reads.
pub(super) fn draw(position: &Position) -> String {
    let size = position.game().size();
    let symbol = |x, y| position.at(Point::new(x, y)).map_or(".", |color| ["X", "O"][color as usize]);
    let row = |y| (0..size.width()).map(|x| symbol(x, y)).collect::<Vec<_>>().join(" ") + "\n";
    (0..size.height()).rev().map(row).collect()
}
