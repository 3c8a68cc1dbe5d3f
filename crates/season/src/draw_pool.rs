//! Games from which a schedule is drawn, for any cast and any length.

use std::collections::BTreeMap;

use garnet_core::{Chance, Message, Role, SetupError, message};
use garnet_match::Catalogue;
use serde::Deserialize;

use crate::schedule::{SEATS, Schedule, ScheduledEpisode, ScheduledFinal, ScheduledGame, TrialNames};

const USUAL_SEATS: usize = 6;
const SHUFFLED_SEATS: usize = 13;
const SHORT_SEATS: usize = 7;

/// The longest games that a short season has, in minutes.
const SHORT_MAIN_MATCH: u32 = 15;
const SHORT_DUEL: u32 = 12;

/// Draws that are tried at each length, before settling for a shorter one.
const DRAWS: usize = 30;

/// How long a drawn season is. Each is a variant.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DrawnLength {
    /// As long as the option `minutes` asks.
    Asked,
    /// As long as an aired season.
    Whole,
    /// Five episodes and a final of one game.
    Short,
}

impl DrawnLength {
    pub(crate) const ALL: [Self; 3] = [Self::Asked, Self::Whole, Self::Short];

    pub(crate) fn of_variant(id: &str) -> Self {
        Self::ALL.into_iter().find(|length| length.variant() == id).expect("each variant is a length")
    }

