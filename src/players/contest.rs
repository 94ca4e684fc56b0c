//! Matches between two players.

use std::{fmt, ops::Range, str::FromStr};

use fastrand::Rng;

use super::priorities::{Priorities, Ranking};
use super::rack::Rack;
use super::sheet::{Sheet, Spot};
use super::{Score, SolverPlayer};
use crate::game::{Attack, Color, Game, ParseError, Position, Turn};
use crate::search::{Cancel, Limits, Options};

/// One seat at a match. Its text is that of [`Priorities`], or `solver`, or `solver:` and the rules to fall
/// back on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// Follows the rules.
    Rules(Priorities),
    /// A [`SolverPlayer`] with these rules.
    Solver(Priorities),
}

impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_solver = |name: &str| name.trim().eq_ignore_ascii_case("solver");
        match text.split_once(':') {
            Some((name, rules)) if is_solver(name) => rules.parse().map(Self::Solver),
            None if is_solver(text) => Ok(Self::Solver(Priorities::default())),
            _ => text.parse().map(Self::Rules),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(rules) => rules.fmt(f),
            Self::Solver(rules) => write!(f, "solver:{rules}"),
        }
    }
}

/// Games between two players, numbered from 0. The first-named has Black in the even ones.
///
/// A game depends only on its number and these fields, unless `limits` has a time. So threads can share a
/// match by taking a range of games each.
#[derive(Clone, Debug)]
pub struct Match {
    /// The rules and the board.
    pub game: Game,
    /// The first-named player and the other.
    pub players: [Player; 2],
    /// The seed of every random choice.
    pub seed: u64,
    /// How many turns at the start of each game are random ones near the centre.
    pub opening: usize,
    /// The widest attack that a solver looks for.
    pub attack: Attack,
    /// What a solver may spend on one turn.
    pub limits: Limits,
    /// What each solver may use.
    pub options: Options,
}

/// A game that was played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its number in the match.
    pub number: u64,
    /// The turns, from the empty board.
    pub turns: Vec<Turn>,
    /// The side that completed a line.
    pub winner: Option<Color>,
}

impl Record {
    /// This game as a match of one.
    pub fn score(&self) -> Score {
        outcome(self.number, self.winner)
    }

    /// The final position.
    pub fn end(&self, game: Game) -> Position {
        replay(game, self.turns.iter().cloned())
    }
}

impl Match {
    /// The positions that a solver may visit for one turn, unless [`Match::limits`] is changed.
    pub const DEFAULT_NODES: u64 = 20_000;

    /// A match with seed 0 and no random opening.
    pub fn new(game: Game, players: [Player; 2]) -> Self {
        let limits = Limits { nodes: Some(Self::DEFAULT_NODES), ..Limits::default() };
        Self { game, players, seed: 0, opening: 0, attack: Attack::Any, limits, options: Options::default() }
    }

    /// Plays these games, and counts the results.
    pub fn score(&self, games: Range<u64>) -> Score {
        self.play(games, |_, number, winner| outcome(number, winner)).sum()
    }

    /// Plays these games, and keeps their turns.
    pub fn records(&self, games: Range<u64>) -> Vec<Record> {
        self.play(games, |table, number, winner| Record { number, turns: table.turns().collect(), winner })
            .collect()
    }

    /// A game that a cancellation cuts into is left out, since a solver has not played its best in it.
    fn play<T>(
        &self,
        games: Range<u64>,
        keep: impl Fn(&Table, u64, Option<Color>) -> T,
    ) -> impl Iterator<Item = T> {
        let mut table = Table::new(self);
        games.map_while(move |number| {
            let winner = table.play(number);
            let is_cancelled = self.limits.cancel.as_ref().is_some_and(Cancel::is_cancelled);
            (!is_cancelled).then(|| keep(&table, number, winner))
        })
    }
}

fn first_named(number: u64) -> Color {
    Color::ALL[(number % 2) as usize]
}

fn replay(game: Game, turns: impl Iterator<Item = Turn>) -> Position {
    let mut position = Position::new(game);
    turns.for_each(|turn| position.play_unchecked(&turn));
    position
}

fn outcome(number: u64, winner: Option<Color>) -> Score {
    let side = first_named(number);
    let count = |result| u64::from(winner == result);
    Score { wins: count(Some(side)), losses: count(Some(!side)), draws: count(None) }
}

/// What one thread needs to play game after game.
struct Table<'a> {
    terms: &'a Match,
    seats: [(Ranking, Option<SolverPlayer>); 2],
    random: Ranking,
    empty: Sheet,
    sheet: Sheet,
    /// The empty board of a match that can do without the sheet.
    rack: Option<Rack>,
    tickets: Vec<Spot>,
    /// The game so far, a stone or a pass at a time.
    history: Vec<(Color, Option<Spot>)>,
}

