//! The board for games without gravity: a bitboard for each line, with its windows kept up to date.
//!
//! Windows are named as in Connect6 and Gomoku. A *threat* window can be filled in one turn, a *three* is one
//! stone short of that, and a *two* is two stones short.

mod attacks;
mod bans;
mod blocks;
mod formations;
mod line;
mod marks;
mod ordering;
mod patterns;
mod potential;
mod raisers;
mod rules;
#[cfg(test)]
mod tests;
mod weights;

use line::{Line, LineId, span, spread};
pub use patterns::{DOUBLING, PATTERNS};
pub(crate) use rules::{AnyRules, Connect6, FiveInARow, Rules};

use super::point_set::bits;
use super::{Board, Candidate, PointSet, Side, Stones, Zone, zobrist};
use crate::game::{Color, DIRECTIONS, Game, Point, Position, Size};

/// How many stones a window is short of a threat.
type Rank = usize;
const THREAT: Rank = 0;
const THREE: Rank = 1;
const TWO: Rank = 2;
const ONE: Rank = 3;

/// With more empty points than this, weighing the attacker's windows seldom settles anything.
const CROWDED: usize = 48;

/// For each side, rank up to [`TWO`] and direction, the lines that have such a window or a better one. With it no
/// node scans the board.
type Index = [SideIndex; 2];
type SideIndex = [[u64; 4]; 3];

#[derive(Clone)]
pub(crate) struct LineBoard<R> {
    rules: R,
    game: Game,
    lines: Box<[Line; 256]>,
    /// The lines that have any window at all, by direction.
    usable: [u64; 4],
    index: Index,
    /// The index before each turn that has not been taken back.
    history: Vec<SideIndex>,
    hash: u128,
    empty_count: usize,
    /// Room for [`LineBoard::raisers`] to add up each point's gain; all zero between calls.
    gains: Box<[u8; 4096]>,
}

impl<R: Rules> LineBoard<R> {
    #[inline(always)]
    fn line(&self, id: LineId) -> &Line {
        &self.lines[usize::from(id.0)]
    }

    /// A line's windows of this rank or better, whether or not they would be overlines.
    #[inline(always)]
    fn windows(&self, id: LineId, side: Side, rank: Rank) -> u64 {
        self.line(id).windows(self.rules, side, self.rules.p() + rank)
    }

    #[inline(always)]
    fn winning_windows(&self, id: LineId, side: Side, rank: Rank) -> u64 {
        self.line(id).winning_windows(self.rules, side, self.rules.p() + rank)
    }

    /// At least every line that has a window of this rank or better.
    #[inline(always)]
    fn lines_with(&self, side: Side, rank: Rank) -> impl Iterator<Item = LineId> + use<R> {
        let mut words = *self.index[side as usize].get(rank).unwrap_or(&self.usable);
        let mut left =
            (0..4).fold(0u32, |left, direction| left | u32::from(words[direction] != 0) << direction);
        std::iter::from_fn(move || {
            let direction = (left != 0).then(|| left.trailing_zeros() as usize & 3)?;
            let word = &mut words[direction];
            let number = word.trailing_zeros() as usize;
            *word &= *word - 1;
            left ^= u32::from(*word == 0) << direction;
            Some(LineId::new(direction, number))
        })
    }

    /// Whether a side has a window of this rank, up to [`TWO`], or better.
    #[inline(always)]
    fn has(&self, side: Side, rank: Rank) -> bool {
        self.index[side as usize][rank].iter().fold(0, |any, word| any | word) != 0
    }

    /// Whether more than one line has such a window.
    #[inline(always)]
    fn has_several(&self, side: Side, rank: Rank) -> bool {
        self.lines_with(side, rank).nth(1).is_some()
    }

    /// The empty points of some windows of a line.
    #[inline(always)]
    fn gaps(&self, id: LineId, windows: u64) -> impl Iterator<Item = Point> + use<R> {
        bits(spread(self.rules, windows) & self.line(id).vacant()).map(move |bit| id.point(bit))
    }

    /// The empty points of a threat window.
    #[inline(always)]
    fn need(&self, id: LineId, start: usize) -> Stones {
        let gaps = span(self.rules, start) & self.line(id).vacant();
        let lowest = |gaps: u64| (gaps != 0).then(|| id.point(gaps.trailing_zeros() as usize));
        Stones::in_order(lowest(gaps), lowest(gaps & gaps.wrapping_sub(1)))
    }

