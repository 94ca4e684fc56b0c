//! A solver that looks in the book first, and writes there what it settles.

use std::ops::ControlFlow;

use super::fact::{Fact, Kind};
use super::key::{self, Key};
use super::store::{Book, Stored};
use crate::game::{Attack, Game, Symmetry, Turn};
use crate::oracle::{OnKey, Oracle};
use crate::proof::{Proof, ProofFile};
use crate::search::{Budget, Goal, Judgement, Limits, Question, Solver, Stopped, Verdict, Win};

/// Enough to find a result again in the table.
const RECALL_NODES: u64 = 256;

/// An [`Oracle`] that consults and extends a [`Book`]. Ask [`Book::status`] whether all was written.
pub struct Booked<'a> {
    solver: &'a mut Solver,
    book: Option<&'a Book>,
}

/// What the book knows of one position, turned to match the question.
struct Page<'a> {
    book: &'a Book,
    key: Key,
    question: Question<'a>,
    facts: Vec<(i64, Fact)>,
}

impl<'a> Booked<'a> {
    /// With no book, it is the solver alone.
    pub fn new(solver: &'a mut Solver, book: Option<&'a Book>) -> Self {
        Self { solver, book }
    }

    /// Adds a verdict on a page's question. A win is kept only with its proof, written within the same budget.
    fn keep(&mut self, page: &Page, goal: Goal, verdict: &Verdict, budget: &Budget) {
        match verdict {
            Verdict::Win(win) => {
                let question = page.question.within(win.turns);
                if let Ok(Some(proof)) = self.solver.prove(question, budget) {
                    let kind =
                        if goal == Goal::Shortest && win.shortest { Kind::Shortest } else { Kind::Win };
                    page.add(&Fact::of(kind, question, Turn::pass(), win.line.clone()), Some(proof));
                }
            }
            Verdict::NoWin if !page.has_no_win() => {
                page.add(&Fact::of(Kind::NoWin, page.question, Turn::pass(), Vec::new()), None);
            }
            Verdict::NoWin | Verdict::Unknown => {}
        }
    }
}

impl Oracle for Booked<'_> {
    fn solver(&mut self) -> &mut Solver {
        self.solver
    }

    fn solve(&mut self, question: Question, goal: Goal, budget: &Budget) -> Verdict {
        let Some(page) = Page::read(self.book, question) else {
            return self.solver.solve(question, goal, budget);
        };
        if let Some(verdict) = page.verdict(goal) {
            return verdict;
        }
        let verdict = self.solver.solve(question, goal, budget);
        self.keep(&page, goal, &verdict, budget);
        // A win that is not known to be the shortest is still better than a search that ran out.
        match (page.win(), verdict) {
            (Some((_, known)), Verdict::Unknown) => Verdict::Win(known),
            (_, verdict) => verdict,
        }
    }

    /// A stored win answers only if the book also rules out every narrower attack.
    fn widen(&mut self, question: Question, goal: Goal, budget: &Budget) -> Verdict {
        let Some(mut page) = Page::read(self.book, question) else {
            return self.solver.widen(question, goal, budget);
        };
        let attacks = Attack::ALL.into_iter().filter(|&attack| attack <= question.attack);
        let mut known = attacks.clone().map(|attack| {
            page.question.attack = attack;
            page.verdict(goal)
        });
        match known.find(|verdict| *verdict != Some(Verdict::NoWin)) {
            None => return Verdict::NoWin,
            Some(Some(win)) => return win,
            Some(None) => {}
        }
        let verdict = self.solver.widen(question, goal, budget);
        let reached = if let Verdict::Win(win) = &verdict { win.attack } else { question.attack };
        page.question.attack = reached;
        self.keep(&page, goal, &verdict, budget);
        // The solver's table still has the attacks that it ruled out on the way, and the widest implies the rest.
        for attack in attacks.rev().filter(|&attack| attack < reached && verdict != Verdict::NoWin) {
            page.question.attack = attack;
            let glance = Budget::new(Limits { nodes: Some(RECALL_NODES), ..Limits::default() });
            if page.has_no_win() || self.solver.length(page.question, Goal::First, &glance) == Ok(None) {
                self.keep(&page, goal, &Verdict::NoWin, budget);
                break;
            }
        }
        verdict
    }

    fn length(&mut self, question: Question, goal: Goal, budget: &Budget) -> Result<Option<u32>, Stopped> {
        if self.book.is_none() {
            return self.solver.length(question, goal, budget);
        }
        match self.solve(question, goal, budget) {
            Verdict::Win(win) if goal == Goal::First || win.shortest => Ok(Some(win.turns)),
            Verdict::NoWin => Ok(None),
            _ => Err(Stopped),
        }
    }

    fn prove(&mut self, question: Question, budget: &Budget) -> Result<Option<Proof>, Stopped> {
        if self.book.is_some() {
            match self.solve(question, Goal::First, budget) {
                Verdict::Win(_) => {}
                Verdict::NoWin => return Ok(None),
                Verdict::Unknown => return Err(Stopped),
            }
        }
        match Page::read(self.book, question).and_then(|page| page.proof()) {
            Some(proof) => Ok(Some(proof)),
            None => self.solver.prove(question, budget),
        }
    }

    fn keys(&mut self, question: Question, budget: &Budget, visit: OnKey) -> Result<(), Stopped> {
        let Some(page) = Page::read(self.book, question) else {
            return self.solver.keys(question, budget, visit);
        };
        let lists = page.about().filter(|fact| matches!(fact.kind, Kind::Keys | Kind::SomeKeys));
        let known = lists.max_by_key(|fact| (fact.kind == Kind::Keys, fact.answer.len()));
        let mut keys = known.map_or_else(Vec::new, |fact| fact.answer.clone());
        if keys.iter().cloned().try_for_each(&mut *visit).is_break()
            || known.is_some_and(|fact| fact.kind == Kind::Keys)
        {
            return Ok(());
        }
        let (shown, mut last) = (keys.len(), None);
        self.solver.keys(question, budget, |key| {
            if keys[..shown].contains(&key) {
                return ControlFlow::Continue(());
            }
            keys.push(key.clone());
            let flow = visit(key);
            last = keys.last().filter(|_| flow.is_break()).cloned();
            flow
        })?;
        let kind = if last.is_some() { Kind::SomeKeys } else { Kind::Keys };
        page.add(&Fact::of(kind, question, last.unwrap_or_default(), keys), None);
        Ok(())
    }

    fn judge(&mut self, question: Question, turn: &Turn, budget: &Budget) -> Result<Judgement, Stopped> {
        let Some(page) = Page::read(self.book, question) else {
            return self.solver.judge(question, turn, budget);
        };
        if let Some(known) = page.about().filter(|fact| fact.turn == *turn).find_map(Fact::judgement) {
            return Ok(known);
        }
        let judgement = self.solver.judge(question, turn, budget)?;
        page.add(&Fact::of_judgement(question, turn, &judgement), None);
        Ok(judgement)
    }
}

