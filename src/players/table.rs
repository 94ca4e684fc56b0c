//! Plays one game of a match after another.

use fastrand::Rng;

use super::priorities::{Priorities, Ranking};
use super::rack::Rack;
use super::sheet::{Sheet, Spot};
use super::{Match, Player, SolverPlayer};
use crate::game::{Color, Game, Position, Turn};

/// The colour of the first-named player in a game.
pub(super) fn first_named(number: u64) -> Color {
    Color::ALL[(number % 2) as usize]
}

pub(super) fn replay(game: Game, turns: impl Iterator<Item = Turn>) -> Position {
    let mut position = Position::new(game);
    turns.for_each(|turn| position.play_unchecked(&turn));
    position
}

/// What one thread needs to play game after game.
pub(super) struct Table<'a> {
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
    pub fn new(terms: &'a Match) -> Self {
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
    pub fn play(&mut self, number: u64) -> Option<Color> {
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

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let turns = self.history.chunk_by(|a, b| a.0 == b.0);
        turns.map(|turn| turn.iter().filter_map(|&(_, spot)| Some(self.sheet.point(spot?))).collect())
    }
}
