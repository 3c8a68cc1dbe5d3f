//! The public record, for spreadsheets and forums. It holds only what a spectator knows.

mod forum;
mod sheets;

use garnet_core::{Language, Message, Posting, Reader, Seat, Viewer, message};
use garnet_match::{Scene, SeasonView};

use self::forum::ForumMarkup;
use crate::{Room, RoomError, RoomState};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportFormat {
    /// The standings as CSV.
    Standings,
    /// Every public movement of garnets as CSV.
    Ledger,
    /// The results as a post.
    Markdown,
    /// The results as a post for a forum that takes BBCode.
    BbCode,
}

/// What every report is made from.
struct PublicRecord<'a> {
    room: &'a Room,
    /// A record is passed around, so it calls nobody "you".
    reader: Reader,
    scene: Scene,
    postings: Vec<Posting>,
}

struct StandingsRow {
    /// `None` while the seat's place is still open.
    place: Option<usize>,
    seat: Seat,
    /// A few words on how the seat has done, such as "champion".
    status: Option<Message>,
}

impl Room {
    pub fn report(&self, format: ReportFormat, language: Language) -> Result<String, RoomError> {
        let (scene, postings) = match &self.state {
            RoomState::Lobby => return Err(RoomError::NothingToReport),
            RoomState::Playing(live) => (live.contest.scene(Viewer::Spectator), live.postings()),
            RoomState::Finished(archive) => (archive.scene.clone(), archive.postings.clone()),
        };
        let record = PublicRecord { room: self, reader: Reader::new(language, None), scene, postings };
        Ok(match format {
            ReportFormat::Standings => record.standings_sheet(),
            ReportFormat::Ledger => record.ledger_sheet(),
            ReportFormat::Markdown => record.forum_post(ForumMarkup::Markdown),
            ReportFormat::BbCode => record.forum_post(ForumMarkup::BbCode),
        })
    }
}

impl PublicRecord<'_> {
    /// A room that an earlier release imported was not checked, so its record can have a seat with no name.
    fn name(&self, seat: Seat) -> &str {
        self.room.config.people.get(seat.at()).map_or("", |person| &person.name)
    }

    /// A seat's garnets by the public ledger.
    fn garnets(&self, seat: Seat) -> i64 {
        let mut garnets = 0;
        for posting in &self.postings {
            if posting.to == Some(seat) {
                garnets += i64::from(posting.amount);
            }
            if posting.from == Some(seat) {
                garnets -= i64::from(posting.amount);
            }
        }
        garnets
    }

    /// From the best. Garnets settle the order within a place.
    fn standings(&self) -> Vec<StandingsRow> {
        let mut rows: Vec<StandingsRow> = match &self.scene.programme {
            Some(programme) => {
                programme.names.seats().iter().map(|seat| season_row(programme, seat)).collect()
            }
            None => self.scene.seats.seats().iter().map(|seat| match_row(&self.scene, seat)).collect(),
        };
        // A seat with no place is still in a season, above all who are out. In one match it is a helper's, and comes last.
        let no_place = if self.scene.programme.is_some() { 2 } else { usize::MAX };
        rows.sort_by_key(|row| (row.place.unwrap_or(no_place), -self.garnets(row.seat)));
        rows
    }
}

fn match_row(scene: &Scene, seat: Seat) -> StandingsRow {
    let Some(verdict) = &scene.verdict else { return StandingsRow { place: None, seat, status: None } };
    let tier = verdict.ranking.iter().position(|tier| tier.contains(seat));
    let place = tier.map(|tier| 1 + verdict.ranking[..tier].iter().map(|above| above.len()).sum::<usize>());
    let score = verdict.scores.get(seat).copied().flatten();
    StandingsRow { place, seat, status: score.map(|score| message!("scored", score)) }
}

fn season_row(programme: &SeasonView, seat: Seat) -> StandingsRow {
    let (place, status) = match programme.eliminated.iter().position(|&gone| gone == seat) {
        Some(at) => (
            Some(programme.names.len().saturating_sub(at)),
            message!("out-in-episode", episode = programme.first_episode + at),
        ),
        None if programme.champion == Some(seat) => (Some(1), message!("champion")),
        None if programme.champion.is_some() => (Some(2), message!("runner-up")),
        None => (None, message!("still-in")),
    };
    StandingsRow { place, seat, status: Some(status) }
}