impl<'a> Table<'a> {
    fn new(terms: &'a Match) -> Self {
        let seats = terms.players.each_ref().map(|player| match player {
            Player::Rules(rules) => (rules.ranking(terms.game), None),
            Player::Solver(rules) => (
                rules.ranking(terms.game),
                Some(SolverPlayer::new(terms.options, rules.clone(), terms.attack)),
            ),
        });
        let random = Priorities::RANDOM.ranking(terms.game);
        let empty = Sheet::new(&Position::new(terms.game));
        let has_solver = seats.iter().any(|(_, solver)| solver.is_some());
        let rack = Rack::new(&empty, [&seats[0].0, &seats[1].0]).filter(|_| !has_solver);
        Self {
            terms,
            seats,
            random,
            sheet: empty.clone(),
            empty,
            rack,
            tickets: Vec::new(),
            history: Vec::new(),
        }
    }

    /// Plays one game, and gives its winner.
    fn play(&mut self, number: u64) -> Option<Color> {
        // Nearby seeds are mixed, so that no two matches share games.
        let mix = |seed| Rng::with_seed(seed).u64(..);
        let rng = &mut Rng::with_seed(mix(mix(self.terms.seed) ^ number));
        self.history.clear();
        match self.rack {
            Some(rack) => self.play_on_rack(rack, number, rng),
            None => self.play_on_sheet(number, rng),
        }
    }

    fn play_on_rack(&mut self, mut rack: Rack, number: u64, rng: &mut Rng) -> Option<Color> {
        let mut color = Color::Black;
        while !rack.is_full() {
            let seat = usize::from(color != first_named(number));
            let ranking =
                if self.history.len() < self.terms.opening { &self.random } else { &self.seats[seat].0 };
            let spot = rack.draw(color, ranking, &mut self.tickets, rng);
            self.history.push((color, Some(spot)));
            if rack.place(color, spot) {
                return Some(color);
            }
            color = !color;
        }
        None
    }

    fn play_on_sheet(&mut self, number: u64, rng: &mut Rng) -> Option<Color> {
        self.sheet.reset(&self.empty);
        self.seats.iter_mut().filter_map(|(_, solver)| solver.as_mut()).for_each(SolverPlayer::clear);

        let mut turns = 0;
        while !self.sheet.is_over() && !matches!(self.history[..], [.., (_, None), (_, None)]) {
            let color = self.sheet.to_move();
            let seat = usize::from(color != first_named(number));
            if turns < self.terms.opening {
                let spot = self.random_stone(rng);
                self.place(spot);
            } else if self.seats[seat].1.is_some() {
                self.solver_turn(seat, rng);
            } else {
                let spot = self.sheet.draw(&self.seats[seat].0, |_| true, &mut self.tickets, rng);
                self.place(spot);
            }
            turns += usize::from(self.sheet.to_move() != color);
        }
        self.sheet.winner()
    }

    /// Places a stone, or passes.
    #[inline]
    fn place(&mut self, spot: Option<Spot>) {
        self.history.push((self.sheet.to_move(), spot));
        match spot {
            Some(spot) => self.sheet.place(spot),
            None => self.sheet.end_turn(),
        }
    }

    /// Any column under gravity; elsewhere a point within three of the centre, while there is one.
    fn random_stone(&mut self, rng: &mut Rng) -> Option<Spot> {
        let (game, sheet) = (self.terms.game, &self.sheet);
        let near = |place: usize, side: usize| (2 * place + 1).abs_diff(side) <= 6;
        let central = |spot| {
            let (point, size) = (sheet.point(spot), game.size());
            game.has_gravity() || (near(point.x(), size.width()) && near(point.y(), size.height()))
        };
        let spot = sheet.draw(&self.random, central, &mut self.tickets, rng);
        spot.or_else(|| sheet.draw(&self.random, |_| true, &mut self.tickets, rng))
    }

    fn solver_turn(&mut self, seat: usize, rng: &mut Rng) {
        let position = replay(self.terms.game, self.turns());
        let Some(player) = &mut self.seats[seat].1 else { return };
        let turn = player.turn(&position, &self.terms.limits, rng);
        if turn.is_empty() {
            self.place(None);
        }
        for &point in turn.iter() {
            self.place(Some(self.sheet.spot(point)));
        }
    }

    fn turns(&self) -> impl Iterator<Item = Turn> {
        let turns = self.history.chunk_by(|a, b| a.0 == b.0);
        turns.map(|turn| turn.iter().filter_map(|&(_, spot)| Some(self.sheet.point(spot?))).collect())
    }
}
