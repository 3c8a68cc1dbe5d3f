//! A game's rule page, as messages.
//!
//! A page is a title, a list of three lines that sum the game up, and then the rules. It writes a number that an option
//! sets as a link to that option, such as `[200](#target)`, and is worded with the value that is in force. Where
//! words agree with the number, the link holds them too, and its title is what stands for 1:
//! `[8 rounds](#rounds "1 round")`.

use super::{Content, Message, Name};

const WHOLE: &str = "page";
/// Its one argument is looked up among the catalogue's words.
pub(super) const OWN_WORD: &str = "own-word";
const TITLE: &str = "page-title";
const SUMMARY: [&str; 3] = ["page-summary-1", "page-summary-2", "page-summary-3"];

impl Message {
    /// The name of the game with this id.
    pub fn game_name(id: &str) -> Self {
        Self::with_key(format!("{id}.{TITLE}"), vec![])
    }

    /// The three lines that sum a game up.
    pub fn game_summary(id: &str) -> Vec<Self> {
        SUMMARY.iter().map(|line| Self::with_key(format!("{id}.{line}"), vec![])).collect()
    }

    pub fn rule_page(id: &str) -> Self {
        Self::with_key(format!("{id}.{WHOLE}"), vec![])
    }

    /// A word of the game with this id, such as the name of one of its channels.
    pub fn word_of_game(id: &str, word: &str) -> Self {
        Self::with_key(format!("{id}.{OWN_WORD}"), vec![("word".into(), Self::word(word.to_owned()))])
    }

    /// A rule page or a line of its summary, with these options' values in place of their defaults. Any other message
    /// stays as it is.
    pub fn with_options(&self, options: &[(Name, Self)]) -> Self {
        match &self.0 {
            Content::Key(key, _)
                if key.split_once('.').is_some_and(|(_, key)| key == WHOLE || SUMMARY.contains(&key)) =>
            {
                Self::with_key(key.clone(), options.to_vec())
            }
            _ => self.clone(),
        }
    }
}

/// The part of a page that a key names, if it names one.
pub(super) fn part<'a>(page: &'a str, key: &str) -> Option<&'a str> {
    match key {
        WHOLE => Some(page.trim_end()),
        TITLE => page.lines().next()?.strip_prefix("# "),
        _ => {
            let at = SUMMARY.iter().position(|line| *line == key)?;
            page.lines().filter_map(|line| line.strip_prefix("- ")).nth(at)
        }
    }
}

/// Replaces each link to an option by its value, or by the link's own text if it has none.
pub(super) fn fill_options(text: &str, value_of: impl Fn(&str) -> Option<String>) -> String {
    let mut filled = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("](#")
        && let Some((lead, default)) = before.rsplit_once('[')
        && let Some((target, tail)) = after.split_once(')')
    {
        let (option, title) = target.split_once(' ').unwrap_or((target, ""));
        let singular = title.trim_matches('"');
        filled.push_str(lead);
        match value_of(option) {
            None => filled.push_str(default),
            Some(value) if singular.is_empty() => filled.push_str(&value),
            Some(value) if value == "1" => filled.push_str(singular),
            Some(value) => {
                filled.push_str(&value);
                filled.push_str(default.trim_start_matches(|first: char| first.is_ascii_digit()));
            }
        }
        rest = tail;
    }
    filled + rest
}
