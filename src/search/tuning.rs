//! The numbers that shape a hunt at width 0. They change its speed, never its answers.

use super::scope::Turns;

pub(super) struct Tuning {
    /// The nodes that a look for a quick win may take.
    pub quick_nodes: u64,
    /// The lengths that it tries in turn when a short win is wanted; otherwise only the last.
    pub quick_lengths: &'static [Turns],
    /// The quarters of [`super::shortlist`]'s doubt about the best stone that count against every stone.
    pub doubt: i32,
    /// A turn rated d below the best costs d (d + `slope`) / `scale`.
    pub slope: i32,
    pub scale: i32,
    /// What any turn costs, and the reserve of threats below which it costs more.
    pub toll: i32,
    pub reserve: i32,
    /// What a defence that is not being followed yet adds to the proof number.
    pub unseen_defence: u32,
}

pub(super) const ONE_STONE: Tuning = Tuning {
    quick_nodes: 64,
    quick_lengths: &[3, 24],
    doubt: 10,
    slope: 50,
    scale: 68,
    toll: 3,
    reserve: 19,
    unseen_defence: 2,
};

pub(super) const TWO_STONES: Tuning = Tuning {
    quick_nodes: 200,
    quick_lengths: &[3, 4, 5, 6, 7, 9],
    doubt: 1,
    slope: 13,
    scale: 100,
    toll: 0,
    reserve: i32::MIN,
    unseen_defence: 1,
};
