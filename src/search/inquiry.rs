//! A question put to the search, on the board that suits its game.

use std::ops::ControlFlow;
use std::sync::Mutex;

use super::schedule::Length;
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
    /// Whether the attacker has just passed, so that the defender can draw by passing too.
    pass_draws: bool,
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
        let most = if position.is_over() { 0 } else { most };
        let pass_draws = to_move == Side::Defender && position.game().allows_pass() && {
            let mut after = position.clone();
            after.play(&Turn::pass()).is_ok() && after.is_over()
        };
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
            pass_draws,
            turns: if is_endless { UNBOUNDED } else { turns as Turns },
        }
    }

    fn find(&mut self) -> Flow<Option<Length>> {
        if self.pass_draws {
            return Ok(None);
        }
        let Self { to_move, scope, turns, .. } = *self;
        self.search.run(self.threads, |search| search.find(to_move, scope, turns))
    }

    fn shorten(&mut self, known: Length) -> Flow<Length> {
        let Self { to_move, scope, .. } = *self;
        self.search.budget.report(|progress| progress.win_in = Some(known.at_most.into()));
        self.search.run(self.threads, |search| search.shorten(to_move, scope, known))
    }

    pub fn length(&mut self, goal: Goal) -> Flow<Option<u32>> {
        let Some(mut length) = self.find()? else { return Ok(None) };
        while goal == Goal::Shortest && !length.is_exact() {
            length = self.shorten(length)?;
        }
        Ok(Some(length.at_most.into()))
    }

    pub fn solve(&mut self, goal: Goal) -> Flow<Option<Win>> {
        let Some(length) = self.find()? else { return Ok(None) };
        let mut best = None;
        match self.improve(length, goal, &mut best) {
            Err(stopped) if best.is_none() => Err(stopped),
            _ => Ok(best),
        }
    }

    /// Works from a win towards the goal. Each win on the way is kept, line and all, in case the budget runs out.
    fn improve(&mut self, mut length: Length, goal: Goal, best: &mut Option<Win>) -> Flow<()> {
        let Self { to_move, scope, .. } = *self;
        while !length.is_exact() || goal == Goal::First {
            if let Some(line) = self.search.found_line(to_move, scope, length.at_most)? {
                length.at_most = line.len().div_ceil(2) as Turns;
                *best = Some(self.win(line, length));
                if goal == Goal::First {
                    return Ok(());
                }
            }
            if length.is_exact() {
                break;
            }
            length = self.shorten(length)?;
        }
        let line =
            self.search.run(self.threads, |search| search.exact_line(to_move, scope, length.at_most))?;
        *best = Some(self.win(line, length));
        Ok(())
    }

    fn win(&self, line: Vec<Stones>, length: Length) -> Win {
        let line = line.into_iter().map(Turn::from).collect();
        Win { attack: self.question.attack, turns: length.at_most.into(), shortest: length.is_exact(), line }
    }

    pub fn prove(&mut self) -> Flow<Option<Proof>> {
        let Some(length) = self.find()? else { return Ok(None) };
        let mut writer = ProofWriter::new();
        let turns = self.search.write(self.to_move, self.scope, length.at_most, &mut writer)?.into();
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
        if self.pass_draws && report(Stones::NONE) {
            return Ok(());
        }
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
