use super::renju::{self, Ban};
use super::{Color, DIRECTIONS, Game, Point, Size, Symmetry, Turn};

/// Stones as someone wrote them down. [`Setup::check`] makes a [`Position`] of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The rules and the board.
    pub game: Game,
    /// Black's stones. Their number need not be one that play could reach.
    pub black: Vec<Point>,
    /// White's stones.
    pub white: Vec<Point>,
    /// The side to move.
    pub to_move: Color,
}

/// Why a [`Setup`] is no position to play on from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A stone is off the board, on another or in the air.
    #[error(transparent)]
    Stone(#[from] IllegalTurn),
    /// This side has a completed line through this point.
    #[error("the game is already won: {0} has a completed line through {1}")]
    AlreadyWon(Color, Point),
}

/// Why a turn cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalTurn {
    /// A stone is off the board.
    #[error("{0} is off the {1} board")]
    OffBoard(Point, Size),
    /// A stone is on another.
    #[error("{0} is taken twice")]
    Taken(Point),
    /// Under gravity, a stone has an empty point beneath it.
    #[error("{0} has no stone beneath it")]
    Floating(Point),
    /// Renju forbids Black this point.
    #[error("{0} is forbidden to black: {1}")]
    Forbidden(Point, Ban),
    /// The turn has too many stones or too few.
    #[error("the turn has {played} stone(s), and needs {due}")]
    StoneCount {
        /// How many it has.
        played: usize,
        /// How many it needs.
        due: usize,
    },
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
}

impl Setup {
    /// Checks that every stone has a point of its own on the board, and that nobody has won.
    pub fn check(&self) -> Result<Position, SetupError> {
        let mut position = Position::new(self.game).with_to_move(self.to_move);
        let black = self.black.iter().map(|&point| (point, Color::Black));
        let stones = black.chain(self.white.iter().map(|&point| (point, Color::White)));
        for (point, color) in stones.clone() {
            position.check_vacant(point)?;
            position.put(point, Some(color));
        }
        for (point, color) in stones {
            position.check_supported(point)?;
            if position.completes_line(point, color) {
                return Err(SetupError::AlreadyWon(color, point));
            }
        }
        Ok(position)
    }
}

/// Stones on a board, and the side to move.
///
/// ```
/// # use sixfold::game::{Color, Game, Position};
/// let mut position = Position::new(Game::CONNECT6);
/// position.play(&"j10".parse()?)?;
/// assert_eq!((position.to_move(), position.stones_due()), (Color::White, 2));
/// assert!(position.play(&"j10 k11".parse()?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    game: Game,
    cells: Vec<Option<Color>>,
    stone_count: usize,
    to_move: Color,
    winner: Option<Color>,
    passes_running: u8,
}

impl Position {
    /// The empty board, with Black to move.
    pub fn new(game: Game) -> Self {
        let cells = vec![None; game.size().area()];
        Self { game, cells, stone_count: 0, to_move: Color::Black, winner: None, passes_running: 0 }
    }

    /// The rules and the board.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The side to move.
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The same stones with this side to move.
    pub fn with_to_move(self, to_move: Color) -> Self {
        Self { to_move, ..self }
    }

    /// The side that has completed a line.
    pub fn winner(&self) -> Option<Color> {
        self.winner
    }

    /// Whether the game has ended, by a line, a full board or two passes running.
    pub fn is_over(&self) -> bool {
        self.winner.is_some() || self.stone_count == self.cells.len() || self.passes_running >= 2
    }

    /// The stone on a point; none for a point off the board.
    #[inline]
    pub fn at(&self, point: Point) -> Option<Color> {
        if self.game.size().contains(point) { self.cells[self.cell(point)] } else { None }
    }

    /// The number of stones on the board.
    pub fn stone_count(&self) -> usize {
        self.stone_count
    }

    /// One side's stones, in order.
    pub fn stones(&self, color: Color) -> impl Iterator<Item = Point> + Clone {
        self.holding(Some(color))
    }

    /// The empty points, in order.
    pub fn empties(&self) -> impl Iterator<Item = Point> + Clone {
        self.holding(None)
    }

    /// The stone lists of this position.
    pub fn setup(&self) -> Setup {
        let [black, white] = Color::ALL.map(|color| self.stones(color).collect());
        Setup { game: self.game, black, white, to_move: self.to_move }
    }

    /// How many stones the side to move must place, unless fewer complete a line.
    pub fn stones_due(&self) -> usize {
        let opening = self.stone_count == 0 && self.to_move == Color::Black;
        let due = if opening { self.game.opening_stones() } else { self.game.stones_per_turn() };
        due.min(self.cells.len() - self.stone_count)
    }

