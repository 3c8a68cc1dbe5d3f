//! Why a cast list is refused.

use garnet_core::words::{count, list, quote};
use thiserror::Error;

use super::rows::{MOST_COLUMNS, MOST_ROWS};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum CastListError {
    #[error("There is no name in that.")]
    NoNames,
    #[error("A cast list has at most {MOST_ROWS} rows and {MOST_COLUMNS} columns.")]
    TooLarge,
    #[error("Line {line} opens a quotation mark that is never closed.")]
    UnclosedQuote { line: usize },
    #[error("Line {line} has no name in column {column}.")]
    MissingName { line: usize, column: usize },
    #[error("Choose the column of names.")]
    ColumnNotChosen,
    #[error("There is no column {column}. The list has {}.", count(.columns, "column"))]
    NoSuchColumn { column: usize, columns: usize },
    #[error("Names and aliases cannot be in the same column.")]
    SameColumnTwice,
    #[error("No row starts on line {line}, so it cannot be skipped.")]
    NoSuchLine { line: usize },
    /// The cells of the widest row show the host which columns there are.
    #[error(
        "{doubt} Send it again with {}. List the lines that are not people as skip=1,2, or leave skip empty. \
         Name any column of aliases with alias.",
        column_choices(.widest_row)
    )]
    NeedsLayout { doubt: LayoutDoubt, widest_row: Vec<String> },
}

/// Why the layout that was found is only a suggestion.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LayoutDoubt {
    #[error("Line {line} has several columns, and it is not clear which holds the names.")]
    NameColumn { line: usize },
    #[error("Line {line} has several columns that could hold the aliases.")]
    AliasColumn { line: usize },
    #[error("Line {line} has more columns than the heading.")]
    WiderThanHeading { line: usize },
    #[error("Line {line}, {}, may be a heading and not a person.", quote(.cell))]
    MayBeHeading { line: usize, cell: String },
    #[error("Line {line}, {}, may be several people.", quote(.cell))]
    MayBeSeveralPeople { line: usize, cell: String },
    #[error("Line {line}, {}, starts with a number like every other line, and may not be a name.", quote(.cell))]
    AllNumbered { line: usize, cell: String },
}

fn column_choices(cells: &[String]) -> String {
    let columns = (1..).zip(cells).filter(|(_, cell)| !cell.is_empty());
    list(columns.map(|(number, cell)| format!("column={number} for {}", quote(cell))), "or")
}
