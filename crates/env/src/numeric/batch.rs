//! Many matches of one game, stepped together. Each starts again as soon as it ends.

use garnet_core::{Chance, Seat, Seed};
use garnet_match::Catalogue;
use serde::{Deserialize, Serialize};

use super::Env;
use super::state::State;
use crate::{Error, Terms, saved};

#[derive(Clone)]
pub struct Batch {
    envs: Vec<Env>,
    shape: Shape,
    /// The source of the next [`Self::sample`].
    draws: Seed,
}

/// The lengths of a match's rows.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    numbers: usize,
    actions: usize,
    seats: usize,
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

#[derive(Serialize, Deserialize)]
struct Saved {
    envs: Vec<State>,
    draws: Seed,
}

impl Shape {
    fn of(env: &Env) -> Self {
        Self { numbers: env.width(), actions: env.action_names().len(), seats: env.cast().size() }
    }
}

impl Batch {
    pub const LARGEST: usize = 65_536;

    pub fn new(catalogue: &Catalogue, terms: Terms, size: usize) -> Result<Self, Error> {
        if !(1..=Self::LARGEST).contains(&size) {
            return Err(Error::Misuse(format!("A batch has 1 to {} matches, not {size}.", Self::LARGEST)));
        }
        let (seed, env) = (terms.setup.seed, Env::new(catalogue, terms, false)?);
        let mut batch = Self { shape: Shape::of(&env), envs: vec![env; size], draws: seed };
        batch.reset(Some(seed))?;
        Ok(batch)
    }

    pub fn envs(&self) -> &[Env] {
        &self.envs
    }

    pub fn reset(&mut self, seed: Option<Seed>) -> Result<Frame, Error> {
        self.draws = seed.map_or(self.draws, |seed| seed.derive("draws"));
        self.each(|row, env| env.reset(seed.map(|seed| seed.derive(&format!("env {row}")))), false)
    }

    /// Takes one action in each match.
    pub fn step(&mut self, actions: &[i64]) -> Result<Frame, Error> {
        if actions.len() != self.envs.len() {
            return Err(Error::Misuse(format!("Give {} actions, not {}.", self.envs.len(), actions.len())));
        }
        actions.iter().try_for_each(|&action| self.envs[0].check(action).map(drop))?;
        self.each(|row, env| env.step(acting(env), actions[row] as usize), true)
    }

    /// A legal action for each match, each as likely.
    pub fn sample(&mut self) -> Vec<i64> {
        self.draws = self.draws.derive("next");
        let chance = &mut Chance::new(self.draws);
        let draw = |env: &Env| {
            let legal = env.legal(acting(env));
            legal.iter().nth(chance.below(legal.len()) as usize).unwrap_or(0) as i64
        };
        self.envs.iter().map(draw).collect()
    }

    /// Changes every match, and shows them all.
    fn each(&mut self, change: impl Fn(usize, &mut Env), is_paid: bool) -> Result<Frame, Error> {
        let (rows, Shape { numbers, actions, seats }) = (self.envs.len(), self.shape);
        let mut frame = Frame {
            observations: Vec::with_capacity(rows * numbers),
            masks: vec![0; rows * actions],
            seats: vec![0; rows],
            rewards: vec![0.0; rows * seats],
            ended: vec![false; rows],
        };
        for (row, env) in self.envs.iter_mut().enumerate() {
            change(row, env);
            if env.acting().is_empty() {
                if is_paid {
                    Seat::range(seats)
                        .for_each(|seat| frame.rewards[row * seats + seat.at()] = env.reward(seat));
                    frame.ended[row] = true;
                }
                start_again(env)?;
            }
            // Each row is zeroed just before it is written, while it is in the cache.
            frame.observations.resize((row + 1) * numbers, 0.0);
            env.observe(acting(env), &mut frame.observations[row * numbers..]);
            env.legal(acting(env)).mask(&mut frame.masks[row * actions..][..actions]);
            frame.seats[row] = acting(env).at() as i64;
        }
        Ok(frame)
    }

    pub fn save(&self) -> String {
        saved::write(&Saved { envs: self.envs.iter().map(Env::state).collect(), draws: self.draws })
    }

    pub fn load(catalogue: &Catalogue, text: &str) -> Result<Self, Error> {
        let Saved { envs, draws } = saved::read(text)?;
        let envs: Vec<Env> =
            envs.into_iter().map(|state| Env::from_state(catalogue, state)).collect::<Result<_, _>>()?;
        match envs.first().map(Shape::of) {
            Some(shape) if envs.iter().all(|env| Shape::of(env) == shape) => Ok(Self { envs, shape, draws }),
            _ => Err(saved::unreadable("its matches are not of one game.")),
        }
    }
}

#[inline]
fn acting(env: &Env) -> Seat {
    env.acting().first().unwrap_or(Seat::FIRST)
}

/// A match can end before any agent is asked. After a thousand such in a row, none ever will be.
fn start_again(env: &mut Env) -> Result<(), Error> {
    let is_under_way = (0..1000).any(|_| {
        env.reset(None);
        !env.acting().is_empty()
    });
    is_under_way
        .then_some(())
        .ok_or_else(|| Error::Misuse("No agent ever has a move in this match.".to_owned()))
}
