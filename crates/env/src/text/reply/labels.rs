//! The labels that name the parts of a model's reply, in the spellings that models use.

use garnet_match::{DealMove, Speech};

/// The most words in a label's name.
const MOST_WORDS: usize = 4;
/// Words that mark what a model means to keep to itself.
const PRIVATE: [&str; 21] = [
    "note",
    "notes",
    "memo",
    "memory",
    "think",
    "thinking",
    "thought",
    "thoughts",
    "reason",
    "reasoning",
    "rationale",
    "analysis",
    "explanation",
    "reflection",
    "scratchpad",
    "monologue",
    "plan",
    "strategy",
    "private",
    "secret",
    "internal",
];
/// Words that can stand beside a private word in a label, as in "note to self".
const QUALIFIERS: [&str; 4] = ["my", "inner", "to", "self"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReplyLabel {
    Move,
    /// Such as "Action". It counts only in a reply that has no `Move`.
    LooseMove,
    Say,
    To,
    Notes,
    Reasoning,
    /// What follows is not yet the reply, even if it has labels.
    Draft,
}

pub(super) fn is_private_word(word: &str) -> bool {
    PRIVATE.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

pub(super) fn is_capitals(word: &str) -> bool {
    word.len() > 1 && word.chars().all(char::is_uppercase)
}

fn is_deal(text: &str) -> bool {
    let first = words(text).next().unwrap_or_default();
    DealMove::VERBS.iter().chain(&Speech::VERBS).any(|verb| verb.name().eq_ignore_ascii_case(first))
}

impl ReplyLabel {
    /// Reads a label's name, whatever marks are around it. Speech has one name, and what is private has many.
    pub(super) fn named(name: &str) -> Option<Self> {
        let parts: Vec<&str> = words(name).take(MOST_WORDS + 1).collect();
        if parts.len() > MOST_WORDS || is_deal(name) || name.contains('{') {
            return None;
        }
        match parts.join(" ").to_lowercase().as_str() {
            "move" | "final move" | "my final move" | "final answer" => return Some(Self::Move),
            "my move" | "my move is" | "your move" | "chosen move" | "action" | "answer" => {
                return Some(Self::LooseMove);
            }
            "say" => return Some(Self::Say),
            "to" | "to private" | "say to" | "send to" | "whisper to" | "recipient" | "recipients"
            | "channel" => return Some(Self::To),
            "draft" | "first draft" => return Some(Self::Draft),
            _ => {}
        }
        // A move of free text, such as `question my plan: is it good`, starts with its verb in lower case.
        let is_heading = parts.first()?.starts_with(char::is_uppercase) || parts.iter().all(is_label_word);
        if !is_heading || !parts.iter().any(|word| is_private_word(word)) {
            return None;
        }
        let is_notes = parts.iter().any(|word| ["note", "notes"].contains(&word.to_lowercase().as_str()));
        Some(if is_notes { Self::Notes } else { Self::Reasoning })
    }

    pub(super) fn is_private(self) -> bool {
        matches!(self, Self::Notes | Self::Reasoning | Self::Draft)
    }
}

fn is_label_word(word: &&str) -> bool {
    is_private_word(word) || QUALIFIERS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The label that starts a line, and the rest of the line. A Markdown heading needs no colon.
pub(super) fn leading(line: &str) -> Option<(ReplyLabel, &str)> {
    let line = line.trim();
    if let Some((name, rest)) = line.split_once([':', '：'])
        && let Some(label) = ReplyLabel::named(name)
    {
        return Some((label, rest.trim_start_matches(['*', '_']).trim()));
    }
    if let Some(names) = line.strip_prefix("TO ") {
        return Some((ReplyLabel::To, names));
    }
    let is_heading = line.starts_with('#') || line.starts_with("**") || is_capitals(line);
    if !is_heading || line.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    Some((ReplyLabel::named(line)?, ""))
}

/// Splits the rest of a labelled line where another label starts in it, as in `Good luck! NOTES: a bluff`.
pub(super) fn split_at_next(text: &str) -> (&str, &str) {
    // A deal's own colon follows a player's name, which can be any word.
    let colons = text.match_indices(':').skip(usize::from(is_deal(text)));
    let mut from = 0;
    for (colon, _) in colons {
        if let Some(start) = start_of_trailing_label(&text[from..colon]) {
            return text.split_at(from + start);
        }
        from = colon;
    }
    (text, "")
}

/// Where a label starts among the last words before a colon. Only a capital tells a label from a sentence's own words,
/// as in "here is what I say: no".
fn start_of_trailing_label(text: &str) -> Option<usize> {
    let mut start = text.len();
    let mut found = None;
    for (count, word) in words(text).rev().take(MOST_WORDS).enumerate() {
        start = text[..start].rfind(word)?;
        let label = ReplyLabel::named(&text[start..]);
        if count == 0 && is_capitals(word) && label.is_some_and(|label| !label.is_private()) {
            return Some(start);
        }
        if !is_label_word(&word) {
            break;
        }
        if word.starts_with(char::is_uppercase) && label.is_some_and(ReplyLabel::is_private) {
            found = Some(start);
        }
    }
    found
}
