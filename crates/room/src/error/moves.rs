//! Why the room refuses a move before the match sees it.

use thiserror::Error;

use crate::limits::MOST_MOVES;

/// Why the room refuses a move before the referee sees it.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    #[error("The host has paused the game.")]
    Paused,
    #[error("The match begins once everyone has sent \"begin\".")]
    NotBegun,
    #[error("The match has been put off until {until}.")]
    PutOff { until: String },
    #[error("That came too late: the match has moved on.")]
    Late,
    #[error("A seat can make at most {MOST_MOVES} moves in a match.")]
    TooManyMoves,
}
