//! Comparing what people type, and small helpers for the referee's English.

use std::fmt::{self, Display};

use unicode_normalization::UnicodeNormalization;

use crate::{Message, Reason, message};

/// Text in the form in which it is compared: one case, one width, single spaces, nothing invisible.
pub fn fold(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_ascii_lowercase();
    }
    let plain: String = if text.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') {
        let lowered = text.to_ascii_lowercase();
        if !text.starts_with(' ') && !text.ends_with(' ') && !text.contains("  ") {
            return lowered;
        }
        lowered
    } else {
        text.nfkc().filter(|&c| !is_invisible(c)).flat_map(char::to_lowercase).collect()
    };
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Folded text without what phones and word processors change unasked: curly quotes, long dashes and the marks that
/// choose a glyph.
pub fn plain(text: &str) -> String {
    let folded = fold(text);
    if folded.is_ascii() {
        return folded;
    }
    let straight = |c| match c {
        '\u{2018}' | '\u{2019}' | '\u{2bc}' => '\'',
        '\u{201c}' | '\u{201d}' => '"',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        other => other,
    };
    let visible: String = folded.chars().filter(|&c| !has_no_ink(c)).map(straight).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Unicode's default ignorable code points that [`fold`] keeps, and the blank Braille cell.
fn has_no_ink(c: char) -> bool {
    matches!(c, '\u{34f}' | '\u{61c}' | '\u{17b4}'..='\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{2061}'..='\u{206f}')
        || matches!(c, '\u{2800}' | '\u{fe00}'..='\u{fe0f}' | '\u{fff0}'..='\u{fff8}')
        || matches!(c, '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Text in the form in which it is kept: composed, on one line, with nothing that steers a display.
pub fn tidy(text: &str) -> String {
    let plain: String = text.nfc().filter(|&c| c.is_whitespace() || !steers_display(c)).collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A file's text, from UTF-8 or from UTF-16 as Windows editors save it. Any other encoding would be a guess, so it
/// fails with the first line that cannot be read.
pub fn decode(bytes: &[u8]) -> Result<String, usize> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|c| c == '\0' || malformed && c == char::REPLACEMENT_CHARACTER) {
        Some(at) => Err(text[..at].matches('\n').count() + 1),
        None => Ok(text.into_owned()),
    }
}

fn steers_display(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200b}' | '\u{feff}')
}

fn is_invisible(c: char) -> bool {
    // U+1160 is what the Hangul filler, a common blank name, normalises to.
    !c.is_whitespace()
        && (steers_display(c)
            || matches!(c, '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{2060}' | '\u{115f}' | '\u{1160}'))
}

/// A word that is none of those known. It displays with the nearest spelling, or else the whole of a short list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unknown {
    /// What was expected, such as "move".
    what: &'static str,
    typed: String,
    known: Vec<String>,
}

impl Unknown {
    pub fn new<S: AsRef<str>>(what: &'static str, typed: &str, known: impl IntoIterator<Item = S>) -> Self {
        let known = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
        Self { what, typed: typed.to_owned(), known }
    }
}

impl Reason for Unknown {
    fn message(&self) -> Message {
        const MOST_LISTED: usize = 100;
        let typed = quote(&self.typed);
        let advice = match nearest(typed.trim_matches('"'), &self.known) {
            Some(name) => Some(message!("unknown-nearest", name)),
            None if self.known.is_empty() || self.known.len() > MOST_LISTED => None,
            None => Some(message!("unknown-choices", known = Message::any_of(&self.known))),
        };
        let unknown = message!("unknown", what = Message::word(self.what), typed);
        Message::spaced([unknown].into_iter().chain(advice))
    }
}

impl Display for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Unknown {}

impl From<Unknown> for Message {
    fn from(unknown: Unknown) -> Self {
        unknown.message()
    }
}

impl From<Unknown> for String {
    fn from(unknown: Unknown) -> Self {
        unknown.to_string()
    }
}

/// The value whose name was typed.
pub fn choose<T: Copy>(what: &'static str, typed: &str, named: &[(T, &str)]) -> Result<T, Unknown> {
    let folded = fold(typed);
    let found = named.iter().find(|(_, name)| *name == folded).map(|&(value, _)| value);
    found.ok_or_else(|| Unknown::new(what, typed, named.iter().map(|(_, name)| name)))
}

fn nearest<'a>(typed: &str, known: &'a [String]) -> Option<&'a String> {
    let typed = fold(typed);
    let closeness = |name: &String| {
        let name = fold(name);
        let part = if typed.len() >= 3 && name.contains(&typed) { 0.6 } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&typed, &name).max(part)
    };
    let best = known.iter().rev().max_by(|a, b| closeness(a).total_cmp(&closeness(b)))?;
    (closeness(best) >= 0.5).then_some(best)
}

/// Someone's text in quotation marks, cut short if it is long.
pub fn quote(typed: &str) -> String {
    const LONGEST: usize = 40;
    let typed = tidy(typed);
    let cut: String = typed.chars().take(LONGEST).collect();
    format!("\"{cut}{}\"", if cut.len() < typed.len() { "…" } else { "" })
}

/// "a", "a and b", "a, b and c".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, joiner: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        None => "none".to_owned(),
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} {joiner} {last}", items.join(", ")),
    }
}

/// Each on a line of its own.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(lines).join("\n")
}

/// "1 chip", "2 chips".
pub fn count(amount: impl Display, noun: &str) -> String {
    let amount = amount.to_string();
    format!("{amount} {noun}{}", if amount == "1" { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_ignores_case_width_spacing_and_hangul_composition() {
        assert_eq!(fold("  ＰＬＡＹ\u{a0} ４\u{200b} "), "play 4");
        assert_eq!(fold("\u{1112}\u{1169}\u{11bc}"), "홍");
    }

    #[test]
    fn tidying_drops_terminal_escapes_and_direction_overrides() {
        assert_eq!(tidy("a\u{1b}[2J\u{202e}b\nc"), "a[2Jb c");
    }

    #[test]
    fn a_slip_gets_the_nearest_spelling_and_a_wild_guess_gets_the_list() {
        let moves = ["call", "raise", "fold"];
        assert_eq!(
            Unknown::new("move", "riase", moves).to_string(),
            "There is no move \"riase\". Did you mean \"raise\"?"
        );
        assert_eq!(
            Unknown::new("move", "zzz", moves).to_string(),
            "There is no move \"zzz\". Choose from call, raise or fold."
        );
    }
}
