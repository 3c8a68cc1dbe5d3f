//! The last step of wording a message, which looks at the characters on each side of an argument.

use std::borrow::Cow;

use super::korean;

/// It stands before a word such as "you", which has a capital only where it starts a sentence. Unicode keeps this code
/// point for such private use.
pub(super) const CAPITAL_IF_FIRST: char = '\u{fdd0}';

/// It stands for a full stop straight after an argument. That is left out if the argument has ended the sentence itself,
/// as "Gyul! Hap!" does.
const STOP_IF_OPEN: char = '\u{fdd7}';

/// Puts marks into a run of a catalogue's own text, for whatever depends on the arguments beside it.
pub(super) fn mark(text: &str) -> Cow<'_, str> {
    let marked = korean::mark_particles(text);
    match marked.strip_prefix('.') {
        Some(rest) if !rest.starts_with('.') => format!("{STOP_IF_OPEN}{rest}").into(),
        _ => marked,
    }
}

pub(super) fn finish(marked: String) -> String {
    if marked.is_ascii() {
        return marked;
    }
    let marked = korean::inflect_pronoun(marked, CAPITAL_IF_FIRST);
    let mut text = String::with_capacity(marked.len());
    let mut chars = marked.chars();
    while let Some(next) = chars.next() {
        if next == CAPITAL_IF_FIRST {
            if starts_sentence(&text) {
                text.extend(chars.next().into_iter().flat_map(char::to_uppercase));
            }
        } else if next == STOP_IF_OPEN {
            if !text.ends_with(['.', '!', '?']) {
                text.push('.');
            }
        } else if let Some(particle) = korean::particle(next, &text) {
            text.push_str(particle);
        } else if !korean::inflect_gerund(next, &mut text, chars.as_str()) {
            text.push(next);
        }
    }
    text
}

fn starts_sentence(before: &str) -> bool {
    before.is_empty() || ["\n", ". ", "! ", "? "].iter().any(|end| before.ends_with(end))
}
