//! A match as plain text: a header, `---`, then one input a line.

mod examples;
mod header;
mod line;

use thiserror::Error;

pub use self::examples::check_example;
pub use self::header::write_header;
pub(crate) use self::line::RULINGS;
pub use self::line::{read_line, write_line};
use crate::{Catalogue, FeedEntry, Match, Refusal, Report, Seat, Setup, TextInput};

/// The largest script, in bytes.
pub const LARGEST: usize = 8 << 20;

/// Why a script cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {cause}")]
pub struct ScriptError {
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
}

/// A script whose header has been read.
pub struct Script<'a> {
    pub setup: Setup,
    /// The line that set each header key.
    keys: Vec<(String, usize)>,
    /// The lines below `---` that are neither blank nor comments, with their numbers.
    body: Vec<(usize, &'a str)>,
}

/// What one line of a script led to. Line 0 is the start of the match.
#[derive(Clone, Debug)]
pub struct Step {
    pub line: usize,
    /// Whose move the line was.
    pub seat: Option<Seat>,
    pub result: Result<Vec<FeedEntry>, Refusal>,
}

impl<'a> Script<'a> {
    pub fn read(text: &'a str) -> Result<Self, ScriptError> {
        if text.len() > LARGEST {
            return Err(ScriptError { line: 1, cause: format!("A script is at most {} MB.", LARGEST >> 20) });
        }
        let mut lines = numbered(text).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let (setup, keys) = header::read(lines.by_ref().take_while(|(_, line)| !is_divider(line)))?;
        Ok(Self { setup, keys, body: lines.collect() })
    }

    /// Starts the match. A fault in the set-up is traced to its line.
    pub fn start(&self, catalogue: &Catalogue) -> Result<Box<dyn Match>, ScriptError> {
        catalogue.start(&self.setup).map_err(|error| ScriptError {
            line: self.keys.iter().find(|(key, _)| *key == error.key).map_or(1, |&(_, line)| line),
            cause: error.cause,
        })
    }

    /// Its lines as inputs to a match with this cast.
    pub fn inputs(&self, cast: &crate::Cast) -> Result<Vec<TextInput>, Refusal> {
        self.body.iter().map(|&(_, text)| read_line(text, cast)).collect()
    }

    /// Plays every line. A refused one is reported and skipped.
    pub fn referee(&self, catalogue: &Catalogue) -> Result<(Box<dyn Match>, Vec<Step>), ScriptError> {
        let mut contest = self.start(catalogue)?;
        let mut steps = vec![Step { line: 0, seat: None, result: Ok(told(&mut *contest)) }];
        steps.extend(self.body.iter().map(|&(line, text)| play_line(&mut *contest, line, text)));
        Ok((contest, steps))
    }
}

fn play_line(contest: &mut dyn Match, line: usize, text: &str) -> Step {
    let input = read_line(text, contest.cast());
    let seat =
        if let Ok(TextInput::Move(seat, _) | TextInput::Proxy(seat, _)) = input { Some(seat) } else { None };
    Step { line, seat, result: input.and_then(|input| contest.apply(&input)).map(|()| told(contest)) }
}

fn told(contest: &mut dyn Match) -> Vec<FeedEntry> {
    contest.drain().into_iter().filter_map(Report::told).collect()
}

/// Trimmed lines with their numbers, under any system's line ends.
fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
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
pub fn write(setup: &Setup, cast: &crate::Cast, inputs: &[TextInput]) -> String {
    let lines = inputs.iter().map(|input| write_line(input, cast) + "\n");
    write_header(setup) + &lines.collect::<String>()
}
