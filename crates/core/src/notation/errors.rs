//! Why a typed move cannot be read, or cannot be made now.

use thiserror::Error;

use super::verb::Verb;
use crate::cast::UnknownSeat;
use crate::refusal::Reason;
use crate::words::{Unknown, list, quote};

/// The longest move, in characters.
pub const LONGEST_MOVE: usize = 300;

/// Why some text is not a move.
#[derive(Clone, Debug, Error)]
pub enum ReadError {
    #[error("A move has at most {LONGEST_MOVE} characters.")]
    TooLong,
    #[error("The move is missing.")]
    Empty,
    #[error(transparent)]
    UnknownVerb(Unknown),
    #[error("{cause} Write it as \"{}\".", verb.usage)]
    Malformed { cause: SlotError, verb: &'static Verb },
}

/// Where a move's words stop fitting its verb.
#[derive(Clone, Debug, Error)]
pub enum SlotError {
    #[error("{} is one word too many.", quote(.0))]
    ExtraWord(String),
    #[error("{0} is missing.")]
    MissingSlot(&'static str),
    #[error("\"{0}\" is missing.")]
    MissingKeyword(&'static str),
    #[error("Expected \"{expected}\", not {}.", quote(typed))]
    WrongKeyword { expected: &'static str, typed: String },
    #[error(transparent)]
    Value(#[from] ValueError),
}

/// Why a word is not a value of the kind that was wanted.
#[derive(Clone, Debug, Error)]
pub enum ValueError {
    #[error("{} is not a whole number.", quote(.0))]
    NotANumber(String),
    #[error("{} is too large.", quote(.0))]
    TooLarge(String),
    #[error("{0} is out of range.")]
    OutOfRange(i32),
    #[error("{} is not four {}.", quote(typed), if *base > 10 { "letters or digits" } else { "digits" })]
    NotACode { typed: String, base: u32 },
    #[error(transparent)]
    UnknownSeat(#[from] UnknownSeat),
    #[error(transparent)]
    UnknownWord(Unknown),
}

/// Why a move is not among those that a prompt offers.
#[derive(Clone, Debug, Error)]
pub enum NotOffered {
    /// `choices` is what the slot could hold, in words.
    #[error("In \"{}\", {slot} must be {choices}.", verb.usage)]
    Value { verb: &'static Verb, slot: &'static str, choices: String },
    #[error("You cannot use \"{}\" now. You can {}.", verb.name(), list(open, "or"))]
    Verb { verb: &'static Verb, open: Vec<&'static str> },
    #[error("You cannot use \"{}\" now.", .0.name())]
    Nothing(&'static Verb),
}

impl Reason for ReadError {}
impl Reason for ValueError {}
impl Reason for NotOffered {}
