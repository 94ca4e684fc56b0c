//! The board for Connect Four: each side's stones in one word.

mod follow_up;
mod ordering;
mod shape;
#[cfg(test)]
mod tests;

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

    /// The first point of each line of four along a step.
    #[inline]
    fn line_starts(&self, stones: S::Word, step: usize) -> S::Word {
        let pairs = stones & stones >> step;
        pairs & pairs >> (2 * step)
    }

    #[inline]
    fn has_line(&self, stones: S::Word) -> bool {
        self.slants().into_iter().chain([1]).any(|step| self.line_starts(stones, step) != S::Word::ZERO)
    }

    #[inline]
    fn empty(&self) -> S::Word {
        self.shape.all() ^ self.occupied()
    }

    #[inline]
    fn winning_points(&self, stones: S::Word) -> S::Word {
        self.slants().into_iter().fold(stones << 1 & stones << 2 & stones << 3, |points, step| {
            let (before, after) = (stones << step, stones >> step);
            let (two_before, two_after) = (before & before << step, after & after >> step);
            points | two_before & (two_before << step | after) | two_after & (two_after >> step | before)
        })
    }

    /// Those of the `playable` points that leave an opponent with these `winning` points no completion.
    #[inline]
    fn safe_moves(&self, playable: S::Word, winning: S::Word) -> S::Word {
        let losing = winning & self.shape.all();
        let forced = playable & losing;
        let choices = if forced == S::Word::ZERO { playable } else { forced };
        if forced.without_lowest() == S::Word::ZERO { choices & !(losing >> 1) } else { S::Word::ZERO }
    }

    #[inline]
    fn push_safe_moves(&self, side: Side, out: &mut Vec<Candidate>, is_wanted: impl Fn(S::Word) -> bool) {
        let safe = self.safe_moves(self.playable(), self.now.winning[!side as usize]);
        for bit in safe.each_bit().filter(|&bit| is_wanted(bit)) {
            out.push(Stones::one(self.point(bit)).into());
        }
    }

    /// Whether a move of the attacker leaves the defender no safe one.
    #[inline]
    fn is_finisher(&self, bit: S::Word) -> bool {
        let playable = (self.playable() + bit) & self.shape.all();
        self.safe_moves(playable, self.winning_points(self.now.stones[0] | bit)) == S::Word::ZERO
    }

    #[inline]
    fn hash_of(&self, stones: [S::Word; 2]) -> u128 {
        // In each column this leaves the attacker's stones, under a bit that marks the height.
        ((stones[0] | stones[1]) + self.shape.bottom() + stones[0]).hash() ^ self.salt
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
        };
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
        self.push_safe_moves(Side::Defender, out, |_| true);
        self.threats(Side::Attacker)
    }

    #[inline]
    fn threats(&self, side: Side) -> usize {
        self.completions(side).take(2).count()
    }

    #[inline]
    fn attacks(&mut self, _: usize, turns: u8, out: &mut Vec<Candidate>) {
        self.push_safe_moves(Side::Attacker, out, |bit| turns > 2 || self.is_finisher(bit));
    }

    #[inline]
    fn is_hopeless(&self, turns: u8) -> bool {
        // The greatest number stands for no limit at all.
        self.can_hold(if turns == u8::MAX { usize::MAX } else { turns.into() })
    }

    #[inline]
    fn zugzwang(&self, turns: u8) -> Option<u8> {
        self.follow_up_win(turns.into()).map(|length| length as u8)
    }

    #[inline]
    fn is_full(&self) -> bool {
        self.now.empty_count == 0
    }

    #[inline]
    fn score(&self, side: Side, candidates: &mut [Candidate]) {
        self.score_moves(side, candidates);
    }
}
