//! Why a file cannot be imported.

use thiserror::Error;

use crate::limits::{
    LARGEST_FILE, LARGEST_VALUE, MOST_IMPORTED_LINES, MOST_INPUTS, MOST_NESTED_VALUES, MOST_SEGMENTS,
};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ImportError {
    #[error("This is not a file that Garnet exported, or it has been damaged.")]
    Unreadable,
    #[error("This file is from a newer Garnet. Upgrade this server to open it.")]
    NewerVersion,
    #[error("This file has been edited since it was exported. Import the file as Garnet wrote it.")]
    WrongDigest,
    #[error("This file has been edited or damaged: its {0} cannot be right.")]
    Damaged(DamagedPart),
    #[error("An exported room is at most {} GiB unpacked.", LARGEST_FILE >> 30)]
    FileTooLarge,
    #[error(
        "A scene, checkpoint or script in an exported room has at most {} MiB and {MOST_NESTED_VALUES} values.",
        LARGEST_VALUE >> 20
    )]
    ValueTooLarge,
    #[error("An exported room has at most {} MiB for its {}.", .0.mib(), .0)]
    OverLimit(SizeLimit),
    #[error("An exported room has at most {MOST_INPUTS} moves and waits.")]
    TooManyInputs,
    #[error("An exported room has at most {MOST_SEGMENTS} checkpoints.")]
    TooManySegments,
    #[error("An exported room has at most {MOST_IMPORTED_LINES} lines of chat.")]
    TooManyLines,
}

/// A part of a file that no room could have written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum DamagedPart {
    #[error("set-up")]
    Setup,
    #[error("cast")]
    Cast,
    #[error("hosts")]
    Hosts,
    #[error("corrections")]
    Corrections,
    #[error("moves")]
    Moves,
    /// The input with this number, from 1. The match's own refusal is left out, since it could give a secret away.
    #[error("input {0}")]
    Input(usize),
    #[error("checkpoint")]
    Checkpoint,
    #[error("events")]
    Events,
    #[error("chat")]
    Chat,
    #[error("result")]
    Result,
    #[error("ledger")]
    Ledger,
    #[error("replay")]
    Replay,
}

/// A limit on how much JSON of one kind a file can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SizeLimit {
    /// On what a room holds in memory while it is in play.
    #[error("moves and events")]
    Play,
    /// On what a room holds in memory once it is over.
    #[error("final record")]
    Archive,
    #[error("replay")]
    Replay,
}

impl SizeLimit {
    pub(crate) fn mib(self) -> usize {
        match self {
            Self::Play | Self::Archive => 64,
            Self::Replay => 128,
        }
    }
}
