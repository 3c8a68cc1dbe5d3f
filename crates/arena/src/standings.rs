//! What a tournament's results add up to.

use std::collections::BTreeMap;

use garnet_core::Bot;
use garnet_env::text::Conduct;
use serde::Serialize;

use crate::Tournament;
use crate::agent::Tokens;
use crate::journal::{Finish, Journal, Played, Word};
use crate::rating::{Rating, rate};
use crate::schedule::Fixture;

#[derive(Debug, Serialize)]
pub struct Standings {
    pub title: String,
    pub matches: usize,
    pub finished: usize,
    pub field: Bot,
    /// The games' labels, in the order of each entrant's `games`.
    pub games: Vec<String>,
    /// From the best.
    pub entrants: Vec<Row>,
}

#[derive(Debug, Serialize)]
pub struct Row {
    pub name: String,
    pub is_bot: bool,
    /// Null until it has finished a match, and if it never replied.
    pub rating: Option<Rating>,
    pub overall: Score,
    /// In the matches in which it lost no turn.
    pub clean: Score,
    pub games: Vec<Score>,
    pub conduct: Conduct,
    pub word: Word,
    /// Over every run in this folder, unfinished matches included.
    pub tokens: Tokens,
    /// Why it could not finish its matches.
    pub retired: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Score {
    pub matches: u32,
    pub wins: u32,
    /// A match is worth the share of its other entrants that this one finished above. A tie counts half.
    pub points: f64,
}

impl Score {
    pub fn share(self) -> Option<f64> {
        (self.matches > 0).then(|| self.points / f64::from(self.matches))
    }

    fn count(&mut self, own: &Finish, played: &Played) {
        let halves =
            played.seats.iter().map(|other| (other.place.cmp(&own.place) as i32 + 1) as u32).sum::<u32>();
        // It ties with itself.
        self.points += f64::from(halves - 1) / 2.0 / (played.seats.len().max(2) - 1) as f64;
        self.matches += 1;
        self.wins += u32::from(own.won);
    }
}

impl Row {
    fn count(&mut self, game: usize, own: &Finish, played: &Played) {
        self.overall.count(own, played);
        self.games[game].count(own, played);
        if own.conduct.lost + own.conduct.unanswered == 0 {
            self.clean.count(own, played);
        }
        self.conduct += own.conduct;
        let (all, Word { kept, broken, truths, lies }) = (&mut self.word, own.word);
        *all = Word {
            kept: all.kept + kept,
            broken: all.broken + broken,
            truths: all.truths + truths,
            lies: all.lies + lies,
        };
    }
}

impl Standings {
    pub(crate) fn new(
        tournament: &Tournament,
        fixtures: &[Fixture],
        journal: &Journal,
        retired: &BTreeMap<usize, String>,
    ) -> Self {
        let row = |(place, entrant): (usize, &crate::Entrant)| Row {
            name: entrant.name.clone(),
            is_bot: entrant.bot().is_some(),
            rating: None,
            overall: Score::default(),
            clean: Score::default(),
            games: vec![Score::default(); tournament.games.len()],
            conduct: Conduct::default(),
            word: Word::default(),
            tokens: journal.spent(&entrant.name),
            retired: retired.get(&place).cloned(),
        };
        let (mut rows, mut places): (Vec<Row>, _) =
            (tournament.entrants.iter().enumerate().map(row).collect(), vec![]);
        for (fixture, played) in
            fixtures.iter().filter_map(|each| Some((each, journal.results.get(&each.id)?)))
        {
            let table = || fixture.table.iter().map(|&(entrant, _)| entrant).zip(&played.seats);
            table().for_each(|(entrant, own)| rows[entrant].count(fixture.game, own, played));
            places.push(table().map(|(entrant, own)| (entrant, own.place)).collect());
        }
        let ratings = rate(rows.len(), &places);
        rows.iter_mut().zip(ratings).for_each(|(row, rating)| {
            row.rating = (row.overall.matches > 0 && !row.conduct.is_mute()).then_some(rating)
        });
        let value = |row: &Row| row.rating.map_or(f64::MIN, |rating| rating.value);
        rows.sort_by(|a, b| value(b).total_cmp(&value(a)));
        Self {
            title: tournament.title.clone(),
            matches: fixtures.len(),
            finished: places.len(),
            field: tournament.field,
            games: tournament.games.iter().map(|game| game.label.clone()).collect(),
            entrants: rows,
        }
    }
}
