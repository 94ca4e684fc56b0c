//! Rates the attacker's next stone by the patterns around it. Nothing is ever concluded from a rating.
//!
//! A rating is a sum of weights, one for each pattern. `examples/fit.rs` fits them to winning turns.

use super::line::{LineId, covering, spread};
use super::weights::WEIGHTS;
use super::{LineBoard, ONE, Rules, THREAT, THREE, TWO};
use crate::board::point_set::bits;
use crate::board::{Candidate, Side, Stones};
use crate::game::Point;

const ATTACKER: Side = Side::Attacker;

/// The rating that makes a stone twice as likely.
pub const DOUBLING: i32 = 11;

/// What a stone makes on one line: nothing, one to four twos, one to three threes, or one or two threat windows.
const SHAPES: usize = 10;
/// The shapes by kind: at most twos, a dead three, a live three, a threat.
const KIND_OF: [usize; SHAPES] = [0, 0, 0, 0, 0, 1, 2, 2, 3, 3];
const KINDS: usize = 4;
/// The points where a side would make a threat, or else a live three: the attacker's, then the defender's.
const PRIZES: usize = 4;

// Where each group of patterns starts.
/// The shapes on two of the stone's lines.
const PAIR: usize = 0;
/// A line's kind, and a prize, and whether the line's new gaps hold that prize across it.
const REACH: usize = PAIR + SHAPES * (SHAPES + 1) / 2;
/// The stone's best kind, a prize of the defender, and whether the stone takes it away.
const SPOIL: usize = REACH + KINDS * PRIZES * 2;
/// The stone's best kind, and whether the defender has threes on none, one or more lines.
const PRESSURE: usize = SPOIL + KINDS * PRIZES;
/// The stone's best kind, and the threats that the attacker has made already in this turn.
const TEMPO: usize = PRESSURE + KINDS * 3;
/// The distance to a stone of either side's last turn, and whether the two are in line.
const NEAR: usize = TEMPO + KINDS * 3;
/// How many patterns there are.
pub const PATTERNS: usize = NEAR + 2 * 12;

/// What every stone's patterns have in common.
struct Scene {
    /// For each line and prize, the points that are that prize on another line.
    across: [[u64; PRIZES]; 256],
    /// How many there are of each prize.
    counts: [i32; PRIZES],
    pressure: usize,
    tempo: usize,
    recent: [Stones; 2],
}

impl<R: Rules> LineBoard<R> {
    /// See [`crate::board::Board::rate`].
    pub(super) fn rate_stones(&self, recent: [Stones; 2], placed: usize, stones: &mut [Candidate]) -> i32 {
        let scene = self.scene(recent);
        let weights = &WEIGHTS[self.rules.p() - 1 + placed];
        for Candidate { stones, score } in stones {
            *score = 0;
            for point in stones.iter() {
                self.visit_patterns(&scene, point, |pattern| *score += i32::from(weights[pattern]));
            }
        }
        let [threats, threes, their_threats, their_threes] = scene.counts;
        2 * threats + threes - (3 * their_threats + their_threes) / 2
    }

    /// The patterns of a stone on each of some points.
    pub(crate) fn patterns(
        &self,
        recent: [Stones; 2],
        points: impl Iterator<Item = Point>,
    ) -> Vec<Vec<usize>> {
        let scene = self.scene(recent);
        let list = |point| {
            let mut list = Vec::new();
            self.visit_patterns(&scene, point, |pattern| list.push(pattern));
            list
        };
        points.map(list).collect()
    }

    #[inline(always)]
    fn scene(&self, recent: [Stones; 2]) -> Scene {
        let pressure = self.lines_with(Side::Defender, THREE).take(2).count();
        let tempo = if self.has(ATTACKER, THREAT) { self.blocks(ATTACKER).threats.min(2) } else { 0 };
        let mut scene = Scene { across: [[0; PRIZES]; 256], counts: [0; PRIZES], pressure, tempo, recent };
        for side in [ATTACKER, Side::Defender] {
            for id in self.lines_with(side, TWO) {
                let spent = spread(self.rules, self.windows(id, side, THREAT));
                let threats = spread(self.rules, self.winning_windows(id, side, THREE));
                let twos = self.winning_windows(id, side, TWO);
                let apart = self.rules.p();
                let pairs = twos & twos >> apart;
                let live = spread(self.rules, pairs) & spread(self.rules, pairs << apart);
                for (n, points) in [threats, live & !threats].into_iter().enumerate() {
                    let prize = 2 * side as usize + n;
                    for bit in bits(points & self.line(id).vacant() & !spent) {
                        scene.counts[prize] += 1;
                        for (other, at) in LineId::through(id.point(bit)) {
                            scene.across[usize::from(other.0)][prize] |= u64::from(other != id) << at;
                        }
                    }
                }
            }
        }
        scene
    }

    #[inline(always)]
    fn visit_patterns(&self, scene: &Scene, point: Point, mut visit: impl FnMut(usize)) {
        let lines = LineId::through(point);
        let mut shapes = [0; 4];
        for (n, (id, bit)) in lines.into_iter().enumerate() {
            let (shape, gaps) = self.shape(id, bit);
            for &other in &shapes[..n] {
                let (low, high) = (shape.min(other), shape.max(other));
                visit(PAIR + high * (high + 1) / 2 + low);
            }
            shapes[n] = shape;
            for (prize, points) in scene.across[usize::from(id.0)].into_iter().enumerate() {
                visit(REACH + (KIND_OF[shape] * PRIZES + prize) * 2 + usize::from(gaps & points != 0));
            }
        }
        let kind = KIND_OF[shapes.into_iter().fold(0, usize::max)];
        for prize in 0..2 {
            // Whichever line the prize is on, the row or the column is another.
            let is_on = |(id, bit): (LineId, usize)| scene.across[usize::from(id.0)][2 + prize] >> bit & 1;
            visit(SPOIL + kind * PRIZES + 2 * prize + (is_on(lines[0]) | is_on(lines[1])) as usize);
        }
        visit(PRESSURE + kind * 3 + scene.pressure);
        visit(TEMPO + kind * 3 + scene.tempo);
        for (n, turn) in scene.recent.into_iter().enumerate() {
            for stone in turn.iter() {
                let steps = point.distance(stone).clamp(1, 6) - 1;
                visit(NEAR + 12 * n + 2 * steps + usize::from(point.is_in_line_with(stone)));
            }
        }
    }

    /// The shape that a stone makes on a line, and the other gaps of the windows that make it.
    #[inline(always)]
    fn shape(&self, id: LineId, bit: usize) -> (usize, u64) {
        let near = covering(self.rules, bit) & !self.windows(id, ATTACKER, THREAT);
        let [threes, twos, ones] =
            [THREE, TWO, ONE].map(|rank| self.winning_windows(id, ATTACKER, rank) & near);
        let (windows, below, most) = match (threes, twos) {
            (0, 0) => (ones, 0, 4),
            (0, _) => (twos, 4, 3),
            _ => (threes, 7, 2),
        };
        let gaps = spread(self.rules, windows) & self.line(id).vacant() & !(1 << bit);
        (below + (self.count_covering(windows, bit) as usize).min(most), gaps)
    }
}