    /// The empty points of all of a side's windows of this rank or better.
    fn all_gaps(&self, side: Side, rank: Rank) -> PointSet {
        self.lines_with(side, rank)
            .flat_map(|id| self.gaps(id, self.winning_windows(id, side, rank)))
            .collect()
    }

    #[inline(always)]
    fn at(&self, point: Point) -> Option<Side> {
        let stones = self.line(LineId::new(0, point.y())).stones;
        [Side::Attacker, Side::Defender].into_iter().find(|&side| stones[side as usize] >> point.x() & 1 != 0)
    }

    #[inline(always)]
    fn place(&mut self, side: Side, point: Point) {
        for (direction, (id, bit)) in LineId::through(point).into_iter().enumerate() {
            let line = &mut self.lines[usize::from(id.0)];
            line.place(self.rules, side, bit);
            // A stone only betters its owner's windows, and only spoils the opponent's.
            for rank in THREAT..=TWO {
                let has = |side| line.windows(self.rules, side, self.rules.p() + rank) != 0;
                self.index[side as usize][rank][direction] |= u64::from(has(side)) << id.number();
                self.index[!side as usize][rank][direction] &= !(u64::from(!has(!side)) << id.number());
            }
        }
        self.empty_count -= 1;
    }
}

impl<R: Rules> Board for LineBoard<R> {
    const FREE_STONES: bool = true;

    fn new(position: &Position, attacker: Color) -> Self {
        let game = position.game();
        let (rules, size) = (R::new(game, attacker), game.size());
        let mut lines = Box::new([Line::default(); 256]);
        let mut usable = [0; 4];
        let reach = rules.k() as i32 - 1;
        // Each line starts at an edge, and its windows run from there to the last one that fits.
        let left = (0..size.height()).map(|y| Point::new(0, y));
        let ends = (0..size.width()).flat_map(|x| [Point::new(x, 0), Point::new(x, size.height() - 1)]);
        for start in left.chain(ends) {
            for ((id, bit), (dx, dy)) in LineId::through(start).into_iter().zip(DIRECTIONS) {
                let room = |step, at: usize, side: usize| [at, Size::MAX, side - 1 - at][(step + 1) as usize];
                let steps = room(dx, start.x(), size.width()).min(room(dy, start.y(), size.height()));
                if steps as i32 >= reach {
                    lines[usize::from(id.0)].valid |= ((2 << (steps as i32 - reach)) - 1) << bit;
                    usable[id.direction()] |= 1 << id.number();
                }
            }
        }
        let ranks =
            [THREAT, THREE, TWO].map(|rank| if rules.p() + rank >= rules.k() { usable } else { [0; 4] });
        let (index, hash) = ([ranks; 2], zobrist::of_game(game, attacker));
        let mut board = Self {
            rules,
            game,
            lines,
            usable,
            index,
            history: Vec::new(),
            hash,
            empty_count: size.area(),
            gains: Box::new([0; 4096]),
        };
        for (side, color) in [(Side::Attacker, attacker), (Side::Defender, !attacker)] {
            for point in position.stones(color) {
                board.place(side, point);
                board.hash ^= zobrist::of_stones(side, Stones::one(point));
            }
        }
        board
    }

    fn game(&self) -> Game {
        self.game
    }

    #[inline]
    fn stones_per_turn(&self) -> usize {
        self.rules.p()
    }

    #[inline]
    fn hash(&self) -> u128 {
        self.hash
    }

    #[inline]
    fn hash_after(&self, side: Side, stones: Stones) -> u128 {
        self.hash ^ zobrist::of_stones(side, stones)
    }

    #[inline]
    fn play(&mut self, side: Side, stones: Stones) {
        debug_assert!(
            stones.iter().all(|point| self.at(point).is_none() && self.game.size().contains(point))
        );
        // A side at a time, which is small enough to be copied without a call.
        self.history.push(self.index[0]);
        self.history.push(self.index[1]);
        self.hash = self.hash_after(side, stones);
        stones.iter().for_each(|point| self.place(side, point));
    }

    #[inline]
    fn undo(&mut self, side: Side, stones: Stones) {
        for side in [1, 0] {
            self.index[side] = self.history.pop().expect("a turn to take back");
        }
        self.hash = self.hash_after(side, stones);
        for point in stones.iter() {
            for (id, bit) in LineId::through(point) {
                self.lines[usize::from(id.0)].lift(self.rules, side, bit);
            }
            self.empty_count += 1;
        }
    }

