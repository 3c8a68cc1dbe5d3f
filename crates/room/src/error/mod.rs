//! Why a room refuses something. Each area of the room has an enum of its own reasons.

mod chat;
mod coach;
mod host;
mod import;
mod lobby;
mod moves;

use garnet_core::{Message, Millis, Refusal, SetupError, message, reasons, words};

pub use self::chat::ChatError;
pub use self::coach::CoachError;
pub use self::host::HostError;
pub use self::import::{DamagedPart, ImportError, SizeLimit};
pub use self::lobby::LobbyError;
pub use self::moves::MoveError;
use crate::limits::LONGEST_ID;
use crate::{CalendarError, CastListError};

#[reasons]
#[derive(PartialEq, Eq)]
pub enum RoomError {
    UnknownToken,
    NeedsSeat,
    NeedsHost,
    NeedsOwner,
    #[say(message!("room-error-bad-request-id", most = LONGEST_ID))]
    BadRequestId,
    #[say(words::Unknown::new("player", &name, known).into())]
    UnknownPlayer {
        name: String,
        known: Vec<String>,
    },
    /// In the words of [`garnet_core::check_name`].
    #[say(value)]
    BadName(Message),
    BadDiscordId,
    UnknownPortrait {
        known: String,
    },
    PortraitTaken,
    NotAnotherPerson,
    CannotRemoveRival,
    BlockWithHosts,

    NotStarted,
    AlreadyStarted,
    Finished,
    NothingToReport,
    NoSeasonFile,

    #[say(message!("room-error-lost-race", winner = Message::person(winner), margin, cause = cause.message()))]
    LostRace {
        winner: String,
        margin: Millis,
        cause: Box<RoomError>,
    },
    /// Someone in a cast list cannot be seated.
    #[say(message!("room-error-in-cast-list", line, cause = cause.message()))]
    InCastList {
        line: usize,
        cause: Box<RoomError>,
    },

    StoredInputsMissing,
    /// The match's own refusal is left out, since it could give a secret away.
    StoredInputRefused {
        number: usize,
    },

    Calendar(#[from] CalendarError),
    CastList(#[from] CastListError),
    Chat(#[from] ChatError),
    Coach(#[from] CoachError),
    Host(#[from] HostError),
    Import(#[from] ImportError),
    Lobby(#[from] LobbyError),
    Move(#[from] MoveError),
    /// The match itself has refused an input.
    Referee(#[from] Refusal),
    Setup(#[from] SetupError),
}
