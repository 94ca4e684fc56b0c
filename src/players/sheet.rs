//! The rule players' board. Each empty point knows the runs of stones that touch it, so a stone costs eight
//! updates and a choice one look at each playable point.

use crate::game::{Color, DIRECTIONS, Game, Point, Position};

/// Room for the largest board. Indices are taken modulo this power of two, which saves their bounds checks.
const CELLS: usize = 4096;

/// An index into a board that has a border one cell wide.
pub(super) type Spot = u16;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Cell {
    /// For each side and direction, the unbroken stones just before and just after this point.
    pub runs: [[[u8; 2]; 4]; 2],
    /// The longest run that a stone of each side would make here.
    pub longest: [u8; 2],
    /// What decides between points of one rank: how many lines of the board hold it, above its [`Spot`].
    pub order: u32,
    pub stone: Option<Color>,
    pub on_board: bool,
    /// Its place in [`Sheet::playable`].
    slot: u16,
}

impl Cell {
    /// How many lines of the board hold it.
    pub fn weight(&self) -> u32 {
        self.order >> 16
    }
}

/// A game in progress, a stone at a time.
#[derive(Clone)]
pub(super) struct Sheet {
    pub game: Game,
    /// The distance to the next cell in each direction.
    pub strides: [usize; 4],
    cells: Box<[Cell; CELLS]>,
    pub playable: Vec<Spot>,
    to_move: Color,
    /// The stones that this turn has still to place.
    pub left: usize,
    winner: Option<Color>,
}

impl Sheet {
    pub fn new(position: &Position) -> Self {
        let (game, size) = (position.game(), position.game().size());
        let column = size.height() + 2;
        let mut sheet = Self {
            game,
            strides: DIRECTIONS.map(|(dx, dy)| (dx * column as i32 + dy) as usize),
            cells: Box::new([Cell::default(); CELLS]),
            playable: Vec::new(),
            to_move: position.to_move(),
            left: position.stones_due(),
            winner: position.winner(),
        };
        let k = game.line_length();
        for point in size.points() {
            let spot = usize::from(sheet.spot(point));
            sheet.cells[spot].on_board = true;
            sheet.cells[spot].order += spot as u32;
            for (direction, stride) in DIRECTIONS.into_iter().zip(sheet.strides) {
                if size.step(point, direction, k as i32 - 1).is_some() {
                    (0..k).for_each(|steps| sheet.cells[spot + steps * stride].order += 1 << 16);
                }
            }
            match position.at(point) {
                Some(color) => sheet.put(spot, color),
                None if game.has_gravity() && position.landing(point.x()) != Some(point) => {}
                None => {
                    sheet.cells[spot].slot = sheet.playable.len() as u16;
                    sheet.playable.push(spot as Spot);
                }
            }
        }
        sheet
    }

    /// Becomes a copy of another sheet of the same game, without allocating.
    pub fn reset(&mut self, to: &Self) {
        self.cells[..to.cells().len()].copy_from_slice(to.cells());
        self.playable.clone_from(&to.playable);
        (self.to_move, self.left, self.winner) = (to.to_move, to.left, to.winner);
    }

    /// The board with its border.
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..(self.game.size().width() + 2) * self.strides[0]]
    }

    #[inline]
    pub fn cell(&self, spot: Spot) -> &Cell {
        &self.cells[usize::from(spot) % CELLS]
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn winner(&self) -> Option<Color> {
        self.winner
    }

    pub fn is_over(&self) -> bool {
        self.winner.is_some() || self.playable.is_empty()
    }

    pub fn spot(&self, point: Point) -> Spot {
        ((point.x() + 1) * self.strides[0] + point.y() + 1) as Spot
    }

    pub fn point(&self, spot: Spot) -> Point {
        Point::new(usize::from(spot) / self.strides[0] - 1, usize::from(spot) % self.strides[0] - 1)
    }

    /// Places a stone of the side to move on a playable point. The last stone of a turn ends it.
    #[inline(always)]
    pub fn place(&mut self, spot: Spot) {
        let (index, color, k) = (usize::from(spot) % CELLS, self.to_move, self.game.line_length());
        let cell = &self.cells[index];
        let exact = || cell.runs[color as usize].iter().any(|&[a, b]| usize::from(a + b) + 1 == k);
        if usize::from(cell.longest[color as usize]) >= k && (!self.game.needs_exact_line(color) || exact()) {
            self.winner = Some(color);
        }
        let slot = cell.slot;
        if self.game.has_gravity() && self.cell(spot + 1).on_board {
            self.playable[usize::from(slot)] = spot + 1;
        } else {
            self.playable.swap_remove(slot.into());
        }
        if let Some(&moved) = self.playable.get(usize::from(slot)) {
            self.cells[usize::from(moved) % CELLS].slot = slot;
        }
        self.put(index, color);
        self.left -= 1;
        if self.left == 0 || self.playable.is_empty() {
            self.end_turn();
        }
    }

    pub fn end_turn(&mut self) {
        (self.to_move, self.left) = (!self.to_move, self.game.stones_per_turn());
    }

    #[inline]
    fn put(&mut self, index: usize, color: Color) {
        let side = color as usize;
        self.cells[index].stone = Some(color);
        let runs = self.cells[index].runs[side];
        for (direction, ([before, after], stride)) in runs.into_iter().zip(self.strides).enumerate() {
            let ends =
                [index + (usize::from(after) + 1) * stride, index - (usize::from(before) + 1) * stride];
            for (towards, end) in ends.into_iter().enumerate() {
                let cell = &mut self.cells[end % CELLS];
                let (run, runs) = (before + after + 1, &mut cell.runs[side][direction]);
                runs[towards] = run;
                cell.longest[side] = cell.longest[side].max(run + runs[1 - towards] + 1);
            }
        }
    }
}
