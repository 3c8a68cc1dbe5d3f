//! Which matches a tournament has. A deal is one seed of a game. The entrants at a table play it several times,
//! moving round one seat each time, so that each has every seat with the same luck.

use garnet_core::{Chance, Seat, Seed, Setup};
use garnet_env::EnvConfig;
use serde_json::json;

use crate::file::TournamentGame;
use crate::{ArenaError, Tournament};

const MOST_MATCHES: usize = 200_000;

pub(crate) struct ScheduledMatch {
    /// It changes with anything that could change the match, and names the transcript.
    pub(crate) id: String,
    /// An index into the tournament's games.
    pub(crate) game: usize,
    pub(crate) deal: u32,
    seed: Seed,
    /// Each entrant's index in the tournament, and its seat.
    pub(crate) table: Vec<(usize, Seat)>,
}

impl Tournament {
    /// Every match, deal by deal, so that a run which is cut short has a little of every game.
    pub(crate) fn schedule(&self) -> Result<Vec<ScheduledMatch>, ArenaError> {
        let mut schedule = vec![];
        for deal in 1..=self.games.iter().map(|game| game.deals).max().unwrap_or(0) {
            for game in (0..self.games.len()).filter(|&game| deal <= self.games[game].deals) {
                schedule.extend(self.matches_of_deal(game, deal));
            }
            if schedule.len() > MOST_MATCHES {
                return Err(ArenaError::Other(format!(
                    "A tournament has at most {MOST_MATCHES} matches. Ask for fewer deals."
                )));
            }
        }
        if schedule.is_empty() {
            let advice = "There are no games. List some, such as games = [\"indian-poker\"].";
            return Err(ArenaError::Other(advice.to_owned()));
        }
        Ok(schedule)
    }

    /// The matches of one deal of the game with this index.
    fn matches_of_deal(&self, game: usize, deal: u32) -> Vec<ScheduledMatch> {
        let TournamentGame { setup, competitors, .. } = &self.games[game];
        let entrants = self.entrants.len();
        let seed = self.seed.derive(&format!("{} {deal}", setup.game));
        let mut chance = Chance::new(seed.derive("seating"));
        let seats = chance.shuffled(Seat::range(*competitors));
        let mut matches = vec![];
        for mut group in tables(&chance.shuffled(0..entrants), entrants.min(*competitors)) {
            for _ in 0..group.len() {
                let mut table: Vec<_> = group.iter().copied().zip(seats.iter().copied()).collect();
                table.sort_by_key(|&(_, seat)| seat);
                let id = format!("{}-{deal}-{}", setup.game, self.fingerprint(game, seed, &table));
                matches.push(ScheduledMatch { id, game, deal, seed, table });
                group.rotate_left(1);
            }
        }
        matches
    }

    /// A short hash of all that could change a match.
    fn fingerprint(&self, game: usize, seed: Seed, table: &[(usize, Seat)]) -> String {
        let game = &self.games[game];
        let cast =
            Vec::from_iter(table.iter().map(|&(entrant, seat)| (self.entrants[entrant].identity(), seat)));
        let terms = json!([game.label, game.identity, cast, self.field, self.laps, self.limits]);
        seed.derive(&terms.to_string()).to_string()[..12].to_owned()
    }

    pub(crate) fn terms(&self, scheduled: &ScheduledMatch) -> EnvConfig {
        let setup = Setup { seed: scheduled.seed, ..self.games[scheduled.game].setup.clone() };
        let mut bots = vec![Some(self.field); setup.seats.len()];
        for &(entrant, seat) in &scheduled.table {
            bots[seat.at()] = self.entrants[entrant].bot();
        }
        EnvConfig { bots, laps: self.laps, ..EnvConfig::new(setup) }
    }
}

/// Groups the entrants into tables of `size`. A duel gets every pair. A larger game gets one table starting at each
/// entrant and wrapping round the list, or just one if it seats them all.
fn tables(entrants: &[usize], size: usize) -> Vec<Vec<usize>> {
    let count = entrants.len();
    if size == count {
        return vec![entrants.to_vec()];
    }
    if size == 2 {
        return (0..count).flat_map(|second| (0..second).map(move |first| vec![first, second])).collect();
    }
    (0..count).map(|start| entrants.iter().copied().cycle().skip(start).take(size).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entrant_sits_at_as_many_tables() {
        for (size, count, each) in [(2, 15, 5), (4, 6, 4), (6, 1, 1)] {
            let tables = tables(&[3, 0, 5, 1, 4, 2], size);
            assert_eq!(tables.len(), count);
            for entrant in 0..6 {
                assert_eq!(tables.iter().filter(|table| table.contains(&entrant)).count(), each);
            }
        }
    }
}
