//! `sixfold verify`

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;
use sixfold::formats::limits::PROOF_BYTES;
use sixfold::proof::{Proof, ProofFile};
use sixfold::render::printable;
use sixfold::render::text::{BAD, GOOD};

use super::{Exit, console::Console, input, resources::Resources};

#[derive(clap::Args)]
pub struct Args {
    /// Proof files and folders of them; `-` for standard input
    #[arg(value_name = "PROOF", required = true)]
    proofs: Vec<PathBuf>,
    /// Print one JSON object a proof
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    resources: Resources,
}

#[derive(Serialize)]
struct Line {
    id: String,
    valid: bool,
    reason: Option<String>,
    /// Why the file is no proof at all.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip)]
    claim: String,
}

fn check(path: &Path) -> Line {
    let read = || anyhow::Ok(ProofFile::read(&input::contents(path, PROOF_BYTES)?)?);
    match read() {
        Ok(ProofFile { id, proof, .. }) => {
            let reason = proof.verify().err().map(|flaw| flaw.to_string());
            let Proof { attacker, turns, attack, .. } = proof;
            let claim = format!("{attacker} wins in {turns} within {attack}");
            Line { id, valid: reason.is_none(), reason, error: None, claim }
        }
        Err(error) => {
            let (id, reason) = (input::name(path), error.to_string());
            Line {
                error: Some(format!("{id}: {reason}")),
                id,
                valid: false,
                reason: Some(reason),
                claim: String::new(),
            }
        }
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let paths = input::expand(&args.proofs, &["json"]);
    let mut console = Console::new(args.json, false);
    console.run(
        &args.resources.batch(),
        &paths,
        |path, _, _| check(path),
        |console, _, line| {
            let id = printable(&line.id);
            match (&line.error, &line.reason) {
                (Some(error), _) => {
                    console.show(&line, "").and_then(|()| console.complain(error, Exit::BadInput))
                }
                (None, Some(reason)) => {
                    console.raise(Exit::Faulty);
                    console.show(&line, format_args!("{id}: {BAD}invalid{BAD:#}: {}\n", printable(reason)))
                }
                (None, None) => {
                    console.show(&line, format_args!("{id}: {GOOD}valid{GOOD:#}: {}\n", line.claim))
                }
            }
        },
    )?;
    console.finish()
}
