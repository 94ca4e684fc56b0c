//! JSON puzzle files: a collection, a list of puzzles or one puzzle, or several of these in a row.

use std::{fmt, ops::Range, sync::Arc};

use serde::de::{DeserializeSeed, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::fields::{Fields, Problem, Reader};
use super::record::{Body, Record, Source};
use super::yaml::without_places;

/// The file's records, or the record of its error if it is not JSON.
pub(super) fn split(source: &Arc<Source>) -> Result<Vec<Record>, Box<Record>> {
    let span = |raw: &RawValue| {
        let start = source.offset_of(raw.get()).unwrap_or_default();
        start..start + raw.get().len()
    };
    let record = |raw: &RawValue| Record::new(source, span(raw), Body::JsonObject);
    let list = |raw| serde_json::from_str::<Vec<&RawValue>>(RawValue::get(raw)).ok();
    let mut records = Vec::new();
    for value in serde_json::Deserializer::from_str(&source.text).into_iter::<&RawValue>() {
        let value = value.map_err(|error| {
            let Problem { at, cause } = problem(source, 0..source.text.len(), &error);
            Box::new(Record::broken(source, at, cause))
        })?;
        let mut parser = serde_json::Deserializer::from_str(value.get());
        let mut members = parser.deserialize_map(Members).unwrap_or_default();
        let place = members.iter().position(|(key, _)| key.eq_ignore_ascii_case("puzzles"));
        if let Some(puzzles) = place.and_then(|place| list(members.remove(place).1)) {
            let mut defaults = Fields::default();
            for (key, raw) in members {
                let at = Some(span(raw).start);
                match serde_json::from_str(raw.get()) {
                    Ok(value) => defaults.add(&key, at, value),
                    Err(error) => defaults.fail(at, problem(source, span(raw), &error).cause),
                }
            }
            let defaults = Some(Arc::new(defaults.into_defaults()));
            records
                .extend(puzzles.into_iter().map(|raw| Record { defaults: defaults.clone(), ..record(raw) }));
        } else {
            records.extend(list(value).unwrap_or_else(|| vec![value]).into_iter().map(record));
        }
    }
    Ok(records)
}

/// The fields of one puzzle.
pub(super) fn object(source: &Source, span: Range<usize>) -> Fields {
    let mut fields = Fields::default();
    let mut parser = serde_json::Deserializer::from_str(&source.text[span.clone()]);
    if let Err(error) = (Reader { source, spelled: false, fields: &mut fields }).deserialize(&mut parser) {
        fields.problem = Some(problem(source, span, &error));
    }
    fields
}

fn problem(source: &Source, span: Range<usize>, error: &serde_json::Error) -> Problem {
    let before = source.text[span.clone()].split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = span.start + before.map(str::len).sum::<usize>();
    Problem::new(Some(at), format!("bad JSON: {}", without_places(&error.to_string())))
}

/// Reads an object's members without parsing their values. A map would drop one whose key is repeated.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
