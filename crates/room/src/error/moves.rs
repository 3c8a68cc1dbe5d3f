//! Why the room refuses a move before the match sees it.

use garnet_core::{Message, message, reasons};

use crate::limits::MOST_MOVES;

/// Why the room refuses a move before the referee sees it.
#[reasons]
#[derive(PartialEq, Eq)]
pub enum MoveError {
    Paused,
    NotBegun,
    PutOff {
        until: Message,
    },
    Late,
    #[say(message!("move-error-too-many-moves", most = MOST_MOVES))]
    TooManyMoves,
}
