//! Job-level proof search. Jobs and outcomes are JSON, so any scheduler can carry them.

use pyo3::prelude::*;
use sixfold::engine::split::{self, Standing};
use sixfold::formats::Record;

use crate::answer::Proof;
use crate::batch::load;
use crate::{from_json, invalid, to_json};

/// One puzzle, split into jobs.
#[pyclass(module = "sixfold._native")]
pub struct Plan(split::Plan);

#[pymethods]
impl Plan {
    #[new]
    fn new(puzzle: &str, job_nodes: u64) -> PyResult<Self> {
        Ok(Self(split::Plan::new(load(puzzle, Record::puzzle)?.question(), job_nodes)))
    }

    #[getter]
    fn nodes(&self) -> u64 {
        self.0.spent()
    }

    fn jobs(&mut self, most: usize) -> PyResult<Vec<String>> {
        self.0.jobs(most).iter().map(to_json).collect()
    }

    fn report(&mut self, py: Python, outcome: &str) -> PyResult<()> {
        let outcome = from_json(outcome)?;
        py.detach(|| self.0.report(outcome)).map_err(invalid)
    }

    /// The verdict so far, and the checked proof of a win.
    fn standing(&self, py: Python) -> PyResult<(&'static str, Option<Proof>)> {
        Ok(match py.detach(|| self.0.standing()).map_err(invalid)? {
            Standing::Open => ("unknown", None),
            Standing::Won(proof) => ("win", Some(Proof(proof))),
            Standing::NoWin => ("no-win", None),
        })
    }
}
