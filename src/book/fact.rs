//! What one row says about a position, and which questions that answers.

use crate::game::{Attack, Position, Turn};
use crate::search::{Judgement, Question};

/// The kinds of result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// The attacker wins in `turns`, and the answer is a line.
    Win,
    /// As `Win`; there is no shorter one, and the line is against the longest defence.
    Shortest,
    /// The attacker has no win in `turns`.
    NoWin,
    /// The answer is every key.
    Keys,
    /// The answer is the keys that were found up to `turn`.
    SomeKeys,
    /// `turn` wins.
    TurnWins,
    /// `turn` does not keep to the attack.
    TurnNotForcing,
    /// `turn` fails, to the reply in the answer if there is one.
    TurnRefuted,
}

const NAMES: [(Kind, &str); 8] = [
    (Kind::Win, "win"),
    (Kind::Shortest, "shortest"),
    (Kind::NoWin, "no-win"),
    (Kind::Keys, "keys"),
    (Kind::SomeKeys, "some-keys"),
    (Kind::TurnWins, "turn-wins"),
    (Kind::TurnNotForcing, "turn-not-forcing"),
    (Kind::TurnRefuted, "turn-refuted"),
];

impl Kind {
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn named(name: &str) -> Option<Self> {
        NAMES.into_iter().find_map(|(kind, its)| (its == name).then_some(kind))
    }
}

/// One result about a position.
#[derive(Clone, Debug)]
pub(super) struct Fact {
    pub kind: Kind,
    pub attack: Attack,
    /// The length of a win, or else the length that was asked about.
    pub turns: Option<u32>,
    pub turn: Turn,
    pub answer: Vec<Turn>,
}

impl Fact {
    /// A result of exactly this question.
    pub fn of(kind: Kind, question: Question, turn: Turn, answer: Vec<Turn>) -> Self {
        Self { kind, attack: question.attack, turns: question.within, turn, answer }
    }

    pub fn of_judgement(question: Question, turn: &Turn, judgement: &Judgement) -> Self {
        let (kind, reply) = match judgement {
            Judgement::Wins => (Kind::TurnWins, None),
            Judgement::NotForcing => (Kind::TurnNotForcing, None),
            Judgement::Refuted(reply) => (Kind::TurnRefuted, reply.clone()),
        };
        Self::of(kind, question, turn.clone(), reply.into_iter().collect())
    }

    pub fn judgement(&self) -> Option<Judgement> {
        match self.kind {
            Kind::TurnWins => Some(Judgement::Wins),
            Kind::TurnNotForcing => Some(Judgement::NotForcing),
            Kind::TurnRefuted => Some(Judgement::Refuted(self.answer.first().cloned())),
            _ => None,
        }
    }

    pub fn is_win(&self) -> bool {
        matches!(self.kind, Kind::Win | Kind::Shortest)
    }

    pub fn is_about(&self, question: Question) -> bool {
        (self.attack, self.turns) == (question.attack, question.within)
    }

    /// A win is also one within any wider attack and any greater length.
    pub fn proves(&self, question: Question) -> bool {
        self.is_win() && self.attack <= question.attack && length(self.turns) <= length(question.within)
    }

    /// Where there is no win, there is none within a narrower attack or a smaller length.
    pub fn disproves(&self, question: Question) -> bool {
        self.attack >= question.attack
            && match self.kind {
                Kind::NoWin => length(question.within) <= length(self.turns),
                Kind::Shortest => length(question.within) < length(self.turns),
                _ => false,
            }
    }

    /// Whether the answer is a legal game that the attacker wins in `turns`.
    pub fn has_winning_line(&self, question: Question) -> bool {
        let mut end: Position = question.position.clone();
        self.answer.iter().all(|turn| end.play(turn).is_ok())
            && end.winner() == Some(question.attacker)
            && self.turns == Some(self.answer.len().div_ceil(2) as u32)
    }
}

fn length(turns: Option<u32>) -> u32 {
    turns.unwrap_or(u32::MAX)
}
