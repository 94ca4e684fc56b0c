//! The native part of the Python package. sixfold/_native.pyi gives its types.
//!
//! Puzzles and reports cross as JSON, which the package turns into dicts.

mod answer;
mod batch;
mod position;
mod solver;
mod split;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::answer::{Answer, Proof};
    #[pymodule_export]
    use crate::batch::{Batch, mark_duplicates, read, select};
    #[pymodule_export]
    use crate::position::Position;
    #[pymodule_export]
    use crate::solver::{Cancel, Solver};
    #[pymodule_export]
    use crate::split::Plan;
}

fn invalid(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

fn parse<T: std::str::FromStr<Err: ToString>>(text: &str) -> PyResult<T> {
    text.parse().map_err(invalid)
}

fn to_json(value: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(invalid)
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(invalid)
}
