//! One match or season, in words. Its data crosses as JSON.

use std::sync::Mutex;

use garnet_core::{Seed, Viewer};
use garnet_env::reward;
use garnet_env::text::{Limits, Reply, TextEnv};
use pyo3::prelude::*;
use serde_json::json;

use crate::{CATALOGUE, Terms, lock, refused};

#[pyclass(module = "garnet_games._engine", frozen)]
pub(crate) struct Text(Mutex<TextEnv>);

#[pymethods]
impl Text {
    #[new]
    fn new(
        py: Python<'_>,
        terms: &Terms,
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
        serde_json::to_string(&lock(&self.0).turn().ok_or_else(|| refused("The match is over."))?)
            .map_err(refused)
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
        if text.is_some_and(Reply::is_cut_off) {
            let advice = py.detach(|| lock(&self.0).answer_cut_off()).map_err(refused)?;
            return Ok(Some(advice.to_string()));
        }
        let read = text.map(Reply::read).unwrap_or_default();
        let to = if to.is_empty() { read.to } else { to };
        let reply = Reply { action: read.action, say: say.or(read.say), to, notes: notes.or(read.notes) };
        Ok(py.detach(|| lock(&self.0).answer(reply)).map_err(refused)?.map(|refusal| refusal.to_string()))
    }

    /// How each seat has done so far.
    fn results(&self) -> String {
        let env = lock(&self.0);
        let (standing, cast) = (env.contest().standing(), env.contest().cast());
        let outcome = standing.outcome.as_ref();
        let result = |seat| {
            json!({
                "name": &cast[seat],
                "reward": outcome.map_or(0.0, |outcome| reward(outcome, cast, seat)),
                "place": outcome.and_then(|outcome| outcome.place(seat)),
                "garnets": standing.garnets.seen(seat, outcome.map_or(Viewer::Spectator, |_| Viewer::Host)),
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
