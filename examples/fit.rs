//! Fits the pattern weights that rate the attacker's stones, and prints a list of them for each stone of a turn.
//!
//! `cargo run --release --example fit GAMES` takes lessons from a file of finished games. A lesson is a winning turn
//! in a position with no `vcf`: each of its stones should rate above the others that could have been played.

use std::error::Error;

use sixfold::board::{DOUBLING, PATTERNS, patterns};
use sixfold::formats::{self, ReadOptions};
use sixfold::game::{Attack, Position, Turn};
use sixfold::puzzle::Notation;
use sixfold::search::{Budget, Goal, Limits, Options, Question, Solver, Verdict, Win};

const SEARCH_NODES: u64 = 20_000;
/// How many of a winner's last turns are taken to be part of the win.
const CLOSING_TURNS: usize = 7;
const PASSES: usize = 6;

/// The patterns of each stone that could have been played, with the right one first.
type Lesson = Vec<Vec<usize>>;

struct Student {
    solver: Solver,
    /// The lessons for a turn's first stone, and for its second.
    lessons: [Vec<Lesson>; 2],
}

impl Student {
    fn study_game(&mut self, mut position: Position, turns: &[Turn]) {
        for (n, turn) in turns.iter().enumerate() {
            let left = turns.len() - n;
            if n >= 4 {
                let recent = [turns[n - 2].clone(), turns[n - 1].clone()];
                self.solver.clear();
                // With two stones a turn, proven wins beyond `vcf` are too few to learn from; the winner's play serves.
                if position.game().stones_per_turn() == 1 {
                    self.study_win(position.clone(), recent);
                } else if left % 2 == 1 && left < 2 * CLOSING_TURNS && !self.has_vcf(&position) {
                    self.note(&position, &recent, turn);
                }
            }
            position.play_unchecked(turn);
        }
    }

    /// Plays out a win, if there is one, for as long as it needs more than forcing turns.
    fn study_win(&mut self, mut position: Position, mut recent: [Turn; 2]) {
        while !self.has_vcf(&position) {
            let question = Question::new(&position, Attack::Vct);
            let Some(mut best) = self.win(question) else { return };
            // A shorter win has fewer idle turns to mislead.
            while let Some(shorter) = self.win(question.within(best.turns - 1)) {
                best = shorter;
            }
            self.note(&position, &recent, &best.line[0]);
            recent = [best.line[0].clone(), best.line[1].clone()];
            recent.iter().for_each(|turn| position.play_unchecked(turn));
        }
    }

    fn has_vcf(&mut self, position: &Position) -> bool {
        self.win(Question::new(position, Attack::Vcf)).is_some()
    }

    fn win(&mut self, question: Question) -> Option<Win> {
        let budget = Budget::new(Limits { nodes: Some(SEARCH_NODES), ..Limits::default() });
        let Verdict::Win(win) = self.solver.solve(question, Goal::First, &budget) else { return None };
        Some(win)
    }

    /// Takes a lesson from each stone of a turn, in either order.
    fn note(&mut self, position: &Position, recent: &[Turn; 2], turn: &Turn) {
        let mut stones = turn.to_vec();
        stones.truncate(2);
        for _ in 0..stones.len() {
            for (placed, stone) in stones.iter().enumerate() {
                let mut options = patterns(position, recent, stones[..placed].first().copied());
                if let Some(right) = options.iter().position(|(point, _)| point == stone) {
                    options.swap(0, right);
                    self.lessons[placed].push(options.into_iter().map(|(_, patterns)| patterns).collect());
                }
            }
            stones.rotate_left(1);
        }
    }
}

/// Softmax regression, by AdaGrad. The weights are natural logarithms of odds.
fn fit(lessons: &mut [Lesson]) -> [f32; PATTERNS] {
    let (mut weights, mut squares) = ([0f32; PATTERNS], [1f32; PATTERNS]);
    let mut random = fastrand::Rng::with_seed(0);
    for _ in 0..PASSES {
        random.shuffle(lessons);
        for lesson in &*lessons {
            let rating = |stone: &Vec<usize>| stone.iter().map(|&pattern| weights[pattern]).sum::<f32>();
            let odds: Vec<f32> = lesson.iter().map(|stone| rating(stone).exp()).collect();
            let total: f32 = odds.iter().sum();
            let mut slopes = weights.map(|weight| -1e-4 * weight);
            for (n, stone) in lesson.iter().enumerate() {
                stone.iter().for_each(|&pattern| slopes[pattern] += f32::from(n == 0) - odds[n] / total);
            }
            for ((weight, square), slope) in weights.iter_mut().zip(&mut squares).zip(slopes) {
                *square += slope * slope;
                *weight += 0.15 * slope / square.sqrt();
            }
        }
    }
    weights
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a file of games")?;
    let mut student = Student { solver: Solver::new(Options::default()), lessons: Default::default() };
    for record in formats::read(&path, &std::fs::read(&path)?, ReadOptions::default()) {
        let game = record.game()?;
        if let Notation::Moves(turns) = &game.notation {
            student.study_game(Position::new(game.position.game()), turns);
        }
    }
    for lessons in student.lessons.iter_mut().filter(|lessons| !lessons.is_empty()) {
        let weights =
            fit(lessons).map(|weight| (weight * DOUBLING as f32 / std::f32::consts::LN_2).round() as i8);
        println!("// From {} lessons.\n{weights:?}", lessons.len());
    }
    Ok(())
}
