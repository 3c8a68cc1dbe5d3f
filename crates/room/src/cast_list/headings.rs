//! Telling a heading from a name.
//!
//! Only a whole cell that is one of the known headings decides who is seated. For a cell that only
//! resembles one, the host is asked.

use garnet_core::words::fold;

use super::rows::without_marker;

const NAME_HEADINGS: [&str; 7] =
    ["name", "player", "contestant", "your name", "full name", "player name", "이름"];
const ALIAS_HEADINGS: [&str; 4] = ["alias", "nickname", "handle", "stage name"];
/// Words that are common in headings and titles, and rare in names.
const HEADING_WORDS: [&str; 19] = [
    "name",
    "player",
    "contestant",
    "participant",
    "cast",
    "list",
    "guest list",
    "sign up",
    "signup",
    "table",
    "sheet",
    "total",
    "alias",
    "nickname",
    "username",
    "이름",
    "성명",
    "닉네임",
    "참가자",
];

/// A cell as it is compared with the known headings: in lower case, without a question's number or a final colon.
fn plain(cell: &str) -> String {
    without_marker(&fold(cell)).replace('_', " ").trim_matches([':', '*', ' ']).to_owned()
}

fn is_one_of(headings: &[&str], cell: &str) -> bool {
    let cell = plain(cell);
    headings.iter().any(|heading| matches!(cell.strip_prefix(heading), Some("" | "s")))
}

pub(super) fn is_name_heading(cell: &str) -> bool {
    is_one_of(&NAME_HEADINGS, cell)
}

pub(super) fn is_alias_heading(cell: &str) -> bool {
    is_one_of(&ALIAS_HEADINGS, cell)
}

/// Whether a whole cell is a heading, or a word such as "Total".
pub(super) fn is_label(cell: &str) -> bool {
    is_name_heading(cell) || is_one_of(&HEADING_WORDS, cell)
}

/// Whether a cell could be a heading, a title or a form's question.
pub(super) fn may_be_heading(cell: &str) -> bool {
    let cell = fold(cell);
    let words = format!(" {} ", cell.replace(|c: char| !c.is_alphabetic(), " "));
    let has = |word: &&str| words.contains(&format!(" {word} ")) || words.contains(&format!(" {word}s "));
    cell.ends_with(['?', ':']) || HEADING_WORDS.iter().any(has)
}
