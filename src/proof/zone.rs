//! Relevance zones: where extra stones of the defender could upset a strategy.

use smallvec::SmallVec;

use crate::game::{Game, Point};

/// Nested sets Z1, Z2, ... of points, held as the first level that each point is in.
///
/// Only the first [`Zone::depth`] levels are worked out, which is enough to judge that many stones.
#[derive(Clone)]
pub(super) struct Zone {
    levels: Box<[u8]>,
    height: u8,
    depth: u8,
}

impl Zone {
    /// The least zone: nothing but the whole board at level `k - p`.
    pub fn new(game: Game, depth: usize) -> Self {
        let top = game.line_length() - game.stones_per_turn();
        let cells = if depth == 0 { 0 } else { game.size().area() };
        Self { levels: vec![top as u8; cells].into(), height: game.size().height() as u8, depth: depth as u8 }
    }

    pub fn depth(&self) -> usize {
        self.depth.into()
    }

    pub fn bytes(&self) -> usize {
        self.levels.len()
    }

    pub fn level(&self, point: Point) -> usize {
        self.levels[self.cell(point)].into()
    }

    /// Puts points into a level, and so into all above it.
    pub fn add(&mut self, level: usize, points: impl IntoIterator<Item = Point>) {
        if level <= self.depth() {
            for point in points {
                let cell = self.cell(point);
                self.levels[cell] = self.levels[cell].min(level as u8);
            }
        }
    }

    /// Takes in the zone of an answer to a reply that is `short` stones short: its level `j + short` goes into
    /// level `j`, because the stones that were left out may stand anywhere that it tolerates.
    pub fn absorb(&mut self, answer: &Self, short: usize) {
        for (level, &other) in self.levels.iter_mut().zip(&answer.levels) {
            *level = (*level).min(other.saturating_sub(short as u8).max(1));
        }
    }

    /// Whether every Zj holds fewer than `j` of these stones.
    pub fn tolerates(&self, stones: impl Iterator<Item = Point>) -> bool {
        self.clearance(stones).is_some()
    }

    /// If these stones are tolerated, the highest level that has no room for one more.
    pub fn clearance(&self, stones: impl Iterator<Item = Point>) -> Option<usize> {
        let mut levels: SmallVec<usize, 4> = stones.map(|point| self.level(point)).collect();
        levels.sort_unstable();
        (1..).zip(levels).try_fold(1, |full, (count, level)| {
            (level > count).then_some(if level == count + 1 { level } else { full })
        })
    }

    fn cell(&self, point: Point) -> usize {
        point.x() * usize::from(self.height) + point.y()
    }
}
