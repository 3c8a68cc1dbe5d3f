//! One match, in numbers.

use std::sync::Mutex;

use garnet_core::{Seed, Viewer};
use garnet_env::numeric::NumericEnv;
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::{CATALOGUE, PyEnvConfig, lock, refused, seat};

#[pyclass(name = "Numeric", module = "garnet_games._engine", frozen)]
pub(crate) struct PyNumericEnv {
    env: Mutex<NumericEnv>,
    /// How many numbers an observation has.
    #[pyo3(get)]
    width: usize,
}

impl From<NumericEnv> for PyNumericEnv {
    fn from(env: NumericEnv) -> Self {
        Self { width: env.width(), env: Mutex::new(env) }
    }
}

type ObservationAndMask<'py> = (Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<i8>>);

#[pymethods]
impl PyNumericEnv {
    #[new]
    fn new(terms: &PyEnvConfig, is_parallel: bool) -> PyResult<Self> {
        Ok(NumericEnv::new(&CATALOGUE, terms.0.clone(), is_parallel).map_err(refused)?.into())
    }

    #[getter]
    fn action_names(&self) -> Vec<String> {
        lock(&self.env).action_names().to_vec()
    }

    #[getter]
    fn agents(&self) -> Vec<usize> {
        lock(&self.env).config().agents().iter().map(|seat| seat.at()).collect()
    }

    #[getter]
    fn acting(&self) -> Vec<usize> {
        lock(&self.env).acting().iter().map(|seat| seat.at()).collect()
    }

    fn reset(&self, seed: Option<&str>) {
        lock(&self.env).reset(seed.map(Seed::from_text));
    }

    /// Takes each seat's action, or none of them if one is out of range.
    fn step(&self, actions: Vec<(usize, i64)>) -> PyResult<()> {
        let env = &mut *lock(&self.env);
        let mut checked = vec![];
        for (index, action) in actions {
            checked.push((seat(index, env.cast().size())?, env.check(action).map_err(refused)?));
        }
        // One action can bring on the next lap, so only the seats that are acting before any is taken count.
        let acting = env.acting();
        for (seat, action) in checked {
            if acting.contains(seat) {
                env.step(seat, action);
            }
        }
        Ok(())
    }

    fn observe<'py>(&self, py: Python<'py>, index: usize) -> PyResult<ObservationAndMask<'py>> {
        let env = lock(&self.env);
        let seat = seat(index, env.cast().size())?;
        let mut numbers = vec![0.0; self.width];
        let mut mask = vec![0; env.action_names().len()];
        env.observe(seat, &mut numbers);
        env.legal(seat).mask(&mut mask);
        drop(env);
        Ok((numbers.into_pyarray(py), mask.into_pyarray(py)))
    }

    fn reward(&self, index: usize) -> PyResult<f32> {
        let env = lock(&self.env);
        Ok(env.reward(seat(index, env.cast().size())?))
    }

    fn faults(&self, index: usize) -> PyResult<u32> {
        let env = lock(&self.env);
        Ok(env.faults(seat(index, env.cast().size())?))
    }

    /// The position in words, as a seat or else a spectator knows it.
    fn describe(&self, index: Option<usize>) -> PyResult<String> {
        let env = lock(&self.env);
        let seat = index.map(|index| seat(index, env.cast().size())).transpose()?;
        Ok(env.contest().scene(seat.map_or(Viewer::Spectator, Viewer::Seat)).description.to_string())
    }

    fn script(&self) -> String {
        lock(&self.env).script()
    }

    fn copy(&self) -> Self {
        Self { env: Mutex::new(lock(&self.env).clone()), width: self.width }
    }

    fn save(&self) -> String {
        lock(&self.env).save()
    }

    #[staticmethod]
    fn load(saved: &str) -> PyResult<Self> {
        Ok(NumericEnv::load(&CATALOGUE, saved).map_err(refused)?.into())
    }
}