    fn open_points(&self) -> PointSet {
        let size = self.game.size();
        let mut points = PointSet::default();
        for x in 0..size.width() {
            points.insert_column(x, self.line(LineId::new(1, x)).vacant() & ((1 << size.height()) - 1));
        }
        points
    }

    #[inline]
    fn is_legal(&self, side: Side, point: Point) -> bool {
        self.game.size().contains(point) && self.at(point).is_none() && !self.is_banned(side, point)
    }

    #[inline]
    fn completions(&self, side: Side) -> impl Iterator<Item = Stones> {
        let on_line =
            move |id| bits(self.winning_windows(id, side, THREAT)).map(move |start| self.need(id, start));
        self.lines_with(side, THREAT).flat_map(on_line)
    }

    #[inline]
    fn can_complete(&self, side: Side) -> bool {
        self.has(side, THREAT) && (!self.rules.exact(side) || self.completions(side).next().is_some())
    }

    fn threats(&self, side: Side) -> usize {
        self.blocks(side).threats
    }

    #[inline]
    fn defences(&self, out: &mut Vec<Candidate>) -> usize {
        let blocks = self.blocks(Side::Attacker);
        out.extend(blocks.iter().map(Candidate::from));
        blocks.threats
    }

    #[inline]
    fn attacks(&mut self, threats: usize, turns: u8, out: &mut Vec<Candidate>) {
        self.attack_cores(threats, turns, out);
    }

    #[inline]
    fn finisher(&mut self, scratch: &mut Vec<Candidate>) -> Option<Stones> {
        // Threats that no turn stops cannot come from twos alone.
        let may_finish =
            self.has(Side::Attacker, THREE) && (self.rules.p() == 1 || self.may_gain_three(Side::Attacker));
        may_finish.then(|| self.find_finisher(scratch))?
    }

    #[inline]
    fn hash_after_block(&self, turn: Stones) -> Option<u128> {
        let block = self.plain_block(turn)?;
        Some(self.hash_after(Side::Attacker, turn) ^ zobrist::of_stones(Side::Defender, block))
    }

    #[inline]
    fn is_hopeless(&self, turns: u8) -> bool {
        let rank = self.rules.p() * (usize::from(turns) - 1);
        let is_dead = |id| self.winning_windows(id, Side::Attacker, rank) == 0;
        let has_no_window = (rank < TWO || !self.has(Side::Attacker, TWO))
            && self.lines_with(Side::Attacker, rank).all(is_dead);
        has_no_window || (self.empty_count <= CROWDED && self.is_outweighed())
    }

    #[inline]
    fn is_full(&self) -> bool {
        self.empty_count == 0
    }

    fn enabling_points(&self, turns: u8) -> PointSet {
        self.find_enabling_points(turns)
    }

    fn zone(&self, depth: usize) -> Zone {
        Zone::new(depth, self.rules.k() - self.rules.p())
    }

    fn mark_turn(&self, stones: Stones, zone: &mut Zone) {
        zone.add(1, stones.iter());
        stones.iter().for_each(|point| zone.add(1, self.ban_support(Side::Attacker, point)));
    }

    fn mark_threats(&self, fresh: Option<Stones>, zone: &mut Zone) {
        self.mark_windows(fresh, zone);
    }

    fn mark_ban(&self, point: Point, zone: &mut Zone) {
        if self.is_banned(Side::Defender, point) {
            zone.add(1, self.ban_support(Side::Defender, point));
        }
    }

    #[inline]
    fn score(&self, side: Side, candidates: &mut [Candidate]) {
        for Candidate { stones, score } in candidates {
            *score = match side {
                Side::Attacker => self.building_score(*stones),
                Side::Defender => stones.iter().map(|point| self.spoiling_score(point)).sum(),
            };
        }
    }

    fn rate(&self, recent: [Stones; 2], placed: usize, stones: &mut [Candidate]) -> i32 {
        self.rate_stones(recent, placed, stones)
    }

    fn parry(&mut self, threats: usize, scratch: &mut Vec<Candidate>) -> Option<Stones> {
        self.strong_defence(threats, scratch)
    }

    fn building_points(&self, width: usize) -> PointSet {
        self.all_gaps(Side::Attacker, TWO + width)
    }
}
