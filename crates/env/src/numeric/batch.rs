//! Many matches of one game, stepped together. Each starts again as soon as it ends.

use garnet_core::{Chance, Seat, Seed};
use garnet_match::Catalogue;
use serde::{Deserialize, Serialize};

use super::NumericEnv;
use super::saving::SavedNumericEnv;
use crate::{EnvConfig, EnvError, LoadError, saved};

#[derive(Clone)]
pub struct BatchEnv {
    envs: Vec<NumericEnv>,
    row_lengths: RowLengths,
    /// The seed of the next [`Self::sample`].
    draws: Seed,
}

/// The lengths of a match's rows.
#[derive(Clone, Copy, PartialEq)]
struct RowLengths {
    numbers: usize,
    actions: usize,
    seats: usize,
}

/// What each match's acting agent is shown, in rows.
#[derive(Clone, Debug, PartialEq)]
pub struct BatchOutput {
    pub observations: Vec<f32>,
    pub masks: Vec<i8>,
    pub seats: Vec<i64>,
    /// Every seat's reward in each match that the last step ended. That row's observation, mask and seat are already
    /// those of the next match.
    pub rewards: Vec<f32>,
    pub ended: Vec<bool>,
}

#[derive(Serialize, Deserialize)]
struct SavedBatch {
    envs: Vec<SavedNumericEnv>,
    draws: Seed,
}

impl RowLengths {
    fn of(env: &NumericEnv) -> Self {
        Self { numbers: env.width(), actions: env.action_names().len(), seats: env.cast().size() }
    }
}

impl BatchEnv {
    pub const LARGEST: usize = 65_536;

    pub fn new(catalogue: &Catalogue, config: EnvConfig, size: usize) -> Result<Self, EnvError> {
        if !(1..=Self::LARGEST).contains(&size) {
            return Err(EnvError::BatchSize { size, largest: Self::LARGEST });
        }
        let seed = config.setup.seed;
        let env = NumericEnv::new(catalogue, config, false)?;
        let mut batch = Self { row_lengths: RowLengths::of(&env), envs: vec![env; size], draws: seed };
        batch.reset(Some(seed))?;
        Ok(batch)
    }

    pub fn envs(&self) -> &[NumericEnv] {
        &self.envs
    }

    pub fn reset(&mut self, seed: Option<Seed>) -> Result<BatchOutput, EnvError> {
        if let Some(seed) = seed {
            self.draws = seed.derive("draws");
        }
        self.change_each(|row, env| env.reset(seed.map(|seed| seed.derive(&format!("env {row}")))), false)
    }

    /// Takes one action in each match.
    pub fn step(&mut self, actions: &[i64]) -> Result<BatchOutput, EnvError> {
        if actions.len() != self.envs.len() {
            return Err(EnvError::ActionCount { expected: self.envs.len(), given: actions.len() });
        }
        for &action in actions {
            self.envs[0].check(action)?;
        }
        self.change_each(|row, env| env.step(acting(env), actions[row] as usize), true)
    }

    /// A legal action for each match, each as likely.
    pub fn sample(&mut self) -> Vec<i64> {
        self.draws = self.draws.derive("next");
        let chance = &mut Chance::new(self.draws);
        let draw = |env: &NumericEnv| {
            let legal = env.legal(acting(env));
            let place = chance.below(legal.len()) as usize;
            legal.iter().nth(place).expect("every seat has a legal action") as i64
        };
        self.envs.iter().map(draw).collect()
    }

    /// Changes every match, and starts again any that has ended. If `is_paid`, the output reports those endings.
    fn change_each(
        &mut self,
        change: impl Fn(usize, &mut NumericEnv),
        is_paid: bool,
    ) -> Result<BatchOutput, EnvError> {
        let rows = self.envs.len();
        let RowLengths { numbers, actions, seats } = self.row_lengths;
        let mut output = BatchOutput {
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
                    for seat in Seat::range(seats) {
                        output.rewards[row * seats + seat.at()] = env.reward(seat);
                    }
                    output.ended[row] = true;
                }
                start_again(env)?;
            }
            // Each row is zeroed just before it is written, while it is in the cache.
            output.observations.resize((row + 1) * numbers, 0.0);
            env.observe(acting(env), &mut output.observations[row * numbers..]);
            env.legal(acting(env)).mask(&mut output.masks[row * actions..][..actions]);
            output.seats[row] = acting(env).at() as i64;
        }
        Ok(output)
    }

    pub fn save(&self) -> String {
        saved::write(&SavedBatch {
            envs: self.envs.iter().map(NumericEnv::state).collect(),
            draws: self.draws,
        })
    }

    pub fn load(catalogue: &Catalogue, text: &str) -> Result<Self, EnvError> {
        let SavedBatch { envs, draws } = saved::read(text)?;
        let envs: Vec<NumericEnv> = envs
            .into_iter()
            .map(|state| NumericEnv::from_state(catalogue, state))
            .collect::<Result<_, _>>()?;
        match envs.first().map(RowLengths::of) {
            Some(row_lengths) if envs.iter().all(|env| RowLengths::of(env) == row_lengths) => {
                Ok(Self { envs, row_lengths, draws })
            }
            _ => Err(LoadError::MixedGames.into()),
        }
    }
}

/// The agent that is to act. A match can be left with none by a failed step or a saved state, and then the action for
/// the first seat is ignored.
#[inline]
fn acting(env: &NumericEnv) -> Seat {
    env.acting().first().unwrap_or(Seat::FIRST)
}

/// Starts new matches until one asks an agent to act, since a match can end before any is asked.
fn start_again(env: &mut NumericEnv) -> Result<(), EnvError> {
    const MOST_TRIES: usize = 1000;
    for _ in 0..MOST_TRIES {
        env.reset(None);
        if !env.acting().is_empty() {
            return Ok(());
        }
    }
    Err(EnvError::AgentsNeverMove)
}
