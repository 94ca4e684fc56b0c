//! The Gomocup protocol, as Piskvork and GomocupJudge speak it.

use std::io::{self, Write};
use std::time::Duration;

use super::{Brain, brain::Clock, say, split};
use crate::game::{Color, Game, Point, Position, Setup, Size, Turn};
use crate::render::printable;

/// The share of the match's remaining time that one turn may take.
const TURNS_TO_GO: u32 = 15;
/// Kept back from each turn, with a tenth of its time, for the pipes and a busy machine.
const MARGIN: Duration = Duration::from_millis(20);
/// The memory that the program takes beside its table.
const OVERHEAD: usize = 16 << 20;

type Lines<'a> = &'a mut dyn Iterator<Item = io::Result<String>>;

/// Whether a client that starts with this line speaks the protocol.
pub(super) fn opens(line: &str) -> bool {
    ["START", "RECTSTART", "INFO", "ABOUT"].contains(&split(line).0.to_ascii_uppercase().as_str())
}

struct Session {
    brain: Brain,
    size: Option<Size>,
    rule: i64,
    /// The stones in the order of play, and whether each is ours.
    stones: Vec<(Point, bool)>,
    turn_time: Option<Duration>,
    match_time: Option<Duration>,
    time_left: Option<Duration>,
}

