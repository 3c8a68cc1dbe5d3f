//! Games from which a schedule is drawn, for any cast and any length.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use garnet_core::{Chance, SetupError};
use garnet_match::Catalogue;
use serde::Deserialize;

use crate::plan::{Casting, Episode, Final, Fixture, Plan};

pub(crate) const SEATS: RangeInclusive<usize> = 3..=16;
pub(crate) const USUAL_SEATS: usize = 6;

/// Draws that are tried at each length, before settling for a shorter one.
const DRAWS: usize = 30;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pool {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) garnets: u32,
    main: Vec<Fixture>,
    death: Vec<Fixture>,
    #[serde(rename = "final")]
    finale: Vec<Fixture>,
}

impl Pool {
    pub(crate) fn check(&self, games: &Catalogue) -> Result<(), SetupError> {
        for fixture in self.main.iter().chain(&self.death).chain(&self.finale) {
            fixture.try_out(fixture.variant(games)?.roles[0].usual, usize::MAX, games, Casting::Anyone)?;
        }
        Ok(())
    }

    pub(crate) fn keeping(&self, is_wanted: impl Fn(&Fixture) -> bool) -> Self {
        let mut pool = self.clone();
        [&mut pool.main, &mut pool.death, &mut pool.finale]
            .into_iter()
            .for_each(|list| list.retain(&is_wanted));
        pool
    }

    /// The longest schedule that fits the minutes, or else the shortest that there is.
    pub(crate) fn draw(
        &self,
        seats: usize,
        minutes: u32,
        games: &Catalogue,
        chance: &mut Chance,
    ) -> Option<Plan> {
        let whole = seats - 2;
        let shapes =
            [(whole, 3), (whole, 1)].into_iter().chain((1..=whole).rev().map(|episodes| (episodes, 0)));
        let mut shortest: Option<Plan> = None;
        for (episodes, legs) in shapes.flat_map(|shape| [shape; DRAWS]) {
            let Some(plan) = self.draw_shape(seats, episodes, legs, games, chance) else { continue };
            if plan.minutes(games) <= minutes {
                return Some(plan);
            }
            shortest = shortest.into_iter().chain([plan]).min_by_key(|plan| plan.minutes(games));
        }
        shortest
    }

    /// No game twice. The last episodes are drawn first, since few games suit their small casts.
    fn draw_shape(
        &self,
        seats: usize,
        episodes: usize,
        legs: usize,
        games: &Catalogue,
        chance: &mut Chance,
    ) -> Option<Plan> {
        let mut used: Vec<String> = vec![];
        let mut take = |from: &[Fixture], competitors: usize, others: usize| {
            let fits = |fixture: &&Fixture| {
                !used.contains(&fixture.game) && fixture.seats(competitors, others, games).is_ok()
            };
            let fixture = (*chance.pick(&from.iter().filter(fits).collect::<Vec<_>>())?).clone();
            used.push(fixture.game.clone());
            Some(fixture)
        };
        let finale: Vec<Fixture> =
            (0..legs).map(|_| take(&self.finale, 2, seats - 2)).collect::<Option<_>>()?;
        let episode = |at| {
            Some(Episode {
                main: take(&self.main, seats - at, at)?,
                death: take(&self.death, 2, seats - 2)?,
                garnets: None,
            })
        };
        let mut episodes: Vec<Episode> = (0..episodes).rev().map(episode).collect::<Option<_>>()?;
        episodes.reverse();
        let finale = (legs > 0).then_some(Final { bonus: 0, games: finale });
        Some(Plan {
            id: self.id.clone(),
            name: self.name.clone(),
            seats,
            tempo: None,
            rules: BTreeMap::new(),
            own: BTreeMap::new(),
            garnets: self.garnets,
            skipped: 0,
            token_until: 0,
            picker: None,
            episodes,
            finale,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use garnet_core::Seed;

    use super::*;

    fn draw(seats: usize, minutes: u32, seed: u32) -> (Plan, u32) {
        let (pool, games): (Pool, _) = (
            toml::from_str(include_str!("../seasons/party.toml")).unwrap(),
            garnet_match::Catalogue::of(garnet_games::all()),
        );
        let plan =
            pool.draw(seats, minutes, &games, &mut Chance::new(Seed::from_text(&seed.to_string()))).unwrap();
        assert_eq!(plan.faults(&games, Casting::Anyone), []);
        let minutes = plan.minutes(&games);
        (plan, minutes)
    }

    fn games(plan: &Plan) -> Vec<String> {
        let fixtures = plan
            .episodes
            .iter()
            .flat_map(|episode| [&episode.main, &episode.death])
            .chain(plan.final_games());
        fixtures.map(|fixture| fixture.game.clone()).collect()
    }

    #[test]
    fn every_cast_and_length_gets_games_that_fit_with_none_twice() {
        for (seats, minutes) in SEATS.flat_map(|seats| [30, 90, 180, 600].map(|minutes| (seats, minutes))) {
            let (plan, length) = draw(seats, minutes, minutes);
            assert!(length <= minutes, "{seats} seats in {minutes} minutes: {length}");
            assert_eq!(games(&plan).into_iter().collect::<BTreeSet<_>>().len(), games(&plan).len());
        }
    }

    #[test]
    fn five_friends_get_one_episode_in_half_an_hour_and_eight_a_final_in_three_hours() {
        assert_eq!(draw(5, 30, 0).0.episodes.len(), 1);
        let evenings: Vec<Plan> = (0..5).map(|seed| draw(8, 180, seed).0).collect();
        assert!(evenings.iter().all(|plan| plan.episodes.len() == 6 && plan.finale.is_some()));
        assert_eq!(evenings.iter().map(games).collect::<BTreeSet<_>>().len(), 5);
    }
}
