//! Why a file cannot be imported.

use garnet_core::{message, reasons};

use crate::limits::{
    LARGEST_FILE, LARGEST_VALUE, MOST_IMPORTED_LINES, MOST_INPUTS, MOST_NESTED_VALUES, MOST_SEGMENTS,
};

#[reasons]
#[derive(PartialEq, Eq)]
pub enum ImportError {
    Unreadable,
    NewerVersion,
    WrongDigest,
    #[say(message!("import-error-damaged", part = value.message()))]
    Damaged(DamagedPart),
    #[say(message!("import-error-file-too-large", gib = LARGEST_FILE >> 30))]
    FileTooLarge,
    #[say(message!("import-error-value-too-large", mib = LARGEST_VALUE >> 20, values = MOST_NESTED_VALUES))]
    ValueTooLarge,
    #[say(message!("import-error-over-limit", mib = value.mib(), part = value.message()))]
    OverLimit(SizeLimit),
    #[say(message!("import-error-too-many-inputs", most = MOST_INPUTS))]
    TooManyInputs,
    #[say(message!("import-error-too-many-segments", most = MOST_SEGMENTS))]
    TooManySegments,
    #[say(message!("import-error-too-many-lines", most = MOST_IMPORTED_LINES))]
    TooManyLines,
}

/// A part of a file that no room could have written.
#[reasons]
#[derive(Copy, PartialEq, Eq)]
pub enum DamagedPart {
    Setup,
    Cast,
    Hosts,
    Corrections,
    Moves,
    /// The input with this number, from 1. The match's own refusal is left out, since it could give a secret away.
    Input(usize),
    Checkpoint,
    Events,
    Chat,
    Result,
    Ledger,
    Replay,
}

/// A limit on how much JSON of one kind a file can have.
#[reasons]
#[derive(Copy, PartialEq, Eq)]
pub enum SizeLimit {
    /// On what a room holds in memory while it is in play.
    Play,
    /// On what a room holds in memory once it is over.
    Archive,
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
