//! Why a line of chat is refused.

use garnet_core::{message, reasons};

use crate::limits::{LONGEST_LINE, MOST_LINES};

#[reasons]
#[derive(PartialEq, Eq)]
pub enum ChatError {
    #[say(message!("chat-error-bad-length", most = LONGEST_LINE))]
    BadLength,
    #[say(message!("chat-error-too-many-lines", most = MOST_LINES))]
    TooManyLines,
    Muted,
    NotTalk,
    NoActsThere,
    ChannelClosed,
    WhisperInLobby,
    WhisperToNobody,
    NoSharedChannel,
}
