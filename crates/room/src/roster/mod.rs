//! A cast as hosts paste it, or as a spreadsheet saves it.
//!
//! Two forms are read without asking: a list of names, and a table with exactly one column headed as names. For
//! anything else the host chooses a [`CastLayout`].

mod headings;
mod rows;
#[cfg(test)]
mod tests;

use garnet_core::Refusal;
use garnet_core::words::{count, list, quote, tidy};

use self::headings::{is_alias_heading, is_label, is_name_heading, may_be_heading};
use self::rows::without_marker;
use crate::protocol::{CastLayout, CastRow, Entrant};

const NO_NAME: &str = "There is no name in that.";
/// The commas of Chinese and Japanese. They part a single line of names, but in a table they are a cell's text.
const WIDE_COMMAS: [char; 2] = ['，', '、'];

pub(crate) struct Roster {
    pub(crate) rows: Vec<CastRow>,
    pub(crate) layout: CastLayout,
    /// Why the layout is only a suggestion.
    pub(crate) doubt: Option<String>,
}

impl Roster {
    /// Reads the text with the layout that the host has chosen, or else finds one.
    pub(crate) fn read(text: &str, chosen: Option<CastLayout>) -> Result<Self, Refusal> {
        let mut roster = Self { rows: rows::read(text)?, layout: CastLayout::default(), doubt: None };
        if let Some(layout) = chosen {
            roster.check(&layout)?;
            roster.layout = layout;
        } else {
            roster.layout = roster.find_layout();
            roster.doubt = roster.find_doubt();
            let suspects: Vec<usize> = roster.suspected_headings().iter().map(|row| row.line).collect();
            roster.layout.skip.extend(suspects);
        }
        Ok(roster)
    }

    /// The people, if there is no doubt who they are.
    pub(crate) fn certain_entrants(&self) -> Result<Vec<Entrant>, Refusal> {
        let Some(doubt) = &self.doubt else { return self.entrants() };
        let columns = self.widest_row().iter().zip(1..).filter(|(cell, _)| !cell.is_empty());
        let columns =
            list(columns.map(|(cell, number)| format!("column={number} for {}", quote(cell))), "or");
        let others = "List the lines that are not people as skip=1,2, or leave skip empty. Name any column of aliases with alias.";
        Err(format!("{doubt} Send it again with {columns}. {others}").into())
    }

    /// The people whom the layout gives.
    pub(crate) fn entrants(&self) -> Result<Vec<Entrant>, Refusal> {
        let column = self.layout.column.ok_or("Choose the column of names.")?;
        let mut entrants = vec![];
        for row in self.people_rows() {
            let entry = without_marker(cell(row, column));
            let (name, alias) = entry.split_once('=').unwrap_or((entry, ""));
            if name.trim().is_empty() {
                return Err(format!("Line {} has no name in column {column}.", row.line).into());
            }
            let own_cell = self.layout.alias.map(|column| cell(row, column)).unwrap_or_default();
            let alias = [own_cell, alias].map(tidy).into_iter().find(|alias| !alias.is_empty());
            entrants.push(Entrant { line: row.line, name: tidy(name), alias });
        }
        if entrants.is_empty() { Err(NO_NAME.into()) } else { Ok(entrants) }
    }

    fn people_rows(&self) -> impl Iterator<Item = &CastRow> {
        self.rows.iter().filter(|row| !self.layout.skip.contains(&row.line))
    }

    /// The cells of the first row that has the most.
    fn widest_row(&self) -> &[String] {
        self.rows.iter().rev().max_by_key(|row| row.cells.len()).map_or(&[], |row| &row.cells)
    }

    fn check(&self, layout: &CastLayout) -> Result<(), Refusal> {
        let width = self.widest_row().len();
        if let Some(column) = layout.column.iter().chain(&layout.alias).find(|at| !(1..=width).contains(at)) {
            return Err(
                format!("There is no column {column}. The list has {}.", count(width, "column")).into()
            );
        }
        if layout.alias.is_some() && layout.alias == layout.column {
            return Err("Names and aliases cannot be in the same column.".into());
        }
        match layout.skip.iter().find(|&&line| self.rows.iter().all(|row| row.line != line)) {
            Some(line) => Err(format!("No row starts on line {line}, so it cannot be skipped.").into()),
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
        // A mere likeness counts only in a list that has no heading, and in which some lines lack it. That lets
        // "Player 1", "Player 2" through.
        let likeness_counts =
            self.layout.skip.is_empty() && self.rows.iter().any(|row| !may_be_heading(cell(row, column)));
        let is_suspect = |name: &str| is_label(name) || (likeness_counts && may_be_heading(name));
        self.people_rows().filter(|row| is_suspect(cell(row, column))).collect()
    }

    fn find_doubt(&self) -> Option<String> {
        let top = self.top_row();
        let Some(column) = self.layout.column else {
            return Some(format!(
                "Line {} has several columns, and it is not clear which holds the names.",
                top.line
            ));
        };
        if top.cells.iter().filter(|cell| is_alias_heading(cell)).count() > 1 {
            return Some(format!("Line {} has several columns that could hold the aliases.", top.line));
        }
        let rows: Vec<&CastRow> = self.people_rows().collect();
        if let Some(row) = rows.iter().find(|row| row.cells.len() > top.cells.len()) {
            return Some(format!("Line {} has more columns than the heading.", row.line));
        }
        let describe =
            |row: &CastRow, doubt| format!("Line {}, {}, {doubt}.", row.line, quote(cell(row, column)));

        if let Some(row) = self.suspected_headings().first() {
            return Some(describe(row, "may be a heading and not a person"));
        }
        if let Some(row) = rows.iter().find(|row| cell(row, column).contains(WIDE_COMMAS)) {
            return Some(describe(row, "may be several people"));
        }
        let is_numbered = |row: &&CastRow| without_marker(cell(row, column)).starts_with(char::is_numeric);
        if rows.len() > 1 && rows.iter().all(is_numbered) {
            return Some(describe(
                rows[0],
                "starts with a number like every other line, and may not be a name",
            ));
        }
        None
    }
}

/// The text in a column, counted from 1. A row can be too short to have it.
fn cell(row: &CastRow, column: usize) -> &str {
    row.cells.get(column - 1).map_or("", String::as_str)
}
