//! What a seat is told, and how players' words are kept apart from the referee's.

use std::fmt;

use garnet_core::words;
use serde::{Deserialize, Serialize};

/// Something that a seat heard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Line {
    Referee {
        text: String,
        /// Whether it is for memorising, and is never repeated.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        once: bool,
    },
    /// `to` has a channel's name, or else the names of those who were spoken to in private.
    Chat { from: String, to: Vec<String>, text: String },
}

impl Line {
    pub fn referee(text: impl Into<String>) -> Self {
        Self::Referee { text: text.into(), once: false }
    }
}

/// A tag starts every line. Nothing after it can hold a bracket or a line break, so nobody can forge one.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Referee { text, once } => {
                let mark = if *once { " (shown once)" } else { "" };
                let tagged = text.lines().map(|line| format!("[REFEREE] {}{mark}", untagged(line)));
                f.write_str(&words::lines(tagged))
            }
            Self::Chat { from, to, text } => {
                write!(
                    f,
                    "[CHAT] {} to {}: \"{}\"",
                    disarmed(from),
                    disarmed(&words::list(to, "and")),
                    disarmed(text)
                )
            }
        }
    }
}

/// On one line, and with nothing that looks like a tag's brackets.
pub(super) fn untagged(text: &str) -> String {
    words::tidy(text)
        .replace(['[', '［', '【', '〔', '〖', '⟦', '﹇', '⁅'], "(")
        .replace([']', '］', '】', '〕', '〗', '⟧', '﹈', '⁆'], ")")
}

/// A player's words, which also cannot close the quotation marks that they are put in.
pub(super) fn disarmed(text: &str) -> String {
    untagged(text).replace(['"', '“', '”', '„', '‟', '＂', '″', '〝', '〞'], "'")
}

/// At most `longest` characters, with a mark if it was cut.
pub(super) fn cut(text: &str, longest: usize) -> String {
    match text.chars().nth(longest) {
        None => text.to_owned(),
        Some(_) => text.chars().take(longest.saturating_sub(1)).chain((longest > 0).then_some('…')).collect(),
    }
}
