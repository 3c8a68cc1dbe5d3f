use crate::notation::Kind;
use crate::words::{self, fold};
use crate::{Cast, Placing, Refusal, Ruling, Seats, TextInput};

/// The longest line, in bytes.
const LONGEST: usize = 2000;

pub(crate) const RULINGS: &str = "A ruling is \"ruling extend 30s\", \"ruling close\", \"ruling garnets -2 for NAME\" or \
     \"ruling winners = NAMES, losers = NAMES\".";

/// Reads `NAME: MOVE`, `for NAME: MOVE`, `wait 10s` or `ruling …`.
pub fn read_line(text: &str, cast: &Cast) -> Result<TextInput, Refusal> {
    if text.len() > LONGEST {
        return Err(format!("A line has at most {LONGEST} bytes.").into());
    }
    let folded = fold(text);
    let action = text.split_once([':', '：']).map(|(name, action)| (cast.find(name), action));
    let ruling = text.trim().split_once(char::is_whitespace).filter(|(word, _)| fold(word) == "ruling");
    let proxy = text
        .split_once([':', '：'])
        .and_then(|(name, action)| Some((cast.find(fold(name).strip_prefix("for ")?).ok()?, action)));
    if let (Some((seat, action)), Some((Err(_), _))) = (proxy, &action) {
        return Ok(TextInput::Proxy(seat, action.trim().to_owned()));
    }
    match (action, ruling, folded.strip_prefix("wait")) {
        (Some((Ok(seat), action)), ..) => Ok(TextInput::Move(seat, action.trim().to_owned())),
        (_, Some((_, ruling)), _) => Ok(TextInput::Ruling(read_ruling(ruling, cast)?)),
        (Some((Err(_), _)), ..) if begins_with_time(&folded) => {
            Err("This line begins with a time, as a chat's export does. Write it as \"NAME: MOVE\".".into())
        }
        (Some((Err(unknown_seat), _)), ..) => Err(unknown_seat.into()),
        (.., Some(length)) => Ok(TextInput::Wait(length.trim().parse()?)),
        _ => {
            Err(format!("{} is neither \"NAME: MOVE\" nor a wait such as \"wait 10s\".", words::quote(text))
                .into())
        }
    }
}

/// Whether a line's first colon is that of a time, such as 21:04.
fn begins_with_time(line: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    line.split_once(':').is_some_and(|(hour, rest)| hour.ends_with(is_digit) && rest.starts_with(is_digit))
}

fn read_ruling(text: &str, cast: &Cast) -> Result<Ruling, String> {
    let folded = fold(text);
    match folded.split_once(' ').unwrap_or((&folded, "")) {
        ("extend", length) => Ok(Ruling::Extend(length.parse()?)),
        ("close", "") => Ok(Ruling::Close),
        ("garnets", rest) => {
            let (change, name) = rest.split_once(" for ").ok_or(RULINGS)?;
            Ok(Ruling::Garnets(cast.find(name)?, Kind::Number.read(change, cast)?))
        }
        _ if folded.starts_with("winners") => read_placing(&folded, cast).map(Ruling::Result),
        _ => Ok(Ruling::Call(words::tidy(text))),
    }
}

/// No name has a comma or an equals sign.
fn read_placing(folded: &str, cast: &Cast) -> Result<Placing, String> {
    let [_, winners, losers] = folded.split('=').collect::<Vec<_>>()[..] else {
        return Err(RULINGS.to_owned());
    };
    let seats = |names: &str| {
        names
            .split(',')
            .filter(|name| !name.trim().is_empty())
            .map(|name| cast.find(name))
            .collect::<Result<Seats, _>>()
    };
    Ok(Placing {
        winners: seats(winners.trim_end().strip_suffix("losers").ok_or(RULINGS)?)?,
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
