//! What a seat is told, and how players' words are kept apart from the referee's.

use std::fmt;

use garnet_core::words;
use serde::{Deserialize, Serialize};

/// Something that a seat heard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum HeardLine {
    Referee {
        text: String,
        /// Whether it is for memorising, and is never repeated.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        once: bool,
    },
    /// `to` has a channel's name, or else the names of those who were spoken to in private.
    Chat { from: String, to: Vec<String>, text: String },
}

impl HeardLine {
    pub fn referee(text: impl Into<String>) -> Self {
        Self::Referee { text: text.into(), once: false }
    }
}

/// A tag starts every line. Nothing after it can hold a bracket or a line break, so nobody can forge one.
impl fmt::Display for HeardLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Referee { text, once } => {
                let mark = if *once { " (shown once)" } else { "" };
                let tagged = text.lines().map(|line| format!("[REFEREE] {}{mark}", without_brackets(line)));
                f.write_str(&words::lines(tagged))
            }
            Self::Chat { from, to, text } => {
                write!(
                    f,
                    "[CHAT] {} to {}: \"{}\"",
                    quotable(from),
                    quotable(&words::list(to, "and")),
                    quotable(text)
                )
            }
        }
    }
}

/// Puts text on one line, and replaces whatever looks like the brackets of `[REFEREE]`.
pub(super) fn without_brackets(text: &str) -> String {
    words::tidy(text)
        .replace(['[', '［', '【', '〔', '〖', '⟦', '﹇', '⁅'], "(")
        .replace([']', '］', '】', '〕', '〗', '⟧', '﹈', '⁆'], ")")
}

/// Makes a player's words safe to quote: they can neither forge a tag nor close the quotation marks.
pub(super) fn quotable(text: &str) -> String {
    without_brackets(text).replace(['"', '“', '”', '„', '‟', '＂', '″', '〝', '〞'], "'")
}

/// Shortens text to at most `longest` characters, the last of which is then an ellipsis.
pub(super) fn cut(text: &str, longest: usize) -> String {
    if text.chars().nth(longest).is_none() {
        return text.to_owned();
    }
    if longest == 0 {
        return String::new();
    }
    let mut kept: String = text.chars().take(longest - 1).collect();
    kept.push('…');
    kept
}
