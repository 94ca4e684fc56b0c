//! A question put to the search, on the board that suits its game.

use std::ops::ControlFlow;
use std::sync::Mutex;

use super::schedule::Ladder;
use super::scope::{LONGEST, Scope, Turns, UNBOUNDED, one_less};
use super::state::{Flow, Search};
use super::table::Table;
use super::trace::ProofWriter;
use super::{Budget, Goal, Judgement, Question, Win};
use crate::board::{Board, Side, Stones};
use crate::game::Turn;
use crate::proof::Proof;

pub(super) struct Inquiry<'a, B: Board> {
    search: Search<'a, B>,
    question: Question<'a>,
    threads: usize,
    to_move: Side,
    scope: Scope,
    turns: Turns,
}

impl<'a, B: Board> Inquiry<'a, B> {
    pub fn new(question: Question<'a>, table: &'a Table, threads: usize, budget: &'a Budget) -> Self {
        let position = question.position;
        let p = position.game().stones_per_turn();
        let to_move = if position.to_move() == question.attacker { Side::Attacker } else { Side::Defender };
        // No game outlasts the board, and a defender who may pass leaves all of it to the attacker.
        let empties = position.game().size().area() - position.stone_count();
        let own = empties.saturating_sub(if to_move == Side::Defender { p } else { 0 });
        let most = if position.game().allows_pass() { empties } else { own.div_ceil(2 * p) };
        // A finished game has no turns left, and nor has one that the defender can draw by a second pass.
        let can_draw = || {
            let mut after = position.clone();
            to_move == Side::Defender && after.play(&Turn::pass()).is_ok() && after.is_over()
        };
        let most = if position.is_over() || (position.game().allows_pass() && can_draw()) { 0 } else { most };
        let turns = question.within.map_or(most, |within| most.min(within as usize));
        let is_endless = turns > usize::from(LONGEST) || (turns == most && B::FREE_STONES && most > 8);
        budget.report(|progress| {
            *progress = super::Progress { attack: Some(question.attack), ..Default::default() }
        });
        Self {
            search: Search::new(B::new(position, question.attacker), table, budget),
            question,
            threads,
            to_move,
            scope: Scope::of(question.attack, p),
            turns: if is_endless { UNBOUNDED } else { turns as Turns },
        }
    }

    /// The length of some win, and a length that no win has.
    fn find(&mut self) -> Flow<Option<(Turns, Turns)>> {
        let Self { to_move, scope, turns, .. } = *self;
        self.search.run(self.threads, |search| {
            let mut ladder = Ladder::new(0);
            Ok(search.find_from(to_move, scope, turns, &mut ladder)?.map(|won| (won, ladder.none_within)))
        })
    }

    /// Like [`Inquiry::find`], but always a shorter win than before, or else the same one known to be the shortest.
    fn shorten(&mut self, (won, none_within): (Turns, Turns)) -> Flow<(Turns, Turns)> {
        let Self { to_move, scope, .. } = *self;
        self.search.budget.report(|progress| progress.win_in = Some(won.into()));
        self.search.run(self.threads, |search| {
            let mut ladder = Ladder::new(none_within);
            let shorter = search.climb(to_move, scope, won - 1, &mut ladder)?;
            Ok((shorter.unwrap_or(won), ladder.none_within))
        })
    }

    /// Whether there is a win, if `quota` nodes a thread are enough to tell.
    pub fn settle(&mut self, quota: u64) -> Flow<Option<bool>> {
        let Self { to_move, scope, turns, .. } = *self;
        let found = self
            .search
            .run(self.threads, |search| search.limited(quota, |search| search.find(to_move, scope, turns)));
        Ok(found?.map(|won| won.is_some()))
    }

    pub fn length(&mut self, goal: Goal) -> Flow<Option<u32>> {
        let Some(mut bounds) = self.find()? else { return Ok(None) };
        while goal == Goal::Shortest && bounds.0 > bounds.1 + 1 {
            bounds = self.shorten(bounds)?;
        }
        Ok(Some(bounds.0.into()))
    }

