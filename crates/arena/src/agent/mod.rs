//! Those who play: built-in bots, programs on standard streams, and chat models.

mod model;
mod process;
mod program;

use std::ops::AddAssign;
use std::path::PathBuf;

use garnet_core::{Bot, Scene};
use garnet_env::text::{Line, Reply, Turn};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub(crate) use self::model::{Account, Model};
pub use self::process::exit_with_programs;
pub(crate) use self::program::Program;

/// One who is rated, or who takes a seat in a room.
pub struct Entrant {
    pub name: String,
    pub(crate) kind: Kind,
}

pub(crate) enum Kind {
    Bot(Bot),
    Program(Program),
    Model(Model),
}

/// An outside agent in one seat of one match.
pub(crate) trait Agent: Send {
    /// `spend` gets the tokens of each request as it ends, even if no answer comes of it.
    fn reply(&mut self, turn: &Turn, spend: &mut dyn FnMut(Tokens)) -> Result<Answer, Failure>;

    /// Tells it the last of the news, and the final scene with every secret shown.
    fn finish(&mut self, _news: &[&Line], _scene: &Scene) {}
}

pub(crate) struct Answer {
    pub(crate) reply: Reply,
    /// A model's whole text.
    pub(crate) text: Option<String>,
}

pub(crate) enum Failure {
    /// It loses this turn.
    Silent(String),
    /// Its set-up kept it from replying, as a cap on tokens can. A result would be no measure of its play, so this
    /// match is left for another run.
    SetUp(String),
    /// It cannot play at all, so its matches are left for another run.
    Retired(String),
}

impl Failure {
    /// An agent stops after faults of its set-up in this many matches running, or in a live room this many turns.
    pub(crate) const MOST_OF_SET_UP: u32 = 3;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tokens {
    pub prompt: u64,
    /// With any reasoning.
    pub completion: u64,
}

impl Tokens {
    pub fn total(self) -> u64 {
        self.prompt.saturating_add(self.completion)
    }
}

impl AddAssign for Tokens {
    fn add_assign(&mut self, other: Self) {
        self.prompt = self.prompt.saturating_add(other.prompt);
        self.completion = self.completion.saturating_add(other.completion);
    }
}

impl Entrant {
    /// A program that is run from the current folder.
    pub fn program(name: &str, command: Vec<String>) -> Self {
        let program = Program { command, folder: ".".into(), timeout: Program::TIMEOUT, hidden: vec![] };
        Self { name: name.to_owned(), kind: Kind::Program(program) }
    }

    pub fn bot(&self) -> Option<Bot> {
        if let Kind::Bot(bot) = self.kind { Some(bot) } else { None }
    }

    /// What decides how it plays. A result counts only while this stays the same.
    pub(crate) fn identity(&self) -> Value {
        match &self.kind {
            Kind::Bot(bot) => json!(bot),
            Kind::Program(program) => json!([self.name, program.command]),
            Kind::Model(model) => json!([self.name, model.url.to_string(), model.name, model.request]),
        }
    }

    /// Its agent for one seat, unless it is a bot. A program's errors go to `log`, or else to ours.
    pub(crate) fn seat<'a>(
        &'a self,
        account: &'a Account,
        log: Option<PathBuf>,
    ) -> Result<Option<Box<dyn Agent + 'a>>, String> {
        Ok(match &self.kind {
            Kind::Bot(_) => None,
            Kind::Program(program) => Some(Box::new(program.start(log)?)),
            Kind::Model(model) => Some(Box::new(model.connect(account)?)),
        })
    }
}
