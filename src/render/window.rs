//! The empty board of a diagram: its lines, dots and labels.

use std::ops::Range;

use maud::{Html, html};

use crate::game::{Point, Size};

/// The distance between points. The page's script places its stones by the same measure.
pub(super) const CELL: i32 = 20;
pub(super) const INK: &str = "#1a1a1a";

/// The part of a board that is drawn.
pub(super) struct Window {
    pub size: Size,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Window {
    /// A side of up to `whole` points entire, and a longer one cropped to a margin round the points shown.
    pub fn around(size: Size, shown: &[Point], whole: usize, margin: usize) -> Self {
        let range = |length: usize, axis: fn(Point) -> usize| {
            let values = shown.iter().filter(|&&point| size.contains(point)).map(|&point| axis(point));
            match values.clone().min().zip(values.max()).filter(|_| length > whole) {
                Some((least, most)) => least.saturating_sub(margin)..length.min(most + margin + 1),
                None => 0..length,
            }
        };
        Self { size, columns: range(size.width(), Point::x), rows: range(size.height(), Point::y) }
    }

    pub fn centre(&self, point: Point) -> (i32, i32) {
        (CELL * point.x() as i32, CELL * (self.size.height() - 1 - point.y()) as i32)
    }

    pub fn contains(&self, point: Point) -> bool {
        self.columns.contains(&point.x()) && self.rows.contains(&point.y())
    }

    /// The centres of the top left point and the bottom right one.
    pub fn corners(&self) -> [(i32, i32); 2] {
        let Self { columns, rows, .. } = self;
        [(columns.start, rows.end - 1), (columns.end - 1, rows.start)]
            .map(|(x, y)| self.centre(Point::new(x, y)))
    }

    /// The lines and their labels. Under gravity, stones lie between the lines.
    pub fn grid(&self, gravity: bool) -> Html {
        let [(left, top), (right, bottom)] = self.corners();
        let (half, size) = (CELL / 2, self.size);
        // Lines run on where the board does.
        let past = |is_edge: bool| if is_edge && !gravity { 0 } else { half };
        let (x0, x1) = (left - past(self.columns.start == 0), right + past(self.columns.end == size.width()));
        let (y0, y1) = (top - past(self.rows.end == size.height()), bottom + past(self.rows.start == 0));
        let shift = if gravity { half } else { 0 };
        let lines = |from: i32, to: i32| (from - shift..=to + shift).step_by(CELL as usize);
        let path: String = (lines(left, right).map(|x| format!("M{x} {y0}V{y1}")))
            .chain(lines(top, bottom).map(|y| format!("M{x0} {y}H{x1}")))
            .collect();
        let is_whole = self.columns.len() * self.rows.len() == size.area();
        let stars = size.points().filter(|&point| !gravity && is_star(size, point) && self.contains(point));
        html! {
            rect.wood x=(left - half) y=(top - half) width=(right - left + CELL) height=(bottom - top + CELL)
                fill="none" {}
            path d=(path) fill="none" stroke=(INK) stroke-width=".5" {}
            @if is_whole {
                rect x=(x0) y=(y0) width=(x1 - x0) height=(y1 - y0) fill="none" stroke=(INK) stroke-width="1.2" {}
            }
            @for (x, y) in stars.map(|point| self.centre(point)) { circle cx=(x) cy=(y) r="1.8" fill=(INK) {} }
            g.labels font-size="8.5" fill="#555" {
                @for point in self.columns.clone().map(|x| Point::new(x, 0)) {
                    text x=(self.centre(point).0) y=(bottom + CELL) { (point.column_name()) }
                }
                @for y in self.rows.clone() {
                    text x=(left - CELL + 2) y=(self.centre(Point::new(0, y)).1 + 3) { (y + 1) }
                }
            }
        }
    }
}

/// The dots that help the eye: nine on a board of 19 or more, and five on a smaller one.
fn is_star(size: Size, point: Point) -> bool {
    let side = size.width();
    let (middle, outer) = (|at: usize| 2 * at + 1 == side, |at: usize| at == 3 || at + 4 == side);
    let (x, y) = (point.x(), point.y());
    let on_side = side >= 19 && ((middle(x) && outer(y)) || (outer(x) && middle(y)));
    side == size.height() && side >= 13 && ((middle(x) && middle(y)) || (outer(x) && outer(y)) || on_side)
}
