//! Positions, and turns as lists of points.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use sixfold::formats::{self, ReadOptions, Record};
use sixfold::game::{self, Color, Point, Turn};

use crate::{invalid, parse};

/// Stones on a board, and the side to move. It takes a puzzle's fields, and never changes.
#[pyclass(frozen, eq, hash, module = "sixfold")]
#[derive(PartialEq, Hash)]
pub struct Position(pub game::Position);

/// The record of one puzzle's fields.
pub fn record(json: &str) -> PyResult<Record> {
    let records = formats::read("puzzle.json", json.as_bytes(), ReadOptions::default());
    let [record] = records.try_into().or(Err(invalid("expected one puzzle")))?;
    Ok(record)
}

/// A turn written as one text or as a list of points.
pub fn turn(value: &Bound<PyAny>) -> PyResult<Turn> {
    match value.cast::<PyString>() {
        Ok(text) => parse(text.to_str()?),
        Err(_) => value.try_iter()?.map(|point| parse::<Point>(point?.extract()?)).collect(),
    }
}

pub fn names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (**fields))]
    fn new(py: Python, fields: Option<Bound<PyDict>>) -> PyResult<Self> {
        let fields = fields.unwrap_or_else(|| PyDict::new(py));
        if !["moves", "black", "white", "board"].iter().any(|name| fields.contains(name).unwrap_or(false)) {
            fields.set_item("moves", "")?;
        }
        let json = py.import("json")?.call_method1("dumps", (fields,))?;
        Ok(Self(record(json.extract()?)?.game().map_err(|error| invalid(error.cause))?.position))
    }

    /// The position after a turn of the side to move.
    fn play(&self, turn: &Bound<PyAny>) -> PyResult<Self> {
        let mut next = self.0.clone();
        next.play(&self::turn(turn)?).map_err(invalid)?;
        Ok(Self(next))
    }

    /// The game's name.
    #[getter]
    fn game(&self) -> String {
        self.0.game().to_string()
    }

    /// The board's width and height.
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.0.game().size().width(), self.0.game().size().height())
    }

    /// Black's stones.
    #[getter]
    fn black(&self) -> Vec<String> {
        self.0.stones(Color::Black).map(|point| point.to_string()).collect()
    }

    /// White's stones.
    #[getter]
    fn white(&self) -> Vec<String> {
        self.0.stones(Color::White).map(|point| point.to_string()).collect()
    }

    /// The side to move.
    #[getter]
    fn to_move(&self) -> &'static str {
        self.0.to_move().name()
    }

    /// The side that has completed a line.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.0.winner().map(Color::name)
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The position as a puzzle's fields.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let fields = PyDict::new(py);
        fields.set_item("game", self.game())?;
        fields.set_item("size", self.0.game().size().to_string())?;
        fields.set_item("black", self.black())?;
        fields.set_item("white", self.white())?;
        fields.set_item("to_move", self.to_move())?;
        Ok(fields)
    }

    /// A diagram, with the turns of a legal line numbered on it.
    #[pyo3(signature = (line = None))]
    fn svg(&self, line: Option<Vec<Bound<PyAny>>>) -> PyResult<String> {
        let line: Vec<Turn> = line.iter().flatten().map(turn).collect::<PyResult<_>>()?;
        let mut end = self.0.clone();
        line.iter().try_for_each(|turn| end.play(turn)).map_err(invalid)?;
        Ok(sixfold::render::svg(&self.0, &line))
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg(None)
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("Position(**{})", self.to_dict(py)?))
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        if self.0.is_over() {
            return Err(invalid("a finished game cannot be pickled; keep its moves instead"));
        }
        Ok((PyTuple::empty(py), self.to_dict(py)?))
    }
}
