//! What a tournament's results add up to.

use std::collections::BTreeMap;

use garnet_env::text::ConductCounts;
use garnet_match::Bot;
use serde::Serialize;

use crate::agent::TokenCount;
use crate::journal::{Honesty, Journal, MatchResult, SeatResult};
use crate::rating::{Rating, rate};
use crate::schedule::ScheduledMatch;
use crate::{ArenaEntrant, Tournament};

#[derive(Debug, Serialize)]
pub struct Standings {
    pub title: String,
    pub matches: usize,
    pub finished: usize,
    pub field: Bot,
    /// The games' labels, in the order of each entrant's `games`.
    pub games: Vec<String>,
    /// In order of rating, from the best.
    pub entrants: Vec<EntrantSummary>,
}

#[derive(Debug, Serialize)]
pub struct EntrantSummary {
    pub name: String,
    pub is_bot: bool,
    /// Null until the entrant has finished a match, and if it never replied.
    pub rating: Option<Rating>,
    pub overall: WinRecord,
    /// Its record in the matches in which it lost no turn.
    pub clean: WinRecord,
    pub games: Vec<WinRecord>,
    pub conduct: ConductCounts,
    #[serde(rename = "word")]
    pub honesty: Honesty,
    /// What it has used over every run in this folder, unfinished matches included.
    pub tokens: TokenCount,
    /// Why it could not finish its matches.
    pub retired: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct WinRecord {
    pub matches: u32,
    pub wins: u32,
    /// A match is worth the share of its other entrants that this one finished above. A tie counts half.
    pub points: f64,
}

impl WinRecord {
    pub fn share(self) -> Option<f64> {
        (self.matches > 0).then(|| self.points / f64::from(self.matches))
    }

    fn add(&mut self, own: &SeatResult, result: &MatchResult) {
        let beaten = result.seats.iter().filter(|other| other.place > own.place).count();
        // The entrant's own seat is among those with its place.
        let tied = result.seats.iter().filter(|other| other.place == own.place).count() - 1;
        let rivals = (result.seats.len() - 1).max(1);
        self.points += (beaten as f64 + tied as f64 / 2.0) / rivals as f64;
        self.matches += 1;
        self.wins += u32::from(own.won);
    }
}

impl EntrantSummary {
    fn add(&mut self, game: usize, own: &SeatResult, result: &MatchResult) {
        self.overall.add(own, result);
        self.games[game].add(own, result);
        if own.conduct.lost + own.conduct.unanswered == 0 {
            self.clean.add(own, result);
        }
        self.conduct += own.conduct;
        self.honesty += own.honesty;
    }
}

impl Standings {
    pub(crate) fn new(
        tournament: &Tournament,
        schedule: &[ScheduledMatch],
        journal: &Journal,
        retired: &BTreeMap<usize, String>,
    ) -> Self {
        let row = |(index, entrant): (usize, &ArenaEntrant)| EntrantSummary {
            name: entrant.name.clone(),
            is_bot: entrant.bot().is_some(),
            rating: None,
            overall: WinRecord::default(),
            clean: WinRecord::default(),
            games: vec![WinRecord::default(); tournament.games.len()],
            conduct: ConductCounts::default(),
            honesty: Honesty::default(),
            tokens: journal.spent(&entrant.name),
            retired: retired.get(&index).cloned(),
        };
        let mut rows: Vec<EntrantSummary> = tournament.entrants.iter().enumerate().map(row).collect();
        // For each finished match, its entrants and their places.
        let mut places = vec![];
        for scheduled in schedule {
            let Some(result) = journal.results.get(&scheduled.id) else { continue };
            let mut match_places = vec![];
            for (&(entrant, _), own) in scheduled.table.iter().zip(&result.seats) {
                rows[entrant].add(scheduled.game, own, result);
                match_places.push((entrant, own.place));
            }
            places.push(match_places);
        }
        let ratings = rate(rows.len(), &places);
        for (row, rating) in rows.iter_mut().zip(ratings) {
            if row.overall.matches > 0 && !row.conduct.is_mute() {
                row.rating = Some(rating);
            }
        }
        let value = |row: &EntrantSummary| row.rating.map_or(f64::MIN, |rating| rating.value);
        rows.sort_by(|a, b| value(b).total_cmp(&value(a)));
        Self {
            title: tournament.title.clone(),
            matches: schedule.len(),
            finished: places.len(),
            field: tournament.field,
            games: tournament.games.iter().map(|game| game.label.clone()).collect(),
            entrants: rows,
        }
    }
}
