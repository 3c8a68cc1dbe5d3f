//! One match or season, in words. Its data crosses as JSON.

use std::sync::Mutex;

use garnet_core::{Seed, Viewer};
use garnet_env::text::{Limits, TextEnv, TurnReply};
use garnet_env::{EnvError, reward};
use pyo3::prelude::*;
use serde_json::json;

use crate::{CATALOGUE, PyEnvConfig, lock, refused};

#[pyclass(name = "Text", module = "garnet_games._engine", frozen)]
pub(crate) struct PyTextEnv(Mutex<TextEnv>);

#[pymethods]
impl PyTextEnv {
    #[new]
    fn new(
        py: Python<'_>,
        terms: &PyEnvConfig,
        retries: Option<u32>,
        prompt_limit: Option<usize>,
    ) -> PyResult<Self> {
        let usual = Limits::default();
        let limits = Limits {
            retries: retries.unwrap_or(usual.retries),
            prompt: prompt_limit.unwrap_or(usual.prompt),
        };
        Ok(Self(Mutex::new(
            py.detach(|| TextEnv::new(&CATALOGUE, terms.0.clone(), limits)).map_err(refused)?,
        )))
    }

    fn reset(&self, py: Python<'_>, seed: Option<&str>) -> PyResult<()> {
        py.detach(|| lock(&self.0).reset(&CATALOGUE, seed.map(Seed::from_text))).map_err(refused)
    }

    #[getter]
    fn asked(&self) -> Option<usize> {
        lock(&self.0).asked().map(|seat| seat.at())
    }

    fn turn(&self) -> PyResult<String> {
        let turn = lock(&self.0).turn().ok_or_else(|| refused(EnvError::MatchOver))?;
        serde_json::to_string(&turn).map_err(refused)
    }

    /// Reads a reply in `text`, or else takes its parts as they are given. Gives the reason if it is refused.
    fn answer(
        &self,
        py: Python<'_>,
        text: Option<&str>,
        say: Option<String>,
        to: Vec<String>,
        notes: Option<String>,
    ) -> PyResult<Option<String>> {
        if text.is_some_and(TurnReply::is_cut_off) {
            let advice = py.detach(|| lock(&self.0).answer_cut_off()).map_err(refused)?;
            return Ok(Some(advice.to_string()));
        }
        let read = text.map(TurnReply::read).unwrap_or_default();
        let to = if to.is_empty() { read.to } else { to };
        let reply = TurnReply { action: read.action, say: say.or(read.say), to, notes: notes.or(read.notes) };
        let refusal = py.detach(|| lock(&self.0).answer(reply)).map_err(refused)?;
        Ok(refusal.map(|refusal| refusal.to_string()))
    }

    /// How each seat has done so far.
    fn results(&self) -> String {
        let env = lock(&self.0);
        let overview = env.contest().overview();
        let cast = env.contest().cast();
        let outcome = overview.outcome.as_ref();
        // Secret garnets stay secret until the match is over.
        let viewer = if outcome.is_some() { Viewer::Host } else { Viewer::Spectator };
        let result = |seat| {
            json!({
                "name": &cast[seat],
                "reward": outcome.map_or(0.0, |outcome| reward(outcome, cast, seat)),
                "place": outcome.and_then(|outcome| outcome.place(seat)),
                "garnets": overview.garnets.seen(seat, viewer),
                "conduct": env.conduct(seat),
            })
        };
        json!(Vec::from_iter(cast.everyone().iter().map(result))).to_string()
    }

    fn script(&self) -> String {
        lock(&self.0).script()
    }

    fn copy(&self) -> PyResult<Self> {
        Self::load(&self.save())
    }

    fn save(&self) -> String {
        lock(&self.0).save()
    }

    #[staticmethod]
    fn load(saved: &str) -> PyResult<Self> {
        Ok(Self(Mutex::new(TextEnv::load(&CATALOGUE, saved).map_err(refused)?)))
    }
}