    /// The lowest empty point of a column, which is where a stone lands under gravity.
    pub fn landing(&self, column: usize) -> Option<Point> {
        let size = self.game.size();
        let rows = if column < size.width() { 0..size.height() } else { 0..0 };
        rows.map(|y| Point::new(column, y)).find(|&point| self.at(point).is_none())
    }

    /// Why this side may not play on an empty point, if the game forbids it.
    pub fn ban(&self, point: Point, color: Color) -> Option<Ban> {
        self.game.has_bans(color).then(|| renju::ban(self.game.size(), |p| self.at(p), point))?
    }

    /// Whether this side may place a stone on a point.
    pub fn check_stone(&self, point: Point, color: Color) -> Result<(), IllegalTurn> {
        self.check_vacant(point)?;
        self.check_supported(point)?;
        self.ban(point, color).map_or(Ok(()), |ban| Err(IllegalTurn::Forbidden(point, ban)))
    }

    /// Whether a stone of this side on a point is, or would be, part of a winning line.
    pub fn completes_line(&self, point: Point, color: Color) -> bool {
        let (size, k) = (self.game.size(), self.game.line_length());
        DIRECTIONS.into_iter().any(|direction| {
            let own = |steps| size.step(point, direction, steps).is_some_and(|p| self.at(p) == Some(color));
            let run = 1 + (1..).take_while(|&n| own(n)).count() + (1..).take_while(|&n| own(-n)).count();
            run == k || (run > k && !self.game.needs_exact_line(color))
        })
    }

    /// Plays a turn for the side to move. An illegal turn changes nothing.
    pub fn play(&mut self, turn: &Turn) -> Result<(), IllegalTurn> {
        if self.is_over() {
            return Err(IllegalTurn::GameOver);
        }
        let (played, due) = (turn.len(), self.stones_due());
        turn.iter().try_for_each(|&point| self.check_stone(point, self.to_move))?;
        if let Some(pair) = turn.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(IllegalTurn::Taken(pair[0]));
        }
        let may_stop_short = || {
            let mut after = self.clone();
            after.play_unchecked(turn);
            after.winner.is_some() || (played == 0 && self.game.allows_pass())
        };
        if played > due || (played < due && !may_stop_short()) {
            return Err(IllegalTurn::StoneCount { played, due });
        }
        self.play_unchecked(turn);
        Ok(())
    }

    /// Places any number of stones for the side to move, on empty points of the board, and ends its turn.
    pub fn play_unchecked(&mut self, turn: &Turn) {
        let color = self.to_move;
        turn.iter().for_each(|&point| self.put(point, Some(color)));
        if turn.iter().any(|&point| self.completes_line(point, color)) {
            self.winner = Some(color);
        }
        let passed = turn.is_empty() && self.game.allows_pass();
        self.passes_running = if passed { self.passes_running.saturating_add(1) } else { 0 };
        self.to_move = !color;
    }

    /// This position, rotated or reflected.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut image = self.clone();
        for point in self.game.size().points() {
            image.cells[self.cell(symmetry.point(point))] = self.at(point);
        }
        image
    }

    /// The symmetries that map this position onto itself, the identity first.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let stones = self.stones(Color::Black).chain(self.stones(Color::White));
        Symmetry::all(self.game).filter(move |s| stones.clone().all(|p| self.at(s.point(p)) == self.at(p)))
    }

    /// Sets or clears a point of the board, and nothing else.
    #[inline]
    pub(crate) fn put(&mut self, point: Point, stone: Option<Color>) {
        let cell = self.cell(point);
        let before = std::mem::replace(&mut self.cells[cell], stone);
        self.stone_count = self.stone_count + usize::from(stone.is_some()) - usize::from(before.is_some());
    }

    #[inline]
    fn cell(&self, point: Point) -> usize {
        point.x() * self.game.size().height() + point.y()
    }

    fn holding(&self, stone: Option<Color>) -> impl Iterator<Item = Point> + Clone {
        let height = self.game.size().height();
        let cells = self.cells.iter().enumerate().filter(move |&(_, &cell)| cell == stone);
        cells.map(move |(cell, _)| Point::new(cell / height, cell % height))
    }

    fn check_vacant(&self, point: Point) -> Result<(), IllegalTurn> {
        if !self.game.size().contains(point) {
            return Err(IllegalTurn::OffBoard(point, self.game.size()));
        }
        self.at(point).map_or(Ok(()), |_| Err(IllegalTurn::Taken(point)))
    }

    fn check_supported(&self, point: Point) -> Result<(), IllegalTurn> {
        let beneath = self.game.size().step(point, (0, -1), 1).filter(|_| self.game.has_gravity());
        if beneath.is_some_and(|p| self.at(p).is_none()) { Err(IllegalTurn::Floating(point)) } else { Ok(()) }
    }
}