    pub fn solve(&mut self, goal: Goal) -> Flow<Option<Win>> {
        let Self { to_move, scope, .. } = *self;
        let Some(mut bounds) = self.find()? else { return Ok(None) };
        // A win that is not yet known to be the shortest is kept, line and all, in case the budget runs out.
        let mut best = None;
        while bounds.0 > bounds.1 + 1 || (goal == Goal::First && best.is_none()) {
            let step = self.search.found_line(to_move, scope, bounds.0).and_then(|line| {
                best = line.map(|line| self.win(line, bounds.1)).or(best.take());
                bounds.0 = best.as_ref().map_or(bounds.0, |win| bounds.0.min(win.turns as Turns));
                if goal == Goal::First && best.is_some() { Ok(None) } else { self.shorten(bounds).map(Some) }
            });
            match step {
                Ok(Some(shorter)) => bounds = shorter,
                Ok(None) => return Ok(best),
                Err(stopped) => return best.ok_or(stopped).map(Some),
            }
            if bounds.0 == bounds.1 + 1 {
                break;
            }
        }
        match self.search.run(self.threads, |search| search.exact_line(to_move, scope, bounds.0)) {
            Ok(line) => Ok(Some(self.win(line, bounds.1))),
            Err(stopped) => best.ok_or(stopped).map(Some),
        }
    }

    fn win(&self, line: Vec<Stones>, none_within: Turns) -> Win {
        let turns = line.len().div_ceil(2) as u32;
        let shortest = turns == u32::from(none_within) + 1;
        Win {
            attack: self.question.attack,
            turns,
            shortest,
            line: line.into_iter().map(Turn::from).collect(),
        }
    }

    pub fn prove(&mut self) -> Flow<Option<Proof>> {
        let Some((won, _)) = self.find()? else { return Ok(None) };
        let mut writer = ProofWriter::new();
        let turns = self.search.write(self.to_move, self.scope, won, &mut writer)?.into();
        let Question { position, attacker, attack, .. } = self.question;
        Ok(Some(Proof { position: position.clone(), attacker, attack, turns, nodes: writer.finish() }))
    }

    pub fn keys(&mut self, visit: &mut (dyn FnMut(Turn) -> ControlFlow<()> + Send)) -> Flow<()> {
        let Self { to_move, scope, turns, .. } = *self;
        // Every thread meets every key, so they go through one gate that lets each by once.
        let gate = Mutex::new((visit, std::collections::BTreeSet::new(), false));
        let report = |stones: Stones| {
            let Ok(mut gate) = gate.lock() else { return true };
            let (visit, seen, has_broken) = &mut *gate;
            *has_broken = *has_broken || (seen.insert(stones) && visit(stones.into()).is_break());
            *has_broken
        };
        self.search.run(self.threads, |search| search.keys(to_move, scope, turns, &report))
    }

    pub fn judge(&mut self, turn: &Turn) -> Flow<Judgement> {
        let Self { scope, turns, .. } = *self;
        let stones: Stones = turn.iter().copied().collect();
        let is_last = self.question.within == Some(1);
        if turns == 0 || stones.is_empty() {
            return Ok(if turns == 0 { Judgement::Refuted(None) } else { Judgement::NotForcing });
        }
        self.search.run(self.threads, |search| {
            let wins = match **turn {
                [point] if search.board.stones_per_turn() == 2 => {
                    search.suffices(Side::Attacker, scope, turns, point)?
                }
                _ => search.works(Side::Attacker, scope, turns, stones)?,
            };
            if wins || is_last {
                return Ok(if wins { Judgement::Wins } else { Judgement::Refuted(None) });
            }
            search.after(Side::Attacker, stones, |search| match search.keeps_to(scope)? {
                true => Ok(Judgement::Refuted(search.refutation(scope, one_less(turns))?.map(Turn::from))),
                false => Ok(Judgement::NotForcing),
            })
        })
    }

    pub fn forcing_turns(&mut self) -> Flow<Vec<Turn>> {
        Ok(self.search.forcing_turns()?.into_iter().map(Turn::from).collect())
    }
}
