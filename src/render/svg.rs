//! Diagrams as SVG: plain shapes and text with no style sheet, so that any program can print them.

use maud::{Html, html};

use super::printable;
use super::window::{CELL, INK, Window};
use crate::game::{Color, DIRECTIONS, Point, Position, Turn};

/// A board up to this size is drawn whole, and a larger one only around the play.
const WHOLE: usize = 20;
const MARGIN: usize = 4;
const CAPTION_LINE: i32 = 15;
/// A sheet's units to the millimetre, which makes a 19x19 board 105 mm wide.
const PER_MM: f64 = 4.0;
const RED: &str = "#c62828";
const FONT: &str = "Helvetica, Arial, sans-serif";

/// How each of our SVG documents starts.
pub const SHEET_START: &str = r#"<svg class="sixfold""#;

/// A position, with what is drawn on it and written under it.
#[derive(Clone, Debug)]
pub struct Diagram<'a> {
    /// The stones that have no number.
    pub position: &'a Position,
    /// Turns of both sides from the position. Each stone shows the number of its turn.
    pub line: &'a [Turn],
    /// Points to ring in red. An empty one shows its label.
    pub marks: Vec<(Point, String)>,
    /// Lines of text under the board, the first in bold.
    pub caption: Vec<String>,
}

/// An SVG document of a position, with a line of play numbered on it.
///
/// ```
/// # use sixfold::{game::{Game, Position}, render};
/// let svg = render::svg(&Position::new(Game::CONNECT6), &["j10".parse()?]);
/// assert!(svg.starts_with("<svg") && svg.contains(r#"data-point="j10""#));
/// # Ok::<(), sixfold::game::ParseError>(())
/// ```
pub fn svg(position: &Position, line: &[Turn]) -> String {
    sheet(&[vec![Diagram::new(position, line)]])
}

/// One SVG document of rows of diagrams.
pub fn sheet(rows: &[Vec<Diagram>]) -> String {
    let (mut width, mut height, mut placed) = (0, 0, Vec::new());
    for row in rows {
        let (mut left, top) = (0, height);
        for diagram in row {
            let ([x, y, across, down], drawing) = diagram.draw(&[]);
            placed.push(html! { g transform=(format!("translate({} {})", left - x, top - y)) { (drawing) } });
            left += across;
            (width, height) = (width.max(left), height.max(top + down));
        }
    }
    let mm = |units: i32| format!("{}mm", f64::from(units) / PER_MM);
    let document = html! {
        svg.sixfold xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (width) " " (height) }
            width=(mm(width)) height=(mm(height)) {
            rect width=(width) height=(height) fill="#fff" {}
            @for diagram in placed { (diagram) }
        }
    };
    document.into_string() + "\n"
}

/// The ends of a winning line through a stone.
fn winning_line(position: &Position, point: Point) -> Option<[Point; 2]> {
    let (game, color) = (position.game(), position.at(point)?);
    DIRECTIONS.into_iter().find_map(|direction| {
        let end = |sign: i32| {
            let points = (0..).map_while(|steps| game.size().step(point, direction, sign * steps));
            points.take_while(|&next| position.at(next) == Some(color)).last().unwrap_or(point)
        };
        let length = end(1).distance(end(-1)) + 1;
        let wins =
            length == game.line_length() || (length > game.line_length() && !game.needs_exact_line(color));
        wins.then(|| [end(1), end(-1)])
    })
}

/// Text broken into lines of about `columns` Latin letters, at spaces where there are any.
fn wrap(text: &str, columns: usize) -> Vec<String> {
    let width = |text: &str| text.chars().map(|c| if c < '\u{2e80}' { 1 } else { 2 }).sum::<usize>();
    let (mut lines, mut line) = (Vec::new(), String::new());
    for c in printable(text).chars() {
        line.push(c);
        if width(&line) > columns {
            let rest = line.split_off(line.rfind(' ').map_or(line.len() - c.len_utf8(), |space| space + 1));
            lines.push(std::mem::replace(&mut line, rest));
        }
    }
    lines.into_iter().chain([line]).collect()
}

impl<'a> Diagram<'a> {
    /// A diagram with no marks and no caption. A stone of the line that has no empty point to go on is left out.
    pub fn new(position: &'a Position, line: &'a [Turn]) -> Self {
        Self { position, line, marks: Vec::new(), caption: Vec::new() }
    }

    /// The diagram as an element of a page. It shows the points in `also`, however large the board.
    pub(super) fn inline(&self, label: &str, also: &[Point]) -> Html {
        let ([x, y, width, height], drawing) = self.draw(also);
        html! { svg.board viewBox=(format!("{x} {y} {width} {height}")) role="img" aria-label=(label) { (drawing) } }
    }

