//! Why a line of chat is refused.

use thiserror::Error;

use crate::limits::{LONGEST_LINE, MOST_LINES};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ChatError {
    #[error("A message has from 1 to {LONGEST_LINE} characters.")]
    BadLength,
    #[error("A seat can say at most {MOST_LINES} lines in a room.")]
    TooManyLines,
    #[error("A host has muted you. You can still write to the host.")]
    Muted,
    #[error("You cannot speak there now.")]
    ChannelClosed,
    #[error("Private rooms open once the match starts.")]
    WhisperInLobby,
    #[error("A private room needs someone else.")]
    WhisperToNobody,
    #[error("You cannot all talk together now.")]
    NoSharedChannel,
}
