//! Results for people to read.
//!
//! Text carries ANSI colours, for the caller to strip where they are not wanted.

mod board;
mod exhibit;
mod html;
mod junit;
mod svg;
pub mod text;
mod window;

pub use board::board;
pub use exhibit::Exhibit;
pub use html::{ReportPage, collection_page};
pub use junit::Junit;
pub use svg::{Diagram, SHEET_START, sheet, svg};

/// Someone's text, with whatever could steer a terminal or break an XML file spelled out as an escape.
///
/// ```
/// assert_eq!(sixfold::render::printable("六\x1b[2J"), r"六\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders || matches!(c, '\u{fffe}' | '\u{ffff}') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}
