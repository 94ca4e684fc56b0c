//! Answers and proofs.

use pyo3::prelude::*;
use sixfold::proof::{self, ProofFile};
use sixfold::puzzle::{self, Outcome};

use crate::position::{Position, names};
use crate::{invalid, to_json};

/// What a search has proven.
#[pyclass(frozen, module = "sixfold")]
pub struct Answer(pub puzzle::Answer);

#[pymethods]
impl Answer {
    /// The puzzle's id; empty for a bare position.
    #[getter]
    fn id(&self) -> &str {
        &self.0.id
    }

    /// `win`, `no-win` or `unknown`.
    #[getter]
    fn verdict(&self) -> &'static str {
        match self.0.verdict {
            Outcome::Win => "win",
            Outcome::NoWin => "no-win",
            Outcome::Unknown => "unknown",
        }
    }

    /// The attack that wins, or else the one that was asked about.
    #[getter]
    fn attack(&self) -> &'static str {
        self.0.attack.name()
    }

    /// The most turns that the win takes, the completing turn included.
    #[getter]
    fn turns(&self) -> Option<u32> {
        self.0.turns
    }

    /// Whether the attack is proven to have no shorter win.
    #[getter]
    fn shortest(&self) -> bool {
        self.0.shortest
    }

    /// The turns of both sides through the completed line.
    #[getter]
    fn line(&self) -> Option<Vec<Vec<String>>> {
        Some(self.0.line.as_ref()?.iter().map(|turn| names(turn)).collect())
    }

    /// Positions visited.
    #[getter]
    fn nodes(&self) -> u64 {
        self.0.nodes
    }

    /// Time taken.
    #[getter]
    fn seconds(&self) -> f64 {
        self.0.seconds
    }

    /// The fields as `sixfold solve --json` gives them.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?.call_method1("loads", (to_json(&self.0)?,))
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("<Answer {}>", self.to_dict(py)?))
    }
}

/// A strategy that wins against every defence. It is made from the text of a proof file.
#[pyclass(frozen, module = "sixfold")]
pub struct Proof(pub proof::Proof);

#[pymethods]
impl Proof {
    #[new]
    fn new(json: &str) -> PyResult<Self> {
        Ok(Self(ProofFile::read(json.as_bytes()).map_err(invalid)?.proof))
    }

    /// Where it starts.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.position.clone())
    }

    /// The attacker's turns on the longest branch.
    #[getter]
    fn turns(&self) -> u32 {
        self.0.turns
    }

    /// Checks it, trusting only the rules. A flaw is raised as a `ValueError`.
    fn verify(&self, py: Python) -> PyResult<()> {
        py.detach(|| self.0.verify()).map_err(invalid)
    }

    /// The text of its file, for `sixfold verify`.
    #[pyo3(signature = (id = "proof"))]
    fn to_json(&self, id: &str) -> String {
        self.0.to_json(id)
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.0.to_json(""),)
    }
}
