//! The standings and the ledger as CSV.

use garnet_core::Seat;
use garnet_match::season_view::{EpisodeResult, EpisodeView};

use super::{PublicRecord, StandingsRow};

/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

impl PublicRecord<'_> {
    pub(super) fn standings_sheet(&self) -> String {
        let episodes: Vec<(usize, &EpisodeView)> = match &self.scene.programme {
            Some(programme) => (programme.first_episode..).zip(&programme.episodes).collect(),
            None => vec![],
        };
        let mut heading = ["Place", "Name", "Garnets", "Status"].map(str::to_owned).to_vec();
        heading.extend(episodes.iter().map(|(number, _)| format!("Episode {number}")));
        let mut rows = vec![heading];
        for StandingsRow { place, seat, status } in self.standings() {
            let mut row =
                vec![cell(place), self.name(seat).to_owned(), self.garnets(seat).to_string(), cell(status)];
            for (_, episode) in &episodes {
                row.push(cell(episode.marks.get(seat).copied().flatten().map(mark_in_words)));
            }
            rows.push(row);
        }
        csv(&rows)
    }

    pub(super) fn ledger_sheet(&self) -> String {
        let account = |seat: Option<Seat>| seat.map_or("(bank)", |seat| self.name(seat)).to_owned();
        let heading = ["Episode", "During", "From", "To", "Garnets", "Reason"].map(str::to_owned).to_vec();
        let mut rows = vec![heading];
        for (posting, host_reason) in self.postings.iter().zip(self.reasons_for_corrections()) {
            let reason = match host_reason {
                Some(host_reason) => format!("{}: {host_reason}", posting.reason),
                None => posting.reason.to_string(),
            };
            let (episode, game) = posting.during.clone().unzip();
            rows.push(vec![
                cell(episode),
                cell(game),
                account(posting.from),
                account(posting.to),
                posting.amount.to_string(),
                reason,
            ]);
        }
        csv(&rows)
    }

    /// For each posting that a host's correction made, the reason that the host gave.
    fn reasons_for_corrections(&self) -> Vec<Option<&str>> {
        let mut reasons = vec![None; self.postings.len()];
        let public: Vec<usize> = (0..reasons.len()).filter(|&row| !self.postings[row].was_secret).collect();
        for correction in self.room.config.corrections() {
            // An imported correction can name rows that do not exist.
            let Some(rows) = public.get(correction.ledger_rows.clone()) else { continue };
            for &row in rows {
                reasons[row] = Some(correction.reason.as_str());
            }
        }
        reasons
    }
}

/// A cell that is empty if there is no value.
fn cell(value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}

fn mark_in_words(mark: EpisodeResult) -> &'static str {
    match mark {
        EpisodeResult::Won => "won",
        EpisodeResult::Spared => "spared",
        EpisodeResult::Token => "played the token",
        EpisodeResult::Safe => "safe",
        EpisodeResult::Named => "in the death match",
        EpisodeResult::Survived => "survived",
        EpisodeResult::Eliminated => "eliminated",
        EpisodeResult::Quit => "quit",
    }
}

/// CSV with the byte-order mark that tells Excel it is UTF-8.
fn csv(rows: &[Vec<String>]) -> String {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    for row in rows {
        writer
            .write_record(row.iter().map(|cell| as_text(cell)))
            .expect("every row is as long as the heading");
    }
    let bytes = writer.into_inner().expect("it writes to memory");
    format!("\u{feff}{}", String::from_utf8(bytes).expect("every cell is text"))
}

/// An apostrophe keeps a cell from being run as a formula.
fn as_text(cell: &str) -> String {
    if cell.starts_with(FORMULA_STARTS) { format!("'{cell}") } else { cell.to_owned() }
}
