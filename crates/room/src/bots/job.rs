//! A bot's thinking, which leaves the room as a job and comes back as a reply.

use std::panic::{AssertUnwindSafe, catch_unwind};

use garnet_core::{Chance, Seat};
use garnet_match::{Bot, BotTask, Command};

/// A bot's thinking, to be run away from the threads that serve people.
pub struct BotJob {
    pub(crate) seat: Seat,
    /// The id of the prompt that the bot is answering.
    pub(crate) step: u32,
    pub(crate) bot: Bot,
    pub(crate) task: BotTask,
    pub(crate) chance: Chance,
}

/// What a bot came up with.
pub struct BotReply {
    pub(crate) seat: Seat,
    /// The id of the prompt that the bot is answering.
    pub(crate) step: u32,
    /// The move, or `None` to wait.
    pub(crate) command: Option<Command>,
}

impl BotJob {
    /// Whether the thinking can take a noticeable part of a second.
    pub fn is_long(&self) -> bool {
        self.bot == Bot::Genius
    }

    /// A bot that panics has no move, and the random bot soon takes its place.
    pub fn run(self) -> BotReply {
        let Self { seat, step, task, mut chance, .. } = self;
        let command = catch_unwind(AssertUnwindSafe(|| task(&mut chance))).unwrap_or(None);
        BotReply { seat, step, command }
    }
}
