//! A cast as hosts paste it, or as a spreadsheet saves it.
//!
//! Two forms are read without asking: a list of names, and a table with exactly one column headed as names. For
//! anything else the host chooses a [`CastLayout`].

mod error;
mod headings;
mod rows;
#[cfg(test)]
mod tests;

use garnet_core::words::tidy;
use garnet_protocol::{CastLayout, CastRow, Entrant};

pub use self::error::{CastListError, LayoutDoubt};
use self::headings::{is_alias_heading, is_label, is_name_heading, may_be_heading};
use self::rows::without_marker;

/// The commas of Chinese and Japanese. They separate a single line of names, but in a table they are a cell's text.
const WIDE_COMMAS: [char; 2] = ['，', '、'];

pub(crate) struct CastList {
    /// There is at least one.
    pub(crate) rows: Vec<CastRow>,
    pub(crate) layout: CastLayout,
    /// Why the layout is only a suggestion.
    pub(crate) doubt: Option<LayoutDoubt>,
}

impl CastList {
    /// Reads the text with the layout that the host has chosen, or else finds one.
    pub(crate) fn read(text: &str, chosen: Option<CastLayout>) -> Result<Self, CastListError> {
        let mut list = Self { rows: rows::read(text)?, layout: CastLayout::default(), doubt: None };
        if let Some(layout) = chosen {
            list.check_layout(&layout)?;
            list.layout = layout;
        } else {
            list.layout = list.find_layout();
            list.doubt = list.find_doubt();
            let suspects: Vec<usize> = list.suspected_headings().iter().map(|row| row.line).collect();
            list.layout.skip.extend(suspects);
        }
        Ok(list)
    }

    /// The people, if there is no doubt who they are.
    pub(crate) fn certain_entrants(&self) -> Result<Vec<Entrant>, CastListError> {
        let Some(doubt) = &self.doubt else { return self.entrants() };
        Err(CastListError::NeedsLayout { doubt: doubt.clone(), widest_row: self.widest_row().to_vec() })
    }

    /// The people whom the layout gives.
    pub(crate) fn entrants(&self) -> Result<Vec<Entrant>, CastListError> {
        let column = self.layout.column.ok_or(CastListError::ColumnNotChosen)?;
        let mut entrants = vec![];
        for row in self.people_rows() {
            let entry = without_marker(cell(row, column));
            let (name, alias) = entry.split_once('=').unwrap_or((entry, ""));
            if name.trim().is_empty() {
                return Err(CastListError::MissingName { line: row.line, column });
            }
            // An alias in a column of its own comes before one written as `name = alias`.
            let alias_cell = self.layout.alias.map_or("", |column| cell(row, column));
            let alias = [alias_cell, alias].map(tidy).into_iter().find(|alias| !alias.is_empty());
            entrants.push(Entrant { line: row.line, name: tidy(name), alias });
        }
        if entrants.is_empty() { Err(CastListError::NoNames) } else { Ok(entrants) }
    }

    fn people_rows(&self) -> impl Iterator<Item = &CastRow> {
        self.rows.iter().filter(|row| !self.layout.skip.contains(&row.line))
    }

    /// The cells of the first row that has the most.
    fn widest_row(&self) -> &[String] {
        &self
            .rows
            .iter()
            .rev()
            .max_by_key(|row| row.cells.len())
            .expect("a list with no rows is refused")
            .cells
    }

    fn check_layout(&self, layout: &CastLayout) -> Result<(), CastListError> {
        let width = self.widest_row().len();
        for column in [layout.column, layout.alias].into_iter().flatten() {
            if !(1..=width).contains(&column) {
                return Err(CastListError::NoSuchColumn { column, columns: width });
            }
        }
        if layout.alias.is_some() && layout.alias == layout.column {
            return Err(CastListError::SameColumnTwice);
        }
        match layout.skip.iter().find(|&&line| self.rows.iter().all(|row| row.line != line)) {
            Some(&line) => Err(CastListError::NoSuchLine { line }),
            None => Ok(()),
        }
    }

    /// The row where a heading would be: the first with several cells, since those above it are titles.
    fn top_row(&self) -> &CastRow {
        self.rows.iter().find(|row| row.cells.len() > 1).unwrap_or(&self.rows[0])
    }

    fn find_layout(&self) -> CastLayout {
        let top = self.top_row();
        let only_column = |is_heading: fn(&str) -> bool| {
            let columns: Vec<usize> = (1..=top.cells.len()).filter(|&at| is_heading(cell(top, at))).collect();
            if let [column] = columns[..] { Some(column) } else { None }
        };
        let down_to_top = self.rows.iter().map(|row| row.line).filter(|&line| line <= top.line).collect();
        if let Some(column) = only_column(is_name_heading) {
            return CastLayout {
                column: Some(column),
                alias: only_column(is_alias_heading),
                skip: down_to_top,
            };
        }
        if top.cells.len() == 1 {
            return CastLayout { column: Some(1), alias: None, skip: vec![] };
        }
        let has_heading = top.cells.iter().any(|cell| may_be_heading(cell));
        CastLayout { column: None, alias: None, skip: if has_heading { down_to_top } else { vec![] } }
    }

    /// The rows that the layout would seat, though they look like headings.
    fn suspected_headings(&self) -> Vec<&CastRow> {
        let Some(column) = self.layout.column else { return vec![] };
        // A cell that only resembles a heading is suspect if the list has no heading and some lines do not resemble one.
        // That lets "Player 1", "Player 2" through.
        let likeness_counts =
            self.layout.skip.is_empty() && self.rows.iter().any(|row| !may_be_heading(cell(row, column)));
        let is_suspect = |name: &str| is_label(name) || (likeness_counts && may_be_heading(name));
        self.people_rows().filter(|row| is_suspect(cell(row, column))).collect()
    }

    fn find_doubt(&self) -> Option<LayoutDoubt> {
        let top = self.top_row();
        let Some(column) = self.layout.column else {
            return Some(LayoutDoubt::NameColumn { line: top.line });
        };
        if top.cells.iter().filter(|cell| is_alias_heading(cell)).count() > 1 {
            return Some(LayoutDoubt::AliasColumn { line: top.line });
        }
        let rows: Vec<&CastRow> = self.people_rows().collect();
        if let Some(row) = rows.iter().find(|row| row.cells.len() > top.cells.len()) {
            return Some(LayoutDoubt::WiderThanHeading { line: row.line });
        }
        if let Some(row) = self.suspected_headings().first() {
            return Some(LayoutDoubt::MayBeHeading { line: row.line, cell: cell(row, column).to_owned() });
        }
        if let Some(row) = rows.iter().find(|row| cell(row, column).contains(WIDE_COMMAS)) {
            return Some(LayoutDoubt::MayBeSeveralPeople {
                line: row.line,
                cell: cell(row, column).to_owned(),
            });
        }
        let is_numbered = |row: &&CastRow| without_marker(cell(row, column)).starts_with(char::is_numeric);
        if rows.len() > 1 && rows.iter().all(is_numbered) {
            return Some(LayoutDoubt::AllNumbered {
                line: rows[0].line,
                cell: cell(rows[0], column).to_owned(),
            });
        }
        None
    }
}

/// The text in a column, counted from 1. A row can be too short to have it.
fn cell(row: &CastRow, column: usize) -> &str {
    row.cells.get(column - 1).map_or("", String::as_str)
}
