//! Putting people's text into Markdown, so that it is shown as it was typed.

/// The characters that Discord or a forum could take for markup.
const MARKUP: &str = "\\`*_~|[]<>#&$+-";

/// Markdown that shows the text as it is. A link is put in angle brackets and not escaped, since a backslash would
/// become part of its address.
pub(crate) fn literal(text: &str) -> String {
    let mut written = String::new();
    let mut rest = text;
    while let Some((before, link)) = first_link(rest) {
        written += &format!("{}<{link}>", escaped(before));
        rest = &rest[before.len() + link.len()..];
    }
    written + &escaped(rest)
}

/// A zero-width space after each `@` keeps the text from mentioning anyone.
pub(crate) fn without_mentions(text: &str) -> String {
    text.replace('@', "@\u{200b}")
}

fn escaped(text: &str) -> String {
    let mut written = String::new();
    for character in without_mentions(text).chars() {
        if MARKUP.contains(character) {
            written.push('\\');
        }
        written.push(character);
    }
    written
}

/// The text before the first web address, and that address without the sentence's punctuation after it.
fn first_link(text: &str) -> Option<(&str, &str)> {
    let is_link = |rest: &str| {
        let host = rest.strip_prefix("https://").or_else(|| rest.strip_prefix("http://"));
        host.is_some_and(|host| host.starts_with(char::is_alphanumeric))
    };
    let (start, _) = text.match_indices("http").find(|&(at, _)| is_link(&text[at..]))?;
    let (before, rest) = text.split_at(start);
    let word = rest.split(|c: char| c.is_whitespace() || "<>[]\\`*|\"".contains(c)).next()?;
    let is_punctuation = |c: char| ".,:;!?'".contains(c) || (c == ')' && !word.contains('('));
    Some((before, word.trim_end_matches(is_punctuation)))
}
