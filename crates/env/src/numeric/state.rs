//! Saving an environment mid-move. Moves are kept in the script notation, which later releases go on reading.

use garnet_core::notation::{self, Arg, Phrase};
use garnet_core::{BySeat, Seat, Seats, Setup};
use garnet_match::{Catalogue, TextInput};
use serde::{Deserialize, Serialize};

use super::Env;
use crate::rota::Rota;
use crate::saved::{self, unreadable};
use crate::{Error, Terms};

#[derive(Serialize, Deserialize)]
pub(super) struct State {
    terms: Terms,
    is_parallel: bool,
    inputs: Vec<TextInput>,
    rota: Rota,
    called: Option<Seat>,
    /// The tokens so far of each agent that is acting.
    acting: Vec<(Seat, Vec<usize>)>,
    /// The moves that wait for their call. `None` lets the chance go by.
    held: Vec<(Seat, Option<String>)>,
    faults: BySeat<u32>,
}

impl Env {
    pub fn save(&self) -> String {
        saved::write(&self.state())
    }

    pub fn load(catalogue: &Catalogue, text: &str) -> Result<Self, Error> {
        Self::from_state(catalogue, saved::read(text)?)
    }

    pub(super) fn state(&self) -> State {
        let terms = &self.plan.terms;
        let whole = |seat: Seat| {
            let (verb, args) =
                (self.position.verbs()[self.drafts[seat].verb?], self.drafts[seat].args.clone());
            Some(Phrase { verb, args }.write(self.cast()))
        };
        State {
            terms: Terms { setup: Setup { seed: self.seed, ..terms.setup.clone() }, ..terms.clone() },
            is_parallel: self.plan.is_parallel,
            inputs: self.record.inputs(&self.position),
            rota: self.rota.clone(),
            called: self.called,
            acting: self.acting.iter().map(|seat| (seat, self.drafts[seat].taken.clone())).collect(),
            held: self.held.iter().map(|seat| (seat, whole(seat))).collect(),
            faults: self.faults.clone(),
        }
    }

    pub(super) fn from_state(catalogue: &Catalogue, state: State) -> Result<Self, Error> {
        let mut env = Self::dealt(catalogue, state.terms, state.is_parallel)?;
        let named = state.acting.iter().map(|acting| acting.0).chain(state.held.iter().map(|held| held.0));
        let size = env.cast().size();
        if state.faults.len() != size || named.chain(state.called).any(|seat| seat.at() >= size) {
            return Err(unreadable("it names a seat that the match does not have."));
        }
        for input in &state.inputs {
            match input {
                TextInput::Wait(length) => env.wait(*length),
                TextInput::Move(seat, text) if seat.at() < size => env.replay(*seat, text)?,
                _ => return Err(unreadable("it has an input that no agent makes.")),
            }
        }
        (env.rota, env.called, env.faults, env.phase) =
            (state.rota, state.called, state.faults, env.position.phase());
        for (seat, text) in state.held {
            if let Some((verb, args)) = text.map(|text| env.read(&text)).transpose()? {
                (env.drafts[seat].verb, env.drafts[seat].args) = (Some(verb), args);
            }
            env.held = env.held | Seats::one(seat);
        }
        for (seat, taken) in state.acting {
            env.respell(seat, &taken).ok_or_else(|| unreadable("a move under way is not legal."))?;
        }
        env.advance();
        Ok(env)
    }

    fn read(&self, text: &str) -> Result<(usize, Vec<Arg>), Error> {
        let verbs = self.position.verbs();
        let Phrase { verb, args } = notation::read(text, verbs, self.cast()).map_err(unreadable)?;
        Ok((self.position.number_of(verb).expect("it was read as one of these verbs"), args))
    }

    fn replay(&mut self, seat: Seat, text: &str) -> Result<(), Error> {
        let (verb, args) = self.read(text)?;
        let forms = &mut self.drafts[seat].forms;
        self.position.offer(seat, forms);
        if !forms.allows(verb, &args) {
            return Err(unreadable(format!("\"{text}\" is not legal.")));
        }
        self.play(seat, verb, &args).map_err(unreadable)
    }

    fn respell(&mut self, seat: Seat, taken: &[usize]) -> Option<()> {
        self.open_draft(seat);
        let draft = &mut self.drafts[seat];
        while let Some(token) = taken.get(draft.taken.len()) {
            draft.legal.contains(*token).then(|| draft.take(*token, &self.plan.alphabet))?;
        }
        (!draft.is_whole()).then(|| self.acting.insert(seat))
    }
}
