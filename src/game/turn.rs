use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{ParseError, Point};

/// The stones that one side places at once. Their order means nothing, so they are kept sorted.
///
/// ```
/// # use sixfold::game::Turn;
/// let turn: Turn = "K11, j10".parse()?;
/// assert_eq!(turn.to_string(), "j10 k11");
/// # Ok::<(), sixfold::game::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Point>", into = "Vec<Point>")]
pub struct Turn(SmallVec<Point, 4>);

impl Turn {
    /// The turn that places nothing.
    pub fn pass() -> Self {
        Self::default()
    }

    /// Whether this turn has every stone of the other.
    pub fn holds(&self, other: &Self) -> bool {
        other.iter().all(|point| self.contains(point))
    }
}

impl Deref for Turn {
    type Target = [Point];

    fn deref(&self) -> &[Point] {
        &self.0
    }
}

impl FromIterator<Point> for Turn {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut points: SmallVec<_, _> = points.into_iter().collect();
        points.sort_unstable();
        Self(points)
    }
}

impl From<Vec<Point>> for Turn {
    fn from(points: Vec<Point>) -> Self {
        points.into_iter().collect()
    }
}

impl From<Turn> for Vec<Point> {
    fn from(turn: Turn) -> Self {
        turn.0.into_vec()
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.iter().map(Point::to_string).collect();
        f.pad(&if names.is_empty() { "pass".to_owned() } else { names.join(" ") })
    }
}

impl FromStr for Turn {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.trim().eq_ignore_ascii_case("pass") {
            return Ok(Self::pass());
        }
        text.split([' ', ',']).filter(|name| !name.is_empty()).map(str::parse).collect()
    }
}
