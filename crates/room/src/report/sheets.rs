//! The standings and the ledger as CSV.

use garnet_core::{Message, Reader, Seat, message};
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
        let mut heading = vec![
            message!("heading-place"),
            message!("heading-name"),
            message!("heading-garnets"),
            message!("heading-status"),
        ];
        heading.extend(episodes.iter().map(|&(number, _)| message!("heading-numbered-episode", number)));
        let mut rows = vec![heading];
        for StandingsRow { place, seat, status } in self.standings() {
            let mut row = vec![cell(place), self.name(seat).into(), self.garnets(seat).into(), cell(status)];
            for (_, episode) in &episodes {
                row.push(cell(episode.marks.get(seat).copied().flatten().map(mark_in_words)));
            }
            rows.push(row);
        }
        csv(&rows, &self.reader)
    }

    pub(super) fn ledger_sheet(&self) -> String {
        let account =
            |seat: Option<Seat>| seat.map_or_else(|| message!("bank"), |seat| self.name(seat).into());
        let heading = vec![
            message!("heading-episode"),
            message!("heading-during"),
            message!("heading-from"),
            message!("heading-to"),
            message!("heading-garnets"),
            message!("heading-reason"),
        ];
        let mut rows = vec![heading];
        for (posting, host_reason) in self.postings.iter().zip(self.reasons_for_corrections()) {
            let reason = match host_reason {
                Some(host_reason) => message!(
                    "reason-with-hosts",
                    reason = posting.reason.message(),
                    hosts = host_reason.clone()
                ),
                None => posting.reason.message(),
            };
            let (episode, game) = posting.during.clone().unzip();
            rows.push(vec![
                cell(episode),
                cell(game),
                account(posting.from),
                account(posting.to),
                posting.amount.into(),
                reason,
            ]);
        }
        csv(&rows, &self.reader)
    }

    /// For each posting that a host's correction made, the reason that the host gave.
    fn reasons_for_corrections(&self) -> Vec<Option<&Message>> {
        let mut reasons = vec![None; self.postings.len()];
        let public: Vec<usize> = (0..reasons.len()).filter(|&row| !self.postings[row].was_secret).collect();
        for correction in self.room.config.corrections() {
            // An imported correction can name rows that do not exist.
            let Some(rows) = public.get(correction.ledger_rows.clone()) else { continue };
            for &row in rows {
                reasons[row] = Some(&correction.reason);
            }
        }
        reasons
    }
}

/// A cell that is empty if there is no value.
fn cell(value: Option<impl Into<Message>>) -> Message {
    value.map_or_else(Message::default, Into::into)
}

fn mark_in_words(mark: EpisodeResult) -> Message {
    match mark {
        EpisodeResult::Won => message!("mark-won"),
        EpisodeResult::Spared => message!("mark-spared"),
        EpisodeResult::Token => message!("mark-token"),
        EpisodeResult::Safe => message!("mark-safe"),
        EpisodeResult::Named => message!("mark-named"),
        EpisodeResult::Survived => message!("mark-survived"),
        EpisodeResult::Eliminated => message!("mark-eliminated"),
        EpisodeResult::Quit => message!("mark-quit"),
    }
}

/// CSV with the byte-order mark that tells Excel it is UTF-8.
fn csv(rows: &[Vec<Message>], reader: &Reader) -> String {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    for row in rows {
        writer
            .write_record(row.iter().map(|cell| as_text(&reader.word(cell))))
            .expect("every row is as long as the heading");
    }
    let bytes = writer.into_inner().expect("it writes to memory");
    format!("\u{feff}{}", String::from_utf8(bytes).expect("every cell is text"))
}

/// An apostrophe keeps a cell from being run as a formula.
fn as_text(cell: &str) -> String {
    if cell.starts_with(FORMULA_STARTS) { format!("'{cell}") } else { cell.to_owned() }
}
