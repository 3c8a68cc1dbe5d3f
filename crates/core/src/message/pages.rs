//! A game's rule page, as messages.
//!
//! A page is a title, a list of three lines that sum the game up, and then the rules. It writes a number that an option
//! sets as a link to that option, such as `[200](#target)`, and is worded with the value that is in force.

use super::{Message, Name};

const WHOLE: &str = "page";
const TITLE: &str = "page-title";
const SUMMARY: [&str; 3] = ["page-summary-1", "page-summary-2", "page-summary-3"];

impl Message {
    /// The name of the game with this id.
    pub fn game_name(id: &str) -> Self {
        Self::keyed(format!("{id}.{TITLE}"), vec![])
    }

    /// The three lines that sum a game up. `options` are the keys and values of those that are not at their defaults.
    pub fn game_summary(id: &str, options: &[(Name, Self)]) -> Vec<Self> {
        SUMMARY.iter().map(|line| Self::keyed(format!("{id}.{line}"), options.to_vec())).collect()
    }

    pub fn rule_page(id: &str, options: &[(Name, Self)]) -> Self {
        Self::keyed(format!("{id}.{WHOLE}"), options.to_vec())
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
        && let Some((option, tail)) = after.split_once(')')
    {
        filled.push_str(lead);
        filled.push_str(&value_of(option).unwrap_or_else(|| default.to_owned()));
        rest = tail;
    }
    filled + rest
}
