//! The Connect6 protocol, as ConnectMore and the Chinese computer games contest speak it.

use std::io::{self, Write};

use super::{Brain, say, split};
use crate::game::{Color, Game, Point, Position, Turn};
use crate::render::{board, printable};

const SIDE: u8 = 19;

struct Session {
    brain: Brain,
    position: Position,
    history: Vec<(Color, Turn)>,
    /// The contest's platform writes a missing stone as `@@`, and its engines cannot be told a game's history.
    is_contest: bool,
}

pub(super) fn run(
    brain: Brain,
    lines: &mut dyn Iterator<Item = io::Result<String>>,
    output: &mut dyn Write,
    log: &mut dyn Write,
) -> io::Result<()> {
    let position = Position::new(Game::CONNECT6);
    let mut session = Session { brain, position, history: Vec::new(), is_contest: false };
    for line in lines {
        let line = line?;
        if matches!(line.as_str(), "quit" | "exit") {
            break;
        }
        let answer = session.obey(&line);
        let complaint = answer.as_ref().err().map(|cause| format!("{line}: {cause}"));
        for remark in session.brain.remarks.drain(..).chain(complaint) {
            // A client need not give us anywhere to log to.
            let _ = say(log, &printable(&remark));
        }
        answer.iter().flatten().try_for_each(|answer| say(output, answer))?;
    }
    session.brain.tell("quit");
    Ok(())
}

impl Session {
    fn obey(&mut self, line: &str) -> Result<Option<String>, String> {
        self.is_contest |= line == "name?" || line.ends_with("@@");
        let stones = |text| parse(text).ok_or("expected one or two stones, each two letters from A to S");
        match split(line) {
            ("name" | "name?", _) => return Ok(Some("name sixfold".to_owned())),
            ("print", _) => return Ok(Some(board(&self.position, &[]).to_string())),
            ("new", side) => {
                (self.position, self.brain.is_ahead) = (Position::new(Game::CONNECT6), false);
                self.history.clear();
                if side == "black" {
                    return self.think(line);
                }
            }
            ("black", text) => self.place(Color::Black, stones(text)?)?,
            ("white", text) => self.place(Color::White, stones(text)?)?,
            ("move", text) => {
                self.place(self.position.to_move(), stones(text)?)?;
                return self.think(line);
            }
            ("next", _) => return self.think(line),
            // `depth`, `vcf`, `end`, `error` and the like may mean something to the fallback.
            _ => {}
        }
        self.brain.tell(line);
        Ok(None)
    }

    /// A composed position may give a side any number of turns running, so only the points are checked.
    fn place(&mut self, color: Color, turn: Turn) -> Result<(), String> {
        turn.iter()
            .try_for_each(|&point| self.position.check_stone(point, color))
            .map_err(|e| e.to_string())?;
        self.position = self.position.clone().with_to_move(color);
        self.position.play_unchecked(&turn);
        self.history.push((color, turn));
        Ok(())
    }

    fn think(&mut self, line: &str) -> Result<Option<String>, String> {
        if self.position.is_over() {
            return Err("the game is over".to_owned());
        }
        let clock = self.brain.clock(None);
        let turn = self.brain.winning_turn(&self.position, &clock).or_else(|| self.pass_on(line));
        let turn = turn.unwrap_or_else(|| self.brain.own_turn(&self.position, &clock));
        let missing = if turn.len() == 1 && self.is_contest { "@@" } else { "" };
        let answer = format!("move {}{missing}", letters(&turn));
        self.place(self.position.to_move(), turn)?;
        Ok(Some(answer))
    }

    fn pass_on(&mut self, line: &str) -> Option<Turn> {
        let lines = match (self.brain.is_ahead, self.is_contest) {
            (false, _) => line.to_owned(),
            (true, false) => {
                let turns = self.history.iter().map(|(color, turn)| format!("{color} {}\n", letters(turn)));
                format!("new xxx\n{}next", turns.collect::<String>())
            }
            (true, true) => return None,
        };
        // Anything that looks like a turn is the answer, even off the board. A line of help is longer.
        let answer = |line: &str| line.strip_prefix("move ").filter(|text| text.len() <= 4).map(parse);
        let turn = self.brain.ask(&lines, None, answer)?;
        self.brain.accept(&self.position, turn.unwrap_or_default())
    }
}

/// A stone is its column and then its row from the top. One alone is `JJ`, `JJJJ` or `JJ@@`.
fn parse(text: &str) -> Option<Turn> {
    let index = |letter: u8| letter.to_ascii_uppercase().checked_sub(b'A').filter(|&index| index < SIDE);
    let point = |x, y| Some(Point::new(index(x)?.into(), (SIDE - 1 - index(y)?).into()));
    let mut points = match *text.as_bytes() {
        [x, y] | [x, y, b'@', b'@'] => vec![point(x, y)?],
        [x, y, other_x, other_y] => vec![point(x, y)?, point(other_x, other_y)?],
        _ => return None,
    };
    points.dedup();
    Some(points.into())
}

fn letters(turn: &Turn) -> String {
    let indices = turn.iter().flat_map(|point| [point.x() as u8, SIDE - 1 - point.y() as u8]);
    indices.map(|index| char::from(b'A' + index)).collect()
}