    pub(crate) fn variant(self) -> &'static str {
        match self {
            Self::Asked => "standard",
            Self::Whole => "shuffled",
            Self::Short => "short",
        }
    }

    pub(crate) fn name(self) -> Message {
        match self {
            Self::Asked => message!("variant-standard"),
            Self::Whole => message!("variant-shuffled"),
            Self::Short => message!("variant-short"),
        }
    }

    pub(crate) fn players(self) -> Role {
        match self {
            Self::Asked => Role::competitors(USUAL_SEATS, SEATS),
            Self::Whole => Role::competitors(SHUFFLED_SEATS, SHUFFLED_SEATS..=SHUFFLED_SEATS),
            Self::Short => Role::competitors(SHORT_SEATS, SHORT_SEATS..=SHORT_SEATS),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DrawPool {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) garnets: u32,
    main: Vec<ScheduledGame>,
    death: Vec<ScheduledGame>,
    #[serde(rename = "final")]
    finale: Vec<ScheduledGame>,
}

impl DrawPool {
    pub(crate) fn check(&self, games: &Catalogue) -> Result<(), SetupError> {
        for scheduled in self.main.iter().chain(&self.death).chain(&self.finale) {
            scheduled.check_start(
                scheduled.variant(games)?.roles[0].usual,
                usize::MAX,
                games,
                TrialNames::Placeholders,
            )?;
        }
        Ok(())
    }

    pub(crate) fn keeping(&self, is_wanted: impl Fn(&ScheduledGame) -> bool) -> Self {
        let mut pool = self.clone();
        pool.main.retain(&is_wanted);
        pool.death.retain(&is_wanted);
        pool.finale.retain(&is_wanted);
        pool
    }

    /// The longest schedule that fits the minutes, or else the shortest that there is.
    pub(crate) fn draw(
        &self,
        seats: usize,
        minutes: u32,
        games: &Catalogue,
        chance: &mut Chance,
    ) -> Option<Schedule> {
        // Each shape is a number of episodes and of games in the final, from the longest season to the shortest.
        let most_episodes = seats - 2;
        let mut shapes = vec![(most_episodes, 3), (most_episodes, 1)];
        shapes.extend((1..=most_episodes).rev().map(|episodes| (episodes, 0)));

        let mut too_long = vec![];
        for (episodes, final_games) in shapes {
            for _ in 0..DRAWS {
                match self.draw_shape(seats, episodes, final_games, games, chance) {
                    Some(schedule) if schedule.minutes(games) <= minutes => return Some(schedule),
                    Some(schedule) => too_long.push(schedule),
                    None => {}
                }
            }
        }
        too_long.into_iter().min_by_key(|schedule| schedule.minutes(games))
    }

    /// Five episodes and a final of one game, from the quickest games in their quickest forms.
    pub(crate) fn draw_short(&self, games: &Catalogue, chance: &mut Chance) -> Option<Schedule> {
        let quick = |from: &[ScheduledGame], most: u32| -> Vec<ScheduledGame> {
            let fitting = from.iter().filter(|scheduled| scheduled.minutes(games) <= most);
            fitting.map(ScheduledGame::shortened).collect()
        };
        let pool = Self {
            main: quick(&self.main, SHORT_MAIN_MATCH),
            death: quick(&self.death, SHORT_DUEL),
            finale: quick(&self.finale, SHORT_DUEL),
            ..self.clone()
        };
        (0..DRAWS).find_map(|_| pool.draw_shape(SHORT_SEATS, SHORT_SEATS - 2, 1, games, chance))
    }

    /// Draws a schedule of one shape, with no game twice. The last episodes are drawn first, since few games suit their small casts.
    fn draw_shape(
        &self,
        seats: usize,
        episodes: usize,
        final_games: usize,
        games: &Catalogue,
        chance: &mut Chance,
    ) -> Option<Schedule> {
        let mut used: Vec<String> = vec![];
        let mut take = |from: &[ScheduledGame], competitors: usize, others: usize| {
            let fits = |scheduled: &&ScheduledGame| {
                !used.contains(&scheduled.game) && scheduled.seats(competitors, others, games).is_ok()
            };
            let scheduled = (*chance.pick(&from.iter().filter(fits).collect::<Vec<_>>())?).clone();
            used.push(scheduled.game.clone());
            Some(scheduled)
        };
        let finale: Vec<ScheduledGame> =
            (0..final_games).map(|_| take(&self.finale, 2, seats - 2)).collect::<Option<_>>()?;
        let episode = |at| {
            Some(ScheduledEpisode {
                main: take(&self.main, seats - at, at)?,
                death: take(&self.death, 2, seats - 2)?,
                garnets: None,
            })
        };
        let mut episodes: Vec<ScheduledEpisode> = (0..episodes).rev().map(episode).collect::<Option<_>>()?;
        episodes.reverse();
        let finale = (final_games > 0).then_some(ScheduledFinal { bonus: 0, games: finale });
        Some(Schedule {
            id: self.id.clone(),
            name: self.name.clone(),
            seats,
            tempo: None,
            rules: BTreeMap::new(),
            host_games: BTreeMap::new(),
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

    fn draw(seats: usize, minutes: u32, seed: u32) -> (Schedule, u32) {
        let pool: DrawPool = toml::from_str(include_str!("../seasons/party.toml")).unwrap();
        let games = garnet_match::Catalogue::of(garnet_games::all());
        let schedule =
            pool.draw(seats, minutes, &games, &mut Chance::new(Seed::from_text(&seed.to_string()))).unwrap();
        assert_eq!(schedule.faults(&games, TrialNames::Placeholders), []);
        let minutes = schedule.minutes(&games);
        (schedule, minutes)
    }

    fn games(schedule: &Schedule) -> Vec<String> {
        let scheduled_games = schedule
            .episodes
            .iter()
            .flat_map(|episode| [&episode.main, &episode.death])
            .chain(schedule.final_games());
        scheduled_games.map(|scheduled| scheduled.game.clone()).collect()
    }

    #[test]
    fn every_cast_and_length_gets_games_that_fit_with_none_twice() {
        for (seats, minutes) in SEATS.flat_map(|seats| [30, 90, 180, 600].map(|minutes| (seats, minutes))) {
            let (schedule, length) = draw(seats, minutes, minutes);
            assert!(length <= minutes, "{seats} seats in {minutes} minutes: {length}");
            assert_eq!(games(&schedule).into_iter().collect::<BTreeSet<_>>().len(), games(&schedule).len());
        }
    }

    #[test]
    fn a_shuffled_season_is_whole_and_a_short_one_has_five_episodes_and_one_final_game() {
        let pool: DrawPool = toml::from_str(include_str!("../seasons/party.toml")).unwrap();
        let catalogue = garnet_match::Catalogue::of(garnet_games::all());
        // Leaving out the games that notes would spoil makes the smallest pool.
        let pool = pool.keeping(|scheduled| !scheduled.is_on_your_honour(&catalogue));
        for seed in 0..5 {
            let mut chance = Chance::new(Seed::from_text(&seed.to_string()));
            let shuffled = pool.draw(SHUFFLED_SEATS, u32::MAX, &catalogue, &mut chance).unwrap();
            let short = pool.draw_short(&catalogue, &mut chance).unwrap();
            assert_eq!((shuffled.episodes.len(), shuffled.final_games().len()), (11, 3));
            assert_eq!((short.episodes.len(), short.final_games().len()), (5, 1));
            assert_eq!(short.faults(&catalogue, TrialNames::Placeholders), []);
        }
    }

    #[test]
    fn five_friends_get_one_episode_in_half_an_hour_and_eight_a_final_in_three_hours() {
        assert_eq!(draw(5, 30, 0).0.episodes.len(), 1);
        let evenings: Vec<Schedule> = (0..5).map(|seed| draw(8, 180, seed).0).collect();
        assert!(evenings.iter().all(|schedule| schedule.episodes.len() == 6 && schedule.finale.is_some()));
        assert_eq!(evenings.iter().map(games).collect::<BTreeSet<_>>().len(), 5);
    }
}
