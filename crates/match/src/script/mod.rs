//! A match as plain text: a header, `---`, then one input a line.

mod header;
mod line;

use garnet_contest::{FeedEntry, TextInput};
use garnet_core::{Cast, Message, Refusal, Seat, Setup, message};
use thiserror::Error;

pub use self::header::write_header;
pub use self::line::{LineError, read_line, write_line};
use crate::catalogue::Catalogue;
use crate::running::Match;

/// The largest script, in bytes.
pub const LARGEST: usize = 8 << 20;

/// Why a script cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {cause}")]
pub struct ScriptError {
    /// Counted from 1.
    pub line: usize,
    pub cause: Message,
}

/// A script whose header has been read.
pub struct Script<'a> {
    pub setup: Setup,
    /// The line that set each header key.
    keys: Vec<(String, usize)>,
    /// The lines below `---` that are neither blank nor comments, with their numbers.
    pub body: Vec<(usize, &'a str)>,
}

/// What one line of a script led to. Line 0 is the start of the match.
#[derive(Clone, Debug)]
pub struct ScriptStep {
    pub line: usize,
    /// Whose move the line was.
    pub seat: Option<Seat>,
    pub result: Result<Vec<FeedEntry>, Refusal>,
}

impl<'a> Script<'a> {
    pub fn read(text: &'a str) -> Result<Self, ScriptError> {
        if text.len() > LARGEST {
            return Err(ScriptError {
                line: 1,
                cause: message!("script-too-large", megabytes = LARGEST >> 20),
            });
        }
        let mut lines = numbered_lines(text).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let (setup, keys) = header::read(lines.by_ref().take_while(|(_, line)| !is_divider(line)))?;
        Ok(Self { setup, keys, body: lines.collect() })
    }

    /// Starts the match. A fault in the set-up is traced to its line.
    pub fn start(&self, catalogue: &Catalogue) -> Result<Match, ScriptError> {
        catalogue.start(&self.setup).map_err(|error| ScriptError {
            line: self.keys.iter().find(|(key, _)| *key == error.key).map_or(1, |&(_, line)| line),
            cause: error.cause,
        })
    }

    /// Its lines as inputs to a match with this cast.
    pub fn inputs(&self, cast: &Cast) -> Result<Vec<TextInput>, Refusal> {
        self.body.iter().map(|&(_, text)| read_line(text, cast)).collect()
    }

    /// Plays every line. A refused one is reported and skipped.
    pub fn referee(&self, catalogue: &Catalogue) -> Result<(Match, Vec<ScriptStep>), ScriptError> {
        let mut played = self.start(catalogue)?;
        let mut steps = vec![ScriptStep { line: 0, seat: None, result: Ok(played.drain()) }];
        steps.extend(self.body.iter().map(|&(line, text)| play_line(&mut played, line, text)));
        Ok((played, steps))
    }
}

/// Plays the line with this number.
pub fn play_line(played: &mut Match, line: usize, text: &str) -> ScriptStep {
    let input = read_line(text, played.cast());
    let seat = match input {
        Ok(TextInput::Move(seat, _) | TextInput::Proxy(seat, _)) => Some(seat),
        _ => None,
    };
    let result = input.and_then(|input| played.apply_text(&input)).map(|()| played.drain());
    ScriptStep { line, seat, result }
}

/// Trimmed lines with their numbers, under any system's line ends.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(
        lines.map(|line| {
            line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
        }),
    )
}

/// `---`, or the long dash that editors and chat programs make of it.
fn is_divider(line: &str) -> bool {
    line.chars().all(|c| matches!(c, '-' | '–' | '—') || c.is_whitespace())
}

/// The script of a match.
pub fn write(setup: &Setup, cast: &Cast, inputs: &[TextInput]) -> String {
    let lines = inputs.iter().map(|input| write_line(input, cast) + "\n");
    write_header(setup) + &lines.collect::<String>()
}
