//! Takes out of a model's text whatever it put between tags, such as `<think>` and `</think>`.

use std::collections::HashSet;
use std::ops::Range;

use garnet_core::words::tidy;

use super::labels::is_private_word;

/// The marks around a tag's name.
const BRACKETS: [(char, char); 3] = [('<', '>'), ('[', ']'), ('◁', '▷')];
/// The most characters in a tag, with its brackets.
const LONGEST_TAG: usize = 60;
/// Tags whose contents are the answer, or only dress it.
const WRAPPERS: [&str; 12] =
    ["answer", "final", "response", "reply", "output", "solution", "b", "i", "p", "em", "strong", "code"];
/// Tags that stand for a label.
const LABELS: [&str; 5] = ["move", "action", "say", "to", "notes"];
/// The marks of gpt-oss, which writes its reasoning and its answer to named channels, and the tags that they equal.
const CHANNELS: [(&str, &str); 4] = [
    ("<|channel|>analysis<|message|>", "<think>"),
    ("<|channel|>final<|message|>", "</think>"),
    ("assistantfinal", "</think>"),
    ("<|return|>", ""),
];

/// What is left of a text without its reasoning.
pub(super) struct Untagged {
    pub(super) text: String,
    /// Whether the text ended inside a block of reasoning.
    pub(super) is_cut_off: bool,
}

struct MarkupTag {
    span: Range<usize>,
    name: String,
    is_closing: bool,
}

impl MarkupTag {
    fn starts_line(&self, text: &str) -> bool {
        let before = text[..self.span.start].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    }

    fn is_reasoning(&self) -> bool {
        self.name.split(['_', '-', ':']).any(is_private_word)
    }
}

/// Removes reasoning from a text. A pair of tags that is not known to hold the answer is taken to hold reasoning.
pub(super) fn strip(text: &str) -> Untagged {
    let text = CHANNELS.iter().fold(text.to_owned(), |text, (mark, tag)| text.replace(mark, tag));
    let tags: Vec<MarkupTag> = text.char_indices().filter_map(|(start, _)| tag_at(&text, start)).collect();
    let closed: HashSet<&str> = tags.iter().filter(|tag| tag.is_closing).map(|tag| &*tag.name).collect();
    let mut kept = String::new();
    let mut read = 0;
    let mut block: Option<&MarkupTag> = None;
    for tag in &tags {
        if let Some(opening) = block {
            if tag.is_closing && tag.name == opening.name {
                if LABELS.contains(&&*tag.name) {
                    let contents = tidy(&text[opening.span.end..tag.span.start]);
                    kept += &format!("{}: {contents}\n\n", tag.name);
                }
                block = None;
                read = tag.span.end;
            }
            continue;
        }
        // A heading such as "[Analysis]" is never closed.
        let is_heading =
            text[tag.span.start..].starts_with('[') && tag.name != "think" && tag.starts_line(&text);
        if !closed.contains(&*tag.name) && (is_heading || !tag.is_reasoning()) {
            continue;
        }
        kept.push_str(&text[read..tag.span.start]);
        read = tag.span.end;
        if WRAPPERS.contains(&tag.name.trim_start_matches("final_")) {
            continue;
        }
        kept.push('\n');
        if !tag.is_closing {
            block = Some(tag);
        } else if tag.is_reasoning() {
            // Some chat templates open the block in the prompt, so the reply starts inside it.
            kept.clear();
        }
    }
    let Some(opening) = block else {
        return Untagged { text: kept + &text[read..], is_cut_off: false };
    };
    // In the middle of a line, the tag may only be quoted from another player.
    Untagged { text: kept, is_cut_off: opening.starts_line(&text) }
}

/// Reads forms such as `<think>`, `</seed:think>`, `[/THINK]` and `<|end_of_thought|>`.
fn tag_at(text: &str, start: usize) -> Option<MarkupTag> {
    let rest = &text[start..];
    let (open, close) = BRACKETS.into_iter().find(|&(open, _)| rest.starts_with(open))?;
    let (end, _) = rest.char_indices().take(LONGEST_TAG).find(|&(_, c)| c == close)?;
    let inside = rest[open.len_utf8()..end].trim_matches('|').to_ascii_lowercase();
    let name = match inside.split_once(' ') {
        Some((name, attributes)) if attributes.contains("=\"") && !attributes.contains(['<', '[', '◁']) => {
            name
        }
        _ => &inside,
    };
    let without = |prefixes: [&str; 3]| prefixes.into_iter().find_map(|prefix| name.strip_prefix(prefix));
    let closing = without(["/", "end_of_", "end_"]);
    let name = closing.or(without(["begin_of_", "begin_", "start_"])).unwrap_or(name);
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | ':'));
    let span = start..start + end + close.len_utf8();
    is_name.then(|| MarkupTag { span, name: name.to_owned(), is_closing: closing.is_some() })
}
