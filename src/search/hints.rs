//! What a hunt remembers of the turns that have won elsewhere in it.

use crate::board::Stones;
use crate::game::Point;

const ANSWER_SLOTS: usize = 1024;
const POINTS: usize = 4096;

/// What it adds to a rating to have beaten the same defence, and to have been in twice as many wins.
const ANSWER_BONUS: i32 = 40;
const RECORD_BONUS: i32 = 5;

/// The tables are made at the first win, so that a search that never hunts pays nothing for them.
pub(super) struct Hints {
    /// The attacker's last turn on the path, and the defender's.
    pub recent: [Stones; 2],
    /// For a defence, the turn that last beat it.
    answers: Vec<Stones>,
    /// For each point, how many winning turns have held it.
    wins: Vec<u32>,
}

impl Hints {
    pub fn new() -> Self {
        Self { recent: [Stones::NONE; 2], answers: Vec::new(), wins: Vec::new() }
    }

    pub fn note_win(&mut self, turn: Stones) {
        self.answers.resize(ANSWER_SLOTS, Stones::NONE);
        self.wins.resize(POINTS, 0);
        let slot = self.slot();
        self.answers[slot] = turn;
        for point in turn.iter() {
            self.wins[point.index()] = self.wins[point.index()].saturating_add(1);
        }
    }

    /// What to add to the rating of a point, which makes `turn` of the stones before it.
    #[inline]
    pub fn bonus(&self, turn: Stones, point: Point) -> i32 {
        let is_answer = self.answers.get(self.slot()).is_some_and(|answer| answer.holds(turn));
        let record = self.wins.get(point.index()).map_or(0, |wins| wins.saturating_add(1).ilog2());
        ANSWER_BONUS * i32::from(is_answer) + RECORD_BONUS * record as i32
    }

    #[inline]
    fn slot(&self) -> usize {
        (self.recent[1].pack().wrapping_mul(0x9e37_79b1) >> 22) as usize % ANSWER_SLOTS
    }
}
