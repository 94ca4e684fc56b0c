//! Validation reports as JUnit XML, which CI services display.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::printable;
use crate::formats::InputError;
use crate::puzzle::{Report, Status};

/// One test case a puzzle: a faulty or unsettled one is a failure, and an unreadable one is an error.
#[derive(Debug, Default)]
pub struct Junit {
    cases: Vec<Case>,
}

#[derive(Debug)]
struct Case {
    file: String,
    id: String,
    seconds: f64,
    /// The element's name, its type and its message.
    problem: Option<(&'static str, String, String)>,
    details: Vec<String>,
}

impl Junit {
    /// Adds the report on a puzzle of this file.
    pub fn add(&mut self, file: &str, report: &Report) {
        let failure = || ("failure", report.status.to_string(), printable(&report.message));
        let faults = report.faults.iter().map(|fault| format!("{}: {fault}", fault.status()));
        let warnings = report.warnings.iter().map(|warning| format!("warning: {warning}"));
        self.cases.push(Case {
            file: printable(file),
            id: printable(&report.id),
            seconds: report.seconds,
            problem: (report.status != Status::Sound).then(failure),
            details: faults.chain(warnings).map(|line| printable(&line)).collect(),
        });
    }

    /// Adds a puzzle that could not be read.
    pub fn add_error(&mut self, error: &InputError) {
        self.cases.push(Case {
            file: printable(&error.file),
            id: printable(error.id.as_ref().unwrap_or(&error.file)),
            seconds: 0.0,
            problem: Some(("error", "bad-input".to_owned(), printable(&error.to_string()))),
            details: Vec::new(),
        });
    }

    /// Writes the cases, with a suite for each file.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let mut xml = Writer::new_with_indent(out, ' ', 2);
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        group(&mut xml, "testsuites", "sixfold validate", &self.cases, |xml| {
            self.cases.chunk_by(|a, b| a.file == b.file).try_for_each(|suite| {
                group(xml, "testsuite", &suite[0].file, suite, |xml| {
                    suite.iter().try_for_each(|case| case.write(xml))
                })
            })
        })?;
        writeln!(xml.into_inner())
    }
}

fn group<W: Write>(
    xml: &mut Writer<W>,
    element: &str,
    name: &str,
    cases: &[Case],
    content: impl FnOnce(&mut Writer<W>) -> io::Result<()>,
) -> io::Result<()> {
    let count = |kind| cases.iter().filter(|case| case.problem.as_ref().is_some_and(|p| p.0 == kind)).count();
    let totals = [("tests", cases.len()), ("failures", count("failure")), ("errors", count("error"))];
    let element = xml.create_element(element).with_attribute(("name", name));
    let element =
        totals.iter().fold(element, |element, (key, n)| element.with_attribute((*key, &*n.to_string())));
    element.write_inner_content(content).map(drop)
}

impl Case {
    fn write(&self, xml: &mut Writer<impl Write>) -> io::Result<()> {
        let time = format!("{:.6}", self.seconds);
        let attributes = [("name", &*self.id), ("classname", &*self.file), ("time", &*time)];
        let element = xml.create_element("testcase").with_attributes(attributes);
        if self.problem.is_none() && self.details.is_empty() {
            return element.write_empty().map(drop);
        }
        let content = |xml: &mut Writer<_>| {
            let inner = match &self.problem {
                Some((name, kind, message)) => {
                    xml.create_element(*name).with_attributes([("type", &**kind), ("message", &**message)])
                }
                None => xml.create_element("system-out"),
            };
            inner.write_text_content(BytesText::new(&self.details.join("\n"))).map(drop)
        };
        element.write_inner_content(content).map(drop)
    }
}
