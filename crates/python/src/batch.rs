//! Many matches, stepped without the interpreter's lock.

use std::sync::Mutex;

use garnet_core::Seed;
use garnet_env::numeric::{self, Frame};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::numeric::Numeric;
use crate::{CATALOGUE, Terms, lock, refused};

#[pyclass(module = "garnet_games._engine", frozen)]
pub(crate) struct Batch(Mutex<numeric::Batch>);

type Flat<'py, T> = Bound<'py, PyArray1<T>>;
type Arrays<'py> = (Flat<'py, f32>, Flat<'py, i8>, Flat<'py, i64>, Flat<'py, f32>, Flat<'py, bool>);

/// Hands the buffers over without copying them.
fn arrays(py: Python<'_>, Frame { observations, masks, seats, rewards, ended }: Frame) -> Arrays<'_> {
    (
        observations.into_pyarray(py),
        masks.into_pyarray(py),
        seats.into_pyarray(py),
        rewards.into_pyarray(py),
        ended.into_pyarray(py),
    )
}

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python<'_>, terms: &Terms, size: usize) -> PyResult<Self> {
        let batch = py.detach(|| numeric::Batch::new(&CATALOGUE, terms.0.clone(), size));
        Ok(Self(Mutex::new(batch.map_err(refused)?)))
    }

    fn reset<'py>(&self, py: Python<'py>, seed: Option<&str>) -> PyResult<Arrays<'py>> {
        Ok(arrays(py, py.detach(|| lock(&self.0).reset(seed.map(Seed::from_text))).map_err(refused)?))
    }

    fn step<'py>(&self, py: Python<'py>, actions: PyReadonlyArray1<'py, i64>) -> PyResult<Arrays<'py>> {
        let actions = actions.as_array().to_vec();
        Ok(arrays(py, py.detach(|| lock(&self.0).step(&actions)).map_err(refused)?))
    }

    fn sample<'py>(&self, py: Python<'py>) -> Flat<'py, i64> {
        lock(&self.0).sample().into_pyarray(py)
    }

    /// A copy of one match.
    fn row(&self, row: usize) -> PyResult<Numeric> {
        let env = lock(&self.0).envs().get(row).cloned();
        Ok(env.ok_or_else(|| refused(format!("There is no row {row}.")))?.into())
    }

    fn copy(&self) -> Self {
        Self(Mutex::new(lock(&self.0).clone()))
    }

    fn save(&self) -> String {
        lock(&self.0).save()
    }

    #[staticmethod]
    fn load(saved: &str) -> PyResult<Self> {
        Ok(Self(Mutex::new(numeric::Batch::load(&CATALOGUE, saved).map_err(refused)?)))
    }
}
