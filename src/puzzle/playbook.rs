//! All that it takes to play a puzzle against a reader without a solver: every right turn, and its answer.
//!
//! A key of one stone in two is right with any of some 350 spare stones, and each makes another position. They
//! are followed, nearest the play first, until the book is full. A spare stone that was not followed has to be
//! moved to a point that was.

use std::collections::{HashMap, VecDeque};

use serde::Serialize;

use super::inquiry::{Inquiry, after, has_spare_stone, whole_turn};
use super::{Puzzle, Solution};
use crate::game::{DIRECTIONS, Point, Position, Turn};
use crate::search::{Budget, Goal, Solver, Stopped};

/// The most positions to look at.
const MOST_POSITIONS: usize = 20_000;
/// No further spare stone is followed once the book has this many.
const SPARE_POSITIONS: usize = 2_000;

/// The positions in which the reader is to move. The first is the puzzle's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Playbook(pub Vec<Step>);

/// The right turns in one position, or in several that play alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Step {
    /// The turns that win soonest or, in a defence puzzle, that save. The first is that of the main line.
    pub ways: Vec<Way>,
    /// Whether it is proven that there is no other.
    pub complete: bool,
}

/// A right turn, and what follows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Way {
    /// The stones that matter.
    pub key: Turn,
    /// If the key leaves a stone over, the places for it that lead to `then`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spares: Vec<Point>,
    /// The longest defence and the step after it; none when the puzzle is solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub then: Option<(Turn, usize)>,
}

/// The playbook of a solved puzzle. Where a limit is reached, steps are left incomplete.
pub fn playbook(puzzle: &Puzzle, solution: &Solution, solver: &mut Solver, budget: &Budget) -> Playbook {
    let mut inquiry = Inquiry { solver, budget, attacker: puzzle.attacker, attack: solution.attack };
    if puzzle.is_defence() {
        let keys = inquiry.keys(&puzzle.position, puzzle.win_in, true);
        let known = solution.lines.iter().filter(|_| !keys.complete).map(|line| line[0].clone());
        let mut saves: Vec<Turn> = keys.all.iter().cloned().chain(known).collect();
        saves.sort_by_key(|key| !solution.lines[0][0].holds(key));
        let ways = saves.into_iter().map(|key| Way { key, spares: Vec::new(), then: None }).collect();
        return Playbook(vec![Step { ways, complete: keys.complete }]);
    }
    let (steps, places, known, unopened, spares) = Default::default();
    let mut builder = Builder { inquiry, steps, places, known, unopened, spares };
    builder.add(puzzle.position.clone(), &solution.lines[0]);
    if solution.shortest {
        // What was added before a limit stands.
        let _ = builder.fill();
    }
    let mut merger = Merger { steps: vec![Step::default()], ..Merger::default() };
    merger.steps[0] = merger.merge(&builder.steps, 0);
    Playbook(merger.steps)
}

struct Builder<'a> {
    inquiry: Inquiry<'a>,
    steps: Vec<Step>,
    /// Each step's position, and the length of its shortest win.
    places: Vec<(Position, u32)>,
    known: HashMap<Position, usize>,
    /// The steps that have only the way of the line that led to them.
    unopened: VecDeque<usize>,
    /// A step, a key and a spare stone to follow: those in line with the attacker's stones, and the rest.
    spares: [VecDeque<(usize, Point, Point)>; 2],
}