impl<'a> Page<'a> {
    fn read(book: Option<&'a Book>, question: Question<'a>) -> Option<Self> {
        let (book, key) = (book?, Key::new(question.position, question.attacker)?);
        let usable = |Stored { id, fact, is_current }| {
            let mut fact = image(&fact?, question.position.game(), key.symmetry.inverse())?;
            // Only a win has a proof. All else is another version's word, until a search confirms it.
            if !is_current {
                fact.kind = fact.is_win().then_some(Kind::Win)?;
            }
            Some((id, fact))
        };
        let facts = book.note(book.facts(&key.text))?.into_iter().filter_map(usable).collect();
        Some(Self { book, key, question, facts })
    }

    fn about(&self) -> impl Iterator<Item = &Fact> {
        self.facts.iter().map(|(_, fact)| fact).filter(|fact| fact.is_about(self.question))
    }

    fn has_no_win(&self) -> bool {
        self.facts.iter().any(|(_, fact)| fact.disproves(self.question))
    }

    fn verdict(&self, goal: Goal) -> Option<Verdict> {
        let win = self.win().filter(|(_, win)| goal == Goal::First || win.shortest);
        win.map(|(_, win)| Verdict::Win(win)).or_else(|| self.has_no_win().then_some(Verdict::NoWin))
    }

    /// The best win that answers the question, and its row.
    fn win(&self) -> Option<(i64, Win)> {
        let Question { attack, .. } = self.question;
        let is_shortest = |fact: &Fact| fact.kind == Kind::Shortest && fact.attack == attack;
        let wins = self.facts.iter().filter(|(_, fact)| fact.proves(self.question));
        let legal = wins.filter(|(_, fact)| fact.has_winning_line(self.question));
        let (id, fact) = legal.min_by_key(|(_, fact)| (!is_shortest(fact), fact.turns))?;
        Some((
            *id,
            Win { attack, turns: fact.turns?, shortest: is_shortest(fact), line: fact.answer.clone() },
        ))
    }

    fn proof(&self) -> Option<Proof> {
        let text = self.book.note(self.book.proof(self.win()?.0))??;
        let proof = ProofFile::read(text.as_bytes()).ok()?.proof;
        let fits = proof.position.game() == self.question.position.game();
        let proof = key::proof(fits.then_some(proof)?, self.key.symmetry.inverse())?;
        (proof.position == *self.question.position && proof.attacker == self.question.attacker)
            .then_some(proof)
    }

    fn add(&self, fact: &Fact, proof: Option<Proof>) {
        let json = |proof| Some(key::proof(proof, self.key.symmetry)?.to_json(""));
        if let Some(fact) = image(fact, self.question.position.game(), self.key.symmetry) {
            self.book.note(self.book.add(&self.key.text, &fact, proof.and_then(json).as_deref()));
        }
    }
}

fn image(fact: &Fact, game: Game, symmetry: Symmetry) -> Option<Fact> {
    let turn = key::turns(std::slice::from_ref(&fact.turn), game, symmetry)?.pop()?;
    Some(Fact { turn, answer: key::turns(&fact.answer, game, symmetry)?, ..*fact })
}
