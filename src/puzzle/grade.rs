//! A sound puzzle's themes and difficulty, from its proof and never from the clock.

use std::{fmt, str::FromStr};

use super::inquiry::{Inquiry, after, has_spare_stone};
use super::{Puzzle, Report, Status};
use crate::board::threats;
use crate::game::{Attack, ParseError, Position, Turn};
use crate::players::is_trivial;
use crate::search::{Budget, Goal, Judgement, Question, Solver, Stopped};

/// An idea that a puzzle shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    /// The attacker starts under threat.
    UnderThreat,
    /// A defence on the way makes a threat of its own.
    CounterThreat,
    /// A turn needs a stone that adds no threat when it is placed.
    FreeStone,
    /// A turn makes one threat where the defender has two stones, and no `vcf` win is as short.
    SingleThreat,
    /// The key makes no threat.
    QuietKey,
    /// A later turn makes no threat, and no win by threats alone is as short.
    QuietTurn,
    /// In the game that the puzzle comes from, the player let the win go.
    Missed,
    /// A rule-priority player, which does no search, is sure to find the whole solution.
    Trivial,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 8] = [
        Self::UnderThreat,
        Self::CounterThreat,
        Self::FreeStone,
        Self::SingleThreat,
        Self::QuietKey,
        Self::QuietTurn,
        Self::Missed,
        Self::Trivial,
    ];

    /// The tag used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::UnderThreat => "under-threat",
            Self::CounterThreat => "counter-threat",
            Self::FreeStone => "free-stone",
            Self::SingleThreat => "single-threat",
            Self::QuietKey => "quiet-key",
            Self::QuietTurn => "quiet-turn",
            Self::Missed => "missed",
            Self::Trivial => "trivial",
        }
    }
}

impl FromStr for Theme {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::ALL.into_iter().find(|theme| theme.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| ParseError { text: text.to_owned(), expected: "a theme" })
    }
}

/// How hard a puzzle is for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// A score of up to 5.
    Easy,
    /// A score from 6 to 9.
    Medium,
    /// A score from 10 to 13.
    Hard,
    /// A score of 14 or more.
    Expert,
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

/// What a puzzle shows, and how hard it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    /// Two for each turn after the second, one for each doubling of the tries, and two for each quiet stone.
    pub score: u32,
    /// Its themes, in order.
    pub themes: Vec<Theme>,
}

impl Grade {
    /// The score as a word.
    pub fn difficulty(&self) -> Difficulty {
        match self.score {
            0..=5 => Difficulty::Easy,
            6..=9 => Difficulty::Medium,
            10..=13 => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    }
}

/// Grades a puzzle by its report; none unless that shows a sound win.
pub fn grade(
    puzzle: &Puzzle,
    report: &Report,
    solver: &mut Solver,
    budget: &Budget,
) -> Result<Option<Grade>, Stopped> {
    let (Status::Sound, Some(turns), Some(line)) = (report.status, report.turns, &report.line) else {
        return Ok(None);
    };
    let attacker = puzzle.attacker;
    let mut inquiry = Inquiry { solver, budget, attacker, attack: report.attack };
    let (mut themes, mut quiet_stones) = (Vec::new(), 0);
    let mut position = puzzle.position.clone();
    // The completing turn shows nothing, and neither does the hopeless defence before it.
    for (left, pair) in (2..=turns).rev().zip(line.chunks(2)) {
        let first = left == turns;
        if threats(&position, !attacker) > 0 {
            themes.push(if first { Theme::UnderThreat } else { Theme::CounterThreat });
        }
        if let Some((theme, stones)) = inquiry.subtlety(&position, &pair[0], left)? {
            themes.push(if first && theme == Theme::QuietTurn { Theme::QuietKey } else { theme });
            quiet_stones += stones;
        }
        pair.iter().for_each(|turn| position.play_unchecked(turn));
    }
    let question = inquiry.question(&puzzle.position, Some(turns));
    themes.extend(
        (is_trivial(inquiry.solver.solver(), question, budget) == Ok(true)).then_some(Theme::Trivial),
    );
    themes.sort_unstable();
    themes.dedup();
    let forcing = inquiry.forcing_turns(&puzzle.position, Some(turns));
    let tries = forcing.iter().filter(|turn| !report.keys.iter().any(|key| turn.holds(key))).count();
    Ok(Some(Grade { score: 2 * turns.saturating_sub(2) + (tries + 1).ilog2() + 2 * quiet_stones, themes }))
}

impl Inquiry<'_> {
    /// What makes a turn of a win in `left` hard to see, and how many of its stones are quiet.
    fn subtlety(
        &mut self,
        position: &Position,
        turn: &Turn,
        left: u32,
    ) -> Result<Option<(Theme, u32)>, Stopped> {
        let (attacker, whole) = (self.attacker, position.game().stones_per_turn());
        let made = threats(&after(position, turn), attacker);
        if made < whole {
            let (theme, narrower) =
                if made == 0 { (Theme::QuietTurn, Attack::Vcst) } else { (Theme::SingleThreat, Attack::Vcf) };
            let plainer = Question { attack: narrower, ..self.question(position, Some(left)) };
            let needed = self.solver.length(plainer, Goal::First, self.budget)?.is_none();
            return Ok(needed.then_some((theme, (whole - made) as u32)));
        }
        for alone in turn.iter().map(|&point| Turn::from_iter([point])) {
            let next = after(position, &alone);
            let suffices = threats(&next, attacker) == made && threats(&next, !attacker) == 0;
            if suffices && has_spare_stone(position, &alone) {
                let needed = self.judge(position, Some(left), &alone)? != Judgement::Wins;
                return Ok(needed.then_some((Theme::FreeStone, 1)));
            }
        }
        Ok(None)
    }
}

/// Adds to a sound puzzle what its report and grade prove. What the author wrote stays as it is.
pub fn fill(puzzle: &mut Puzzle, report: &Report, grade: Option<&Grade>) {
    if report.status != Status::Sound {
        return;
    }
    puzzle.attack = Some(report.attack);
    puzzle.win_in = puzzle.win_in.or(report.turns);
    let line = report.line.as_deref().unwrap_or(&report.keys[..1]);
    if line.starts_with(&puzzle.solution) {
        puzzle.solution = line.to_vec();
    }
    let Some(grade) = grade else { return };
    let notes = &mut puzzle.notes;
    notes.difficulty.get_or_insert_with(|| grade.difficulty().to_string());
    for theme in &grade.themes {
        if !notes.tags.iter().any(|tag| tag == theme.name()) {
            notes.tags.push(theme.name().to_owned());
        }
    }
}