impl Builder<'_> {
    fn fill(&mut self) -> Result<(), Stopped> {
        self.open_all()?;
        while self.steps.len() < SPARE_POSITIONS
            && let Some((step, key, spare)) = self.spares.iter_mut().find_map(VecDeque::pop_front)
        {
            let way = self.follow(step, &Turn::from_iter([key, spare]))?;
            // Until all that follows is known, the reader is better served by another spare stone.
            self.open_all()?;
            self.steps[step].ways.push(Way { key: Turn::from_iter([key]), spares: vec![spare], ..way });
        }
        Ok(())
    }

    /// The step of a position, given a line of its shortest win.
    fn add(&mut self, position: Position, line: &[Turn]) -> usize {
        if let Some(&step) = self.known.get(&position) {
            return step;
        }
        let step = self.steps.len();
        self.steps.push(Step::default());
        self.places.push((position.clone(), line.len().div_ceil(2) as u32));
        self.known.insert(position, step);
        self.unopened.push_back(step);
        let way = self.way(step, &line[0], &line[1..]);
        self.steps[step].ways.push(way);
        step
    }

    /// The way of a whole turn, given the rest of its line.
    fn way(&mut self, step: usize, turn: &Turn, rest: &[Turn]) -> Way {
        let then = rest.split_first().map(|(reply, rest)| {
            (reply.clone(), self.add(after(&after(&self.places[step].0, turn), reply), rest))
        });
        Way { key: turn.clone(), spares: Vec::new(), then }
    }

    /// The way of a whole turn that is known to win.
    fn follow(&mut self, step: usize, turn: &Turn) -> Result<Way, Stopped> {
        let (next, left) = (after(&self.places[step].0, turn), self.places[step].1 - 1);
        let rest = match next.is_over() {
            true => Vec::new(),
            false => self.inquiry.line(&next, Some(left), Goal::Shortest)?.ok_or(Stopped)?,
        };
        // A shorter line is one whose search was cut off, and its defence may not be the longest.
        if rest.len() == 2 * left as usize { Ok(self.way(step, turn, &rest)) } else { Err(Stopped) }
    }

    /// Finds every key of the unopened steps, and of those that they lead to, earliest first.
    fn open_all(&mut self) -> Result<(), Stopped> {
        while let Some(step) = self.unopened.pop_front() {
            let (position, left) = self.places[step].clone();
            let (keys, first) =
                (self.inquiry.keys(&position, Some(left), true), self.steps[step].ways[0].clone());
            let mut is_first_placed = false;
            for key in keys.all {
                if self.steps.len() > MOST_POSITIONS {
                    return Err(Stopped);
                }
                let is_first = first.key.holds(&key) && !std::mem::replace(&mut is_first_placed, true);
                let whole = match is_first {
                    true => first.clone(),
                    false => self.follow(step, &whole_turn(&position, &key, &[]))?,
                };
                let spares: Vec<Point> =
                    whole.key.iter().copied().filter(|point| !key.contains(point)).collect();
                if has_spare_stone(&position, &key) {
                    for spare in position.empties().filter(|point| !whole.key.contains(point)) {
                        self.spares[usize::from(!is_in_line(&position, spare))]
                            .push_back((step, key[0], spare));
                    }
                }
                let (way, ways) = (Way { key, spares, then: whole.then }, &mut self.steps[step].ways);
                if is_first { ways[0] = way } else { ways.push(way) }
            }
            self.steps[step].complete = keys.complete;
        }
        Ok(())
    }
}

/// Whether a stone of the side to move could share a winning line with one on this point.
fn is_in_line(position: &Position, point: Point) -> bool {
    let (game, own) = (position.game(), position.to_move());
    let rays = DIRECTIONS.into_iter().flat_map(|(dx, dy)| [(dx, dy), (-dx, -dy)]);
    let first_stone = |ray| {
        (1..game.line_length() as i32).find_map(|steps| position.at(game.size().step(point, ray, steps)?))
    };
    rays.map(first_stone).any(|stone| stone == Some(own))
}

/// Makes one step of those that play alike, and one way of the spare stones that lead to the same.
#[derive(Default)]
struct Merger {
    steps: Vec<Step>,
    by_origin: HashMap<usize, usize>,
    by_content: HashMap<Step, usize>,
}

impl Merger {
    fn merge(&mut self, all: &[Step], step: usize) -> Step {
        let mut ways: Vec<Way> = Vec::new();
        for way in &all[step].ways {
            let then = way.then.clone().map(|(reply, next)| (reply, self.number(all, next)));
            match ways.iter_mut().find(|alike| alike.key == way.key && alike.then == then) {
                Some(alike) => alike.spares.extend(&way.spares),
                None => ways.push(Way { then, ..way.clone() }),
            }
        }
        Step { ways, complete: all[step].complete }
    }

    fn number(&mut self, all: &[Step], step: usize) -> usize {
        if let Some(&number) = self.by_origin.get(&step) {
            return number;
        }
        let merged = self.merge(all, step);
        let number = *self.by_content.entry(merged).or_insert_with_key(|merged| {
            self.steps.push(merged.clone());
            self.steps.len() - 1
        });
        self.by_origin.insert(step, number);
        number
    }
}
