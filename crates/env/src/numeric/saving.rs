//! Saving an environment mid-move. Moves are kept in the script notation, which later releases go on reading.

use garnet_core::notation::{self, Arg, Phrase};
use garnet_core::{BySeat, Seat, Setup};
use garnet_match::{Catalogue, TextInput};
use serde::{Deserialize, Serialize};

use super::NumericEnv;
use crate::scheduler::TurnScheduler;
use crate::{EnvConfig, EnvError, LoadError, saved};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedNumericEnv {
    #[serde(rename = "terms")]
    config: EnvConfig,
    is_parallel: bool,
    inputs: Vec<TextInput>,
    #[serde(rename = "rota")]
    scheduler: TurnScheduler,
    called: Option<Seat>,
    /// The actions so far of each agent that is acting.
    acting: Vec<(Seat, Vec<usize>)>,
    /// The moves that wait for their call. `None` lets the chance go by.
    held: Vec<(Seat, Option<String>)>,
    faults: BySeat<u32>,
}

impl SavedNumericEnv {
    /// Refuses seats that a match of this size does not have, and moves under way that play never leaves behind.
    fn check_seats(&self, size: usize) -> Result<(), LoadError> {
        let acting = self.acting.iter().map(|&(seat, _)| seat);
        let held = self.held.iter().map(|&(seat, _)| seat);
        if self.faults.len() != size || acting.chain(held).chain(self.called).any(|seat| seat.at() >= size) {
            return Err(LoadError::NoSuchSeat);
        }
        // When agents take turns, a whole move is made at once and without a second check. So none can be held, and
        // only the seat that was called can have one under way.
        let only_called_acts = self.acting.iter().all(|&(seat, _)| Some(seat) == self.called);
        if !self.is_parallel && (!self.held.is_empty() || !only_called_acts) {
            return Err(LoadError::IllegalPartialMove);
        }
        Ok(())
    }
}

impl NumericEnv {
    pub fn save(&self) -> String {
        saved::write(&self.state())
    }

    pub fn load(catalogue: &Catalogue, text: &str) -> Result<Self, EnvError> {
        Self::from_state(catalogue, saved::read(text)?)
    }

    pub(super) fn state(&self) -> SavedNumericEnv {
        let config = &self.shared.config;
        let held_move = |seat: Seat| {
            let partial_move = &self.partial_moves[seat];
            Some(self.game.write_move(partial_move.verb?, partial_move.args.clone()))
        };
        SavedNumericEnv {
            config: EnvConfig { setup: Setup { seed: self.seed, ..config.setup.clone() }, ..config.clone() },
            is_parallel: self.shared.is_parallel,
            inputs: self.history.inputs(&self.game),
            scheduler: self.scheduler.clone(),
            called: self.called,
            acting: self.acting.iter().map(|seat| (seat, self.partial_moves[seat].taken.clone())).collect(),
            held: self.held.iter().map(|seat| (seat, held_move(seat))).collect(),
            faults: self.faults.clone(),
        }
    }

    pub(super) fn from_state(catalogue: &Catalogue, state: SavedNumericEnv) -> Result<Self, EnvError> {
        let mut env = Self::at_start(catalogue, state.config.clone(), state.is_parallel)?;
        let size = env.cast().size();
        state.check_seats(size)?;
        for input in &state.inputs {
            match input {
                TextInput::Wait(length) => env.wait(*length),
                TextInput::Move(seat, text) if seat.at() < size => env.replay(*seat, text)?,
                _ => return Err(LoadError::UnexpectedInput.into()),
            }
        }
        env.scheduler = state.scheduler;
        env.called = state.called;
        env.faults = state.faults;
        env.phase = env.game.phase();
        for (seat, text) in state.held {
            if let Some(text) = text {
                let (verb, args) = env.read_move(&text)?;
                env.partial_moves[seat].verb = Some(verb);
                env.partial_moves[seat].args = args;
            }
            env.held.insert(seat);
        }
        for (seat, taken) in state.acting {
            env.resume_move(seat, &taken)?;
        }
        env.advance();
        Ok(env)
    }

    fn read_move(&self, text: &str) -> Result<(usize, Vec<Arg>), LoadError> {
        let verbs = self.game.verbs();
        let Phrase { verb, args } =
            notation::read(text, verbs, self.cast()).map_err(LoadError::UnreadableMove)?;
        Ok((self.game.number_of(verb).expect("it was read as one of these verbs"), args))
    }

    fn replay(&mut self, seat: Seat, text: &str) -> Result<(), LoadError> {
        let (verb, args) = self.read_move(text)?;
        let legal_moves = &mut self.partial_moves[seat].legal_moves;
        self.game.offer(seat, legal_moves);
        if !legal_moves.allows(verb, &args) {
            return Err(LoadError::IllegalMove { typed: text.to_owned() });
        }
        self.play(seat, verb, &args).map_err(LoadError::Refused)
    }

    /// Takes again the actions of a move that was under way. `taken` includes the forced ones, which take themselves.
    fn resume_move(&mut self, seat: Seat, taken: &[usize]) -> Result<(), LoadError> {
        self.begin_move(seat);
        let partial_move = &mut self.partial_moves[seat];
        while let Some(&action) = taken.get(partial_move.taken.len()) {
            if !partial_move.legal.contains(action) {
                return Err(LoadError::IllegalPartialMove);
            }
            partial_move.take(action, &self.shared.action_space);
        }
        if partial_move.is_whole() {
            return Err(LoadError::IllegalPartialMove);
        }
        self.acting.insert(seat);
        Ok(())
    }
}
