//! How both game protocols choose a turn.

use std::time::Duration;

use fastrand::Rng;

use super::fallback::{Failure, Fallback};
use crate::book::{Book, Booked};
use crate::engine::Follower;
use crate::game::{Attack, Point, Position, Turn};
use crate::players::{Priorities, SolverPlayer};
use crate::search::{Budget, Limits, Options};

/// How an engine plays. A client's own limits narrow these.
#[derive(Debug)]
pub struct Settings {
    /// Memory and threads.
    pub options: Options,
    /// The time to search on each turn. Without it, that is what the client allows or else a second.
    pub time: Option<Duration>,
    /// The nodes to search on each turn.
    pub nodes: Option<u64>,
    /// The widest attack to look for.
    pub attack: Attack,
    /// The book to consult and extend.
    pub book: Option<Book>,
}

const DEFAULT_TIME: Duration = Duration::from_secs(1);

pub(super) struct Brain {
    settings: Settings,
    /// The most memory that the client allows the table.
    memory: usize,
    /// Made for the first turn, when the client has stated its limits.
    player: Option<SolverPlayer>,
    follower: Follower,
    rng: Rng,
    pub fallback: Option<Fallback>,
    /// Whether the fallback has missed a turn, so that it must be told the whole game.
    pub is_ahead: bool,
    /// What the client should hear before the next answer.
    pub remarks: Vec<String>,
}

/// The limits of one turn, with their clock running.
pub(super) struct Clock {
    limits: Limits,
    budget: Budget,
}

impl Clock {
    pub fn elapsed(&self) -> Duration {
        self.budget.elapsed()
    }
}

impl Brain {
    pub fn new(settings: Settings, fallback: Option<Fallback>) -> Self {
        Self {
            memory: settings.options.memory,
            settings,
            player: None,
            follower: Follower::default(),
            rng: Rng::with_seed(0),
            fallback,
            is_ahead: false,
            remarks: Vec::new(),
        }
    }

    /// Keeps the table within this many bytes, and gives its size.
    pub fn limit_memory(&mut self, bytes: usize) -> usize {
        let memory = bytes.min(self.settings.options.memory);
        if std::mem::replace(&mut self.memory, memory) != memory {
            self.player = None;
        }
        memory
    }

    /// Starts a turn. The search for a win gets half of its limits, or with a fallback all of our own but only a
    /// quarter of the time that the client allows.
    pub fn clock(&self, allowed: Option<Duration>) -> Clock {
        let Settings { time, nodes, .. } = self.settings;
        let own = time.or((allowed.is_none() && nodes.is_none()).then_some(DEFAULT_TIME));
        let least = |a: Option<Duration>, b: Option<Duration>| a.into_iter().chain(b).min();
        let limits = Limits { time: least(own, allowed), nodes, cancel: None };
        let (time, nodes) = match self.fallback {
            Some(_) => (least(own, allowed.map(|time| time / 4)), nodes),
            None => (limits.time.map(|time| time / 2), nodes.map(|nodes| nodes / 2)),
        };
        Clock { limits, budget: Budget::new(Limits { time, nodes, cancel: None }) }
    }

    /// A turn that is proven to win.
    pub fn winning_turn(&mut self, position: &Position, clock: &Clock) -> Option<Turn> {
        let Self { settings, follower, memory, player, .. } = self;
        let mut oracle = Booked::new(seat(player, settings, *memory).solver(), settings.book.as_ref());
        let won = follower.winning_turn(&mut oracle, position, settings.attack, &clock.budget);
        self.remarks
            .extend(settings.book.as_ref().and_then(|book| book.status().err()).map(|e| e.to_string()));
        let won = won?;
        self.remarks.extend(won.turns.map(|turns| format!("proven win in {turns}")));
        self.is_ahead = true;
        Some(won.turn)
    }

    /// The solver-backed player's turn, within what is left of the limits. A game opens in the centre.
    pub fn own_turn(&mut self, position: &Position, clock: &Clock) -> Turn {
        let limits = Limits {
            time: clock.limits.time.map(|time| time.saturating_sub(clock.budget.elapsed())),
            nodes: clock.limits.nodes.map(|nodes| nodes.saturating_sub(clock.budget.nodes())),
            cancel: None,
        };
        self.is_ahead = true;
        if position.stone_count() == 0 {
            let size = position.game().size();
            return Turn::from_iter([Point::new(size.width() / 2, size.height() / 2)]);
        }
        seat(&mut self.player, &self.settings, self.memory).turn(position, &limits, &mut self.rng)
    }

    /// Sends the fallback lines that need no answer.
    pub fn tell(&mut self, lines: &str) {
        if let Some(Err(failure)) = self.fallback.as_mut().map(|fallback| fallback.send(lines)) {
            self.report(failure);
        }
    }

    /// Sends the fallback lines, and gives the first of its own that `parse` takes for an answer.
    pub fn ask<T>(
        &mut self,
        lines: &str,
        time: Option<Duration>,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        self.tell(lines);
        self.fallback.as_mut()?.receive(time, parse).map_err(|failure| self.report(failure)).ok()
    }

    /// The fallback's turn, if it is legal.
    pub fn accept(&mut self, position: &Position, turn: Turn) -> Option<Turn> {
        let played = position.clone().play(&turn);
        self.is_ahead = played.is_err();
        played.map_err(|error| self.remarks.push(format!("the fallback's turn is illegal: {error}"))).ok()?;
        Some(turn)
    }

    fn report(&mut self, failure: Failure) {
        self.remarks.push(failure.to_string());
        if failure == Failure::Ended {
            self.fallback = None;
        }
    }
}

fn seat<'a>(
    player: &'a mut Option<SolverPlayer>,
    settings: &Settings,
    memory: usize,
) -> &'a mut SolverPlayer {
    let options = Options { memory, ..settings.options };
    player.get_or_insert_with(|| SolverPlayer::new(options, Priorities::default(), settings.attack))
}
