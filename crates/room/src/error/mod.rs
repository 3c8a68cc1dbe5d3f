//! Why a room refuses something. Each area of the room has an enum of its own reasons.

mod chat;
mod coach;
mod host;
mod import;
mod lobby;
mod moves;

use garnet_core::{Millis, Reason, Refusal, SetupError, words};
use thiserror::Error;

pub use self::chat::ChatError;
pub use self::coach::CoachError;
pub use self::host::HostError;
pub use self::import::{DamagedPart, ImportError, SizeLimit};
pub use self::lobby::LobbyError;
pub use self::moves::MoveError;
use crate::limits::LONGEST_ID;
use crate::{CalendarError, CastListError};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum RoomError {
    #[error("This token holds no seat in this room.")]
    UnknownToken,
    #[error("That needs a seat.")]
    NeedsSeat,
    #[error("Only a host can do that.")]
    NeedsHost,
    #[error("Only the room's owner or a host can do that.")]
    NeedsOwner,
    #[error("An id has from 1 to {LONGEST_ID} bytes.")]
    BadRequestId,
    #[error("{}", words::Unknown::new("player", .name, .known))]
    UnknownPlayer { name: String, known: Vec<String> },
    /// In the words of [`garnet_core::check_name`].
    #[error("{0}")]
    BadName(String),
    #[error("A Discord user ID has 17 to 20 digits. It is not your user name.")]
    BadDiscordId,

    #[error("The match has not started.")]
    NotStarted,
    #[error("The match has already started.")]
    AlreadyStarted,
    #[error("The match is over.")]
    Finished,
    #[error("There is no record before the start.")]
    NothingToReport,
    #[error("This room has no file of its own.")]
    NoSeasonFile,

    #[error("{winner} was {margin} quicker, allowing for both connections. {cause}")]
    LostRace { winner: String, margin: Millis, cause: Box<RoomError> },
    /// Someone in a cast list cannot be seated.
    #[error("Line {line}: {cause}")]
    InCastList { line: usize, cause: Box<RoomError> },

    #[error("Some stored moves are missing.")]
    StoredInputsMissing,
    /// The match's own refusal is left out, since it could give a secret away.
    #[error("A stored move is no longer legal: input {number}.")]
    StoredInputRefused { number: usize },

    #[error(transparent)]
    Calendar(#[from] CalendarError),
    #[error(transparent)]
    CastList(#[from] CastListError),
    #[error(transparent)]
    Chat(#[from] ChatError),
    #[error(transparent)]
    Coach(#[from] CoachError),
    #[error(transparent)]
    Host(#[from] HostError),
    #[error(transparent)]
    Import(#[from] ImportError),
    #[error(transparent)]
    Lobby(#[from] LobbyError),
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The match itself has refused an input.
    #[error(transparent)]
    Referee(#[from] Refusal),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Reason for RoomError {}
