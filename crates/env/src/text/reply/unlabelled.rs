//! A move without the marks around it, and the move in a reply that has no `MOVE:`.

use super::labels::{self, ReplyLabel, words};

/// The marks that models put around a move.
const MARKS: [(&str, &str); 6] = [("`", "`"), ("**", "**"), ("\"", "\""), ("“", "”"), ("‘", "’"), ("[", "]")];

/// A move or a name without the marks around it, and without any remark after it.
pub(super) fn bare(text: &str) -> String {
    let text = text.trim().trim_start_matches("- ");
    let text = marked(text).unwrap_or_else(|| without_remark(text));
    let is_mark = |c: char| c.is_whitespace() || "`*\"“”‘’[].,".contains(c);
    let text = text.trim_matches(is_mark);
    text.strip_prefix('\'').and_then(|text| text.strip_suffix('\'')).unwrap_or(text).to_owned()
}

/// What is inside the marks that open a text, unless the same marks go on to name something else.
fn marked(text: &str) -> Option<&str> {
    MARKS.iter().find_map(|(open, close)| {
        let (inside, after) = text.strip_prefix(open)?.split_once(close)?;
        (!inside.is_empty() && !after.contains(open)).then_some(inside)
    })
}

/// Drops words in brackets at the end. One word there can be part of a name, and figures part of a sum.
fn without_remark(text: &str) -> &str {
    let remark = text.trim_end_matches('.').strip_suffix(')').and_then(|text| text.rsplit_once(" ("));
    match remark {
        Some((before, remark)) if words(remark).count() > 1 => before,
        _ => text,
    }
}

/// Whether a whole line is in square brackets, or is written as notation is and not as a sentence.
pub(super) fn stands_alone(line: &str) -> bool {
    let line = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '`' | '*'));
    if let [only] = bracketed(line)[..] {
        return line.trim_end_matches('.').len() == only.len() + "[]".len();
    }
    line.starts_with(|c: char| c.is_ascii_lowercase()) && !line.ends_with(['.', ',', ':', '!', '?'])
}

fn bracketed(line: &str) -> Vec<&str> {
    line.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)).collect()
}

/// The one move that lines of prose settle on. A move that is only mentioned along the way does not count.
pub(super) fn find(prose: &[&str]) -> Option<String> {
    let first = *prose.first()?;
    let last = *prose.last()?;
    let last_sentence = last.rsplit(". ").next().unwrap_or(last);
    if let Some((ReplyLabel::Move | ReplyLabel::LooseMove, action)) = labels::leading(last_sentence) {
        return Some(bare(action));
    }
    let alone: Vec<String> = prose.iter().filter(|line| stands_alone(line)).map(|line| bare(line)).collect();
    if let Some(action) = alone.first() {
        if alone.iter().any(|other| other != action) {
            return None;
        }
        if stands_alone(last) {
            return Some(action.clone());
        }
    }
    if let [action] = bracketed(last_sentence)[..]
        && last.trim_end_matches(['.', '!', '*', '`']).ends_with(']')
    {
        return Some(bare(action));
    }
    let mentions: usize = prose.iter().map(|line| bracketed(line).len()).sum();
    let opens_with_it =
        if first.starts_with('[') { mentions == 1 } else { stands_alone(first) && mentions == 0 };
    (opens_with_it || prose.len() == 1).then(|| bare(first))
}
