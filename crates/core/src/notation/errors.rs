//! Why a typed move cannot be read, or cannot be made now.

use super::verb::Verb;
use crate::cast::UnknownSeat;
use crate::words::{Unknown, quote};
use crate::{Message, message, reasons};

/// The longest move, in characters.
pub const LONGEST_MOVE: usize = 300;

/// Why some text is not a move.
#[reasons]
pub enum ReadError {
    #[say(message!("read-error-too-long", longest = LONGEST_MOVE))]
    TooLong,
    Empty,
    #[say(value.message())]
    UnknownVerb(Unknown),
    #[say(message!("read-error-malformed", cause = cause.message(), usage = verb.usage))]
    Malformed {
        cause: SlotError,
        verb: &'static Verb,
    },
}

/// Where a move's words stop fitting its verb.
#[reasons]
pub enum SlotError {
    #[say(message!("slot-error-extra-word", typed = quote(&value)))]
    ExtraWord(String),
    MissingSlot(&'static str),
    MissingKeyword(&'static str),
    #[say(message!("slot-error-wrong-keyword", expected, typed = quote(&typed)))]
    WrongKeyword {
        expected: &'static str,
        typed: String,
    },
    Value(#[from] ValueError),
}

/// Why a word is not a value of the kind that was wanted.
#[reasons]
pub enum ValueError {
    #[say(message!("value-error-not-a-number", typed = quote(&value)))]
    NotANumber(String),
    #[say(message!("value-error-too-large", typed = quote(&value)))]
    TooLarge(String),
    OutOfRange(i32),
    #[say(message!("value-error-not-a-code", typed = quote(&typed), has_letters = base > 10))]
    NotACode {
        typed: String,
        base: u32,
    },
    UnknownSeat(#[from] UnknownSeat),
    #[say(value.message())]
    UnknownWord(Unknown),
}

/// Why a move is not among those that a prompt offers.
#[reasons]
pub enum NotOffered {
    /// `choices` is what the slot could hold, in words.
    #[say(message!("not-offered-value", usage = verb.usage, slot, choices))]
    Value { verb: &'static Verb, slot: &'static str, choices: Message },
    #[say(message!("not-offered-verb", verb = verb.name(), open = Message::any_of(open)))]
    Verb { verb: &'static Verb, open: Vec<&'static str> },
    #[say(message!("not-offered-nothing", verb = value.name()))]
    Nothing(&'static Verb),
}
