use std::{fmt, str::FromStr};

use super::ParseError;

/// The steps along a row, a column and the two diagonals.
pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A point, written as a column letter and a row number: `a1` is bottom left, and `aa` follows `z`.
///
/// Points sort by column, then by row.
///
/// ```
/// # use sixfold::game::Point;
/// assert_eq!("J10".parse(), Ok(Point::new(9, 9)));
/// assert_eq!(Point::new(26, 0).to_string(), "aa1");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    /// The point in column `x` and row `y`, both from 0.
    ///
    /// # Panics
    /// If either is 64 or more.
    #[inline]
    pub const fn new(x: usize, y: usize) -> Self {
        assert!(x < 64 && y < 64);
        Self((x << 6 | y) as u16)
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn x(self) -> usize {
        (self.0 >> 6 & 63) as usize
    }

    /// The row, from 0 at the bottom.
    #[inline]
    pub const fn y(self) -> usize {
        (self.0 & 63) as usize
    }

    /// The steps to another point, along lines and diagonals.
    #[inline]
    pub fn distance(self, other: Self) -> usize {
        self.x().abs_diff(other.x()).max(self.y().abs_diff(other.y()))
    }

    /// Whether another point shares a row, column or diagonal with this one.
    #[inline]
    pub fn is_in_line_with(self, other: Self) -> bool {
        let (dx, dy) = (self.x().abs_diff(other.x()), self.y().abs_diff(other.y()));
        (dx == 0) | (dy == 0) | (dx == dy)
    }

    /// A number under 4096 that no other point has.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        (self.0 & 4095) as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self((index & 4095) as u16)
    }

    /// The letters of this point's column.
    pub fn column_name(self) -> String {
        let letter = |n: usize| char::from(b'a' + n as u8);
        (self.x() / 26).checked_sub(1).map(letter).into_iter().chain([letter(self.x() % 26)]).collect()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), self.y() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim();
        let (letters, digits) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
        let number = |n: usize, letter: u8| n * 26 + usize::from(letter.to_ascii_lowercase() - b'a') + 1;
        let column = letters.bytes().take(3).fold(0, number);
        let row = digits.parse().ok().filter(|_| !digits.starts_with('+'));
        match (column, row) {
            (1..=Size::MAX, Some(row @ 1..=Size::MAX)) => Ok(Self::new(column - 1, row - 1)),
            _ => Err(ParseError::new(text, "a point (a column letter and a row number, such as j10)")),
        }
    }
}

serde_as_text!(Point);

/// A board's width and height, written `19` or `7x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The most points that a side of the board may have.
    pub const MAX: usize = 59;

    /// A size, if both sides are from 1 to [`Size::MAX`].
    pub const fn new(width: usize, height: usize) -> Option<Self> {
        match (width, height) {
            (1..=Self::MAX, 1..=Self::MAX) => Some(Self { width: width as u8, height: height as u8 }),
            _ => None,
        }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether the point is on the board.
    pub const fn contains(self, point: Point) -> bool {
        point.x() < self.width() && point.y() < self.height()
    }

    /// Every point of the board, in order.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.width()).flat_map(move |x| (0..self.height()).map(move |y| Point::new(x, y)))
    }

    /// The point that lies `steps` along a direction from another, if it is on the board.
    #[inline]
    pub fn step(self, from: Point, (dx, dy): (i32, i32), steps: i32) -> Option<Point> {
        let x = usize::try_from(from.x() as i32 + dx * steps).ok()?;
        let y = usize::try_from(from.y() as i32 + dy * steps).ok()?;
        (x < self.width() && y < self.height()).then(|| Point::new(x, y))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let sides = width.trim().parse().ok().zip(height.trim().parse().ok());
        let size = sides.and_then(|(width, height)| Self::new(width, height));
        size.ok_or_else(|| ParseError::new(text, "a size (N or WxH, from 1 to 59 a side)"))
    }
}

serde_as_text!(Size);
