//! Relevance zones: where extra defender stones could disturb a proof.

use super::PointSet;
use crate::game::Point;

/// Nested sets of points, from level 1 up. A proof stays valid with extra defender stones on the board so long
/// as, for every level j, fewer than j of them lie in that level.
#[derive(Clone, Debug)]
pub(crate) struct Zone {
    /// The points that each level adds to those below it.
    levels: Vec<PointSet>,
    /// This level, and each above it, is the whole board.
    whole_from: usize,
}

impl Zone {
    /// An empty zone that keeps the levels up to `depth`.
    pub fn new(depth: usize, whole_from: usize) -> Self {
        Self { levels: vec![PointSet::default(); depth.min(whole_from.saturating_sub(1))], whole_from }
    }

    /// The highest level that can still gain a point.
    pub fn depth(&self) -> usize {
        self.levels.len().min(self.whole_from.saturating_sub(1))
    }

    pub fn add(&mut self, level: usize, points: impl IntoIterator<Item = Point>) {
        if let Some(set) = self.levels.get_mut(level - 1) {
            set.extend(points);
        }
    }

    /// Adds the zone of an answer that must also bear `spent` stones which its reply left out.
    pub fn promote(&mut self, answer: &Self, spent: usize) {
        self.whole_from = self.whole_from.min(answer.whole_from.saturating_sub(spent));
        for (index, points) in answer.levels.iter().enumerate() {
            if let Some(set) = self.levels.get_mut(index.saturating_sub(spent)) {
                set.union_with(points);
            }
        }
    }

    /// Those of `empties` that lie in a level.
    pub fn level(&self, level: usize, empties: &PointSet) -> PointSet {
        if level >= self.whole_from {
            return empties.clone();
        }
        let mut points = PointSet::default();
        self.levels[..level].iter().for_each(|set| points.union_with(set));
        points.intersect_with(empties);
        points
    }
}
