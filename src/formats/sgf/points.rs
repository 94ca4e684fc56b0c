//! The three ways in which SGF files name a point.

use crate::formats::moves::{self, Move};
use crate::game::{Game, Point, Size};

/// What two letters mean. A letter and a number, as Little Golem writes them, mean the same in every file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Letters {
    /// The standard: row `a` is at the top, and on a board of over 26 `A` follows `z`.
    FromTop,
    /// NCTU's: row `A` is at the bottom.
    FromBottom,
}

/// How many stones a move's value has, which can be told before the game is known.
pub(super) fn count(value: &str) -> usize {
    let digits = value.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count();
    let is_pass = value.trim().eq_ignore_ascii_case("pass");
    if digits > 0 || is_pass { digits } else { value.bytes().filter(u8::is_ascii_alphabetic).count() / 2 }
}

impl Letters {
    /// The stones of a move.
    pub fn moves(self, value: &str, game: Game) -> Result<Vec<Move>, String> {
        let (value, size, mut list) = (value.trim(), game.size(), Vec::new());
        let is_old_pass = value.eq_ignore_ascii_case("tt") && size.width().max(size.height()) < 20;
        if value.is_empty() || is_old_pass || value.eq_ignore_ascii_case("pass") {
            list.push(Move::Pass);
        } else if value.contains(|c: char| c.is_ascii_digit()) {
            moves::parse(value, game, &mut list)?;
        } else {
            for pair in value.as_bytes().chunks(2) {
                let point = self
                    .point(pair, size)
                    .ok_or_else(|| format!("{value:?} is no point of the {size} board"));
                list.push(Move::Point(point?));
            }
        }
        Ok(list)
    }

    /// The points of a set-up value: one, or a rectangle such as `aa:cb`.
    pub fn points(self, value: &str, game: Game) -> Result<Vec<Point>, String> {
        let corner = |name: &str| match self.moves(name, game)?[..] {
            [Move::Point(point)] if game.size().contains(point) => Ok(point),
            _ => Err(format!("{name:?} is no point of the {} board", game.size())),
        };
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let (a, b) = (corner(first)?, corner(last)?);
        let between = |a: usize, b: usize| a.min(b)..=a.max(b);
        Ok(between(a.x(), b.x()).flat_map(|x| between(a.y(), b.y()).map(move |y| Point::new(x, y))).collect())
    }

    fn point(self, letters: &[u8], size: Size) -> Option<Point> {
        let capitals = if self == Self::FromTop && size.width().max(size.height()) > 26 { 26 } else { 0 };
        let index = |letter: u8| match letter {
            b'a'..=b'z' => Some(usize::from(letter - b'a')),
            b'A'..=b'Z' => Some(usize::from(letter - b'A') + capitals),
            _ => None,
        };
        let &[column, row] = letters else { return None };
        let (x, y) =
            (index(column).filter(|&x| x < size.width())?, index(row).filter(|&y| y < size.height())?);
        Some(Point::new(x, if self == Self::FromTop { size.height() - 1 - y } else { y }))
    }

    /// A point's name: two letters, unless the board is too large for them.
    pub fn name(self, point: Point, size: Size) -> String {
        let (alphabet, row) = match self {
            Self::FromTop => ((b'a'..=b'z').chain(b'A'..=b'Z').collect(), size.height() - 1 - point.y()),
            Self::FromBottom => (Vec::from_iter(b'A'..=b'Z'), point.y()),
        };
        match size.width().max(size.height()) <= alphabet.len() {
            true => [point.x(), row].map(|index| char::from(alphabet[index])).iter().collect(),
            false => point.to_string(),
        }
    }
}
