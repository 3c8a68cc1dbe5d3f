//! Why a seat, a setting or the start is refused in a lobby.

use garnet_core::{Message, reasons, words};

/// Why a lobby's people or terms are refused, or its match cannot start.
#[reasons]
#[derive(PartialEq, Eq)]
pub enum LobbyError {
    TooLateToJoin,
    Full,
    TooManySeats {
        most: usize,
    },
    GameTooSmall {
        game: Message,
        people: usize,
    },
    TooFewPlayers {
        missing: usize,
    },
    RematchBeforeTheEnd,
    #[say(words::Unknown::new("option", &key, known).into())]
    UnknownOption {
        key: String,
        known: Vec<&'static str>,
    },
    SecretWithoutHost {
        option: Message,
    },
    SecretWithPlayingHost,
    NeedsHostWithoutSeat,
    /// Shown in place of a reason that could quote a fixed secret.
    StillSettingUp,
    NoLadder,
    NoSuchRung {
        rungs: usize,
    },
    NotForPairing,
    /// The room's owner has blocked whoever asks. They are not told that.
    NotOpenToYou,
    /// The same, from the other of two people.
    NoRematch,
}
