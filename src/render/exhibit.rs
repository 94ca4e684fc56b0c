//! A puzzle with its solution, as the words and diagrams that a publication needs.

use super::Diagram;
use super::text::{join, means, name};
use crate::game::Turn;
use crate::puzzle::{self, Playbook, Puzzle, Solution};
use crate::search::{Budget, Solver, Stopped};

/// A puzzle, and what is known of its solution.
#[derive(Clone, Debug)]
pub struct Exhibit {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its solution; none if it has none, or if the game is over.
    pub solution: Result<Option<Solution>, Stopped>,
    /// What a page needs to play it.
    pub playbook: Option<Playbook>,
}

impl Exhibit {
    /// Solves a puzzle and, if it is to be `playable`, follows every right turn.
    pub fn new(puzzle: Puzzle, playable: bool, solver: &mut Solver, budget: &Budget) -> Self {
        let solution =
            if puzzle.position.is_over() { Ok(None) } else { puzzle::variations(&puzzle, solver, budget) };
        let solved = solution.as_ref().ok().and_then(Option::as_ref).filter(|_| playable);
        let playbook = solved.map(|solution| puzzle::playbook(&puzzle, solution, solver, budget));
        Self { puzzle, solution, playbook }
    }

    /// The solution, if one was found.
    pub fn solved(&self) -> Option<&Solution> {
        self.solution.as_ref().ok()?.as_ref()
    }

    /// What the reader is asked to do or, with nothing to solve, how the position stands.
    pub fn task(&self) -> String {
        let Self { puzzle, .. } = self;
        let (mover, attacker) = (name(puzzle.position.to_move()), name(puzzle.attacker));
        let attack = self.solved().map_or(puzzle.question().attack, |solution| solution.attack);
        let means = means(attack, puzzle.position.game());
        let length = |turns: Option<u32>| turns.map_or_default(|turns| format!(" in {turns}"));
        let stated = length(puzzle.win_in);
        match &self.solution {
            _ if puzzle.position.is_over() => standing(puzzle),
            Ok(Some(_)) if puzzle.is_defence() => {
                format!("{mover} to play and stop {attacker}'s win{stated} {means}.")
            }
            Ok(Some(solution)) => format!("{mover} to play and win{} {means}.", length(solution.turns)),
            Ok(None) if puzzle.is_defence() => {
                format!("{mover} to play. No turn stops {attacker}'s win{stated}.")
            }
            Ok(None) => format!("{mover} to play. There is no win{stated} {means}."),
            Err(Stopped) => format!("{mover} to play. A limit ended the search for a solution."),
        }
    }

    /// The position, captioned with its task.
    pub fn problem(&self) -> Diagram<'_> {
        Diagram {
            caption: vec![heading(&self.puzzle), self.task()],
            ..Diagram::new(&self.puzzle.position, &[])
        }
    }

    /// The main line, numbered on the board and listed under it.
    pub fn answer(&self) -> Option<Diagram<'_>> {
        let line = self.solved()?.lines.first()?;
        let caption = vec![format!("{}: solution", heading(&self.puzzle)), numbered(line, 0)];
        Some(Diagram { caption, ..Diagram::new(&self.puzzle.position, line) })
    }
}

impl<'a> From<&'a Puzzle> for Diagram<'a> {
    /// The position alone, captioned with no more than the puzzle states.
    fn from(puzzle: &'a Puzzle) -> Self {
        Self { caption: vec![heading(puzzle), standing(puzzle)], ..Self::new(&puzzle.position, &[]) }
    }
}

fn standing(puzzle: &Puzzle) -> String {
    let mover = name(puzzle.position.to_move());
    match (puzzle.position.winner(), puzzle.win_in) {
        (Some(winner), _) => format!("{} has won.", name(winner)),
        _ if puzzle.position.is_over() => "The game is drawn.".to_owned(),
        _ if puzzle.is_defence() => format!("{mover} to play and defend."),
        (None, Some(turns)) => format!("{mover} to play and win in {turns}."),
        (None, None) => format!("{mover} to play."),
    }
}

/// A puzzle's title, or else its id.
fn heading(puzzle: &Puzzle) -> String {
    puzzle.notes.title.clone().unwrap_or_else(|| format!("Puzzle {}", puzzle.id))
}

/// A line's turns after the first `skip`, with their numbers. Text breaks only between turns.
pub(super) fn numbered(line: &[Turn], skip: usize) -> String {
    let turns = line.iter().zip(1..).skip(skip);
    join(turns.map(|(turn, number)| format!("{number}. {turn}").replace(' ', "\u{a0}")), ", ")
}
