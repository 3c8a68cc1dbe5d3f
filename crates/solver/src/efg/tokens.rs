//! The words of a Gambit file.

/// Below this, a float holds every whole number exactly.
const NUMBER_LIMIT: f64 = 1e15;

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct EfgError {
    pub line: usize,
    pub cause: String,
}

pub(super) struct EfgTokens<'a> {
    text: &'a str,
    rest: &'a str,
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | '\u{feff}')
}

impl<'a> EfgTokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    pub(super) fn fault(&self, cause: impl Into<String>) -> EfgError {
        let read = &self.text[..self.text.len() - self.rest.len()];
        let breaks = read.matches('\n').count().max(read.matches('\r').count());
        EfgError { line: 1 + breaks, cause: cause.into() }
    }

    fn unexpected(&self, wanted: &str, found: &str) -> EfgError {
        self.fault(match found {
            "" => format!("The file ends where {wanted} should be."),
            _ => format!(
                "Expected {wanted}, not {}.",
                found.chars().take(20).collect::<String>().escape_debug()
            ),
        })
    }

    pub(super) fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(is_gap);
        self.rest.chars().next()
    }

    /// Takes the mark if it is next, and says whether it was.
    pub(super) fn take_if_next(&mut self, mark: char) -> bool {
        self.peek();
        let Some(rest) = self.rest.strip_prefix(mark) else { return false };
        self.rest = rest;
        true
    }

    pub(super) fn require(&mut self, mark: char) -> Result<(), EfgError> {
        if self.take_if_next(mark) { Ok(()) } else { self.read(&format!("a {mark}"), |_| None) }
    }

    /// Reads the next word as `wanted`.
    pub(super) fn read<T>(
        &mut self,
        wanted: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, EfgError> {
        let least = self.peek().map_or(0, char::len_utf8);
        let end = self.rest.find(|letter| is_gap(letter) || matches!(letter, '"' | '{' | '}'));
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()).max(least));
        self.rest = rest;
        parse(word).ok_or_else(|| self.unexpected(wanted, word))
    }

    /// Skips a label in quotes, and says whether there was one.
    pub(super) fn label(&mut self) -> Result<bool, EfgError> {
        if !self.take_if_next('"') {
            return Ok(false);
        }
        let mut is_escaped = false;
        let closes = |byte| {
            let closes = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        };
        let end = self.rest.bytes().position(closes).ok_or_else(|| self.fault("A quote is never closed."))?;
        self.rest = &self.rest[end + 1..];
        Ok(true)
    }

    /// A list in braces, if one is next. Each item is a label, and whatever `after` reads.
    pub(super) fn labelled_list<T>(
        &mut self,
        mut after: impl FnMut(&mut Self) -> Result<T, EfgError>,
    ) -> Result<Option<Vec<T>>, EfgError> {
        if !self.take_if_next('{') {
            return Ok(None);
        }
        let mut items = vec![];
        while self.label()? {
            items.push(after(self)?);
        }
        self.require('}')?;
        Ok(Some(items))
    }

    pub(super) fn whole_number(&mut self, wanted: &str) -> Result<u64, EfgError> {
        self.read(wanted, |word| word.parse().ok())
    }

    /// A decimal or a fraction.
    pub(super) fn number(&mut self, wanted: &str) -> Result<f64, EfgError> {
        let number = self.read(wanted, |word| {
            let (above, below) = word.split_once('/').unwrap_or((word, "1"));
            let divisor = decimal(below).filter(|&divisor| divisor != 0.0)?;
            Some(decimal(above)? / divisor)
        })?;
        if number.is_nan() || number.abs() >= NUMBER_LIMIT {
            return Err(self.fault(format!(
                "This number is too large: {wanted} must be under {NUMBER_LIMIT:e} in size."
            )));
        }
        Ok(number)
    }
}

/// Rust also parses "inf" and "nan", which are no numbers in a Gambit file.
fn decimal(word: &str) -> Option<f64> {
    word.parse().ok().filter(|_| word.contains(|letter: char| letter.is_ascii_digit()))
}
