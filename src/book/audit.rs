//! Checks a book again: wins by their proofs, and all else by searching.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use rusqlite::params;
use serde::Serialize;

use super::fact::{Fact, Kind};
use super::key;
use super::store::{self, Book, BookError, SOLVER_VERSION};
use crate::game::Turn;
use crate::proof::ProofFile;
use crate::search::{Budget, Goal, Judgement, Question, Solver, Stopped};

/// A row of a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Entry(i64);

/// What came of checking an [`Entry`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Audit {
    /// The row.
    pub id: Entry,
    /// Its key.
    pub position: String,
    /// Its kind of result.
    pub kind: String,
    /// Whether it is true.
    #[serde(flatten)]
    pub ruling: Ruling,
}

/// Whether a stored result is true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", content = "reason", rename_all = "kebab-case")]
pub enum Ruling {
    /// It is.
    Valid,
    /// It is false or damaged, for this reason.
    Invalid(String),
    /// A limit was reached first, or the kind of result is a later release's.
    Unsettled,
}

impl Book {
    /// Every row, oldest first.
    pub fn entries(&self) -> Result<Vec<Entry>, BookError> {
        self.with(|connection| {
            let mut select = connection.prepare("SELECT id FROM results ORDER BY id")?;
            select.query_map([], |row| row.get(0).map(Entry))?.collect()
        })
    }

    /// Checks a row without help from the book. A valid one is marked with this version of the solver.
    pub fn audit(&self, entry: Entry, solver: &mut Solver, budget: &Budget) -> Result<Audit, BookError> {
        let select =
            "SELECT id, kind, attack, turns, turn, answer, solver, position FROM results WHERE id = ?1";
        let (stored, kind, position): (_, String, String) = self.with(|connection| {
            let read = |row: &rusqlite::Row| Ok((store::stored(row)?, row.get(1)?, row.get(7)?));
            connection.prepare_cached(select)?.query_row([entry.0], read)
        })?;
        let ruling = match (stored.fact, key::parse(&position)) {
            _ if Kind::named(&kind).is_none() => Ruling::Unsettled,
            (Some(fact), Some((start, attacker))) if !start.is_over() => {
                let question =
                    Question { position: &start, attacker, attack: fact.attack, within: fact.turns };
                let fault = match fact.is_win() {
                    true => fault_in_win(&fact, self.proof(entry.0)?, question, solver, budget),
                    false => fault_by_search(&fact, question, solver, budget),
                };
                fault.map_or(Ruling::Unsettled, |fault| fault.map_or(Ruling::Valid, Ruling::Invalid))
            }
            _ => Ruling::Invalid("the row cannot be read".to_owned()),
        };
        if ruling == Ruling::Valid && !stored.is_current {
            let update = "UPDATE results SET solver = ?1 WHERE id = ?2";
            self.with(|connection| connection.execute(update, params![SOLVER_VERSION, entry.0]))?;
        }
        Ok(Audit { id: entry, position, kind, ruling })
    }

    /// Deletes a row.
    pub fn remove(&self, entry: Entry) -> Result<(), BookError> {
        self.with(|connection| connection.execute("DELETE FROM results WHERE id = ?1", [entry.0]).map(drop))
    }
}

/// What is wrong, if anything.
type Fault = Result<Option<String>, Stopped>;

fn unless(holds: bool, fault: &str) -> Fault {
    Ok((!holds).then(|| fault.to_owned()))
}

fn fault_in_win(
    fact: &Fact,
    proof: Option<String>,
    question: Question,
    solver: &mut Solver,
    budget: &Budget,
) -> Fault {
    let proof = match ProofFile::read(proof.unwrap_or_default().as_bytes()) {
        Ok(file) => file.proof,
        Err(error) => return Ok(Some(error.to_string())),
    };
    if !fact.has_winning_line(question) {
        return unless(false, "the line is not a legal win of that length");
    }
    let turns = fact.answer.len().div_ceil(2) as u32;
    let same_start = (&proof.position, proof.attacker) == (question.position, question.attacker);
    if !same_start || proof.attack > fact.attack || proof.turns > turns {
        return unless(false, "the proof is of another claim");
    } else if let Err(flaw) = proof.verify() {
        return Ok(Some(flaw.to_string()));
    }
    // An engine plays the line's first turn, which need not be the proof's.
    let is_proven = proof.nodes.last().is_some_and(|root| fact.answer[0].holds(&root.play));
    if !is_proven && solver.judge(question, &fact.answer[0], budget)? != Judgement::Wins {
        return unless(false, "the line's first turn does not win");
    }
    let is_right =
        fact.kind == Kind::Win || solver.length(question.within(turns - 1), Goal::First, budget)?.is_none();
    unless(is_right, "there is a shorter win")
}

fn fault_by_search(fact: &Fact, question: Question, solver: &mut Solver, budget: &Budget) -> Fault {
    if fact.kind == Kind::NoWin {
        return unless(solver.length(question, Goal::First, budget)?.is_none(), "there is a win");
    }
    let Some(stored) = fact.judgement() else { return fault_in_keys(fact, question, solver, budget) };
    let Question { position, attacker, .. } = question;
    let is_legal = position.to_move() == attacker
        && fact.turn.len() <= position.stones_due()
        && fact.turn.windows(2).all(|pair| pair[0] != pair[1])
        && fact.turn.iter().all(|&point| position.check_stone(point, attacker).is_ok());
    if !is_legal {
        return unless(false, "the turn is illegal");
    }
    match (solver.judge(question, &fact.turn, budget)?, stored) {
        (Judgement::Refuted(Some(found)), Judgement::Refuted(Some(reply))) if found != reply => unless(
            refutes(&fact.turn, &reply, question, solver, budget)?,
            "the reply does not refute the turn",
        ),
        (found, stored) => unless(found == stored, "the turn is judged otherwise"),
    }
}

fn refutes(
    turn: &Turn,
    reply: &Turn,
    question: Question,
    solver: &mut Solver,
    budget: &Budget,
) -> Result<bool, Stopped> {
    let mut after = question.position.clone();
    after.play_unchecked(turn);
    if after.play(reply).is_err() {
        return Ok(false);
    }
    let within = question.within.map(|turns| turns.saturating_sub(1));
    let rest = Question { position: &after, within, ..question };
    Ok(after.is_over() || solver.length(rest, Goal::First, budget)?.is_none())
}

fn fault_in_keys(fact: &Fact, question: Question, solver: &mut Solver, budget: &Budget) -> Fault {
    let mut missing: BTreeSet<&Turn> = fact.answer.iter().collect();
    let mut has_other = false;
    solver.keys(question, budget, |key| {
        has_other |= !missing.remove(&key) && fact.kind == Kind::Keys;
        let is_settled = has_other || (missing.is_empty() && fact.kind == Kind::SomeKeys);
        if is_settled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    unless(missing.is_empty() && !has_other, "the keys are not those that a search finds")
}
