//! From a line of an SGF game to a puzzle's fields.
//!
//! Moves from the empty board are a game. Set-up stones are a problem, and the moves after them its solution.

use std::{collections::BTreeMap, iter::successors, ops::Range};

use serde_yaml::{Mapping, Value};

use super::points::{self, Letters};
use super::syntax::{Property, Token, is_unsafe, tokens};
use super::{FACTS, FIELDS, KEPT, Line, NOTES};
use crate::formats::diagram;
use crate::formats::fields::{Fields, Problem};
use crate::formats::record::Source;
use crate::formats::transcript::{self, Transcript};
use crate::game::{Color, Game, Point, Setup, Size};

const SETUP: [(&str, Option<Color>); 3] =
    [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)];
/// With the notes and the facts, these are all that a puzzle needs of a record.
const UNDERSTOOD: [&str; 10] = ["B", "W", "AB", "AW", "AE", "PL", "FF", "GM", "SZ", "AP"];
/// Words in `RU`. Renju's opening rules are named after those who made them.
const RULES: [(&[&str], Game); 4] = [
    (&["connect6"], Game::CONNECT6),
    (&["renju", "rif", "soosyrv", "taraguchi", "yamaguchi", "tarannikov", "sakata"], Game::RENJU),
    (&["freestyle", "free"], Game::GOMOKU),
    (&["standard"], Game::GOMOKU_STANDARD),
];

/// A property and its place.
type Placed<'a> = (Range<usize>, Property<'a>);

/// The fields of a line. `span` is its whole game, unless every variation is read.
pub(in crate::formats) fn fields(source: &Source, span: Range<usize>, line: &Line) -> Fields {
    let mut branches: Vec<_> = successors(Some(&line.last), |branch| branch.parent.as_ref()).collect();
    branches.reverse();
    let (mut properties, mut nodes, mut in_root) = (Vec::new(), 0, 0);
    for (place, token) in
        branches.iter().flat_map(|branch| tokens(&source.text, branch.span.clone())).flatten()
    {
        match token {
            Token::Property(property) => properties.push((place, property)),
            // The root is the first node that has something in it.
            _ => nodes += usize::from(!properties.is_empty()),
        }
        in_root = if nodes == 0 { properties.len() } else { in_root };
    }
    let record = Record { source, root: &properties[..in_root], properties: &properties };
    let mut fields = Fields::default();
    let whole = line.numbers.is_none().then(|| (span.clone(), branches.len() > 1));
    if let Err(problem) = record.read(whole, line.numbers, span.start, &mut fields) {
        fields.fail(problem.at, problem.cause);
    }
    fields
}

struct Record<'a> {
    source: &'a Source,
    root: &'a [Placed<'a>],
    /// Those of every node of the line, the root's first.
    properties: &'a [Placed<'a>],
}

fn mover(property: &Property) -> Option<Color> {
    Color::ALL.into_iter().zip(["B", "W"]).find(|(_, name)| property.is(name)).map(|(color, _)| color)
}

fn is_setup(property: &Property) -> bool {
    SETUP.iter().any(|(name, _)| property.is(name))
}

