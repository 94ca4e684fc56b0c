//! The board for Connect Four: each side's stones in one word.

mod follow_up;
mod shape;

use shape::Word;
pub(crate) use shape::{AnyShape, Huge, Shape, Standard};

use super::{Board, Candidate, PointSet, Side, Stones, zobrist};
use crate::game::{Color, Game, Point, Position};

#[derive(Clone)]
pub(crate) struct GravityBoard<S: Shape> {
    shape: S,
    game: Game,
    salt: u128,
    now: State<S::Word>,
    /// Each side's winning points before each turn that has not been taken back.
    history: Vec<S::Word>,
    /// For each bit, how many lines pass through it.
    line_counts: Vec<u8>,
}

#[derive(Clone, Copy)]
struct State<W> {
    stones: [W; 2],
    /// For each side, the points that would complete a line; some may be taken or off the board.
    winning: [W; 2],
    empty_count: usize,
}

impl<S: Shape> GravityBoard<S> {
    #[inline]
    fn bits(&self, stones: Stones) -> S::Word {
        let first = stones.iter().next();
        first.map_or(S::Word::ZERO, |point| S::Word::ONE << (point.x() * self.shape.stride() + point.y()))
    }

    #[inline]
    fn point(&self, bit: S::Word) -> Point {
        let (index, stride) = (bit.lowest_bit(), self.shape.stride());
        Point::from_index(((index / stride) << 6) | (index % stride))
    }

    #[inline]
    fn occupied(&self) -> S::Word {
        self.now.stones[0] | self.now.stones[1]
    }

    #[inline]
    fn playable(&self) -> S::Word {
        (self.occupied() + self.shape.bottom()) & self.shape.all()
    }

    /// The steps between neighbours along a row and the two diagonals.
    #[inline]
    fn slants(&self) -> [usize; 3] {
        let stride = self.shape.stride();
        [stride, stride - 1, stride + 1]
    }

    #[inline]
    fn has_line(&self, stones: S::Word) -> bool {
        let lines = |step: usize| {
            let pairs = stones & stones >> step;
            pairs & pairs >> (2 * step)
        };
        self.slants().into_iter().fold(lines(1), |all, step| all | lines(step)) != S::Word::ZERO
    }

    #[inline]
    fn winning_points(&self, stones: S::Word) -> S::Word {
        self.slants().into_iter().fold(stones << 1 & stones << 2 & stones << 3, |points, step| {
            let (before, after) = (stones << step, stones >> step);
            let (two_before, two_after) = (before & before << step, after & after >> step);
            points | two_before & (two_before << step | after) | two_after & (two_after >> step | before)
        })
    }

    /// The moves of a side that leave its opponent no completion.
    #[inline]
    fn push_safe_moves(&self, side: Side, out: &mut Vec<Candidate>) {
        let (playable, losing) = (self.playable(), self.now.winning[!side as usize] & self.shape.all());
        let forced = playable & losing;
        if forced.without_lowest() == S::Word::ZERO {
            let safe = if forced == S::Word::ZERO { playable } else { forced } & !(losing >> 1);
            safe.each_bit().for_each(|bit| out.push(Stones::one(self.point(bit)).into()));
        }
    }

    #[inline]
    fn hash_of(&self, stones: [S::Word; 2]) -> u128 {
        // In each column this leaves the attacker's stones, under a bit that marks the height.
        ((stones[0] | stones[1]) + self.shape.bottom() + stones[0]).hash() ^ self.salt
    }

    /// The new winning points that a stone gives its side, and then how central it is.
    #[inline]
    fn score(&self, side: Side, stones: Stones) -> i32 {
        let (bit, own) = (self.bits(stones), side as usize);
        let empty = self.shape.all() ^ self.occupied() ^ bit;
        let winning = self.winning_points(self.now.stones[own] | bit) & empty;
        let fresh = winning & !self.now.winning[own] & !((self.now.winning[1 - own] & empty) << 1);
        let count = |word: S::Word| {
            i32::from(word != S::Word::ZERO) + i32::from(word.without_lowest() != S::Word::ZERO)
        };
        let next = (self.playable() ^ bit | bit << 1) & winning;
        let is_decisive = next.without_lowest() | next << 1 & winning != S::Word::ZERO;
        let wastes = bit << 1 & self.now.winning[own] & empty != S::Word::ZERO;
        // The side that moves with an even number of points left is the one that is left the lower rows.
        let rows = if self.now.empty_count.is_multiple_of(2) {
            !self.shape.upper_rows()
        } else {
            self.shape.upper_rows()
        };
        i32::from(is_decisive) * 10_000
            + knob!("CF", 40, i32) * count(fresh & !next)
            + knob!("CN", 30, i32) * count(next)
            + knob!("CR", 20, i32) * count(fresh & !next & rows)
            + knob!("CP", 0, i32) * i32::from(bit & rows != S::Word::ZERO)
            - knob!("CW", 60, i32) * i32::from(wastes)
            + 4 * i32::from(self.line_counts[bit.lowest_bit()])
    }
}

