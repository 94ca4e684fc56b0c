//! Finds the defender's whole turns that a node's listed replies do not answer.

use ahash::RandomState;
use hashbrown::HashMap;
use smallvec::SmallVec;

use super::{Cause, check::Allowance, grid::Grid, zone::Zone};
use crate::game::{Point, Turn};

/// The replies that a node lists, each with the zone of its answer if it is short.
pub(super) type Listed<'a> = HashMap<&'a Turn, Option<Zone>, RandomState>;

/// The defender's choice at one node.
pub(super) struct Cover<'a> {
    pub grid: &'a Grid,
    pub allowance: &'a Allowance,
    pub threats: &'a [Turn],
    pub listed: &'a Listed<'a>,
    /// The stones in a whole turn.
    pub due: usize,
}

impl Cover<'_> {
    /// Hands `visit` each whole turn of playable points that stops every threat and that no reply covers.
    pub fn gaps(&self, visit: &mut impl FnMut(Turn) -> Result<(), Cause>) -> Result<(), Cause> {
        self.extend(&Turn::pass(), None, visit)
    }

    /// Adds blocks while a threat is left, and then free stones in rising order.
    fn extend(
        &self,
        chosen: &Turn,
        last_free: Option<Point>,
        visit: &mut impl FnMut(Turn) -> Result<(), Cause>,
    ) -> Result<(), Cause> {
        self.allowance.spend((32 << chosen.len()) + self.threats.len())?;
        let with = |point| chosen.iter().copied().chain([point]).collect();
        let threat = self.threats.iter().find(|threat| !threat.iter().any(|point| chosen.contains(point)));
        if chosen.len() == self.due {
            let covers = |(zone, rest): (&Zone, Turn)| zone.tolerates(rest.iter().copied());
            let answered = threat.is_some()
                || self.listed.contains_key(chosen)
                || self.short_replies(chosen).any(covers);
            return if answered { Ok(()) } else { visit(chosen.clone()) };
        }
        if let Some(threat) = threat {
            return threat.iter().try_for_each(|&point| self.extend(&with(point), None, visit));
        }

        // Most last stones are far from everything, and one look at a zone settles them.
        let mut clear: SmallVec<_, 2> = SmallVec::new();
        if chosen.len() + 1 == self.due {
            let clearance = |zone: &Zone, rest: Turn| zone.clearance(rest.iter().copied());
            clear.extend(self.short_replies(chosen).filter_map(|(z, rest)| Some((z, clearance(z, rest)?))));
        }
        let size = self.grid.position().game().size();
        self.allowance.spend(size.area() * (1 + clear.len()))?;
        size.points()
            .filter(|&point| Some(point) > last_free && !clear.iter().any(|(z, full)| z.level(point) > *full))
            .filter(|&point| self.grid.is_playable(point) && !chosen.contains(&point))
            .try_for_each(|point| self.extend(&with(point), Some(point), visit))
    }

    /// The zone of each listed short reply among these stones, with the stones that the reply leaves out.
    fn short_replies(&self, stones: &Turn) -> impl Iterator<Item = (&Zone, Turn)> {
        let part = |mask: u32| (0..stones.len()).filter(move |i| mask >> i & 1 != 0).map(|i| stones[i]);
        (0..1 << stones.len()).filter_map(move |mask| {
            let zone = self.listed.get(&part(mask).collect::<Turn>())?.as_ref()?;
            Some((zone, part(!mask).collect()))
        })
    }
}
