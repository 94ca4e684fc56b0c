//! Sets of points.

use crate::game::Point;

/// The indices of a word's set bits, lowest first.
#[inline]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// A set of points whose operations cost only as much as the columns that it uses.
#[derive(Clone, Debug)]
pub(crate) struct PointSet {
    columns: [u64; 64],
    used: u64,
}

impl Default for PointSet {
    fn default() -> Self {
        Self { columns: [0; 64], used: 0 }
    }
}

impl PointSet {
    #[inline]
    pub fn insert(&mut self, point: Point) {
        self.insert_column(point.x(), 1 << point.y());
    }

    #[inline]
    pub fn insert_column(&mut self, x: usize, rows: u64) {
        self.columns[x] |= rows;
        self.used |= 1 << x;
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.columns[point.x()] >> point.y() & 1 != 0
    }

    pub fn subtract(&mut self, other: &Self) {
        bits(self.used).for_each(|x| self.columns[x] &= !other.columns[x]);
    }

    pub fn union_with(&mut self, other: &Self) {
        bits(other.used).for_each(|x| self.insert_column(x, other.columns[x]));
    }

    pub fn intersect_with(&mut self, other: &Self) {
        bits(self.used).for_each(|x| self.columns[x] &= other.columns[x]);
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Point> + Clone {
        bits(self.used).flat_map(|x| bits(self.columns[x]).map(move |y| Point::new(x, y)))
    }
}

impl Extend<Point> for PointSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        points.into_iter().for_each(|point| self.insert(point));
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        set.extend(points);
        set
    }
}
