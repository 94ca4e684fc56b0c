//! SGF's tokens, and the escapes in its values.
//!
//! Real files need more leniency than the parsers made for Go allow, and an error needs its place.

use std::ops::Range;

use crate::formats::fields::Problem;

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
}

/// A name and its values, as they were written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Property<'a> {
    name: &'a str,
    values: &'a str,
}

impl<'a> Property<'a> {
    /// Whether it has this name, in capitals. Old files pad a name with small letters, as in `AddBlack`.
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
            || self.name.bytes().filter(u8::is_ascii_uppercase).eq(name.bytes())
    }

    /// Its values, with their escapes.
    pub fn values(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut rest = self.values;
        std::iter::from_fn(move || {
            let value;
            (value, rest) = cut_value(rest)?;
            Some(value)
        })
    }

    /// Its first value, as text.
    pub fn text(&self) -> String {
        let (mut chars, mut text) = (self.values().next().unwrap_or_default().chars(), String::new());
        while let Some(c) = chars.next() {
            // An escaped line break is no break.
            text.extend(if c == '\\' { chars.next().filter(|&c| c != '\n') } else { Some(c) });
        }
        text
    }
}

/// The value in brackets that a text starts with, and what follows it.
fn cut_value(text: &str) -> Option<(&str, &str)> {
    let inside = text.trim_start().strip_prefix('[')?;
    let mut is_escaped = false;
    let end = inside.bytes().position(|byte| {
        let ends = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    })?;
    Some((&inside[..end], &inside[end + 1..]))
}

/// The tokens in a part of a text, each with its place. There are none after an error.
pub(super) fn tokens(
    text: &str,
    span: Range<usize>,
) -> impl Iterator<Item = Result<(Range<usize>, Token<'_>), Problem>> {
    let mut rest = &text[span.clone()];
    std::iter::from_fn(move || {
        let here = std::mem::take(&mut rest).trim_start();
        let start = span.end - here.len();
        let (token, after) = match here.chars().next()? {
            '(' => (Token::Open, &here[1..]),
            ')' => (Token::Close, &here[1..]),
            ';' => (Token::Node, &here[1..]),
            _ => match property(here) {
                Ok((property, after)) => (Token::Property(property), after),
                Err(cause) => return Some(Err(Problem::new(Some(start), format!("bad SGF: {cause}")))),
            },
        };
        rest = after;
        Some(Ok((start..span.end - rest.len(), token)))
    })
}

fn property(text: &str) -> Result<(Property<'_>, &str), String> {
    let (name, values) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    if name.is_empty() || !values.trim_start().starts_with('[') {
        let found: String = text.chars().take(12).take_while(|&c| c != '\n').collect();
        return Err(format!("expected a property such as B[hh], and found {found:?}"));
    }
    let mut rest = values;
    while rest.trim_start().starts_with('[') {
        rest = cut_value(rest).ok_or_else(|| format!("{name}[ has no closing ]"))?.1;
    }
    Ok((Property { name, values: &values[..values.len() - rest.len()] }, rest))
}

/// Whether a character would be lost in a value, or could steer a terminal.
pub(super) fn is_unsafe(c: char) -> bool {
    c.is_control() && c != '\n' && c != '\t'
}

/// A property that holds a text. An unsafe character becomes a space.
pub(in crate::formats) fn text_property(name: &str, text: &str) -> String {
    format!("{name}[{}]", text.replace('\\', "\\\\").replace(']', "\\]").replace(is_unsafe, " "))
}
