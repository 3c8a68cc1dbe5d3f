//! Why a seat, a setting or the start is refused in a lobby.

use garnet_core::words::{self, count};
use thiserror::Error;

/// Why a lobby's people or terms are refused, or its match cannot start.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LobbyError {
    #[error("The match has already started. You can watch it.")]
    TooLateToJoin,
    #[error("Every seat is taken.")]
    Full,
    #[error("This game has {} at most.", count(.most, "seat"))]
    TooManySeats { most: usize },
    #[error("{game} has too few seats for {people} people.")]
    GameTooSmall { game: String, people: usize },
    #[error("Waiting for {}.", count(.missing, "more player"))]
    TooFewPlayers { missing: usize },
    #[error("Finish this match first.")]
    RematchBeforeTheEnd,
    #[error("{}", words::Unknown::new("option", .key, .known))]
    UnknownOption { key: String, known: Vec<&'static str> },
    #[error("A room without a host does not take \"{key}\", which fixes a secret.")]
    SecretWithoutHost { key: String },
    #[error("A secret has been fixed, so no host can play.")]
    SecretWithPlayingHost,
    #[error("A game of your own, or a real token, needs a host who does not play.")]
    NeedsHostWithoutSeat,
    /// Shown in place of a reason that could quote a fixed secret.
    #[error("The hosts are still setting up.")]
    StillSettingUp,
}
