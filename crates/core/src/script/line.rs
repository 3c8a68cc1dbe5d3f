use crate::notation::Kind;
use crate::words::{self, fold};
use crate::{Cast, Input, Refusal, Ruling};

/// The longest line, in bytes.
const LONGEST: usize = 2000;

const RULINGS: &str =
    "A ruling is \"ruling extend 30s\", \"ruling close\" or \"ruling garnets -2 for NAME\".";

/// Reads `NAME: MOVE`, `wait 10s` or `ruling …`.
pub fn read_line(text: &str, cast: &Cast) -> Result<Input, Refusal> {
    if text.len() > LONGEST {
        return Err(format!("A line has at most {LONGEST} bytes.").into());
    }
    if let Some((name, action)) = text.split_once([':', '：']) {
        return Ok(Input::Move(cast.find(name)?, action.trim().to_owned()));
    }
    let folded = fold(text);
    if let Some(length) = folded.strip_prefix("wait") {
        Ok(Input::Wait(length.trim().parse()?))
    } else if let Some(ruling) = folded.strip_prefix("ruling") {
        Ok(Input::Ruling(read_ruling(ruling.trim(), cast)?))
    } else {
        Err(format!("{} is neither \"NAME: MOVE\" nor a wait such as \"wait 10s\".", words::quote(text))
            .into())
    }
}

fn read_ruling(text: &str, cast: &Cast) -> Result<Ruling, String> {
    match text.split_once(' ').unwrap_or((text, "")) {
        ("extend", length) => Ok(Ruling::Extend(length.parse()?)),
        ("close", "") => Ok(Ruling::Close),
        ("garnets", rest) => {
            let (change, name) = rest.split_once(" for ").ok_or(RULINGS)?;
            Ok(Ruling::Garnets(cast.find(name)?, Kind::Number.read(change, cast)?))
        }
        _ => Err(RULINGS.to_owned()),
    }
}

pub fn write_line(input: &Input, cast: &Cast) -> String {
    match input {
        Input::Move(seat, text) => format!("{}: {}", &cast[*seat], words::tidy(text)),
        Input::Wait(length) => format!("wait {length}"),
        Input::Ruling(Ruling::Extend(length)) => format!("ruling extend {length}"),
        Input::Ruling(Ruling::Close) => "ruling close".to_owned(),
        Input::Ruling(Ruling::Garnets(seat, change)) => {
            format!("ruling garnets {change:+} for {}", &cast[*seat])
        }
    }
}
