//! Reading a host's list of names.

use garnet_core::Message;
use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a list or a CSV file would seat. Asking for it changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CastPreview {
    /// Every row that is not empty.
    pub rows: Vec<CastRow>,
    /// The layout that was asked for or found. If there is a `doubt`, it is only a suggestion.
    pub layout: CastLayout,
    /// Why the text is refused unless a layout is sent with it.
    pub doubt: Option<Message>,
    /// The people that `layout` gives.
    pub people: Vec<Entrant>,
    /// Why the people cannot be seated, such as a name that is taken.
    pub problem: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CastRow {
    /// The line on which the row starts, from 1. A single line of names counts as one name a line.
    pub line: usize,
    pub cells: Vec<String>,
}

/// Where the people are among the rows. Columns are counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CastLayout {
    /// The column of names, or null if it is still to be chosen.
    pub column: Option<usize>,
    /// The column of aliases, if there is one.
    pub alias: Option<usize>,
    /// The lines that are not people, such as headings.
    pub skip: Vec<usize>,
}

/// Someone in a cast list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Entrant {
    pub line: usize,
    pub name: String,
    pub alias: Option<String>,
}
