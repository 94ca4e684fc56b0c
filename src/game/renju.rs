//! Black's forbidden points under the RIF rules.

use std::{cell::RefCell, fmt};

use super::{Color, DIRECTIONS, Point, Size};

/// Why Black may not play on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ban {
    /// Six or more in a line.
    Overline,
    /// Two fours at once, perhaps on one line.
    DoubleFour,
    /// Two threes at once, each of which can legally become a straight four.
    DoubleThree,
}

impl fmt::Display for Ban {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// Why Black may not play on an empty point, if it may not. `at` gives the stone on each point of the board.
pub fn ban(size: Size, at: impl Fn(Point) -> Option<Color>, point: Point) -> Option<Ban> {
    match judge(size, &at, point) {
        Ruling::Banned(ban) => Some(ban),
        _ => None,
    }
}

/// The points where further stones could change the ruling on an empty point: stones of either side if it is
/// forbidden, and White's if it is allowed. A point may be listed more than once.
pub fn support(size: Size, at: impl Fn(Point) -> Option<Color>, point: Point) -> Vec<Point> {
    // The ruling depends on nothing but the points that were looked at to make it.
    let seen = RefCell::new(Vec::new());
    let watched = |point| {
        seen.borrow_mut().push(point);
        at(point)
    };
    match judge(size, &watched, point) {
        // White's stones only take fours and threes away.
        Ruling::Five | Ruling::Plain => Vec::new(),
        Ruling::Banned(_) | Ruling::FalseThree => seen.into_inner(),
    }
}

#[derive(PartialEq)]
enum Ruling {
    Five,
    Plain,
    /// Allowed only because what looks like a three cannot legally become a straight four.
    FalseThree,
    Banned(Ban),
}

fn judge(size: Size, at: &dyn Fn(Point) -> Option<Color>, point: Point) -> Ruling {
    let rows = DIRECTIONS.map(|direction| Row::read(size, at, point, direction));
    if rows.iter().any(|row| row.run() == 5) {
        return Ruling::Five;
    }
    if rows.iter().any(|row| row.run() > 5) {
        return Ruling::Banned(Ban::Overline);
    }
    if rows.iter().map(|row| row.fours()).sum::<usize>() > 1 {
        return Ruling::Banned(Ban::DoubleFour);
    }
    if rows.iter().filter(|row| row.straight_four_points().next().is_some()).count() < 2 {
        return Ruling::Plain;
    }
    let after = |other| if other == point { Some(Color::Black) } else { at(other) };
    let is_three = |&(row, direction): &(Row, _)| {
        let mut points =
            row.straight_four_points().filter_map(|i| size.step(point, direction, i - Row::CENTRE));
        points.any(|next| matches!(judge(size, &after, next), Ruling::Plain | Ruling::FalseThree))
    };
    match rows.into_iter().zip(DIRECTIONS).filter(is_three).nth(1) {
        Some(_) => Ruling::Banned(Ban::DoubleThree),
        None => Ruling::FalseThree,
    }
}

/// The eleven points of a line around a new black stone, a bit each.
#[derive(Clone, Copy)]
struct Row {
    black: u32,
    empty: u32,
}

impl Row {
    const CENTRE: i32 = 5;

    /// Reads outwards, as far as White or the edge lets a line through the centre reach.
    fn read(size: Size, at: &dyn Fn(Point) -> Option<Color>, point: Point, direction: (i32, i32)) -> Self {
        let mut row = Self { black: 1 << Self::CENTRE, empty: 0 };
        for sign in [-1, 1] {
            for steps in (1..=Self::CENTRE).map(|n| n * sign) {
                match size.step(point, direction, steps).map(at) {
                    Some(Some(Color::Black)) => row.black |= 1 << (Self::CENTRE + steps),
                    Some(None) => row.empty |= 1 << (Self::CENTRE + steps),
                    _ => break,
                }
            }
        }
        row
    }

    /// The points just before and after the unbroken run through the centre.
    fn ends(self) -> [i32; 2] {
        let below = (self.black << (31 - Self::CENTRE)).leading_ones() as i32;
        let above = (self.black >> Self::CENTRE).trailing_ones() as i32;
        [Self::CENTRE - below, Self::CENTRE + above]
    }

    fn run(self) -> i32 {
        let [before, after] = self.ends();
        after - before - 1
    }

    /// Each way to lengthen the run by a stone: the point, and the row after it.
    fn extensions(self) -> impl Iterator<Item = (i32, Self)> {
        let open = self.ends().into_iter().filter(move |&i| i >= 0 && self.empty >> i & 1 != 0);
        open.map(move |i| (i, Self { black: self.black | 1 << i, empty: self.empty & !(1 << i) }))
    }

    fn five_points(self) -> usize {
        self.extensions().filter(|(_, row)| row.run() == 5).count()
    }

    fn is_straight_four(self) -> bool {
        self.run() == 4 && self.five_points() == 2
    }

    fn fours(self) -> usize {
        if self.is_straight_four() { 1 } else { self.five_points() }
    }

    fn straight_four_points(self) -> impl Iterator<Item = i32> {
        self.extensions().filter(|(_, row)| row.is_straight_four()).map(|(i, _)| i)
    }
}