impl Record<'_> {
    fn find(&self, name: &str) -> Option<&Placed<'_>> {
        self.root.iter().find(|(_, property)| property.is(name))
    }

    /// A root property's text. Little Golem writes `null` for none.
    fn text(&self, name: &str) -> Option<String> {
        Some(self.find(name)?.1.text()).filter(|text| !text.is_empty() && text != "null")
    }

    fn problem(&self, name: &str, cause: impl std::fmt::Display) -> Problem {
        Problem::new(self.find(name).map(|(place, _)| place.start), format!("{name}: {cause}"))
    }

    /// `whole` is the game's text and whether it forks, if the record stands for all of it.
    fn read(
        &self,
        whole: Option<(Range<usize>, bool)>,
        numbers: Option<(usize, usize)>,
        start: usize,
        fields: &mut Fields,
    ) -> Result<(), Problem> {
        let own = self.text(FIELDS).map(|json| serde_json::from_str::<Mapping>(&json));
        let mut own = own.transpose().map_err(|error| self.problem(FIELDS, error))?.unwrap_or_default();
        if let Some((game, line)) = numbers {
            let game = own.get("id").and_then(Value::as_str).map_or(game.to_string(), str::to_owned);
            own.insert("id".into(), format!("{game}.{line}").into());
        }
        let texts = |names: &[(&str, &'static str)]| -> Mapping {
            names.iter().filter_map(|&(name, field)| Some((field.into(), self.text(name)?.into()))).collect()
        };
        let (mut notes, mut meta) = (texts(&NOTES), texts(&FACTS));
        meta.extend(
            whole.and_then(|(span, forks)| self.kept(span, forks)).map(|text| (KEPT.into(), text.into())),
        );
        meta.extend(
            own.shift_remove("meta").and_then(|meta| meta.as_mapping().cloned()).into_iter().flatten(),
        );
        let [named, form, stated] = ["game", "position", "stated"].map(|name| own.shift_remove(name));
        notes.extend(own);
        notes.extend((!meta.is_empty()).then(|| ("meta".into(), meta.into())));
        for (name, value) in notes {
            fields.add(name.as_str().unwrap_or_default(), Some(start), value);
        }
        if self.find(FIELDS).is_none() {
            transcript::credit(fields, self.source);
        }

        let named = named.as_ref().and_then(Value::as_str).map(str::parse::<Game>);
        let game = self.game(named.transpose().map_err(|error| self.problem(FIELDS, error))?)?;
        let count =
            |value: &Option<Value>| value.as_ref().and_then(Value::as_u64).map(|count| count as usize);
        let (setup, mut played) = self.play(game)?;
        transcript::name_game(fields, game);
        let mut solution = match (setup, form.as_ref().and_then(Value::as_str)) {
            (None, None) => {
                let solution = played.split_off(count(&form).unwrap_or(usize::MAX));
                played.write_game(game, fields, start)?;
                solution
            }
            (stones, form) => {
                let setup = self.setup(game, &stones.unwrap_or_default(), &played)?;
                let mut add = |name, value: Value| fields.add(name, Some(start), value);
                let names = |points: &[Point]| points.iter().map(Point::to_string).collect();
                match setup.check().ok().filter(|_| form == Some("board")) {
                    Some(position) => add("board", diagram::draw(&position).into()),
                    None => [("black", &setup.black), ("white", &setup.white)]
                        .into_iter()
                        .for_each(|(side, points)| add(side, names(points))),
                }
                add("to_move", setup.to_move.name().into());
                played
            }
        };
        solution.split_off(count(&stated).unwrap_or(usize::MAX));
        solution.write_solution(fields);
        Ok(())
    }

    /// The game's text less what has gone into fields, if anything would be lost without it.
    fn kept(&self, span: Range<usize>, forks: bool) -> Option<String> {
        let taken = NOTES.iter().chain(&FACTS).map(|names| names.0).chain([FIELDS, "CA"]);
        let mut taken: Vec<_> = taken.filter_map(|name| Some(self.find(name)?.0.clone())).collect();
        let is_understood = |(place, property): &Placed| {
            UNDERSTOOD.iter().any(|name| property.is(name))
                || taken.contains(place)
                || (property.is("RU") && property.text().parse::<Game>().is_ok())
        };
        // The variations that we write can be found again.
        let is_ours = self.text("AP").is_some_and(|name| name.starts_with("sixfold:"));
        if is_ours || (!forks && self.properties.iter().all(is_understood)) {
            return None;
        }
        taken.sort_by_key(|place| place.start);
        let cuts = taken.into_iter().chain(std::iter::once(span.end..span.end));
        let parts = cuts.scan(span.start, |from, cut| Some(std::mem::replace(from, cut.end)..cut.start));
        Some(parts.map(|part| self.source.text[part].replace(is_unsafe, " ")).collect())
    }

    /// The moves of the line, each with its place, colour and value.
    fn moves<'a>(properties: &'a [Placed]) -> impl Iterator<Item = (usize, Color, &'a str)> {
        let values = properties.iter().flat_map(|(place, property)| {
            let color = mover(property);
            property.values().filter_map(move |value| Some((place.start, color?, value)))
        });
        values.take_while(|(.., value)| !value.eq_ignore_ascii_case("resign"))
    }

    /// The properties up to the last that sets up stones, and those after it.
    fn halves(&self) -> (&[Placed<'_>], &[Placed<'_>]) {
        let last = self.properties.iter().rposition(|(_, property)| is_setup(property));
        self.properties.split_at(last.map_or(0, |last| last + 1))
    }

    fn game(&self, named: Option<Game>) -> Result<Game, Problem> {
        let (options, kind) = (self.source.options, self.text("GM").unwrap_or_default());
        let rules = self.text("RU").unwrap_or_default().to_ascii_lowercase();
        let words = || rules.split(|c: char| !c.is_ascii_alphanumeric());
        let by_word = RULES.iter().find(|(names, _)| words().any(|word| names.contains(&word)));
        let is_connect6 =
            kind.trim() == "511" || self.text("EV").is_some_and(|event| event.starts_with("connect6"));
        let named = (named.or(rules.parse().ok()).or(is_connect6.then_some(Game::CONNECT6)))
            .or(by_word.map(|rules| rules.1));
        let turns = Self::moves(self.halves().1).map(|(_, color, value)| (color, points::count(value)));
        let opening = Self::moves(self.properties).map(|(.., value)| value).collect::<Vec<_>>();
        let game = named.or_else(|| transcript::game_of(turns, options.game));
        let game = game.or(matches!(opening[..], ["j10"]).then_some(Game::CONNECT6));
        let game = game.ok_or_else(transcript::ambiguous)?;

        let size = self.text("SZ").map(|size| size.replace(':', "x").parse::<Size>());
        let size = size.transpose().map_err(|error| self.problem("SZ", error))?;
        // A file that calls itself Go has Go's board, unless it says otherwise.
        let size = size.or(options.size).or(Size::new(19, 19).filter(|_| kind.trim() == "1"));
        Ok(game.with_size(size.unwrap_or(game.size())))
    }

    fn letters(&self, game: Game) -> Letters {
        // NCTU's programs leave out `GM` when they print a line of play.
        let is_capital =
            || Self::moves(self.properties).all(|(.., value)| !value.contains(char::is_lowercase));
        match self.text("GM") {
            Some(kind) if kind.trim() == "511" => Letters::FromBottom,
            None if game == Game::CONNECT6 && self.halves().0.is_empty() && is_capital() => {
                Letters::FromBottom
            }
            _ => Letters::FromTop,
        }
    }

    /// The stones as the last set-up leaves them, if there is one, and the moves after it.
    fn play(&self, game: Game) -> Result<(Option<BTreeMap<Point, Color>>, Transcript), Problem> {
        let ((before, after), letters) = (self.halves(), self.letters(game));
        let mut stones = BTreeMap::new();
        for (place, property) in before {
            let fail = |cause| Problem::new(Some(place.start), cause);
            let added = SETUP.iter().find(|(name, _)| property.is(name)).map(|setup| setup.1);
            for value in property.values().filter(|value| !value.trim().is_empty()) {
                if let Some(color) = mover(property) {
                    for point in
                        letters.moves(value, game).map_err(fail)?.iter().filter_map(|item| item.point())
                    {
                        stones
                            .insert(point, color)
                            .map_or(Ok(()), |_| Err(fail(format!("{point} is taken twice"))))?;
                    }
                } else if let Some(added) = added {
                    for point in letters.points(value, game).map_err(fail)? {
                        match added {
                            Some(color) => stones.insert(point, color),
                            None => stones.remove(&point),
                        };
                    }
                }
            }
        }
        let mut played = Transcript::default();
        for (at, color, value) in Self::moves(after) {
            played.push(
                at,
                color,
                letters.moves(value, game).map_err(|cause| Problem::new(Some(at), cause))?,
            );
        }
        Ok(((!before.is_empty()).then_some(stones), played))
    }

    /// The side to move is the one that moves next, or that `PL` names, or whose turn play would make it.
    fn setup(
        &self,
        game: Game,
        stones: &BTreeMap<Point, Color>,
        played: &Transcript,
    ) -> Result<Setup, Problem> {
        let [black, white] = Color::ALL.map(|color| {
            stones.iter().filter(|stone| *stone.1 == color).map(|stone| *stone.0).collect::<Vec<_>>()
        });
        let since_last_move = self.properties.iter().rev().take_while(|placed| mover(&placed.1).is_none());
        let stated = since_last_move.map(|placed| placed.1).find(|property| property.is("PL"));
        let stated = stated.and_then(|side| match side.text().trim() {
            "B" | "b" | "1" => Some(Color::Black),
            "W" | "w" | "2" => Some(Color::White),
            _ => None,
        });
        let lead = black.len() as isize - white.len() as isize;
        let (opening, turn) = (game.opening_stones() as isize, game.stones_per_turn() as isize);
        let by_count = match lead {
            _ if lead == opening => Some(Color::White),
            _ => (lead == opening - turn || stones.is_empty()).then_some(Color::Black),
        };
        let to_move = played.first_mover().or(stated).or(by_count);
        let to_move = to_move
            .ok_or_else(|| Problem::new(None, "nothing tells whose turn it is; add PL[B] or PL[W]"))?;
        Ok(Setup { game, black, white, to_move })
    }
}
