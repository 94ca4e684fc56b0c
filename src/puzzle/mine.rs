//! Sound puzzles from played games.

use std::{collections::HashSet, ops::RangeInclusive};

use super::{Checks, Fingerprint, Grade, Notation, Notes, Puzzle, Theme, fill, grade, validate};
use crate::game::{Attack, Position, Turn};
use crate::search::{Budget, Cancel, Goal, Judgement, Limits, Question, Solver};

/// Which puzzles to look for.
#[derive(Clone, Debug)]
pub struct Miner {
    /// The attack within which they are sound.
    pub attack: Attack,
    /// The lengths of their wins.
    pub turns: RangeInclusive<u32>,
    /// Themes that each must have.
    pub themes: Vec<Theme>,
    /// Whether a dual rules a puzzle out.
    pub unique_line: bool,
    /// The limits for each position. With only a node limit, the output repeats.
    pub limits: Limits,
}

/// A puzzle that is proven sound, with its length, solution, difficulty, tags and source filled in.
#[derive(Clone, Debug)]
pub struct Find {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its grade.
    pub grade: Grade,
    /// The puzzle's fingerprint, then those of the later positions of its combination.
    stages: Vec<Fingerprint>,
}

impl Miner {
    /// The puzzles in a game, which is a puzzle written as moves. Any other has only its own position.
    ///
    /// While a side keeps a win from one of its turns to the next, only the first puzzle of that run is taken.
    pub fn mine(&self, game: &Puzzle, solver: &mut Solver) -> Vec<Find> {
        let (mut position, moves) = match &game.notation {
            Notation::Moves(moves) => (Position::new(game.position.game()), &moves[..]),
            _ => (game.position.clone(), &[][..]),
        };
        let mut finds: Vec<Find> = Vec::new();
        let mut run_is_taken = [false; 2];
        for (index, played) in moves.iter().map(Some).chain([None]).enumerate() {
            if position.is_over() || self.limits.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
                break;
            }
            solver.clear();
            let budget = Budget::new(self.limits.clone());
            let question = Question::new(&position, self.attack).within(*self.turns.end());
            let taken = &mut run_is_taken[index % 2];
            match solver.length(question, Goal::First, &budget) {
                Ok(None) => *taken = false,
                Ok(Some(turns)) if !*taken && turns >= *self.turns.start() => {
                    let puzzle = self.candidate(game, &position, index + 1);
                    if let Some(find) = self.assay(puzzle, played, solver, &budget) {
                        *taken = true;
                        // A win that was left on the board comes back with the same key.
                        let key = find.puzzle.solution.first();
                        if finds.iter().all(|earlier| earlier.puzzle.solution.first() != key) {
                            finds.push(find);
                        }
                    }
                }
                _ => {}
            }
            played.into_iter().for_each(|turn| position.play_unchecked(turn));
        }
        finds
    }

    /// The position before a game's turn of this number, credited to the game. A lone position has no turns,
    /// so it keeps its own id and credit.
    fn candidate(&self, game: &Puzzle, position: &Position, number: usize) -> Puzzle {
        let mut puzzle = Puzzle { attack: Some(self.attack), ..Puzzle::new(&game.id, position.clone()) };
        if !matches!(game.notation, Notation::Moves(_)) {
            let Notes { title, author, source, .. } = game.notes.clone();
            puzzle.notes = Notes { title, author, source, ..Notes::default() };
            return puzzle;
        }
        puzzle.id = format!("{}-{number}", game.id);
        let name = game.notes.title.clone().unwrap_or_else(|| format!("game {}", game.id));
        let credits = [game.notes.source.clone(), game.notes.author.clone(), Some(name)];
        let credits: Vec<String> = credits.into_iter().flatten().collect();
        puzzle.notes.source = Some(format!("{}, turn {number}", credits.join(", ")));
        puzzle
    }

    /// Keeps a won position if it is sound and passes the filters.
    fn assay(
        &self,
        mut puzzle: Puzzle,
        played: Option<&Turn>,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Option<Find> {
        let bounded = puzzle.question().within(*self.turns.end());
        let turns = solver.length(bounded, Goal::Shortest, budget).ok()??;
        puzzle.win_in = Some(turns).filter(|turns| self.turns.contains(turns));
        puzzle.win_in?;
        let checks = Checks { unique_line: self.unique_line, ..Checks::default() };
        let report = validate(&puzzle, checks, solver, budget);
        let mut grade = grade(&puzzle, &report, solver, budget).ok()??;
        let generous = puzzle.question().within(2 * turns);
        if played.is_some_and(|turn| solver.judge(generous, turn, budget).is_ok_and(|j| j != Judgement::Wins))
        {
            grade.themes.push(Theme::Missed);
        }
        if !self.themes.iter().all(|theme| grade.themes.contains(theme)) {
            return None;
        }
        fill(&mut puzzle, &report, Some(&grade));
        Some(Find::new(puzzle, grade))
    }
}

impl Find {
    /// The find of a puzzle whose solution is filled in.
    pub fn new(puzzle: Puzzle, grade: Grade) -> Self {
        let mut position = puzzle.position.clone();
        let stages = puzzle.solution.chunks(2).map(|pair| {
            let stage = Fingerprint::new(&position, puzzle.attacker);
            pair.iter().for_each(|turn| position.play_unchecked(turn));
            stage
        });
        Self { stages: stages.collect(), puzzle, grade }
    }
}

/// The finds that are kept from many games.
#[derive(Debug, Default)]
pub struct Selection {
    finds: Vec<Find>,
    stages: HashSet<Fingerprint>,
}

impl Selection {
    /// Keeps a find, unless its solution passes through a position of one that is kept already.
    pub fn offer(&mut self, find: Find) {
        if !find.stages.iter().any(|stage| self.stages.contains(stage)) {
            self.stages.extend(&find.stages);
            self.finds.push(find);
        }
    }

    /// The puzzles, easiest first. If there are more than `most`, that many are taken at even steps.
    pub fn graded(mut self, most: usize) -> Vec<Puzzle> {
        self.finds.sort_by_key(|find| find.grade.score);
        let (count, most) = (self.finds.len(), most.min(self.finds.len()));
        let steps_up = |index: usize| (index + 1) * most / count > index * most / count;
        self.finds
            .into_iter()
            .enumerate()
            .filter(|&(index, _)| steps_up(index))
            .map(|(_, find)| find.puzzle)
            .collect()
    }
}
