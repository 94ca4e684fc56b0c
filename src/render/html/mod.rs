//! Pages that stand alone: their styles, script and diagrams are all inside them.

mod collection;
mod report;

use maud::{DOCTYPE, Html, html};

pub use collection::collection_page;
pub use report::ReportPage;

use super::printable;

/// Nothing may be loaded, so a page can neither depend on a network nor tell anyone that it was opened.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

fn document(title: &str, style: &'static str, body: &Html) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (printable(title)) }
                style { (Html::from_already_escaped_const(include_str!("page.css"))) (Html::from_already_escaped_const(style)) }
            }
            body { h1 { (printable(title)) } (body) }
        }
    };
    page.into_string() + "\n"
}
