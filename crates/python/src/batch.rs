//! Many matches, stepped without the interpreter's lock.

use std::sync::Mutex;

use garnet_core::Seed;
use garnet_env::EnvError;
use garnet_env::numeric::{BatchEnv, BatchOutput};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::numeric::PyNumericEnv;
use crate::{CATALOGUE, PyEnvConfig, lock, refused};

#[pyclass(name = "Batch", module = "garnet_games._engine", frozen)]
pub(crate) struct PyBatchEnv(Mutex<BatchEnv>);

type NumpyVector<'py, T> = Bound<'py, PyArray1<T>>;
type BatchArrays<'py> = (
    NumpyVector<'py, f32>,
    NumpyVector<'py, i8>,
    NumpyVector<'py, i64>,
    NumpyVector<'py, f32>,
    NumpyVector<'py, bool>,
);

/// Hands a step's buffers to NumPy without copying them.
fn arrays(py: Python<'_>, output: BatchOutput) -> BatchArrays<'_> {
    let BatchOutput { observations, masks, seats, rewards, ended } = output;
    (
        observations.into_pyarray(py),
        masks.into_pyarray(py),
        seats.into_pyarray(py),
        rewards.into_pyarray(py),
        ended.into_pyarray(py),
    )
}

#[pymethods]
impl PyBatchEnv {
    #[new]
    fn new(py: Python<'_>, terms: &PyEnvConfig, size: usize) -> PyResult<Self> {
        let batch = py.detach(|| BatchEnv::new(&CATALOGUE, terms.0.clone(), size));
        Ok(Self(Mutex::new(batch.map_err(refused)?)))
    }

    fn reset<'py>(&self, py: Python<'py>, seed: Option<&str>) -> PyResult<BatchArrays<'py>> {
        let output = py.detach(|| lock(&self.0).reset(seed.map(Seed::from_text))).map_err(refused)?;
        Ok(arrays(py, output))
    }

    fn step<'py>(&self, py: Python<'py>, actions: PyReadonlyArray1<'py, i64>) -> PyResult<BatchArrays<'py>> {
        let actions = actions.as_array().to_vec();
        let output = py.detach(|| lock(&self.0).step(&actions)).map_err(refused)?;
        Ok(arrays(py, output))
    }

    fn sample<'py>(&self, py: Python<'py>) -> NumpyVector<'py, i64> {
        lock(&self.0).sample().into_pyarray(py)
    }

    /// A copy of one match.
    fn row(&self, row: usize) -> PyResult<PyNumericEnv> {
        let env = lock(&self.0).envs().get(row).cloned();
        Ok(env.ok_or_else(|| refused(EnvError::NoSuchRow(row)))?.into())
    }

    fn copy(&self) -> Self {
        Self(Mutex::new(lock(&self.0).clone()))
    }

    fn save(&self) -> String {
        lock(&self.0).save()
    }

    #[staticmethod]
    fn load(saved: &str) -> PyResult<Self> {
        Ok(Self(Mutex::new(BatchEnv::load(&CATALOGUE, saved).map_err(refused)?)))
    }
}
