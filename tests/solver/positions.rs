//! Seeded random positions that are rich in tactics.

use std::fmt;

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use sixfold::game::{Attack, Color, Game, Point, Position, Setup, Size};
use sixfold::search::{Budget, Goal, Limits, Question};

use crate::naive::{completions, windows};

/// A question that owns its position. It prints as a puzzle file.
#[derive(Clone)]
pub struct Case {
    pub position: Position,
    pub attacker: Color,
    pub attack: Attack,
    pub within: Option<u32>,
    pub seed: u64,
}

impl Case {
    pub fn question(&self) -> Question<'_> {
        Question {
            position: &self.position,
            attacker: self.attacker,
            attack: self.attack,
            within: self.within,
        }
    }

    /// Most random positions are won at once or not at all. This changes a stone at a time, in favour of the side
    /// that is doing badly, until a win takes three turns; from then on it keeps the changes that do not shorten
    /// the win. Every fourth case then loses its win by one more change, which makes a near miss.
    ///
    /// The solver only steers here: nothing that it says is believed.
    fn deepen(&mut self, rng: &mut Rng) {
        let (windows, mut solver) = (windows(self.position.game()), crate::solver());
        let mut length = |question: Question| {
            let budget = Budget::new(Limits { nodes: Some(300), ..Limits::default() });
            solver.length(question, Goal::Shortest, &budget)
        };
        let (steps, misses) = (rng.usize(..8).pow(2) * 15, rng.u8(..4) == 0);
        let mut best = length(self.question()).unwrap_or(None);
        for step in 0..steps + 50 * usize::from(misses) {
            let favoured = match best {
                None => self.attacker,
                Some(..3) => !self.attacker,
                Some(_) => Color::ALL[rng.usize(..2)],
            };
            let Some(changed) = changed(&self.position, favoured, &windows, rng) else { continue };
            let Ok(turns) = length(crate::asked_of(self.question(), &changed)) else { continue };
            if step < steps && (best < Some(3) || turns >= best) {
                (self.position, best) = (changed, turns);
            } else if step >= steps && turns.is_none() {
                self.position = changed;
                break;
            }
        }
    }
}

/// Gives a side a stone, in a line that it has begun if there is one, and takes a stone away elsewhere. There is no
/// result if that leaves the side to move a line to complete.
fn changed(position: &Position, favoured: Color, windows: &[Vec<Point>], rng: &mut Rng) -> Option<Position> {
    let count =
        |window: &Vec<Point>, color| window.iter().filter(|&&p| position.at(p) == Some(color)).count();
    let promise = |window: &&Vec<Point>| (count(window, !favoured) <= 1, count(window, favoured) > 0);
    let window = (0..12).map(|_| &windows[rng.usize(..windows.len())]).max_by_key(promise)?;
    let point = window[rng.usize(..window.len())];
    let mut setup = position.setup();
    let stones = [&setup.black[..], &setup.white].concat();
    let gone = if position.at(point).is_some() { point } else { rng.choice(stones)? };
    for (color, stones) in Color::ALL.into_iter().zip([&mut setup.black, &mut setup.white]) {
        stones.retain(|&stone| stone != point && stone != gone);
        stones.extend((color == favoured).then_some(point));
    }
    let changed = setup.check().ok()?;
    completions(windows, &changed, changed.to_move()).is_empty().then_some(changed)
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { game, black, white, to_move } = self.position.setup();
        let (size, attacker, attack) = (game.size(), self.attacker, self.attack);
        write!(
            f,
            "\n{{game: '{game}', size: {size}, black: {black:?}, white: {white:?}, to_move: {to_move}, "
        )?;
        let win_in = self.within.map_or_default(|turns| format!(", win_in: {turns}"));
        writeln!(f, "attacker: {attacker}, attack: {attack}{win_in}}}")?;
        for y in (0..size.height()).rev() {
            let mark =
                |x| self.position.at(Point::new(x, y)).map_or(" .", |color| [" X", " O"][color as usize]);
            writeln!(f, "{:2}{}", y + 1, (0..size.width()).map(mark).collect::<String>())?;
        }
        Ok(())
    }
}

/// A kind of position.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    pub game: Game,
    /// About how many points are left empty.
    pub empties: usize,
    pub attacks: &'static [Attack],
    /// The longest win that is asked about, where the naive search cannot go to the end.
    pub horizon: Option<u32>,
}

impl Family {
    pub fn new(game: &str, size: &str, empties: usize) -> Self {
        let game = game.parse::<Game>().unwrap().with_size(size.parse().unwrap());
        Self { game, empties, attacks: &Attack::ALL, horizon: None }
    }

    pub fn only(self, attacks: &'static [Attack]) -> Self {
        Self { attacks, ..self }
    }

    pub fn within(self, turns: u32) -> Self {
        Self { horizon: Some(turns), ..self }
    }

