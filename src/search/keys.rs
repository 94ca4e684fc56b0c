//! Every turn that does its side's job: the attacker's keys, and the defender's saving turns.

use super::cover::Step;
use super::defence::Defence;
use super::scope::{Scope, Turns, one_less};
use super::state::{Flow, Search};
use crate::board::{Board, Side, Stones};
use crate::game::Point;

/// Is shown each minimal turn, perhaps more than once, and returns true to hear of no more.
pub(super) type OnKey<'v> = &'v dyn Fn(Stones) -> bool;

impl<B: Board> Search<'_, B> {
    /// Shows `visit` the minimal turns with which `side`, to move, wins or escapes a win in `turns`.
    pub fn keys(&mut self, side: Side, scope: Scope, turns: Turns, visit: OnKey) -> Flow<()> {
        let mut alone: Vec<(Point, bool)> = Vec::new();
        let mut report = |search: &mut Self, stones: Stones| {
            if stones.len() < 2 {
                return Ok(visit(stones));
            }
            let mut singles = Stones::NONE;
            for point in stones.iter() {
                let known = alone.iter().find(|known| known.0 == point).map(|known| known.1);
                let suffices = known.map_or_else(|| search.suffices(side, scope, turns, point), Ok)?;
                alone.extend(known.is_none().then_some((point, suffices)));
                singles = if suffices { singles.with(point) } else { singles };
            }
            Ok(if singles.is_empty() {
                visit(stones)
            } else {
                singles.iter().any(|point| visit(Stones::one(point)))
            })
        };
        if side == Side::Attacker && turns == 0 {
            return Ok(());
        }
        let completions: Vec<Stones> = self.board.completions(side).collect();
        for &line in &completions {
            if report(self, line)? {
                return Ok(());
            }
        }
        match side {
            Side::Attacker if turns == 1 => Ok(()),
            Side::Attacker if completions.is_empty() => self
                .winning_turns(scope, turns, |_| true, &mut |search, won| report(search, won.stones))
                .map(|_| ()),
            Side::Defender if completions.is_empty() && self.board.game().is_monotone() => {
                self.saving_turns(scope, turns, &mut report)
            }
            _ => self.all_working_turns(side, scope, turns, &mut report),
        }
    }

    /// The saving turns that relevance zones do not rule out.
    fn saving_turns(
        &mut self,
        scope: Scope,
        turns: Turns,
        report: &mut impl FnMut(&mut Self, Stones) -> Flow<bool>,
    ) -> Flow<()> {
        self.with_defences(|search, blocks| {
            search.cover(blocks, turns, &mut search.board.zone(0), &mut |search, reply, zone| {
                let won = search.after(Side::Defender, reply, |search| {
                    search
                        .find(Side::Attacker, scope, turns)?
                        .map(|won| search.mark(scope, won.at_most, zone))
                        .transpose()
                })?;
                if won.is_some() {
                    return Ok(Step::Fails);
                }
                let singles: Vec<Stones> = search.board.open_points().iter().map(Stones::one).collect();
                for turn in if reply.is_empty() { singles } else { vec![reply] } {
                    if report(search, turn)? {
                        return Ok(Step::Holds);
                    }
                }
                Ok(Step::Skip)
            })
        })?;
        Ok(())
    }

    /// Tries every legal turn, for the positions where no shortcut holds.
    fn all_working_turns(
        &mut self,
        side: Side,
        scope: Scope,
        turns: Turns,
        report: &mut impl FnMut(&mut Self, Stones) -> Flow<bool>,
    ) -> Flow<()> {
        let mut points: Vec<Point> =
            self.board.open_points().iter().filter(|&p| self.board.is_legal(side, p)).collect();
        let mut any_works = false;
        let mut attempt = |search: &mut Self, stones| {
            let works = search.works(side, scope, turns, stones)?;
            any_works |= works;
            Ok((works, works && report(search, stones)?))
        };
        for index in (0..points.len()).rev() {
            match attempt(self, Stones::one(points[index]))? {
                (_, true) => return Ok(()),
                (true, _) => _ = points.remove(index),
                _ => {}
            }
        }
        for (index, &a) in
            points.iter().enumerate().filter(|_| self.board.game().stones_per_turn() == 2).collect::<Vec<_>>()
        {
            for &b in &points[..index] {
                if attempt(self, Stones::two(a, b))?.1 {
                    return Ok(());
                }
            }
        }
        let may_pass = side == Side::Defender && self.board.game().allows_pass();
        if may_pass && !any_works && self.works(side, scope, turns, Stones::NONE)? {
            report(self, Stones::NONE)?;
        }
        Ok(())
    }

    /// Whether one stone of two does the job wherever the other goes.
    pub fn suffices(&mut self, side: Side, scope: Scope, turns: Turns, point: Point) -> Flow<bool> {
        if self.works(side, scope, turns, Stones::one(point))? {
            return Ok(true);
        }
        // It can still be so if every other point helps, as on a crowded board. The least helpful soon tells.
        let mut others: Vec<Stones> =
            self.board.open_points().iter().filter(|&p| p != point).map(|p| Stones::two(point, p)).collect();
        let may_all_help = !others.is_empty();
        while let Some(index) = others.len().checked_sub(1) {
            if !self.works(side, scope, turns, others.swap_remove(index))? {
                return Ok(false);
            }
        }
        Ok(may_all_help)
    }

    /// Whether some legal stones win for the attacker in `turns`, or save the defender from that.
    pub fn works(&mut self, side: Side, scope: Scope, turns: Turns, stones: Stones) -> Flow<bool> {
        if self.board.completions(side).any(|line| stones.holds(line)) {
            return Ok(true);
        }
        self.after(side, stones, |search| match side {
            Side::Attacker => Ok(turns > 1
                && search.keeps_to(scope)?
                && search.find(Side::Defender, scope, one_less(turns))?.is_some()),
            Side::Defender => Ok(search.find(Side::Attacker, scope, turns)?.is_none()),
        })
    }

    /// Whether the attacker's last turn left what the attack asks for.
    pub fn keeps_to(&mut self, scope: Scope) -> Flow<bool> {
        let threats = self.board.threats(Side::Attacker);
        Ok(threats >= scope.threats(self.board.stones_per_turn())
            && (scope != Scope::Vct || threats > 0 || self.has_menace()?))
    }

    /// A whole turn with which the defender, to move, escapes a win in `turns`; `None` if the board is full.
    ///
    /// There must be such a turn.
    pub fn refutation(&mut self, scope: Scope, turns: Turns) -> Flow<Option<Stones>> {
        let Defence::Holds(reply) = self.defend_as_it_stands(scope, turns)? else {
            return Err(super::Stopped);
        };
        if self.board.is_full() {
            return Ok(None);
        }
        if self.board.completions(Side::Defender).any(|line| line == reply) {
            return Ok(Some(reply));
        }
        let whole = self.stiffen(reply);
        // Where a stone can hurt its owner, the pass that holds may be the only turn that does.
        let is_safe = whole == reply
            || turns == 0
            || self.board.game().is_monotone()
            || self.holds(scope, turns, whole)?;
        Ok(Some(if is_safe { whole } else { reply }))
    }

    /// The attacker's minimal turns whose threats take the defender's whole turn, best first.
    pub fn forcing_turns(&mut self) -> Flow<Vec<Stones>> {
        if self.board.can_complete(Side::Attacker) {
            return Ok(Vec::new());
        }
        let p = self.board.stones_per_turn();
        let mut cores = Vec::new();
        self.board.attacks(p, super::scope::UNBOUNDED, &mut cores);
        cores.sort_by_key(|core| std::cmp::Reverse(self.board.score_of(Side::Attacker, core.stones)));
        let mut forcing = Vec::new();
        for core in cores {
            if self.after(Side::Attacker, core.stones, |search| search.keeps_to(Scope::Vcf))? {
                forcing.push(core.stones);
            }
        }
        Ok(forcing)
    }
}
