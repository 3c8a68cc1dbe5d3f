//! Why a cast list is refused.

use garnet_core::words::quote;
use garnet_core::{Message, message, reasons};

use super::rows::{MOST_COLUMNS, MOST_ROWS};

#[reasons]
#[derive(PartialEq, Eq)]
pub enum CastListError {
    NoNames,
    #[say(message!("cast-list-error-too-large", rows = MOST_ROWS, columns = MOST_COLUMNS))]
    TooLarge,
    UnclosedQuote {
        line: usize,
    },
    MissingName {
        line: usize,
        column: usize,
    },
    ColumnNotChosen,
    NoSuchColumn {
        column: usize,
        columns: usize,
    },
    SameColumnTwice,
    NoSuchLine {
        line: usize,
    },
    /// The cells of the widest row show the host which columns there are.
    #[say(message!("cast-list-error-needs-layout", doubt = doubt.message(), choices = column_choices(&widest_row)))]
    NeedsLayout {
        doubt: LayoutDoubt,
        widest_row: Vec<String>,
    },
}

/// Why the layout that was found is only a suggestion.
#[reasons]
#[derive(PartialEq, Eq)]
pub enum LayoutDoubt {
    NameColumn {
        line: usize,
    },
    AliasColumn {
        line: usize,
    },
    WiderThanHeading {
        line: usize,
    },
    #[say(message!("layout-doubt-may-be-heading", line, cell = quote(&cell)))]
    MayBeHeading {
        line: usize,
        cell: String,
    },
    #[say(message!("layout-doubt-may-be-several-people", line, cell = quote(&cell)))]
    MayBeSeveralPeople {
        line: usize,
        cell: String,
    },
    #[say(message!("layout-doubt-all-numbered", line, cell = quote(&cell)))]
    AllNumbered {
        line: usize,
        cell: String,
    },
}

fn column_choices(cells: &[String]) -> Message {
    let columns = (1_usize..).zip(cells).filter(|(_, cell)| !cell.is_empty());
    Message::any_of(columns.map(|(number, cell)| message!("column-choice", number, cell = quote(cell))))
}
