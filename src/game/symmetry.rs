use super::{Game, Point, Size, Turn};

/// A rotation or reflection of a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    size: Size,
    flip_x: bool,
    flip_y: bool,
    transpose: bool,
}

impl Symmetry {
    /// The symmetries that keep a game's rules, the identity first: eight on a square board, four on an oblong
    /// one, and two under gravity.
    pub fn all(game: Game) -> impl Iterator<Item = Self> + Clone {
        let size = game.size();
        let count = match (game.has_gravity(), size.width() == size.height()) {
            (true, _) => 2,
            (false, false) => 4,
            (false, true) => 8,
        };
        (0..count).map(move |n| Self { size, flip_x: n & 1 != 0, flip_y: n & 2 != 0, transpose: n & 4 != 0 })
    }

    /// The image of a point of the board.
    pub fn point(self, point: Point) -> Point {
        let x = if self.flip_x { self.size.width() - 1 - point.x() } else { point.x() };
        let y = if self.flip_y { self.size.height() - 1 - point.y() } else { point.y() };
        if self.transpose { Point::new(y, x) } else { Point::new(x, y) }
    }

    /// The image of a turn.
    pub fn turn(self, turn: &Turn) -> Turn {
        turn.iter().map(|&point| self.point(point)).collect()
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Self {
        if self.transpose { Self { flip_x: self.flip_y, flip_y: self.flip_x, ..self } } else { self }
    }
}
