//! Splitting a cast's text into rows and cells.

use garnet_core::words::tidy;
use garnet_protocol::CastRow;

use super::CastListError;
use super::headings::is_name_heading;

pub(super) const MOST_ROWS: usize = 200;
pub(super) const MOST_COLUMNS: usize = 200;
/// The `csv` crate takes a quotation mark that is never closed to run to the end of the text. This line is added
/// after the text, and so is a record of its own only if every one was closed.
const LAST_LINE: &str = "\u{4}";

/// The rows that are not empty, each without its empty cells at the end.
pub(super) fn read(text: &str) -> Result<Vec<CastRow>, CastListError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let split = if is_markdown_table(&text) { markdown_table(&text) } else { best_split(&text) };
    if let Some(line) = split.unclosed_quote {
        return Err(CastListError::UnclosedQuote { line });
    }
    let mut rows = split.rows;
    drop_marker_column(&mut rows);
    if let [row] = &rows[..]
        && is_line_of_names(row)
    {
        rows = one_name_a_line(row);
    }
    if rows.is_empty() {
        return Err(CastListError::NoNames);
    }
    if rows.len() > MOST_ROWS || rows.iter().any(|row| row.cells.len() > MOST_COLUMNS) {
        return Err(CastListError::TooLarge);
    }
    Ok(rows)
}

/// The text after a bullet, or after a list's number such as `1.` or `2)`.
pub(super) fn without_marker(cell: &str) -> &str {
    let after_digits = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < cell.len() {
        after_digits.strip_prefix(['.', ')']).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    } else {
        cell.strip_prefix(['-', '*', '•']).filter(|rest| rest.is_empty() || rest.starts_with(' '))
    };
    rest.map_or(cell, str::trim_start)
}

/// What one separator makes of the text.
struct SplitText {
    rows: Vec<CastRow>,
    /// The line of a row whose quotation mark is never closed.
    unclosed_quote: Option<usize>,
}

impl SplitText {
    fn new(text: &str, separator: u8) -> Self {
        let text = format!("{text}\n{LAST_LINE}");
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let mut split = Self { rows: vec![], unclosed_quote: None };
        for record in reader.records() {
            let record = record.expect("the text is UTF-8 in memory, and rows may have any length");
            let position = record.position().expect("a reader gives each record its position");
            // A record's position is before any empty lines that lead up to it.
            let empty_lines = text.bytes().skip(position.byte() as usize).take_while(|&byte| byte == b'\n');
            let line = position.line() as usize + empty_lines.count();
            if record.iter().next_back().is_some_and(|cell| cell != LAST_LINE && cell.ends_with(LAST_LINE)) {
                split.unclosed_quote = Some(line);
            }
            let mut cells: Vec<String> = record.iter().map(tidy).collect();
            while cells.last().is_some_and(String::is_empty) {
                cells.pop();
            }
            // Excel's hint of its separator, and a code fence from a chat, are not rows.
            if cells.first().is_some_and(|cell| !cell.starts_with("sep=") && !cell.starts_with("```")) {
                split.rows.push(CastRow { line, cells });
            }
        }
        split
    }

    /// Higher is better: whether a heading stands in a cell of its own, and then the percentage of rows that are split.
    fn fitness(&self) -> (bool, usize) {
        let split_rows: Vec<&CastRow> = self.rows.iter().filter(|row| row.cells.len() > 1).collect();
        let has_heading = split_rows.first().is_some_and(|row| has_name_heading(row));
        (has_heading, (100 * split_rows.len()).div_ceil(self.rows.len().max(1)))
    }
}

/// Of separators that fit equally, a tab is the least likely to be part of a cell's text, and a comma the most.
fn best_split(text: &str) -> SplitText {
    let separators = [b',', b';', b'\t'].into_iter().filter(|separator| text.as_bytes().contains(separator));
    let splits = separators.map(|separator| SplitText::new(text, separator));
    splits.max_by_key(SplitText::fitness).unwrap_or_else(|| SplitText::new(text, b','))
}

fn is_markdown_table(text: &str) -> bool {
    text.lines().any(|line| line.contains('|') && is_markdown_rule(line))
}

/// The line under a Markdown table's heading.
fn is_markdown_rule(line: &str) -> bool {
    line.contains("--") && line.chars().all(|c| "|-: ".contains(c))
}

fn markdown_table(text: &str) -> SplitText {
    let mut split = SplitText::new(text, b'|');
    split.rows.retain(|row| !is_markdown_rule(&row.cells.concat()));
    split
}

/// A word processor puts a tab after each bullet or number, which would make them a column.
fn drop_marker_column(rows: &mut [CastRow]) {
    let is_item = |row: &CastRow| match &row.cells[..] {
        [marker, _] => !marker.is_empty() && without_marker(marker).is_empty(),
        _ => false,
    };
    if rows.iter().all(|row| row.cells.len() == 1 || is_item(row)) {
        for row in rows.iter_mut().filter(|row| is_item(row)) {
            row.cells.remove(0);
        }
    }
}

fn has_name_heading(row: &CastRow) -> bool {
    row.cells.iter().any(|cell| is_name_heading(cell))
}

/// Whether a text's only row is a list of people, and not a table's heading or one numbered row.
fn is_line_of_names(row: &CastRow) -> bool {
    let is_list = row.cells.len() > 1 || row.cells[0].contains(super::WIDE_COMMAS);
    is_list && !has_name_heading(row) && row.cells.iter().all(|cell| cell.parse::<u64>().is_err())
}

fn one_name_a_line(row: &CastRow) -> Vec<CastRow> {
    let names = row.cells.iter().flat_map(|cell| cell.split(super::WIDE_COMMAS)).map(tidy);
    let names = names.filter(|name| !name.is_empty());
    (1..).zip(names).map(|(line, name)| CastRow { line, cells: vec![name] }).collect()
}
