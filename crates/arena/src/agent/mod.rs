//! The kinds of player: built-in bots, programs on standard streams, and chat models.

mod model;
mod process;
mod program;

use std::path::PathBuf;

pub(crate) use garnet_completions::TokenCount;
use garnet_env::text::{AgentTurn, HeardLine, TurnReply};
use garnet_match::{Bot, Scene};
use serde_json::{Value, json};

pub(crate) use self::model::{ChatModel, ModelUsage};
pub use self::process::exit_with_programs;
pub(crate) use self::program::Program;

/// One who is rated, or who takes a seat in a room.
pub struct ArenaEntrant {
    pub name: String,
    pub(crate) kind: EntrantKind,
}

pub(crate) enum EntrantKind {
    Bot(Bot),
    Program(Program),
    Model(ChatModel),
}

/// An outside agent in one seat of one match.
pub(crate) trait Agent: Send {
    /// `spend` gets the tokens of each request as it ends, even if no answer comes of it.
    fn reply(
        &mut self,
        turn: &AgentTurn,
        spend: &mut dyn FnMut(TokenCount),
    ) -> Result<AgentReply, AgentFailure>;

    /// Tells the agent the last of the news, and the final scene with every secret shown.
    fn finish(&mut self, _news: &[&HeardLine], _scene: &Scene) {}
}

pub(crate) struct AgentReply {
    pub(crate) reply: TurnReply,
    /// The whole text from which a model's reply was read.
    pub(crate) text: Option<String>,
}

pub(crate) enum AgentFailure {
    /// The agent loses this turn.
    Silent(String),
    /// The agent's set-up kept it from replying, as a cap on tokens can. A result would be no measure of its play, so this
    /// match is left for another run.
    SetUp(String),
    /// The agent cannot play at all, so its matches are left for another run.
    Retired(String),
}

impl AgentFailure {
    /// An agent stops after faults of its set-up in this many matches in a row, or in a live room in this many turns.
    pub(crate) const MOST_SET_UP_FAULTS: u32 = 3;
}

impl ArenaEntrant {
    /// A program that is run from the current folder.
    pub fn program(name: &str, command: Vec<String>) -> Self {
        let program =
            Program { command, folder: ".".into(), timeout: Program::TIMEOUT, hidden_variables: vec![] };
        Self { name: name.to_owned(), kind: EntrantKind::Program(program) }
    }

    pub fn bot(&self) -> Option<Bot> {
        if let EntrantKind::Bot(bot) = self.kind { Some(bot) } else { None }
    }

    /// What decides how the entrant plays. A result counts only while this stays the same.
    pub(crate) fn identity(&self) -> Value {
        match &self.kind {
            EntrantKind::Bot(bot) => json!(bot),
            EntrantKind::Program(program) => json!([self.name, program.command]),
            EntrantKind::Model(model) => json!([
                self.name,
                model.endpoint.url.to_string(),
                model.endpoint.model,
                model.endpoint.request
            ]),
        }
    }

    /// Starts the entrant's agent for one seat. A bot has none. A program's errors go to `log`, or else to ours.
    pub(crate) fn start_agent<'a>(
        &'a self,
        usage: &'a ModelUsage,
        log: Option<PathBuf>,
    ) -> Result<Option<Box<dyn Agent + 'a>>, String> {
        Ok(match &self.kind {
            EntrantKind::Bot(_) => None,
            EntrantKind::Program(program) => Some(Box::new(program.start(log)?)),
            EntrantKind::Model(model) => Some(Box::new(model.connect(usage)?)),
        })
    }
}
