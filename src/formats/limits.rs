//! The limits on input. Each is far above real use, and stops a small file from costing much time or memory.

use std::fmt;
use std::io::{self, Read};

use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor,
};
use serde_yaml::Value;

/// The largest file of puzzles or games, in bytes.
pub const FILE_BYTES: usize = 256 << 20;
/// The largest proof file, in bytes.
pub const PROOF_BYTES: usize = 1 << 30;
/// SGF variations inside one another. The largest board has fewer points.
pub(super) const SGF_DEPTH: usize = 4000;
/// Lists and maps inside one another, which is also the limit of the YAML and JSON libraries.
const DEPTH: usize = 128;
/// How many times its own size a YAML document may grow by its aliases.
const ALIAS_GROWTH: usize = 100;
/// The fields beside `puzzles`, which every puzzle gets a copy of.
const DEFAULTS_BYTES: usize = 64 << 10;
/// What a value counts as, besides its text.
const VALUE_BYTES: usize = 8;

/// All the bytes of a reader, unless it has more than `most`.
pub fn read_at_most(reader: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(most as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, most).map(|()| bytes)
}

/// Refuses a file that has more bytes than `most`.
pub fn check_size(bytes: u64, most: usize) -> io::Result<()> {
    let cause = || io::Error::other(format!("the file is over the limit of {} MB", most >> 20));
    if bytes > most as u64 { Err(cause()) } else { Ok(()) }
}

pub(super) fn check_defaults<'a>(mut values: impl Iterator<Item = &'a Value>) -> Result<(), String> {
    let mut scales = Scales(Some(DEFAULTS_BYTES));
    let cause = |_| format!("the fields beside `puzzles` are over the limit of {} KB", DEFAULTS_BYTES >> 10);
    values.try_for_each(|value| (&mut scales).deserialize(value)).map_err(cause)
}

/// Refuses the YAML that would take its parser more than linear time or memory. An error has its offset.
pub(super) fn check_yaml(text: &str) -> Result<(), (usize, String)> {
    let mut at = 0;
    for line in text.split_inclusive('\n') {
        let indicators = line.split_ascii_whitespace().take_while(|word| matches!(*word, "-" | "?" | ":"));
        if line.starts_with("%TAG") {
            return Err((at, "YAML's %TAG is not read".to_owned()));
        } else if indicators.take(DEPTH + 1).count() > DEPTH {
            return Err((at, too_deep()));
        }
        at += line.len();
    }
    if let Some(at) = first_too_deep(text) {
        return Err((at, too_deep()));
    }
    if text.contains('&') && text.contains('*') {
        let mut scales = Scales(Some(text.len().saturating_mul(ALIAS_GROWTH).min(FILE_BYTES)));
        // Any other error is met again, and reported, when the fields are read.
        let weighed = (&mut scales).deserialize(serde_yaml::Deserializer::from_str(text));
        if scales.0.is_none() || weighed.is_err_and(|error| error.to_string().starts_with("repetition limit"))
        {
            let cause = format!(
                "aliases make the YAML over {ALIAS_GROWTH} times its size, or over {} MB",
                FILE_BYTES >> 20
            );
            return Err((text.find('*').unwrap_or_default(), cause));
        }
    }
    Ok(())
}

fn too_deep() -> String {
    format!("lists and maps are nested more than {DEPTH} deep")
}

/// Where a reader of `[…]` and `{…}` can be.
#[derive(Clone, Copy)]
enum Lexing {
    Between,
    Word,
    Anchor,
    Tag,
    Single,
    Double,
    Escape,
    Comment,
}

/// Where brackets first nest too deep. YAML's scanner looks at every open bracket for each token, before its
/// own limit applies.
///
/// Only a parser knows which bracket starts a list, so each that might is followed, with the greatest depth in
/// each state.
fn first_too_deep(text: &str) -> Option<usize> {
    use Lexing::*;
    text.matches(['[', '{']).nth(DEPTH)?;
    let is_break = |c: char| matches!(c, '\n' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let is_blank = |c: char| is_break(c) || matches!(c, ' ' | '\t' | '\u{feff}');
    let (mut depths, mut previous) = ([0; 8], '\n');
    for (at, c) in text.char_indices() {
        let mut next = [0; 8];
        next[Between as usize] = usize::from(matches!(c, '[' | '{') && is_blank(previous));
        let states = [Between, Word, Anchor, Tag, Single, Double, Escape, Comment];
        for (state, depth) in states.into_iter().zip(depths).filter(|&(_, depth)| depth > 0) {
            let ends_word = || text[at + 1..].starts_with(|c| is_blank(c) || "[]{},".contains(c));
            let (state, depth) = match (state, c) {
                (Single, '\'') | (Double, '"') => (Between, depth),
                (Comment, _) if is_break(c) => (Between, depth),
                (Double, '\\') => (Escape, depth),
                (Escape, _) => (Double, depth),
                (Single | Double | Comment, _) => (state, depth),
                (Tag, _) if !is_blank(c) && c != ',' => (Tag, depth),
                (Anchor, _) if c.is_ascii_alphanumeric() || matches!(c, '-' | '_') => (Anchor, depth),
                // The parser stops here.
                (Word, '[' | '{') => continue,
                (_, '[' | '{') => (Between, depth + 1),
                (_, ']' | '}') => (Between, depth - 1),
                (_, ',') => (Between, depth),
                (Word, ':') if ends_word() => (Between, depth),
                (Word, '#') if is_blank(previous) => (Comment, depth),
                (Word, _) => (Word, depth),
                (_, '\'') => (Single, depth),
                (_, '"') => (Double, depth),
                (_, '#') => (Comment, depth),
                (_, '&' | '*') => (Anchor, depth),
                (_, '!') => (Tag, depth),
                _ if is_blank(c) || matches!(c, ':' | '?') => (Between, depth),
                _ => (Word, depth),
            };
            next[state as usize] = depth.max(next[state as usize]);
        }
        if next[Between as usize] > DEPTH {
            return Some(at);
        }
        (depths, previous) = (next, c);
    }
    None
}

/// Walks a value, aliases and all, without building it. It holds the bytes that are left, or none once they ran out.
struct Scales(Option<usize>);

impl Scales {
    fn take<E: de::Error>(&mut self, bytes: usize) -> Result<(), E> {
        self.0 = self.0.and_then(|left| left.checked_sub(bytes));
        self.0.map(|_| ()).ok_or_else(|| E::custom("too large"))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Scales {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.take(VALUE_BYTES)?;
        deserializer.deserialize_any(self)
    }
}

/// Visits that have nothing more to weigh.
macro_rules! weightless {
    ($($method:ident($($type:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $type)?) -> Result<(), E> { Ok(()) })*
    };
}

impl<'de> Visitor<'de> for &mut Scales {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    weightless! {
        visit_unit(), visit_none(), visit_bool(bool), visit_f64(f64),
        visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.take(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(&mut *self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_key_seed(&mut *self)?.is_some() {
            entries.next_value_seed(&mut *self)?;
        }
        Ok(())
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant_seed(&mut *self)?.1.newtype_variant_seed(self)
    }
}