    /// Tests this many cases. A failure is shrunk to fewer empty points.
    pub fn test(self, cases: u32, test: impl Fn(&Case)) {
        let setting = |name| std::env::var(name).map_or(1, |text| text.parse().expect(name));
        let (cases, seed) = (cases * setting("SIXFOLD_CASES"), setting("SIXFOLD_SEED").into());
        let config =
            Config { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() };
        let strategy = (self.empties * 2 / 3..=self.empties, any::<u64>());
        let strategy = strategy.prop_map(|(empties, seed)| Self { empties, ..self }.case(seed));
        let result = TestRunner::new(config).run(&strategy, |case| {
            test(&case);
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("{failure}"));
    }

    fn case(self, seed: u64) -> Case {
        let rng = &mut Rng::with_seed(seed);
        let attacker = Color::ALL[rng.usize(..2)];
        let to_move = if rng.u8(..4) == 0 { !attacker } else { attacker };
        let limit = (rng.u8(..4) == 0).then(|| rng.u32(1..=self.horizon.unwrap_or(5)));
        let attack = self.attacks[rng.usize(..self.attacks.len())];
        let position =
            std::iter::repeat_with(|| self.position(attacker, to_move, rng)).flatten().next().unwrap();
        let mut case = Case { position, attacker, attack, within: self.horizon, seed };
        case.deepen(rng);
        Case { within: limit.or(self.horizon), ..case }
    }

    /// Lays lines that are a stone or two short of a threat across each other, and fills the board around them.
    fn position(self, attacker: Color, to_move: Color, rng: &mut Rng) -> Option<Position> {
        let (game, size) = (self.game, self.game.size());
        let windows = windows(game);
        let mut board: Vec<(Point, Option<Color>)> = Vec::new();
        let color = |rng: &mut Rng, attackers_share| {
            if rng.u8(..100) < attackers_share { attacker } else { !attacker }
        };
        if game.has_gravity() {
            let mut heights = vec![size.height(); size.width()];
            while size.area() - heights.iter().sum::<usize>() < self.empties {
                let column = &mut heights[rng.usize(..size.width())];
                *column = column.saturating_sub(1);
            }
            board.extend(
                size.points().filter(|point| point.y() >= heights[point.x()]).map(|point| (point, None)),
            );
        } else {
            let threat = game.line_length() - game.stones_per_turn();
            for _ in 0..rng.usize(6..40) {
                let crosses = |window: &&Vec<Point>| board.iter().any(|(point, _)| window.contains(point));
                let window = (0..20).map(|_| &windows[rng.usize(..windows.len())]).find(crosses);
                let mut window = window.unwrap_or(&windows[rng.usize(..windows.len())]).clone();
                let owner = color(rng, 70);
                let held =
                    |stone| board.iter().filter(|cell| cell.1 == stone && window.contains(&cell.0)).count();
                let wanted = threat.saturating_sub(rng.usize(1..=2) + held(Some(owner)));
                let is_open = held(Some(!owner)) == 0;
                window.retain(|point| board.iter().all(|cell| cell.0 != *point));
                let empties = board.iter().filter(|cell| cell.1.is_none()).count()
                    + window.len().saturating_sub(wanted);
                if is_open && empties <= self.empties {
                    rng.shuffle(&mut window);
                    board.extend(
                        window
                            .into_iter()
                            .enumerate()
                            .map(|(n, point)| (point, (n < wanted).then_some(owner))),
                    );
                }
            }
        }
        let mut rest: Vec<Point> =
            size.points().filter(|point| board.iter().all(|cell| cell.0 != *point)).collect();
        rng.shuffle(&mut rest);
        let spare = self.empties.saturating_sub(board.iter().filter(|cell| cell.1.is_none()).count());
        board.extend(
            rest.into_iter().enumerate().map(|(n, point)| (point, (n >= spare).then(|| color(rng, 55)))),
        );

        // Now and then the side to move starts under threat, or can complete a line.
        let calm = [(to_move, rng.u8(..30) > 0), (!to_move, rng.u8(..4) > u8::from(to_move != attacker))];
        for _ in 0..200 {
            let stones =
                |color| board.iter().filter(|cell| cell.1 == Some(color)).map(|cell| cell.0).collect();
            let setup = Setup { game, black: stones(Color::Black), white: stones(Color::White), to_move };
            let (point, color) = match setup.check() {
                Err(sixfold::game::SetupError::AlreadyWon(color, point)) => (point, color),
                Err(error) => panic!("{error}"),
                Ok(position) => {
                    let mut loud = calm.iter().filter(|side| side.1).map(|side| side.0);
                    let threat = |color| Some((completions(&windows, &position, color).pop()?[0], color));
                    match loud.find_map(threat) {
                        Some(threat) => threat,
                        None => {
                            return (position.stone_count() > 0 && !position.is_over()).then_some(position);
                        }
                    }
                }
            };
            turn_over(&mut board, &windows, point, color, rng);
        }
        None
    }
}

/// Gives the other side one stone of the fullest window that this side has through a point.
fn turn_over(
    board: &mut [(Point, Option<Color>)],
    windows: &[Vec<Point>],
    point: Point,
    color: Color,
    rng: &mut Rng,
) {
    board.sort_unstable();
    let size = board.last().and_then(|(corner, _)| Size::new(corner.x() + 1, corner.y() + 1)).unwrap();
    let cell = |point: &Point| point.x() * size.height() + point.y();
    let open = |window: &&Vec<Point>| {
        window.contains(&point) && window.iter().all(|p| board[cell(p)].1 != Some(!color))
    };
    let stones =
        |window: &Vec<Point>| window.iter().map(cell).filter(|&i| board[i].1.is_some()).collect::<Vec<_>>();
    let fullest = windows.iter().filter(open).map(stones).max_by_key(Vec::len).unwrap();
    board[fullest[rng.usize(..fullest.len())]].1 = Some(!color);
}
