//! The attacker's turns that a hunt tries, each with a cost for being unlikely.

use super::descent::Child;
use super::hunt::Hunt;
use super::scope::Turns;
use super::state::{Flow, Search};
use crate::board::{Board, Candidate, DOUBLING, Side, Stones};

const ATTACKER: Side = Side::Attacker;

/// What having won in a neighbouring position adds to a rating.
const KILLER_BONUS: i32 = 12;
/// Past this proof number, stones that build on less are tried too.
const PATIENT: u32 = 100;

impl<B: Board> Search<'_, B> {
    /// The turns that cost less than `limit`, and the least cost of the rest.
    pub fn shortlist(&mut self, hunt: Hunt, turns: Turns, limit: u32) -> Flow<(Vec<Child>, Option<u32>)> {
        if !hunt.scope.is_wide() {
            return Ok((self.forcing_shortlist(hunt, turns), None));
        }
        let mut list = Vec::with_capacity(128);
        let mut reserve = None;
        self.with_list(
            |board, out| match board.can_complete(!ATTACKER) {
                true => board.attacks(0, turns, out),
                false => out.push(Stones::NONE.into()),
            },
            |search, cores, ()| {
                for index in cores {
                    let left = search.complete(hunt, limit, search.stack[index], &mut list)?;
                    reserve = reserve.into_iter().chain(left).min();
                }
                Ok(())
            },
        )?;
        // A forced turn is free. Any other pays more the fewer threats there are left to play.
        let tuning = self.tuning();
        let toll = reserve.map_or(0, |reserve| tuning.toll + 3 * (tuning.reserve.max(reserve) - reserve));
        let cost = |turn: &Candidate| {
            (toll + turn.score * (turn.score + tuning.slope) / tuning.scale) as u32 >> hunt.width
        };

        let (mut children, mut next) = (Vec::with_capacity(16), u32::MAX);
        for turn in &list {
            match cost(turn) {
                cost if cost >= limit => next = next.min(cost),
                cost if self.can_play(ATTACKER, turn.stones) => {
                    children.push(Child::attack(turn.stones, cost))
                }
                _ => {}
            }
        }
        if self.board.stones_per_turn() == 2 {
            // Either stone of a turn may have been chosen first.
            children.sort_unstable_by_key(|child| (child.stones, child.cost));
            children.dedup_by_key(|child| child.stones);
        }
        Ok((children, (next < u32::MAX).then_some(next)))
    }

    /// Adds whole turns that hold a core, each scored by how far its stones rate below the best. Returns the
    /// attacker's reserve of threats, if there was a stone to choose.
    fn complete(
        &mut self,
        hunt: Hunt,
        limit: u32,
        core: Candidate,
        out: &mut Vec<Candidate>,
    ) -> Flow<Option<i32>> {
        let (p, start) = (self.board.stones_per_turn(), out.len());
        if core.stones.len() == p {
            out.push(core);
            return Ok(None);
        }
        let is_last = core.stones.len() + 1 == p;
        let [own, reply] = self.hints.recent;
        let recent = [if core.stones.is_empty() { own } else { core.stones }, reply];
        let reserve = self.after(ATTACKER, core.stones, |Self { board, .. }| {
            let points = match is_last && board.threats(ATTACKER) < hunt.scope.threats(p) {
                true => board.enabling_points(1),
                false => board.building_points(hunt.width + usize::from(limit > PATIENT)),
            };
            points.iter().for_each(|point| out.push(Stones::one(point).into()));
            board.rate(recent, core.stones.len(), &mut out[start..])
        });
        self.add_to_core(core, &mut out[start..]);
        self.tick_uncounted((out.len() - start) / 16)?;
        if !is_last {
            let mut firsts = out.split_off(start);
            firsts.sort_unstable_by_key(|first| (first.score, first.stones));
            firsts.truncate((6 + limit.min(1000) as usize / 20) << hunt.width);
            for first in firsts {
                self.complete(hunt, limit, first, out)?;
            }
        }
        Ok(Some(reserve))
    }

    /// Turns rated stones into a core's continuations.
    fn add_to_core(&self, core: Candidate, stones: &mut [Candidate]) {
        let killers = self.killers[self.depth];
        for candidate in stones.iter_mut() {
            let Some(point) = candidate.stones.iter().next() else { continue };
            let turn = core.stones.with(point);
            let is_killer = killers.iter().any(|killer| killer.holds(turn));
            candidate.score += self.hints.bonus(turn, point) + KILLER_BONUS * i32::from(is_killer);
            candidate.stones = turn;
        }
        let Some(best) = stones.iter().map(|stone| stone.score).max() else { return };
        let doubt = doubt(stones.iter().map(|stone| best - stone.score)) * self.tuning().doubt / 4;
        stones.iter_mut().for_each(|stone| stone.score = core.score + best - stone.score + doubt);
    }

    /// Under `vcf` there are few enough cores to try them all, with any free stone thrown away.
    fn forcing_shortlist(&mut self, hunt: Hunt, turns: Turns) -> Vec<Child> {
        let threats = hunt.scope.threats(self.board.stones_per_turn());
        self.with_list(
            |board, out| board.attacks(threats, turns, out),
            |search, cores, ()| {
                search.order(ATTACKER, cores.clone());
                let ranked = search.stack[cores].iter().zip(0..);
                ranked.map(|(core, rank)| Child::attack(core.stones, rank * 7 / 4)).collect()
            },
        )
    }
}

/// How far the best stone rates below certainty, given how far each stone rates below it. Where no stone stands
/// out, there is seldom a win. Integers keep the search the same on every machine.
fn doubt(shortfalls: impl Iterator<Item = i32>) -> i32 {
    let odds: u64 = shortfalls.map(|shortfall| 16 >> ((shortfall + DOUBLING / 2) / DOUBLING).min(5)).sum();
    (odds.pow(4).ilog2() as i32 - 16) * DOUBLING / 4
}
