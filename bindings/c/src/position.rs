//! Positions and turns.

use std::ffi::c_char;

use sixfold::game::{Color, Game, Point, Position, Setup, Size, Turn, Variant};

use crate::guard::{Result, given, guard, text};

/// A point with no stone.
pub const SIXFOLD_EMPTY: u8 = 0;
/// The side that moves first, or its stone.
pub const SIXFOLD_BLACK: u8 = 1;
/// The other side, or its stone.
pub const SIXFOLD_WHITE: u8 = 2;

/// A point of the board.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SixfoldPoint {
    /// The column, from 0 at the left.
    pub x: u8,
    /// The row, from 0 at the bottom.
    pub y: u8,
}

/// The stones that one side places at once.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SixfoldTurn {
    /// How many there are; 0 is a pass.
    pub count: u8,
    /// The stones.
    pub stones: [SixfoldPoint; 2],
}

/// Stones on a board, and the side to move.
pub struct SixfoldPosition(pub(crate) Position);

impl SixfoldTurn {
    pub(crate) fn new(turn: &Turn) -> Result<Self> {
        let mut stones = [SixfoldPoint::default(); 2];
        let used = stones.get_mut(..turn.len()).ok_or("the turn has more than two stones")?;
        for (stone, point) in used.iter_mut().zip(turn.iter()) {
            *stone = SixfoldPoint { x: point.x() as u8, y: point.y() as u8 };
        }
        Ok(Self { count: turn.len() as u8, stones })
    }

    pub(crate) fn read(self) -> Result<Turn> {
        let point = |&SixfoldPoint { x, y }: &SixfoldPoint| match usize::from(x.max(y)) < Size::MAX {
            true => Ok(Point::new(x.into(), y.into())),
            false => Err(format!("({x}, {y}) is off the board").into()),
        };
        self.stones
            .get(..self.count.into())
            .ok_or("a turn has at most two stones")?
            .iter()
            .map(point)
            .collect()
    }
}

/// The empty board of a game, such as "connect6", "renju" or "connect(6,5,4,1,1)"; null on failure.
/// A `width` and a `height` of 0 give the game's usual board.
///
/// # Safety
/// `game` is a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sixfold_position_new(
    game: *const c_char,
    width: usize,
    height: usize,
) -> Option<Box<SixfoldPosition>> {
    guard(|| {
        // SAFETY: the caller vouches for the string.
        let game: Game = given(unsafe { text(game) }?, "game")?.parse()?;
        let size = if (width, height) == (0, 0) { Some(game.size()) } else { Size::new(width, height) };
        let size = size.ok_or("the board must be from 1 to 59 a side")?;
        if matches!(game.variant(), Variant::Connect { .. }) && size != game.size() {
            return Err(format!("{game} is played on {}", game.size()).into());
        }
        Ok(Box::new(SixfoldPosition(Position::new(game.with_size(size)))))
    })
}

/// Frees a position. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn sixfold_position_free(position: Option<Box<SixfoldPosition>>) {
    drop(position);
}

/// Plays a turn for the side to move. An illegal one changes nothing, and gives false.
#[unsafe(no_mangle)]
pub extern "C" fn sixfold_position_play(position: Option<&mut SixfoldPosition>, turn: SixfoldTurn) -> bool {
    guard(|| Ok(given(position, "position")?.0.play(&turn.read()?)?)).is_some()
}

/// Replaces every stone: `cells[y * width + x]` is `SIXFOLD_EMPTY`, `SIXFOLD_BLACK` or `SIXFOLD_WHITE`.
/// On failure, as when a line is complete already, it changes nothing and gives false.
///
/// # Safety
/// `cells` points to `count` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sixfold_position_set(
    position: Option<&mut SixfoldPosition>,
    cells: *const u8,
    count: usize,
    to_move: u8,
) -> bool {
    let side = |code| match code {
        SIXFOLD_BLACK => Ok(Color::Black),
        SIXFOLD_WHITE => Ok(Color::White),
        _ => Err(format!("{code} is not SIXFOLD_BLACK or SIXFOLD_WHITE")),
    };
    let set = || {
        let position = &mut given(position, "position")?.0;
        let (game, width) = (position.game(), position.game().size().width());
        if cells.is_null() || count != game.size().area() {
            return Err(format!("cells must have one byte for each point of {}", game.size()).into());
        }
        // SAFETY: it is not null, and the caller vouches for the length.
        let cells = unsafe { std::slice::from_raw_parts(cells, count) };
        let mut stones = [Vec::new(), Vec::new()];
        for (index, &cell) in cells.iter().enumerate().filter(|&(_, &cell)| cell != SIXFOLD_EMPTY) {
            stones[side(cell)? as usize].push(Point::new(index % width, index / width));
        }
        let [black, white] = stones;
        *position = Setup { game, black, white, to_move: side(to_move)? }.check()?;
        Ok(())
    };
    guard(set).is_some()
}

/// The side that has completed a line, or else `SIXFOLD_EMPTY`.
#[unsafe(no_mangle)]
pub extern "C" fn sixfold_position_winner(position: Option<&SixfoldPosition>) -> u8 {
    position.and_then(|position| position.0.winner()).map_or(SIXFOLD_EMPTY, |side| SIXFOLD_BLACK + side as u8)
}
