//! The checker's board: a [`Position`] that counts the stones in each window of `k` points.

use crate::game::{Color, DIRECTIONS, Point, Position, Turn};

/// Stones go on with [`Grid::place`], and come off in the opposite order with [`Grid::lift`].
pub(super) struct Grid {
    position: Position,
    /// The points of every window, `k` at a time.
    points: Vec<Point>,
    /// For each cell, the windows that hold it.
    through: Vec<Vec<u16>>,
    /// Each side's stones in each window.
    counts: Vec<[u8; 2]>,
    /// `reached[side][n]`: the windows that got that side's `n`th stone while they held none of the other's.
    reached: [[Vec<u16>; 16]; 2],
    /// The stones added since the start, sorted: an exact name for the position.
    added: Vec<u16>,
}

impl Grid {
    pub fn new(start: &Position) -> Self {
        let (size, k) = (start.game().size(), start.game().line_length());
        let mut grid = Self {
            position: start.clone(),
            points: Vec::new(),
            through: vec![Vec::new(); size.area()],
            counts: Vec::new(),
            reached: Default::default(),
            added: Vec::new(),
        };
        for (first, direction) in size.points().flat_map(|point| DIRECTIONS.map(|d| (point, d))) {
            if size.step(first, direction, k as i32 - 1).is_some() {
                for point in (0..k as i32).filter_map(|steps| size.step(first, direction, steps)) {
                    grid.through[cell(start, point)].push(grid.counts.len() as u16);
                    grid.points.push(point);
                }
                grid.counts.push([0, 0]);
            }
        }
        for color in Color::ALL {
            start.stones(color).for_each(|point| grid.count(point, color));
        }
        grid
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn added(&self) -> &[u16] {
        &self.added
    }

    pub fn empty_count(&self) -> usize {
        self.through.len() - self.position.stone_count()
    }

    /// Places stones on distinct empty points of the board.
    pub fn place(&mut self, stones: &[Point], color: Color) {
        for &point in stones {
            self.position.put(point, Some(color));
            self.count(point, color);
            let name = (point.index() * 2 + color as usize) as u16;
            self.added.insert(self.added.partition_point(|&other| other < name), name);
        }
    }

    /// Takes back the latest [`Grid::place`].
    pub fn lift(&mut self, stones: &[Point], color: Color) {
        let (own, other) = (color as usize, !color as usize);
        for &point in stones.iter().rev() {
            for &window in &self.through[cell(&self.position, point)] {
                let counts = &mut self.counts[usize::from(window)];
                if counts[other] == 0 {
                    self.reached[own][usize::from(counts[own])].pop();
                }
                counts[own] -= 1;
            }
            self.position.put(point, None);
            self.added.retain(|&name| usize::from(name / 2) != point.index());
        }
    }

    /// The empty points of each window that has this many stones of one side, and none of the other's.
    pub fn gaps(&self, color: Color, stones: usize) -> impl Iterator<Item = impl Iterator<Item = Point>> {
        let (own, other, k) = (color as usize, !color as usize, self.position.game().line_length());
        let windows = self.reached[own][stones].iter().map(|&window| usize::from(window));
        windows
            .filter(move |&w| usize::from(self.counts[w][own]) == stones && self.counts[w][other] == 0)
            .map(move |w| {
                self.points[w * k..][..k].iter().copied().filter(|&p| self.position.at(p).is_none())
            })
    }

    /// Each set of points with which this side could complete a line in one turn.
    pub fn completions(&self, color: Color) -> impl Iterator<Item = Turn> {
        let game = self.position.game();
        let (k, p) = (game.line_length(), game.stones_per_turn());
        // The games with exact lines or gravity place one stone a turn, and a five is never forbidden.
        let wins = move |point| self.is_playable(point) && self.position.completes_line(point, color);
        (k - p..k)
            .flat_map(move |stones| self.gaps(color, stones).map(Turn::from_iter))
            .filter(move |gap| game.is_monotone() || wins(gap[0]))
    }

    /// Whether a point of the board is empty and, under gravity, held up.
    pub fn is_playable(&self, point: Point) -> bool {
        let game = self.position.game();
        let floats = || point.y() > 0 && self.position.at(Point::new(point.x(), point.y() - 1)).is_none();
        self.position.at(point).is_none() && !(game.has_gravity() && floats())
    }

    fn count(&mut self, point: Point, color: Color) {
        let (own, other) = (color as usize, !color as usize);
        for &window in &self.through[cell(&self.position, point)] {
            let counts = &mut self.counts[usize::from(window)];
            counts[own] += 1;
            if counts[other] == 0 {
                self.reached[own][usize::from(counts[own])].push(window);
            }
        }
    }
}

fn cell(position: &Position, point: Point) -> usize {
    point.x() * position.game().size().height() + point.y()
}
