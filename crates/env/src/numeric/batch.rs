//! Many matches of one game, stepped together. Each starts again as soon as it ends.

use garnet_core::{Catalogue, Seat, Seed};

use super::Env;
use crate::{Error, Terms, saved};

#[derive(Clone)]
pub struct Batch {
    envs: Vec<Env>,
    width: usize,
}

/// What each match's acting agent is shown, in rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub observations: Vec<f32>,
    pub masks: Vec<i8>,
    pub seats: Vec<i64>,
    /// For every seat, of a match that the last step ended. Its row above is already of the next.
    pub rewards: Vec<f32>,
    pub ended: Vec<bool>,
}

impl Batch {
    pub const LARGEST: usize = 65_536;
    /// Matches can end before any agent is asked. After this many in a row, none ever will be.
    const PATIENCE: usize = 1000;

    pub fn new(catalogue: &Catalogue, terms: Terms, size: usize) -> Result<Self, Error> {
        if !(1..=Self::LARGEST).contains(&size) {
            return Err(Error::Misuse(format!("A batch has 1 to {} matches, not {size}.", Self::LARGEST)));
        }
        let (seed, env) = (terms.setup.seed, Env::new(catalogue, terms, false)?);
        let mut batch = Self { width: env.width(), envs: vec![env; size] };
        batch.reset(Some(seed))?;
        Ok(batch)
    }

    pub fn envs(&self) -> &[Env] {
        &self.envs
    }

    pub fn reset(&mut self, seed: Option<Seed>) -> Result<Frame, Error> {
        let mut frame = self.blank();
        for (row, env) in self.envs.iter_mut().enumerate() {
            env.reset(seed.map(|seed| seed.derive(&format!("env {row}"))));
            frame.show(row, env, self.width)?;
        }
        Ok(frame)
    }

    /// Takes one action in each match.
    pub fn step(&mut self, actions: &[i64]) -> Result<Frame, Error> {
        if actions.len() != self.envs.len() {
            return Err(Error::Misuse(format!("Give {} actions, not {}.", self.envs.len(), actions.len())));
        }
        actions.iter().try_for_each(|&action| self.envs[0].check(action).map(drop))?;
        let mut frame = self.blank();
        for (row, (env, &action)) in self.envs.iter_mut().zip(actions).enumerate() {
            env.step(env.acting().first().unwrap_or(Seat::FIRST), action as usize);
            if env.acting().is_empty() {
                let seats = env.drafts.len();
                Seat::range(seats).for_each(|seat| frame.rewards[row * seats + seat.at()] = env.reward(seat));
                frame.ended[row] = true;
            }
            frame.show(row, env, self.width)?;
        }
        Ok(frame)
    }

    fn blank(&self) -> Frame {
        let (rows, env) = (self.envs.len(), &self.envs[0]);
        Frame {
            observations: Vec::with_capacity(rows * self.width),
            masks: vec![0; rows * env.action_names().len()],
            seats: vec![0; rows],
            rewards: vec![0.0; rows * env.drafts.len()],
            ended: vec![false; rows],
        }
    }

    pub fn save(&self) -> String {
        saved::write(&Vec::from_iter(self.envs.iter().map(Env::state)))
    }

    pub fn load(catalogue: &Catalogue, text: &str) -> Result<Self, Error> {
        let states = saved::read::<Vec<_>>(text)?.into_iter();
        let envs: Vec<Env> =
            states.map(|state| Env::from_state(catalogue, state)).collect::<Result<_, _>>()?;
        let shape = |env: &Env| (env.width(), env.action_names().len(), env.cast().size());
        match envs.first().map(shape) {
            Some(first) if envs.iter().all(|env| shape(env) == first) => Ok(Self { width: first.0, envs }),
            _ => Err(saved::unreadable("its matches are not of one game.")),
        }
    }
}

impl Frame {
    /// Adds a match's row, after starting it again if it is over.
    #[inline]
    fn show(&mut self, row: usize, env: &mut Env, width: usize) -> Result<(), Error> {
        let seat = (0..Batch::PATIENCE).find_map(|_| {
            env.acting().first().or_else(|| {
                env.reset(None);
                None
            })
        });
        let seat = seat.ok_or_else(|| Error::Misuse("No agent ever has a move in this match.".to_owned()))?;
        // Each row is zeroed just before it is written, while it is in the cache.
        self.observations.resize((row + 1) * width, 0.0);
        env.observe(seat, &mut self.observations[row * width..]);
        let mask = &mut self.masks[row * env.action_names().len()..];
        env.legal(seat).iter().for_each(|&action| mask[action] = 1);
        self.seats[row] = seat.at() as i64;
        Ok(())
    }
}
