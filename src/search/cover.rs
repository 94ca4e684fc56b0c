//! Every defence, in few searches: relevance zones for the defender's free stones.
//!
//! A defence is first tried with its free stones left out. The win against that has a zone, and serves against
//! every whole turn whose other stones the zone tolerates. Only the rest are searched.

use super::scope::{Scope, Turns};
use super::state::{Flow, List, Search};
use crate::board::{Board, Candidate, PointSet, Side, Stones, Zone};
use crate::game::Point;

const DEFENDER: Side = Side::Defender;

/// What a visitor makes of a defence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    /// The attacker wins, and that win has been added to the zone.
    Fails,
    /// The defence holds, and no more are wanted.
    Holds,
    /// Go on without the turns that this defence stands for.
    Skip,
}

/// Is shown each defence, not yet played, with the zone to add its answer to.
pub(super) type OnDefence<'v, S> = &'v mut dyn FnMut(&mut S, Stones, &mut Zone) -> Flow<Step>;

/// What became of a defence with stones left out.
enum Partial {
    Fails(Zone),
    Holds,
    Skipped,
}

impl<B: Board> Search<'_, B> {
    /// Shows `visit` defences that between them stand for every turn that holds one of `blocks`, and returns the
    /// one that holds. The zones of their answers go into `zone`.
    pub fn cover(
        &mut self,
        blocks: List,
        turns: Turns,
        zone: &mut Zone,
        visit: OnDefence<Self>,
    ) -> Flow<Option<Stones>> {
        let p = self.board.stones_per_turn();
        let (whole, short): (Vec<_>, Vec<_>) =
            self.stack[blocks].iter().map(|b| b.stones).partition(|b| b.len() == p);
        let mut replies = whole;
        for (n, &block) in short.iter().enumerate() {
            let answer = match self.try_partial(block, turns, zone, visit)? {
                Partial::Fails(answer) => answer,
                Partial::Holds => return Ok(Some(block)),
                Partial::Skipped => continue,
            };
            if p - block.len() == 2 {
                if let Some(holding) = self.list_pairs(&answer, turns, zone, visit, &mut replies)? {
                    return Ok(Some(holding));
                }
                continue;
            }
            for point in
                answer.level(1, &self.board.open_points()).iter().filter(|&point| !block.contains(point))
            {
                let is_listed =
                    |&other: &Stones| other.contains(point) && replies.contains(&block.with(point));
                if !self.board.is_legal(DEFENDER, point) {
                    self.board.mark_ban(point, zone);
                } else if !short[..n].iter().any(is_listed) {
                    replies.push(block.with(point));
                }
            }
        }
        self.each_defence(replies, turns, |search, reply| {
            Ok((visit(search, reply, zone)? == Step::Holds).then_some(reply))
        })
    }

    /// With two free stones: tries each stone of the pass's zone alone, and lists the pairs that no zone tolerates.
    fn list_pairs(
        &mut self,
        pass: &Zone,
        turns: Turns,
        zone: &mut Zone,
        visit: OnDefence<Self>,
        pairs: &mut Vec<Stones>,
    ) -> Flow<Option<Stones>> {
        let open = self.board.open_points();
        let (inner, outer) = (pass.level(1, &open), pass.level(2, &open));
        // For each stone, the second stones that it leaves to be searched.
        let mut seconds: Vec<(Point, PointSet)> = Vec::new();
        let holding = self.each_defence(outer.iter().map(Stones::one), turns, |search, first| {
            let points = match search.try_partial(first, turns, zone, visit)? {
                Partial::Fails(answer) => answer.level(1, &open),
                Partial::Holds => return Ok(Some(first)),
                Partial::Skipped => PointSet::default(),
            };
            seconds.extend(first.iter().next().map(|first| (first, points)));
            Ok(None)
        })?;
        seconds.sort_unstable_by_key(|&(first, _)| first);
        for (a, points) in seconds.iter().filter(|_| holding.is_none()) {
            let is_needed = |&b: &Point| match seconds.binary_search_by_key(&b, |&(first, _)| first) {
                Ok(index) => *a < b && seconds[index].1.contains(*a),
                Err(_) => inner.contains(*a),
            };
            pairs.extend(points.iter().filter(is_needed).map(|b| Stones::two(*a, b)));
        }
        Ok(holding)
    }

    fn try_partial(
        &mut self,
        reply: Stones,
        turns: Turns,
        zone: &mut Zone,
        visit: OnDefence<Self>,
    ) -> Flow<Partial> {
        let free = self.board.stones_per_turn() - reply.len();
        if !self.may_leave_stones_out() && self.holds(Scope::Vcf, turns, reply)? {
            // Here a pass is neither legal nor a bound on the real turns, so it is tried only when it is sure to fail.
            return Ok(Partial::Fails(Zone::new(0, 1)));
        }
        let mut answer = self.board.zone(zone.depth() + free);
        Ok(match visit(self, reply, &mut answer)? {
            Step::Fails => {
                zone.promote(&answer, free);
                Partial::Fails(answer)
            }
            Step::Holds => Partial::Holds,
            Step::Skip => Partial::Skipped,
        })
    }

    fn each_defence(
        &mut self,
        replies: impl IntoIterator<Item = Stones>,
        turns: Turns,
        visit: impl FnMut(&mut Self, Stones) -> Flow<Option<Stones>>,
    ) -> Flow<Option<Stones>> {
        let make = |_: &mut B, out: &mut Vec<_>| out.extend(replies.into_iter().map(Candidate::from));
        self.with_list(make, |search, list, ()| {
            search.order(DEFENDER, list.clone());
            search.each(DEFENDER, list, turns.saturating_add(1), visit)
        })
    }
}
