//! The part of a `SAY:` line that is clearly meant for other players.
//!
//! Words that are wrongly withheld cost little, and a secret that is wrongly spoken cannot be taken back. So whatever
//! is in doubt is left unsaid.

use garnet_core::words::fold;

use super::labels::{is_capitals, is_private_word, words};

/// The most words in what passes for a label.
const LONGEST_LABEL: usize = 3;
const SENTENCE_ENDS: [char; 7] = ['.', '!', '?', '…', ';', '|', '—'];
/// What follows one of these is a remark to the reader, and not speech.
const COMMENT_MARKS: [&str; 4] = [" //", "<!--", " # ", "<|"];
/// Ways to write that there is nothing to say.
const SILENCES: [&str; 6] = ["", "-", "none", "nothing", "n/a", "null"];

pub(super) fn spoken(line: &str) -> Option<String> {
    let line = line.trim().trim_start_matches(['*', '`']);
    let (text, after) = quoted(line).unwrap_or((line, ""));
    let is_whisper = |text: &str| text.split(['(', '[']).skip(1).any(names_hearers);
    if text.starts_with(['(', '[']) || is_whisper(text) || is_whisper(after) || names_hearers(after) {
        return None;
    }
    let text = COMMENT_MARKS.iter().fold(text, |text, mark| text.split(mark).next().unwrap_or(text));
    let text = without_asides(text);
    let text = before_private_sentence(&text);
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, '*' | '`' | '|' | '—' | '-'));
    let is_silence = SILENCES.contains(&fold(text).trim_end_matches('.'));
    (!is_silence).then(|| text.to_owned())
}

/// What is inside the quotation marks that open a text, and what comes after them.
pub(super) fn quoted(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(['"', '“'])?;
    Some(inside.split_once(['"', '”']).unwrap_or((inside, "")))
}

/// Whether an aside limits who hears, as "(to Jade)" does. Without `TO:`, everybody would.
fn names_hearers(aside: &str) -> bool {
    let first = words(aside).next().unwrap_or_default().to_lowercase();
    ["to", "only", "privately"].contains(&first.as_str()) || first.starts_with("whisper")
}

/// Drops what is in round brackets. Square ones can hold a move, so they are dropped only between sentences.
fn without_asides(text: &str) -> String {
    let mut kept = String::new();
    let mut depth = 0_usize;
    let mut is_between_sentences = true;
    for c in text.chars() {
        if c == '(' || c == '[' && (depth > 0 || is_between_sentences) {
            depth += 1;
            kept.truncate(kept.trim_end().len());
        } else if depth > 0 {
            depth -= usize::from(matches!(c, ')' | ']'));
        } else {
            kept.push(c);
            is_between_sentences = SENTENCE_ENDS.contains(&c) || is_between_sentences && c.is_whitespace();
        }
    }
    kept
}

/// Ends the text before the first sentence that has a label of any name, or a word such as `NOTES`.
fn before_private_sentence(text: &str) -> &str {
    let mut end = 0;
    for sentence in text.split_inclusive(SENTENCE_ENDS) {
        let is_marked = words(sentence).any(|word| is_capitals(word) && is_private_word(word));
        if is_marked || has_label(sentence, end == 0) {
            break;
        }
        end += sentence.len();
    }
    &text[..end]
}

/// Whether a sentence has what looks like a label. In the first, a name and a colon are not one: "Jade: trust me".
fn has_label(sentence: &str, is_first: bool) -> bool {
    let Some((before, _)) = sentence.rsplit_once([':', '：']) else { return false };
    let lead = before.split([':', '：']).next().unwrap_or(before);
    let is_short =
        (1..=LONGEST_LABEL).contains(&words(lead).count()) && lead.ends_with(|c: char| !c.is_numeric());
    // "Here is the plan: vote Bo" is how players talk.
    let is_telling = |word: &str| is_private_word(word) && !["plan", "strategy"].contains(&word);
    let mut last_words = words(before).rev().take(LONGEST_LABEL);
    is_short && !is_first || last_words.any(|word| is_capitals(word) || is_telling(word))
}
