//! The last step of wording a message, which looks at the characters on each side of an argument.

use super::korean;

/// It stands before a word such as "you", which has a capital only where it starts a sentence. Unicode keeps this code
/// point for such private use.
pub(super) const CAPITAL_IF_FIRST: char = '\u{fdd0}';

pub(super) fn finish(marked: String) -> String {
    if marked.is_ascii() {
        return marked;
    }
    let marked = korean::inflect_pronoun(&marked, CAPITAL_IF_FIRST);
    let mut text = String::with_capacity(marked.len());
    let mut chars = marked.chars();
    while let Some(next) = chars.next() {
        if next == CAPITAL_IF_FIRST {
            if starts_sentence(&text) {
                text.extend(chars.next().into_iter().flat_map(char::to_uppercase));
            }
        } else if let Some(particle) = korean::particle(next, &text) {
            text.push_str(particle);
        } else {
            text.push(next);
        }
    }
    text
}

fn starts_sentence(before: &str) -> bool {
    before.is_empty() || ["\n", ". ", "! ", "? "].iter().any(|end| before.ends_with(end))
}
