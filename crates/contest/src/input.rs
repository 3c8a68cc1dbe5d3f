//! Anything that changes a match, typed and as text.

use std::convert::Infallible;

use garnet_core::log::Mover;
use garnet_core::{Cast, Millis, Seat};
use garnet_referee::Ruling;
use serde::{Deserialize, Serialize};

use crate::command::Command;

/// Anything that changes a match.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Command { seat: Seat, mover: Mover, command: Command },
    Wait(Millis),
    Ruling(Ruling),
}

/// An input as scripts and rooms store it. Its meaning depends on the game that is on, so it is read just before it
/// is applied.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TextInput {
    Move(Seat, String),
    /// A move that a bot makes for someone who is away or has quit.
    Proxy(Seat, String),
    Wait(Millis),
    Ruling(Ruling<String>),
}

impl Input {
    /// A command from the person or the bot whose seat it is.
    pub fn by(seat: Seat, command: Command) -> Self {
        Self::Command { seat, mover: Mover::Player, command }
    }

    /// A command that a bot or a standing order gives for a person.
    pub fn on_behalf_of(seat: Seat, command: Command) -> Self {
        Self::Command { seat, mover: Mover::StandIn, command }
    }

    pub fn to_text(&self, cast: &Cast) -> TextInput {
        match self {
            Self::Command { seat, mover: Mover::Player, command } => {
                TextInput::Move(*seat, command.write(cast))
            }
            Self::Command { seat, mover: Mover::StandIn, command } => {
                TextInput::Proxy(*seat, command.write(cast))
            }
            Self::Wait(length) => TextInput::Wait(*length),
            Self::Ruling(ruling) => {
                let Ok(ruling) = ruling.convert(|action| Ok::<_, Infallible>(action.write(cast)));
                TextInput::Ruling(ruling)
            }
        }
    }
}
