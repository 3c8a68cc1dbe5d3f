//! Which matches a tournament has. Each deal is played once for every turn of its table, so that each entrant has
//! each of the table's seats, with the same luck.

use garnet_core::{Chance, Seat, Seed, Setup};
use garnet_env::Terms;
use serde_json::json;

use crate::{Error, Tournament};

const MOST_MATCHES: usize = 200_000;

pub(crate) struct Fixture {
    /// It changes with anything that could change the match, and names the transcript.
    pub(crate) id: String,
    /// A place among the tournament's games.
    pub(crate) game: usize,
    pub(crate) deal: u32,
    seed: Seed,
    /// Each entrant's place in the tournament, and its seat.
    pub(crate) table: Vec<(usize, Seat)>,
}

impl Tournament {
    /// Deal by deal, so that a run which is cut short has a little of every game.
    pub(crate) fn schedule(&self) -> Result<Vec<Fixture>, Error> {
        let mut fixtures = vec![];
        for deal in 1..=self.games.iter().map(|game| game.deals).max().unwrap_or(0) {
            for game in (0..self.games.len()).filter(|&game| deal <= self.games[game].deals) {
                fixtures.extend(self.deal(game, deal));
            }
            if fixtures.len() > MOST_MATCHES {
                return Err(Error::Other(format!(
                    "A tournament has at most {MOST_MATCHES} matches. Ask for fewer deals."
                )));
            }
        }
        match fixtures.is_empty() {
            true => Err(Error::Other(
                "There are no games. List some, such as games = [\"indian-poker\"].".to_owned(),
            )),
            false => Ok(fixtures),
        }
    }

    fn deal(&self, game: usize, deal: u32) -> Vec<Fixture> {
        let (rules, entrants) = (&self.games[game], self.entrants.len());
        let seed = self.seed.derive(&format!("{} {deal}", rules.setup.game));
        let mut chance = Chance::new(seed.derive("seating"));
        let seats = chance.shuffled(Seat::range(rules.competitors));
        let tables = tables(&chance.shuffled(0..entrants), rules.competitors.min(entrants));
        let turns = tables.iter().flat_map(|table| (0..table.len()).map(move |turn| (table, turn)));
        let fixture = |(table, turn): (&Vec<usize>, usize)| {
            let mut table: Vec<_> =
                table.iter().cycle().skip(turn).take(table.len()).copied().zip(seats.clone()).collect();
            table.sort_by_key(|&(_, seat)| seat);
            let cast = Vec::from_iter(
                table.iter().map(|&(entrant, seat)| (self.entrants[entrant].identity(), seat)),
            );
            let terms = json!([rules.label, rules.identity, cast, self.field, self.laps, self.limits]);
            let print = seed.derive(&terms.to_string()).to_string();
            Fixture { id: format!("{}-{deal}-{}", rules.setup.game, &print[..12]), game, deal, seed, table }
        };
        turns.map(fixture).collect()
    }

    pub(crate) fn terms(&self, fixture: &Fixture) -> Terms {
        let setup = Setup { seed: fixture.seed, ..self.games[fixture.game].setup.clone() };
        let mut bots = vec![Some(self.field); setup.seats.len()];
        fixture.table.iter().for_each(|&(entrant, seat)| bots[seat.at()] = self.entrants[entrant].bot());
        Terms { bots, laps: self.laps, ..Terms::new(setup) }
    }
}

/// Every pair for a duel. Otherwise each run of `size` round the ring of `entrants`, or one table that holds them all.
fn tables(entrants: &[usize], size: usize) -> Vec<Vec<usize>> {
    match size {
        _ if size == entrants.len() => vec![entrants.to_vec()],
        2 => {
            (0..entrants.len()).flat_map(|second| (0..second).map(move |first| vec![first, second])).collect()
        }
        _ => (0..entrants.len())
            .map(|start| entrants.iter().copied().cycle().skip(start).take(size).collect())
            .collect(),
    }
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