impl<S: Shape> Board for GravityBoard<S> {
    const FREE_STONES: bool = false;

    fn new(position: &Position, attacker: Color) -> Self {
        let (game, size) = (position.game(), position.game().size());
        let zeros = [S::Word::ZERO; 2];
        let mut board = Self {
            shape: S::new(size),
            game,
            salt: zobrist::of_game(game, attacker),
            now: State { stones: zeros, winning: zeros, empty_count: size.area() },
            history: Vec::with_capacity(size.area()),
            line_counts: vec![0; size.width() * (size.height() + 1)],
        };
        let all = board.shape.all();
        for step in board.slants().into_iter().chain([1]) {
            for start in (all & all >> step & all >> (2 * step) & all >> (3 * step)).each_bit() {
                (0..4).for_each(|n| board.line_counts[start.lowest_bit() + n * step] += 1);
            }
        }
        for (side, color) in [(Side::Attacker, attacker), (Side::Defender, !attacker)] {
            position.stones(color).for_each(|point| board.play(side, Stones::one(point)));
        }
        board
    }

    fn game(&self) -> Game {
        self.game
    }

    #[inline]
    fn stones_per_turn(&self) -> usize {
        1
    }

    #[inline]
    fn hash(&self) -> u128 {
        self.hash_of(self.now.stones)
    }

    #[inline]
    fn hash_after(&self, side: Side, stones: Stones) -> u128 {
        let mut after = self.now.stones;
        after[side as usize] = after[side as usize] | self.bits(stones);
        self.hash_of(after)
    }

    #[inline]
    fn play(&mut self, side: Side, stones: Stones) {
        let own = self.now.stones[side as usize] | self.bits(stones);
        self.history.push(self.now.winning[side as usize]);
        self.now.winning[side as usize] = self.winning_points(own);
        self.now.stones[side as usize] = own;
        self.now.empty_count -= usize::from(!stones.is_empty());
    }

    #[inline]
    fn undo(&mut self, side: Side, stones: Stones) {
        self.now.winning[side as usize] = self.history.pop().expect("a turn to take back");
        self.now.stones[side as usize] = self.now.stones[side as usize] ^ self.bits(stones);
        self.now.empty_count += usize::from(!stones.is_empty());
    }

    fn open_points(&self) -> PointSet {
        self.playable().each_bit().map(|bit| self.point(bit)).collect()
    }

    fn is_legal(&self, _: Side, point: Point) -> bool {
        self.game.size().contains(point) && self.playable() & self.bits(Stones::one(point)) != S::Word::ZERO
    }

    #[inline]
    fn completions(&self, side: Side) -> impl Iterator<Item = Stones> {
        (self.playable() & self.now.winning[side as usize]).each_bit().map(|bit| Stones::one(self.point(bit)))
    }

    #[inline]
    fn defences(&self, out: &mut Vec<Candidate>) -> usize {
        self.push_safe_moves(Side::Defender, out);
        self.threats(Side::Attacker)
    }

    #[inline]
    fn threats(&self, side: Side) -> usize {
        self.completions(side).take(2).count()
    }

    #[inline]
    fn attacks(&mut self, _: usize, _: u8, out: &mut Vec<Candidate>) {
        self.push_safe_moves(Side::Attacker, out);
    }

    #[inline]
    fn is_hopeless(&self, _: u8) -> bool {
        self.is_contained(Side::Attacker)
    }

    #[inline]
    fn is_full(&self) -> bool {
        self.now.empty_count == 0
    }

    #[inline]
    fn attack_score(&self, stones: Stones) -> i32 {
        self.score(Side::Attacker, stones)
    }

    #[inline]
    fn defence_score(&self, stones: Stones) -> i32 {
        self.score(Side::Defender, stones)
    }
}
