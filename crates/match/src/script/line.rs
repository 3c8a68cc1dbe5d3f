//! One line below `---`, which holds one input.

use garnet_contest::{Ruling, TextInput};
use garnet_core::values::AtomKind;
use garnet_core::words::{self, fold, quote};
use garnet_core::{Cast, Message, Millis, Placing, Refusal, Seats, message, reasons};

/// The longest line, in bytes.
const LONGEST: usize = 2000;

/// Why a line of a script is not an input.
#[reasons]
pub enum LineError {
    #[say(message!("line-error-too-long", longest = LONGEST))]
    TooLong,
    BeginsWithTime,
    #[say(message!("line-error-not-an-input", typed = quote(&value)))]
    NotAnInput(String),
    #[say(value)]
    BadLength(Message),
    BadRuling,
}

/// Reads `NAME: MOVE`, `for NAME: MOVE`, `wait 10s` or `ruling …`.
pub fn read_line(text: &str, cast: &Cast) -> Result<TextInput, Refusal> {
    if text.len() > LONGEST {
        return Err(LineError::TooLong.into());
    }
    let mut unknown_seat = None;
    if let Some((name, action)) = text.split_once([':', '：']) {
        let action = action.trim().to_owned();
        match cast.find(name) {
            Ok(seat) => return Ok(TextInput::Move(seat, action)),
            Err(unknown) => unknown_seat = Some(unknown),
        }
        if let Some(Ok(seat)) = fold(name).strip_prefix("for ").map(|name| cast.find(name)) {
            return Ok(TextInput::Proxy(seat, action));
        }
    }
    if let Some((word, ruling)) = text.trim().split_once(char::is_whitespace)
        && fold(word) == "ruling"
    {
        return read_ruling(ruling, cast).map(TextInput::Ruling);
    }
    let folded = fold(text);
    if let Some(unknown) = unknown_seat {
        return Err(if begins_with_time(&folded) {
            LineError::BeginsWithTime.into()
        } else {
            unknown.into()
        });
    }
    match folded.strip_prefix("wait") {
        Some(length) => Ok(TextInput::Wait(read_length(length.trim())?)),
        None => Err(LineError::NotAnInput(text.to_owned()).into()),
    }
}

fn read_length(text: &str) -> Result<Millis, LineError> {
    text.parse().map_err(LineError::BadLength)
}

/// Whether a line's first colon is that of a time, such as 21:04.
fn begins_with_time(line: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    line.split_once(':').is_some_and(|(hour, rest)| hour.ends_with(is_digit) && rest.starts_with(is_digit))
}

fn read_ruling(text: &str, cast: &Cast) -> Result<Ruling<String>, Refusal> {
    let folded = fold(text);
    match folded.split_once(' ').unwrap_or((&folded, "")) {
        ("extend", length) => Ok(Ruling::Extend(read_length(length)?)),
        ("close", "") => Ok(Ruling::Close),
        ("garnets", rest) => {
            let (change, name) = rest.split_once(" for ").ok_or(LineError::BadRuling)?;
            Ok(Ruling::Garnets(cast.find(name)?, AtomKind::Number.read(change, cast)?))
        }
        _ if folded.starts_with("winners") => read_placing(&folded, cast).map(Ruling::Result),
        _ => Ok(Ruling::Call(words::tidy(text))),
    }
}

/// Reads `winners = NAMES, losers = NAMES`. It can be split at commas and equals signs, since no name has either.
fn read_placing(folded: &str, cast: &Cast) -> Result<Placing, Refusal> {
    let [_, winners, losers] = folded.split('=').collect::<Vec<_>>()[..] else {
        return Err(LineError::BadRuling.into());
    };
    let seats = |names: &str| {
        names
            .split(',')
            .filter(|name| !name.trim().is_empty())
            .map(|name| cast.find(name))
            .collect::<Result<Seats, _>>()
    };
    Ok(Placing {
        winners: seats(winners.trim_end().strip_suffix("losers").ok_or(LineError::BadRuling)?)?,
        losers: seats(losers)?,
    })
}

pub fn write_line(input: &TextInput, cast: &Cast) -> String {
    match input {
        TextInput::Move(seat, text) => format!("{}: {}", &cast[*seat], words::tidy(text)),
        TextInput::Proxy(seat, text) => format!("for {}: {}", &cast[*seat], words::tidy(text)),
        TextInput::Wait(length) => format!("wait {length}"),
        TextInput::Ruling(Ruling::Extend(length)) => format!("ruling extend {length}"),
        TextInput::Ruling(Ruling::Call(text)) => format!("ruling {text}"),
        TextInput::Ruling(Ruling::Result(Placing { winners, losers })) => {
            let names = |seats: &Seats| Vec::from_iter(seats.iter().map(|seat| &cast[seat])).join(", ");
            format!("ruling winners = {}, losers = {}", names(winners), names(losers))
        }
        TextInput::Ruling(Ruling::Close) => "ruling close".to_owned(),
        TextInput::Ruling(Ruling::Garnets(seat, change)) => {
            format!("ruling garnets {change:+} for {}", &cast[*seat])
        }
    }
}
