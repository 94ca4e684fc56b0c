//! A puzzle's fields as they were written, each with its place in the file.

use std::fmt;

use serde::de::{
    self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor,
};
use serde_yaml::Value;

use super::{limits, record::Source};

/// The fields that belong to one puzzle, and cannot be defaults.
pub(super) const OWN: [&str; 5] = ["id", "black", "white", "moves", "board"];
/// The fields that may also stand beside `puzzles`, as defaults.
pub(super) const SHARED: [&str; 14] = [
    "game",
    "size",
    "to_move",
    "attacker",
    "attack",
    "win_in",
    "solution",
    "title",
    "author",
    "source",
    "comment",
    "difficulty",
    "tags",
    "meta",
];
/// The fields whose spelling matters even when YAML would see a number, as in `id: 1.10`.
const TEXT: [&str; 6] = ["id", "title", "author", "source", "comment", "difficulty"];

const LONGEST_CAUSE: usize = 600;

/// Something wrong, and its offset in the file if that is known.
#[derive(Clone, Debug)]
pub(super) struct Problem {
    pub at: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub fn new(at: Option<usize>, cause: impl ToString) -> Self {
        let mut cause = cause.to_string();
        // A cause may quote a value of any length.
        if cause.len() > LONGEST_CAUSE {
            let (head, tail) = (LONGEST_CAUSE / 4, cause.len() - LONGEST_CAUSE / 2);
            cause.replace_range(cause.floor_char_boundary(head)..cause.floor_char_boundary(tail), "…");
        }
        Self { at, cause }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    pub name: &'static str,
    pub at: Option<usize>,
    pub value: Value,
}

impl Field {
    pub fn problem(&self, cause: impl fmt::Display) -> Problem {
        Problem::new(self.at, format!("{}: {cause}", self.name))
    }
}

/// One mapping of a file: a puzzle, or a collection's defaults with its puzzles.
#[derive(Clone, Debug, Default)]
pub(super) struct Fields {
    pub list: Vec<Field>,
    /// The `puzzles` list, if there is one.
    pub puzzles: Option<Vec<Fields>>,
    /// The first thing that was wrong. The other fields are still read, so that the puzzle can be named.
    pub problem: Option<Problem>,
}

impl Fields {
    pub fn get(&self, name: &str) -> Option<&Field> {
        self.list.iter().find(|field| field.name == name)
    }

    pub fn id(&self) -> Option<String> {
        scalar(&self.get("id")?.value).ok()
    }

    pub fn start(&self) -> Option<usize> {
        self.list.first()?.at
    }

    pub fn fail(&mut self, at: Option<usize>, cause: impl ToString) {
        self.problem.get_or_insert_with(|| Problem::new(at, cause));
    }

    /// Adds a field, in either letter case. One with no value counts as left out.
    pub fn add(&mut self, key: &str, at: Option<usize>, value: Value) {
        match known(key) {
            // Editors look for the schema here.
            None if key == "$schema" => {}
            None if key.eq_ignore_ascii_case("puzzles") => self.fail(at, "puzzles is given twice"),
            None => {
                let names = [&OWN[..], &SHARED].concat().join(", ");
                self.fail(at, format!("unknown field {key:?}; the fields are {names}"));
            }
            Some(name) if self.get(name).is_some() => self.fail(at, format!("{name} is given twice")),
            Some(_) if value.is_null() => {}
            Some(name) => self.list.push(Field { name, at, value }),
        }
    }

    /// Makes these fields a collection's defaults.
    pub fn into_defaults(mut self) -> Self {
        if let Some(&Field { name, at, .. }) = self.list.iter().find(|field| OWN.contains(&field.name)) {
            self.fail(at, format!("{name} belongs to one puzzle, and cannot stand beside `puzzles`"));
        }
        if let Err(cause) = limits::check_defaults(self.list.iter().map(|field| &field.value)) {
            self.fail(self.start(), cause);
        }
        self
    }
}

/// The name of the field that a key spells.
pub(super) fn known(key: &str) -> Option<&'static str> {
    let plain = |byte: u8| if matches!(byte, b'-' | b' ') { b'_' } else { byte.to_ascii_lowercase() };
    OWN.into_iter().chain(SHARED).find(|name| name.bytes().eq(key.trim().bytes().map(plain)))
}

/// A single value as text.
pub(super) fn scalar(value: &Value) -> Result<String, &'static str> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(number) => Ok(number.to_string()),
        Value::Bool(flag) => Ok(flag.to_string()),
        _ => Err("expected a single value"),
    }
}

/// Reads a mapping into [`Fields`], or a list into their `puzzles`. What was read before an error is kept.
pub(super) struct Reader<'a> {
    pub source: &'a Source,
    /// Whether the parser can give any scalar as text, as YAML's can.
    pub spelled: bool,
    pub fields: &'a mut Fields,
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a puzzle's fields or a list of puzzles")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(Key(key)) = map.next_key()? {
            let at = self.source.offset_of(&key);
            if key.eq_ignore_ascii_case("puzzles") {
                if self.fields.puzzles.is_some() {
                    self.fields.fail(at, "puzzles is given twice");
                }
                let mut list = Fields::default();
                let read = map.next_value_seed(Reader { fields: &mut list, ..self });
                if list.puzzles.is_none() && !list.list.is_empty() {
                    self.fields.fail(at, "puzzles must be a list, with `- ` before each puzzle");
                    list.puzzles = Some(vec![list.clone()]);
                }
                self.fields.puzzles.get_or_insert_default().extend(list.puzzles.into_iter().flatten());
                read?;
                continue;
            }
            if key == "<<" {
                self.fields.fail(at, "YAML's merge key is not read; put shared fields beside `puzzles`");
            }
            let value = match known(&key) {
                Some(name) if self.spelled && TEXT.contains(&name) => {
                    map.next_value::<Option<String>>()?.map_or(Value::Null, Value::String)
                }
                Some("moves") => map.next_value::<Moves>()?.0,
                Some(_) => map.next_value()?,
                None => map.next_value::<IgnoredAny>().map(|_| Value::Null)?,
            };
            self.fields.add(&key, at, value);
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<(), A::Error> {
        let puzzles = self.fields.puzzles.insert(Vec::new());
        loop {
            let mut fields = Fields::default();
            let read = seq.next_element_seed(Reader {
                fields: &mut fields,
                source: self.source,
                spelled: self.spelled,
            });
            if matches!(read, Ok(Some(()))) || !fields.list.is_empty() {
                puzzles.push(fields);
            }
            if read?.is_none() {
                return Ok(());
            }
        }
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.fields
            .fail(self.source.offset_of(text), "expected fields such as `moves: j10 k11`, not plain text");
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_none<E>(self) -> Result<(), E> {
        Ok(())
    }
}

/// A key, borrowed from the file where it can be, because its address then tells its line.
#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] std::borrow::Cow<'a, str>);

/// A move list. Connect Four's columns without quotes make a number too large for [`Value`].
struct Moves(Value);

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Moves(Value::Null)).map(Moves)
    }
}

impl<'de> Visitor<'de> for Moves {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("moves, as a list or in quotes")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<Value, A::Error> {
        Value::deserialize(de::value::SeqAccessDeserializer::new(seq))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_u64<E>(self, columns: u64) -> Result<Value, E> {
        Ok(columns.into())
    }

    fn visit_u128<E>(self, columns: u128) -> Result<Value, E> {
        Ok(columns.to_string().into())
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }
}
