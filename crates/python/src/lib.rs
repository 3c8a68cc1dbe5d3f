//! `garnet_games._engine`: the environments, with plain values in and out. The Python package gives them their APIs.

mod batch;
mod numeric;
mod text;

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use garnet_core::{Seat, Seed, Setup};
use garnet_env::{EnvConfig, EnvError};
use garnet_match::{Bot, Catalogue};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// The system's allocator is slow for batches: it hands each step's large buffers back to the kernel, and then faults
/// their pages in again.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all()))
        .expect("the tests check the seasons that are shipped")
});

/// Every error reaches Python as a `ValueError`.
fn refused(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Locks a match. Each is behind a mutex, since Python can share an object between threads.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn seat(index: usize, seats: usize) -> PyResult<Seat> {
    Seat::range(seats).nth(index).ok_or_else(|| refused(EnvError::NoSuchSeat { index, last: seats - 1 }))
}

/// A match, and who plays it.
#[pyclass(name = "Terms", module = "garnet_games._engine", frozen)]
struct PyEnvConfig(EnvConfig);

#[pymethods]
impl PyEnvConfig {
    /// With `is_numbered`, the seats are named `player_0` and so on.
    #[new]
    fn new(
        game: &str,
        variant: Option<String>,
        seats: Option<usize>,
        options: BTreeMap<String, String>,
        laps: Option<u32>,
        is_numbered: bool,
        seed: &str,
    ) -> PyResult<Self> {
        let setup = Setup {
            game: game.to_owned(),
            variant,
            options,
            seed: Seed::from_text(seed),
            ..Setup::default()
        };
        let (mut setup, _) = CATALOGUE.complete(setup, seats).map_err(refused)?;
        if is_numbered {
            setup.seats = (0..setup.seats.len()).map(|seat| format!("player_{seat}")).collect();
        }
        let config = EnvConfig::new(setup);
        Ok(Self(EnvConfig { laps: laps.unwrap_or(config.laps), ..config }))
    }

    #[getter]
    fn names(&self) -> Vec<String> {
        self.0.setup.seats.clone()
    }

    #[getter]
    fn competitors(&self) -> PyResult<usize> {
        Ok(CATALOGUE.start(&self.0.setup).map_err(refused)?.cast().competitors().len())
    }

    fn with_bots(&self, bots: BTreeMap<usize, String>) -> PyResult<Self> {
        let mut config = self.0.clone();
        for (index, bot) in bots {
            let at = seat(index, config.bots.len())?.at();
            config.bots[at] = Some(bot.parse::<Bot>().map_err(refused)?);
        }
        if config.agents().is_empty() {
            return Err(refused(EnvError::NoAgents));
        }
        Ok(Self(config))
    }
}

/// Every listing, as JSON.
#[pyfunction]
fn listings() -> PyResult<String> {
    serde_json::to_string(&Vec::from_iter(CATALOGUE.entries().map(|entry| entry.listing()))).map_err(refused)
}

#[pyfunction]
fn rules(game: &str) -> PyResult<String> {
    Ok(CATALOGUE.find(game).map_err(refused)?.listing().rules(&garnet_core::Setup::default()).to_string())
}

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::{PyEnvConfig, batch::PyBatchEnv, listings, numeric::PyNumericEnv, rules, text::PyTextEnv};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
