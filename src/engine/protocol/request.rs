//! One request of the JSON-lines protocol, and its answer.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::engine::{loses, safe_turns};
use crate::formats::{self, ReadOptions};
use crate::game::{Attack, Turn};
use crate::oracle::Oracle;
use crate::puzzle::{self, Answer, Checks, SolveOptions};
use crate::search::{Budget, Cancel, Goal, Limits};

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Op {
    #[default]
    Solve,
    Loses,
    SafeTurns,
    Validate,
    Cancel,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    pub id: Option<Box<RawValue>>,
    #[serde(default)]
    pub op: Op,
    /// The fields of a puzzle, which the reader of puzzle files takes.
    position: Option<Box<RawValue>>,
    time: Option<f64>,
    nodes: Option<u64>,
    #[serde(default)]
    first: bool,
    #[serde(default)]
    proof: bool,
    #[serde(default)]
    all_keys: bool,
    turn: Option<Turn>,
    most: Option<usize>,
}

/// The line that answers a request.
pub(super) fn reply(id: Option<&RawValue>, body: Result<impl Serialize, String>) -> Vec<u8> {
    #[derive(Serialize)]
    struct Reply<'a, T> {
        id: Option<&'a RawValue>,
        #[serde(skip_serializing_if = "Option::is_none")]
        result: Option<T>,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    }
    let (result, error) = body.map_or_else(|error| (None, Some(error)), |result| (Some(result), None));
    let mut line = serde_json::to_vec(&Reply { id, result, error }).expect("every key is a string");
    line.push(b'\n');
    line
}

/// The line that turns a request down.
pub(super) fn refusal(id: Option<&RawValue>, cause: impl ToString) -> Vec<u8> {
    reply(id, Err::<(), _>(cause.to_string()))
}

#[derive(Serialize)]
struct Solved {
    #[serde(flatten)]
    answer: Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Box<RawValue>>,
}

impl Request {
    /// The request on a line, or else the line that says what is wrong with it.
    pub fn parse(line: &[u8]) -> Result<Self, Vec<u8>> {
        #[derive(Deserialize)]
        struct Named {
            id: Option<Box<RawValue>>,
        }
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
        if !line.starts_with(b"{") {
            return Err(refusal(None, "a request is a JSON object on one line"));
        }
        serde_json::from_slice(line).map_err(|error| {
            let id = serde_json::from_slice::<Named>(line).ok().and_then(|named| named.id);
            refusal(id.as_deref(), format_args!("bad request: {error}"))
        })
    }

    /// Works out the line that answers it. A request that states no limit has the `usual` ones.
    pub fn answer(&self, oracle: &mut dyn Oracle, usual: &Limits, cancel: Cancel) -> Vec<u8> {
        self.try_answer(oracle, usual, cancel).unwrap_or_else(|cause| refusal(self.id.as_deref(), cause))
    }

    fn try_answer(&self, oracle: &mut dyn Oracle, usual: &Limits, cancel: Cancel) -> Result<Vec<u8>, String> {
        let time = self.time.map(Duration::try_from_secs_f64).transpose();
        let (time, nodes) = match (time.or(Err("time must be a number of seconds, from 0"))?, self.nodes) {
            (None, None) => (usual.time, usual.nodes),
            stated => stated,
        };
        let budget = &Budget::new(Limits { time, nodes, cancel: Some(cancel) });
        let text = self.position.as_deref().map(RawValue::get).filter(|text| text.starts_with('{'));
        let text = text.ok_or(r#"position must be an object, such as {"moves": "j10"}"#)?;
        let [record] = &formats::read("position.json", text.as_bytes(), ReadOptions::default())[..] else {
            return Err("position must be one position".to_owned());
        };
        let puzzle = record.puzzle().map_err(|error| format!("position: {}", error.cause))?;
        let (id, position, attack) =
            (self.id.as_deref(), &puzzle.position, puzzle.attack.unwrap_or(Attack::Vcf));
        Ok(match self.op {
            Op::Solve => {
                let goal = if self.first { Goal::First } else { Goal::Shortest };
                let answer = puzzle::solve(&puzzle, SolveOptions { goal, draws: false }, oracle, budget);
                let proof =
                    self.proof.then(|| puzzle::prove(&puzzle, &answer, oracle, budget).ok()?).flatten();
                let proof = proof.and_then(|proof| RawValue::from_string(proof.to_json(&puzzle.id)).ok());
                reply(id, Ok(Solved { answer, proof }))
            }
            Op::Loses => {
                let turn = self.turn.as_ref().ok_or(r#"loses needs a turn, such as ["j10", "k11"]"#)?;
                let verdict = loses(oracle, position, turn, attack, puzzle.win_in, budget);
                let answer = verdict.map(|verdict| Answer::new(&puzzle.id, verdict, attack, budget));
                reply(id, answer.map_err(|illegal| format!("turn: {illegal}")))
            }
            Op::SafeTurns => {
                let most = self.most.unwrap_or(usize::MAX);
                reply(id, Ok(safe_turns(oracle, position, attack, puzzle.win_in, most, budget)))
            }
            Op::Validate => {
                let checks = Checks { all_keys: self.all_keys, details: true, ..Checks::default() };
                reply(id, Ok(puzzle::validate(&puzzle, checks, oracle, budget)))
            }
            Op::Cancel => unreachable!("a cancellation is never queued"),
        })
    }
}
