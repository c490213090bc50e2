//! `parlour_games._shell`: an episode, with its answers as Gymnasium wants them.

use std::sync::Arc;

use parlour::{Response, Status};
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

/// A step is mostly small strings that are soon dropped.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Each a name and a value.
type Options = Vec<(String, String)>;
/// The text, the reward, terminated, truncated and the info.
type Step<'py> = (String, f64, bool, bool, Bound<'py, PyDict>);

#[pyclass(module = "parlour_games._shell")]
#[derive(Clone)]
struct Episode {
    play: parlour::Episode,
    opening: Arc<Response>,
    game: String,
    options: Options,
    /// A pickle holds these and plays them again, since a save would forget what `it` stands for.
    lines: Vec<String>,
}

#[pymethods]
impl Episode {
    /// A deal can take many milliseconds, so other threads run meanwhile.
    #[new]
    fn new(py: Python<'_>, game: String, options: Options, lines: Vec<String>) -> PyResult<Self> {
        py.detach(|| {
            let pairs: Vec<_> = options.iter().map(|(name, value)| (&**name, &**value)).collect();
            let (mut play, opening) = parlour::Episode::deal(parlour::games(), &game, &pairs)
                .map_err(|error| PyValueError::new_err(error.to_string()))?;
            lines.iter().for_each(|line| _ = play.step(line));
            Ok(Self { play, opening: Arc::new(opening), game, options, lines })
        })
    }

    fn opening<'py>(&self, py: Python<'py>) -> PyResult<(&str, Bound<'py, PyDict>)> {
        Ok((&self.opening.text, info(py, &self.opening)?))
    }

    fn step<'py>(&mut self, command: &Bound<'py, PyString>) -> PyResult<Step<'py>> {
        let line = command.to_string_lossy().into_owned();
        let answer = self.play.step(&line);
        self.lines.push(line);
        let (reward, info) = (reward(&answer), info(command.py(), &answer)?);
        Ok((answer.text, reward, answer.status != Some(Status::Playing), false, info))
    }

    fn solution(&self, py: Python<'_>) -> Option<Vec<String>> {
        py.detach(|| self.play.solution())
    }

    fn proof_json(&self) -> String {
        serde_json::to_string(&self.play.proof()).expect("a proof holds only text")
    }

    fn boards_json(&self) -> String {
        serde_json::to_string(&self.play.boards()).expect("a board holds only text and lists")
    }

    fn __getnewargs__(&self) -> (&str, &Options, &[String]) {
        (&self.game, &self.options, &self.lines)
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }
}

/// A win is worth 1 at par or better, and less the further it is over. A loss is worth no less than
/// running out of steps, so nothing is gained by stalling.
fn reward(answer: &Response) -> f64 {
    match (answer.status, answer.error, answer.score) {
        (Some(Status::Won), false, Some(score)) => {
            (f64::from(score.par() + 1) / f64::from(score.taken() + 1)).min(1.0)
        }
        _ => 0.0,
    }
}

/// A key never changes its type, or a vector environment could not merge these.
fn info<'py>(py: Python<'py>, answer: &Response) -> PyResult<Bound<'py, PyDict>> {
    let status = match answer.status {
        Some(Status::Playing) => intern!(py, "playing"),
        Some(Status::Won) => intern!(py, "won"),
        _ => intern!(py, "lost"),
    };
    let info = PyDict::new(py);
    info.set_item(intern!(py, "status"), status)?;
    info.set_item(intern!(py, "error"), answer.error)?;
    info.set_item(intern!(py, "actions"), &answer.actions)?;
    info.set_item(intern!(py, "rules"), &answer.rules)?;
    if let Some(score) = answer.score {
        let fields = PyDict::new(py);
        fields.set_item("label", score.label())?;
        fields.set_item("taken", score.taken())?;
        fields.set_item("par", score.par())?;
        info.set_item("score", fields)?;
    }
    Ok(info)
}

#[pyfunction]
fn games() -> Vec<&'static str> {
    parlour::games().ids().collect()
}

#[pymodule]
mod _shell {
    #[pymodule_export]
    use super::{Episode, games};
}