pub(super) fn run(brain: Brain, lines: Lines, output: &mut dyn Write) -> io::Result<()> {
    let (size, stones, [turn_time, match_time, time_left]) = (None, Vec::new(), [None; 3]);
    let mut session = Session { brain, size, rule: 0, stones, turn_time, match_time, time_left };
    while let Some(line) = lines.next().transpose()? {
        let (command, rest) = split(&line);
        let answer = match command.to_ascii_uppercase().as_str() {
            "END" => break,
            "INFO" => {
                session.inform(&line, rest);
                continue;
            }
            "ABOUT" => Ok(format!(r#"name="sixfold", version="{}""#, env!("CARGO_PKG_VERSION"))),
            "START" | "RECTSTART" => session.start(&line, rest.replace(',', "x").parse().ok()),
            "RESTART" => session.start(&line, session.size),
            "BEGIN" => session.think(Vec::new(), &line),
            "TURN" => session
                .point(rest)
                .and_then(|point| session.think([&session.stones[..], &[(point, false)]].concat(), &line)),
            "BOARD" => session.board(&block(lines)?),
            "TAKEBACK" => session.take_back(rest),
            "SWAP2BOARD" => block(lines).map(|_| Ok("UNKNOWN Swap2 openings are not played".to_owned()))?,
            _ => Ok(format!("UNKNOWN {}", printable(command))),
        };
        for remark in session.brain.remarks.drain(..) {
            say(output, &format!("MESSAGE {}", printable(&remark)))?;
        }
        say(output, &answer.unwrap_or_else(|cause| format!("ERROR {}", printable(&cause))))?;
    }
    session.brain.tell("END");
    Ok(())
}

/// The lines up to `DONE`.
fn block(lines: Lines) -> io::Result<Vec<String>> {
    lines.take_while(|line| !line.as_ref().is_ok_and(|line| line.eq_ignore_ascii_case("DONE"))).collect()
}

/// What an engine's line says, unless it is only a remark.
enum Answer {
    Move(usize, usize),
    Ok,
    Refusal(String),
}

impl Answer {
    fn parse(line: &str) -> Option<Self> {
        match split(line).0.to_ascii_uppercase().as_str() {
            "OK" => Some(Self::Ok),
            "ERROR" | "UNKNOWN" => Some(Self::Refusal(line.to_owned())),
            _ => coordinates(line).map(|(x, y)| Self::Move(x, y)),
        }
    }
}

fn coordinates(text: &str) -> Option<(usize, usize)> {
    let (x, y) = text.split_once(',')?;
    x.trim().parse().ok().zip(y.trim().parse().ok())
}

impl Session {
    fn inform(&mut self, line: &str, rest: &str) {
        let (key, value) = split(rest);
        let time = |ms: i64| Duration::from_millis(ms.try_into().unwrap_or(0));
        match (key.to_ascii_lowercase().as_str(), value.parse::<i64>()) {
            ("timeout_turn", Ok(ms)) => self.turn_time = Some(time(ms)),
            ("timeout_match", Ok(ms)) => self.match_time = Some(time(ms)),
            ("time_left", Ok(ms)) => self.time_left = Some(time(ms)),
            ("rule", Ok(rule)) => self.rule = rule,
            ("max_memory", Ok(bytes)) => {
                let bytes = usize::try_from(bytes).ok().filter(|&bytes| bytes > 0).unwrap_or(usize::MAX);
                let share = if self.brain.fallback.is_some() { 8 } else { 2 };
                let ours = OVERHEAD + self.brain.limit_memory(bytes.saturating_sub(OVERHEAD) / share);
                if bytes < usize::MAX {
                    // The limit is on both processes together.
                    return self
                        .brain
                        .tell(&format!("INFO max_memory {}", bytes.saturating_sub(ours).max(1)));
                }
            }
            _ => {}
        }
        self.brain.tell(line);
    }

    fn start(&mut self, line: &str, size: Option<Size>) -> Result<String, String> {
        self.size = size.filter(|size| size.width().min(size.height()) >= 5);
        self.size.ok_or("the board must be from 5 to 59 a side")?;
        (self.stones, self.time_left, self.brain.is_ahead) = (Vec::new(), None, false);
        match self.brain.ask(line, None, Answer::parse) {
            Some(Answer::Refusal(refusal)) => Ok(refusal),
            _ => Ok("OK".to_owned()),
        }
    }

    fn point(&self, text: &str) -> Result<Point, String> {
        let size = self.size.ok_or("the game has not been started")?;
        coordinates(text)
            .and_then(|xy| point(size, xy))
            .ok_or_else(|| format!("{text} is not a point of the board"))
    }

    fn board(&mut self, lines: &[String]) -> Result<String, String> {
        let stone = |line: &String| match line.rsplit_once(',').map(|(point, field)| (point, field.trim())) {
            Some((point, field @ ("1" | "2"))) => Ok((self.point(point)?, field == "1")),
            _ => Err(format!("{line} is not x,y,1 or x,y,2")),
        };
        let stones: Vec<_> = lines.iter().map(stone).collect::<Result<_, String>>()?;
        self.brain.is_ahead |= !self.stones.is_empty();
        let command = self.board_command(&stones)?;
        self.think(stones, &command)
    }

    fn board_command(&self, stones: &[(Point, bool)]) -> Result<String, String> {
        let size = self.size.ok_or("the game has not been started")?;
        let line =
            |&(point, ours): &(Point, bool)| format!("{},{}\n", text(size, point), if ours { 1 } else { 2 });
        Ok(format!("BOARD\n{}DONE", stones.iter().map(line).collect::<String>()))
    }

    fn take_back(&mut self, text: &str) -> Result<String, String> {
        let point = self.point(text)?;
        let index = self.stones.iter().position(|stone| stone.0 == point);
        self.stones.remove(index.ok_or_else(|| format!("there is no stone on {text}"))?);
        // The command is optional, so the fallback gets the whole board instead.
        self.brain.is_ahead = true;
        Ok("OK".to_owned())
    }

    /// The position with us to move. We are Black unless the opponent has more stones.
    fn position(&self, stones: &[(Point, bool)]) -> Result<Position, String> {
        let game = match self.rule {
            0 => Game::GOMOKU,
            1 => Game::GOMOKU_STANDARD,
            4 | 5 => Game::RENJU,
            rule => return Err(format!("rule {rule} is not played; the rules are 0, 1 and 4")),
        };
        let game = game.with_size(self.size.ok_or("the game has not been started")?);
        let [ours, theirs] = [true, false].map(|side| {
            stones.iter().filter(|stone| stone.1 == side).map(|stone| stone.0).collect::<Vec<_>>()
        });
        let setup = match ours.len() >= theirs.len() {
            true => Setup { game, black: ours, white: theirs, to_move: Color::Black },
            false => Setup { game, black: theirs, white: ours, to_move: Color::White },
        };
        setup.check().map_err(|error| error.to_string())
    }

    fn match_time_left(&self) -> Option<Duration> {
        // A match time of 0 is no limit, and a judge may count down from it all the same.
        self.time_left.or(self.match_time).filter(|_| self.match_time != Some(Duration::ZERO))
    }

    fn think(&mut self, stones: Vec<(Point, bool)>, command: &str) -> Result<String, String> {
        let position = self.position(&stones)?;
        let last_resort = position.empties().next().ok_or("the board is full")?;
        // A fallback shares out the match's time by itself, so it is only kept from running out.
        let share = if self.brain.fallback.is_some() { 2 } else { TURNS_TO_GO };
        let allowed = self.turn_time.into_iter().chain(self.match_time_left().map(|left| left / share)).min();
        let search = allowed.into_iter().chain(self.match_time_left().map(|left| left / TURNS_TO_GO)).min();
        let safely = |time: Duration| (time - time / 10).saturating_sub(MARGIN);
        let clock = self.brain.clock(search.map(safely));
        self.brain.is_ahead |= stones.is_empty() && !self.stones.is_empty();
        self.stones = stones;
        let turn = self.brain.winning_turn(&position, &clock);
        let turn = turn.or_else(|| self.pass_on(&position, command, allowed.map(safely), &clock));
        let turn = turn.unwrap_or_else(|| self.brain.own_turn(&position, &clock));
        // The protocol has no pass, not even when Renju forbids every point.
        let point = turn.first().copied().unwrap_or(last_resort);
        self.stones.push((point, true));
        self.time_left = self.match_time_left().map(|left| left.saturating_sub(clock.elapsed()));
        Ok(text(position.game().size(), point))
    }

    fn pass_on(
        &mut self,
        position: &Position,
        command: &str,
        allowed: Option<Duration>,
        clock: &Clock,
    ) -> Option<Turn> {
        let left = |time: Option<Duration>| time.map(|time| time.saturating_sub(clock.elapsed()));
        let mut lines = command.to_owned();
        if self.brain.is_ahead {
            self.brain.ask("RESTART", left(allowed), Answer::parse)?;
            lines = self.board_command(&self.stones).ok()?;
        }
        let turn_time = left(allowed).map(|time| time - time / 10);
        for (key, time) in [("timeout_turn", turn_time), ("time_left", left(self.match_time_left()))] {
            time.inspect(|time| self.brain.tell(&format!("INFO {key} {}", time.as_millis())));
        }
        let stone = match self.brain.ask(&lines, left(allowed), Answer::parse)? {
            Answer::Move(x, y) => point(position.game().size(), (x, y)),
            Answer::Ok => None,
            Answer::Refusal(refusal) => {
                self.brain.remarks.push(format!("the fallback says {refusal}"));
                return None;
            }
        };
        self.brain.accept(position, Turn::from_iter([stone?]))
    }
}

/// The protocol counts rows from the top.
fn point(size: Size, (x, y): (usize, usize)) -> Option<Point> {
    (x < size.width() && y < size.height()).then(|| Point::new(x, size.height() - 1 - y))
}

fn text(size: Size, point: Point) -> String {
    format!("{},{}", point.x(), size.height() - 1 - point.y())
}
