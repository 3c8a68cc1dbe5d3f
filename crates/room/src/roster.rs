//! A cast as hosts paste it, or as a spreadsheet saves it.

use garnet_core::Refusal;
use garnet_core::words::{fold, quote, tidy};

const NAME_HEADINGS: [&str; 3] = ["name", "player", "contestant"];
const ALIAS_HEADINGS: [&str; 4] = ["alias", "nickname", "handle", "stage name"];

#[derive(Debug, PartialEq)]
pub(crate) struct Entrant {
    pub(crate) line: u64,
    pub(crate) name: String,
    pub(crate) alias: Option<String>,
}

/// A line's number and cells.
type Row = (u64, Vec<String>);

/// Reads one name a line, one line of names, or a table whose heading has a column of names. `Ann = Fox` is an alias.
pub(crate) fn read(text: &str) -> Result<Vec<Entrant>, Refusal> {
    let rows = rows(text)?;
    let filled = |(_, cells): &Row| cells.iter().filter(|cell| !cell.is_empty()).count();
    // A title can have the word "name" in it too, but has fewer cells than the rows below.
    let is_heading = |at: &usize| {
        column(&rows[*at], &NAME_HEADINGS).is_some()
            && (*at == 0 || filled(&rows[*at]) > 1)
            && rows.get(at + 1).is_none_or(|next| filled(&rows[*at]) >= filled(next).min(2))
    };
    let entrants = match ((0..rows.len()).find(is_heading), rows.iter().find(|row| filled(row) > 1)) {
        (Some(at), _) => table(&rows[at], &rows[at + 1..])?,
        (None, Some((line, _))) if rows.len() > 1 => {
            let advice = "Put one name on each line, or add a first row with Name above the names.";
            return Err(format!("Line {line} has several columns. {advice}").into());
        }
        (None, _) => rows.iter().flat_map(listed).collect(),
    };
    if entrants.is_empty() { Err("There is no name in that.".into()) } else { Ok(entrants) }
}

fn rows(text: &str) -> Result<Vec<Row>, Refusal> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['，', '、'], ",");
    let lines_with = |mark: &u8| text.lines().filter(|line| line.contains(char::from(*mark))).count();
    let delimiter =
        [b',', b';', b'\t'].into_iter().max_by_key(lines_with).filter(|mark| lines_with(mark) > 0);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter.unwrap_or(b','))
        .from_reader(text.as_bytes());
    let mut rows = vec![];
    for record in reader.records() {
        let record = record.map_err(|error| error.to_string())?;
        // A record's position is before any empty lines that lead up to it.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte() as usize));
        let skipped = text.bytes().skip(byte).take_while(|&byte| byte == b'\n').count() as u64;
        let cells: Vec<String> = record.iter().map(tidy).collect();
        if cells.iter().any(|cell| !cell.is_empty())
            && !["sep=", "```"].iter().any(|mark| cells[0].starts_with(mark))
        {
            rows.push((line + skipped, cells));
        }
    }
    Ok(rows)
}

/// The column whose heading is one of these, or else has one as a word.
fn column((_, cells): &Row, headings: &[&str]) -> Option<usize> {
    let words = |cell: &String| fold(cell).replace(|c: char| !c.is_alphanumeric(), " ");
    let is =
        |word: &str| headings.contains(&word.trim()) || headings.contains(&word.trim().trim_end_matches('s'));
    let has =
        |cell: &String| cells.len() > 1 && words(cell).split(' ').any(is) && !cell.contains(char::is_numeric);
    cells.iter().position(|cell| is(&words(cell))).or_else(|| cells.iter().position(has))
}

fn table(heading: &Row, rows: &[Row]) -> Result<Vec<Entrant>, Refusal> {
    let names = column(heading, &NAME_HEADINGS);
    // A heading such as "Discord handle" is not meant as an alias.
    let aliases = heading.1.iter().position(|cell| ALIAS_HEADINGS.contains(&fold(cell).as_str()));
    let entrant = |(line, cells): &Row| {
        let cell = |column: Option<usize>| cells.get(column?).filter(|cell| !cell.is_empty()).cloned();
        let missing = || format!("Line {line} has nothing under {}.", quote(&heading.1[names.unwrap_or(0)]));
        let alias = cell(aliases.filter(|_| aliases != names));
        Ok(Entrant { line: *line, name: cell(names).ok_or_else(missing)?, alias })
    };
    rows.iter().map(entrant).collect()
}

fn listed((line, cells): &Row) -> impl Iterator<Item = Entrant> {
    cells.iter().filter(|cell| !cell.is_empty()).map(|cell| {
        let is_bullet = |word: &str| {
            ["-", "*", "•"].contains(&word)
                || word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u8>().is_ok())
        };
        let entry = cell
            .split_once(' ')
            .filter(|(first, _)| is_bullet(first))
            .map_or(cell.as_str(), |(_, rest)| rest);
        let (name, alias) =
            entry.split_once('=').map_or((entry, None), |(name, alias)| (name, Some(tidy(alias))));
        Entrant { line: *line, name: tidy(name), alias }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> String {
        let entrant =
            |Entrant { name, alias, .. }| alias.map_or(name.clone(), |alias| format!("{name}/{alias}"));
        read(text)
            .map_or_else(|why| why.to_string(), |all| Vec::from_iter(all.into_iter().map(entrant)).join("|"))
    }

    #[test]
    fn a_cast_reads_as_it_is_pasted_or_saved() {
        for text in [
            "Ann = Fox\nBo\n\n홍진호\n",
            "1. Ann=Fox\r\n2. Bo\r\n3) 홍진호",
            "Ann = Fox, Bo，홍진호,",
            "```csv\nName,Alias\nAnn,Fox\nBo,\n홍진호,\n```",
            "\u{feff}Name,Alias\r\nAnn,Fox\r\nBo,\r\n홍진호,\r\n,\r\n",
            "sep=;\nOur players;;\n\nE-mail;NICKNAME;\"Your name\"\n\"a,b@example.org\";Fox; Ann \n;;Bo\n;;홍진호",
            "Timestamp\tPlayers\tAlias\r1/2\tAnn\tFox\r1/2\tBo\r1/3\t홍진호",
        ] {
            assert_eq!(names(text), "Ann/Fox|Bo|홍진호", "{text}");
        }
        assert_eq!(names("Ann\nPlayer\nCy"), "Ann|Player|Cy");
        assert_eq!(names("Name,Discord handle\nAnn,ann99"), "Ann");
        assert_eq!(names("Player 1\nPlayer 2"), "Player 1|Player 2");
    }

    #[test]
    fn what_is_unclear_is_refused_with_its_line() {
        assert!(names("\nLee,Ann\nKim,Bo").starts_with("Line 2 has several columns"));
        assert_eq!(names("Name,Alias\nAnn,Fox\n\n,Owl"), "Line 4 has nothing under \"Name\".");
        assert_eq!(names(" \n,,\n"), "There is no name in that.");
    }
}
