//! The attacker's free stone.
//!
//! Trying it on every point would multiply the search by the size of the board. Instead the stone stays in hand
//! while the disproof without it is followed, and is put down only where it first makes a difference. That gives
//! the few *suspects*; every other point fails to the same defence. Each suspect is then searched in earnest.

use smallvec::SmallVec;

use super::attack::OnWin;
use super::defence::Defence;
use super::memory::{Bounds, Topic, Won};
use super::scope::{Scope, Turns, one_less};
use super::state::{Flow, Search};
use crate::board::{Board, PointSet, Side, Stones};

const ATTACKER: Side = Side::Attacker;

impl<B: Board> Search<'_, B> {
    /// Shows `visit` the winning ways to make a whole turn of `core`, unless the core wins as it is.
    pub fn try_free_stones(
        &mut self,
        scope: Scope,
        turns: Turns,
        core: Stones,
        visit: OnWin<Self>,
    ) -> Flow<Option<Won>> {
        if core.is_empty() {
            return self.with_points(&self.board.open_points(), turns > 3, |search, points| {
                search.each(ATTACKER, points, turns, |search, first| {
                    match search.try_turn(scope, turns, first, visit)? {
                        None if search.board.stones_per_turn() == 2 => {
                            search.try_free_stones(scope, turns, first, visit)
                        }
                        found => Ok(found),
                    }
                })
            });
        }
        let mut stopped_at = None;
        self.after(ATTACKER, core, |search| {
            search.spare_wins(scope, one_less(turns), &mut |search, spare| {
                let won = Won { turns: spare.turns, stones: spare.stones.iter().fold(core, Stones::with) };
                // The visitor expects the position before the turn.
                search.board.undo(ATTACKER, core);
                let stops = visit(search, won);
                search.board.play(ATTACKER, core);
                stopped_at = (stops == Ok(true)).then_some(won);
                stops
            })
        })?;
        Ok(stopped_at)
    }

    /// With the defender to move and not lost, shows `visit` each extra stone that wins in `turns` more.
    fn spare_wins(&mut self, scope: Scope, turns: Turns, visit: OnWin<Self>) -> Flow<()> {
        let (key, since) = (self.key(Topic::Spare, scope), self.nodes);
        if self.bounds(key).none_within >= turns {
            return Ok(());
        }
        let Some(suspects) = self.suspects(scope, turns)? else { return Ok(()) };
        let mut any_wins = false;
        let mut noting = |search: &mut Self, won| {
            any_wins = true;
            visit(search, won)
        };
        self.with_points(&suspects, turns > 2, |search, points| {
            let whole = turns.saturating_add(1);
            search.each(ATTACKER, points, whole, |search, spare| {
                search.try_turn(scope, whole, spare, &mut noting)
            })
        })?;
        if !any_wins {
            self.learn(key, since, |old| Bounds { none_within: old.none_within.max(turns), ..old });
        }
        Ok(())
    }

    /// With the defender to move, at least every extra stone that wins in `turns`; `None` if none is needed.
    fn suspects(&mut self, scope: Scope, turns: Turns) -> Flow<Option<PointSet>> {
        let reply = match self.defend(scope, turns)? {
            Defence::Fails(_) => return Ok(None),
            _ if turns == 1 => return Ok(Some(self.board.enabling_points(1))),
            Defence::NotNeeded if !scope.is_wide() => return Ok(Some(self.board.enabling_points(1))),
            Defence::Holds(reply) if !scope.is_wide() => Some(reply),
            // The last two turns of any attack are those of `vcf`, and a stiff defence leaves few suspects.
            _ if turns == 2 => self.parry(scope, turns, false)?,
            _ => None,
        };
        let Some(reply) = reply else { return Ok(Some(self.board.open_points())) };
        let mut suspects = self.after(Side::Defender, reply, |search| search.helpers(turns))?;
        suspects.extend(reply.iter());
        Ok(Some(suspects))
    }

    /// With the attacker to move and no `vcf` win in `turns`, the points where an extra stone would give one.
    fn helpers(&mut self, turns: Turns) -> Flow<PointSet> {
        let mut helpers = self.board.enabling_points(1);
        let mut old_cores = SmallVec::<Stones, 32>::new();
        if turns > 2 {
            // The stone may stay in hand through a turn that does not need it...
            let make = |board: &mut B, out: &mut Vec<_>| board.attacks(2, turns, out);
            self.with_list(make, |search, cores, ()| {
                old_cores.extend(search.stack[cores.clone()].iter().map(|core| core.stones));
                search.each(ATTACKER, cores, turns, |search, core| {
                    let mut collect = |_: &mut Self, won: Won| {
                        helpers.extend(won.stones.iter());
                        Ok(false)
                    };
                    if core.len() == 2 {
                        search.after(ATTACKER, core, |search| {
                            search.spare_wins(Scope::Vcf, one_less(turns), &mut collect)
                        })?;
                    }
                    Ok(None::<()>)
                })
            })?;
        }
        // ...or go down now for a turn that does. It must also go down before a turn that frees another stone.
        let frees_another = old_cores.iter().any(|core| core.len() < 2);
        let mut points =
            if frees_another { self.board.open_points() } else { self.board.enabling_points(turns) };
        points.subtract(&helpers);
        self.with_points(&points, false, |search, points| {
            search.each(ATTACKER, points, turns, |search, spare| {
                search.tick()?;
                let won = search.after(ATTACKER, spare, |search| {
                    let is_new = |core: Stones| core.len() < 2 || !old_cores.contains(&core);
                    match turns {
                        2 => Ok(search.immediate_win(turns)),
                        _ => search.winning_turns(Scope::Vcf, turns, is_new, &mut |_, _| Ok(true)),
                    }
                })?;
                helpers.extend(won.into_iter().flat_map(|_| spare.iter()));
                Ok(None::<()>)
            })
        })?;
        Ok(helpers)
    }
}