    /// A spare stone far from the play does not widen the window.
    fn window(&self, played: &[(Point, usize)], also: &[Point]) -> Window {
        let size = self.position.game().size();
        let marked = self.marks.iter().map(|mark| mark.0).chain(also.iter().copied());
        let mut shown: Vec<Point> =
            Color::ALL.into_iter().flat_map(|color| self.position.stones(color)).chain(marked).collect();
        for &(point, _) in played {
            if shown.is_empty() || shown.iter().any(|&near| point.distance(near) <= WHOLE / 2) {
                shown.push(point);
            }
        }
        Window::around(size, &shown, WHOLE, MARGIN)
    }

    /// The drawing, and its left, top, width and height.
    fn draw(&self, also: &[Point]) -> ([i32; 4], Html) {
        let (game, mut end, mut played) = (self.position.game(), self.position.clone(), Vec::new());
        for (turn, number) in self.line.iter().zip(1..) {
            let fits = |&point: &Point| game.size().contains(point) && end.at(point).is_none();
            let turn: Turn = turn.iter().copied().filter(fits).collect();
            end.play_unchecked(&turn);
            played.extend(turn.iter().map(|&point| (point, number)));
        }
        let window = self.window(&played, also);
        let stones = |color| end.stones(color).filter(|&point| window.contains(point));
        let won = end.winner().and_then(|color| stones(color).find_map(|point| winning_line(&end, point)));
        let (played, outside): (Vec<_>, Vec<_>) =
            played.into_iter().partition(|stone| window.contains(stone.0));
        let outside: Vec<_> = outside.iter().map(|(point, number)| format!("{number} at {point}")).collect();

        let [(left, top), (right, bottom)] = window.corners();
        let texts = self.caption.iter().cloned().chain((!outside.is_empty()).then(|| outside.join(", ")));
        let texts: Vec<String> = texts.collect();
        let width = (right - left + 2 * CELL + 6).max(if texts.is_empty() { 0 } else { 9 * CELL });
        let columns = (width - CELL) as usize / 6;
        let caption: Vec<_> = texts.iter().flat_map(|text| wrap(text, columns)).collect();
        let bold = self.caption.first().map_or(0, |text| wrap(text, columns).len() as i32);
        let caption_top = bottom + CELL + 6;
        let foot =
            caption_top + if caption.is_empty() { 0 } else { caption.len() as i32 * CAPTION_LINE + 10 };
        let (x, y) = (left - CELL - 9, top - 16);

        let drawing = html! {
            g font-family=(FONT) text-anchor="middle" {
                (window.grid(game.has_gravity()))
                @if let Some([(x0, y0), (x1, y1)]) = won.map(|ends| ends.map(|point| window.centre(point))) {
                    path.won d=(format!("M{x0} {y0}L{x1} {y1}")) stroke="#f5b335" stroke-width="25"
                        stroke-linecap="round" {}
                }
                @for (color, fill) in Color::ALL.into_iter().zip([INK, "#fff"]) {
                    g class=(color) fill=(fill) stroke=(INK) stroke-width=".8" {
                        @for point in stones(color) {
                            @let (x, y) = window.centre(point);
                            circle data-point=(point) cx=(x) cy=(y) r="9" {}
                        }
                    }
                }
                g.numbers font-weight="bold" {
                    @for (point, number) in played {
                        @let (x, y) = window.centre(point);
                        text x=(x) y=(y) dy=".35em" font-size=(if number < 100 { 11 } else { 8 })
                            fill=(if end.at(point) == Some(Color::Black) { "#fff" } else { INK }) { (number) }
                    }
                    @for (point, label) in self.marks.iter().filter(|mark| window.contains(mark.0)) {
                        @let ((x, y), is_empty) = (window.centre(*point), end.at(*point).is_none());
                        circle.mark cx=(x) cy=(y) r=(if is_empty { 8.5 } else { 10.0 })
                            fill=(if is_empty { "#fff" } else { "none" }) stroke=(RED) stroke-width="2.2" {}
                        @if is_empty {
                            text x=(x) y=(y) dy=".35em" font-size=(if label.chars().count() < 2 { 11 } else { 8 })
                                fill=(RED) { (printable(label)) }
                        }
                    }
                }
                @for (text, row) in caption.iter().zip(1..) {
                    text x=(left - CELL / 2) y=(caption_top + row * CAPTION_LINE) text-anchor="start" font-size="11"
                        font-weight=[(row <= bold).then_some("bold")] fill=(INK) { (text) }
                }
            }
        };
        ([x, y, width, foot - y], drawing)
    }
}
