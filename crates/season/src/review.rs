//! What a season's builder needs to know of a schedule, whether or not it has faults.

use std::collections::BTreeMap;

use garnet_core::options::{OptionSet, OptionSpec};
use garnet_core::schema::JsonSchema;
use garnet_core::{Message, VariantListing, message};
use garnet_match::Catalogue;
use serde::Serialize;

use crate::check::ScheduleSlot;
use crate::faults::{ScheduleError, ScheduleFault};
use crate::options::Options;
use crate::schedule::{OptionValue, Schedule, ScheduledGame, TrialNames};
use crate::{file, listings};

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Review")]
pub struct ScheduleReview {
    #[serde(rename = "plan")]
    schedule: Schedule,
    /// The same, as a file to keep.
    toml: String,
    faults: Vec<ScheduleFault>,
    /// At the brisk tempo, by each game's own estimate. It is 0 while there is a fault.
    minutes: u32,
    /// By the day, the closings that each episode takes and last the final, at two a day. Empty while there is a fault.
    closings: Vec<u32>,
    /// The variants of a room that plays it: one for each episode at which it can start. Empty while there is a fault.
    variants: Vec<VariantListing>,
    /// For each episode, the Main Matches that fit its cast.
    mains: Vec<Vec<ScheduledGame>>,
    /// The same for each episode's death match, and last for the final.
    duels: Vec<Vec<ScheduledGame>>,
}

impl ScheduleReview {
    /// Reads TOML, or the same schedule as JSON.
    pub fn of(text: &str, shipped: &Catalogue) -> Result<Self, ScheduleError> {
        let (mut schedule, faults) = file::read(text, shipped, TrialNames::Placeholders)?;
        if !schedule.is_small_enough_to_check() {
            return Err(ScheduleError(faults));
        }
        schedule.id.clear();
        let games = schedule.with_host_games(shipped);
        spell_switches_alike(&mut schedule, &games);
        let episodes = schedule.episodes.len();
        Ok(Self {
            toml: toml::to_string_pretty(&schedule).map_err(ScheduleError::bad_format)?,
            minutes: if faults.is_empty() { schedule.minutes(&games) } else { 0 },
            closings: if faults.is_empty() { schedule.closings(&games) } else { vec![] },
            variants: if faults.is_empty() { listings::variants(&schedule, &games) } else { vec![] },
            mains: (0..episodes).map(|index| games_fitting(schedule.main_slot(index), shipped)).collect(),
            duels: (0..=episodes).map(|index| games_fitting(schedule.duel_slot(index), shipped)).collect(),
            schedule,
            faults,
        })
    }

    /// One line on a schedule that can be played, or else its faults.
    pub fn verdict(self) -> Result<Message, ScheduleError> {
        if !self.faults.is_empty() {
            return Err(ScheduleError(self.faults));
        }
        let Schedule { name, seats, episodes, finale, .. } = &self.schedule;
        let days = self.closings.iter().sum::<u32>().div_ceil(2);
        let (episodes, has_final) = (episodes.len(), finale.is_some());
        Ok(message!(
            "schedule-verdict",
            name,
            players = *seats,
            episodes,
            has_final,
            minutes = self.minutes,
            days
        ))
    }
}

/// Every variant of every game that can be played in a slot.
fn games_fitting(slot: ScheduleSlot, games: &Catalogue) -> Vec<ScheduledGame> {
    let mut fitting = vec![];
    for entry in games.entries() {
        let listing = entry.listing();
        for variant in &listing.variants {
            let scheduled = ScheduledGame {
                game: listing.id.clone(),
                variant: Some(variant.id.clone()),
                ..ScheduledGame::default()
            };
            if slot.admit(&scheduled, games, TrialNames::Placeholders).is_ok() {
                fitting.push(scheduled);
            }
        }
    }
    fitting
}

/// A file can spell a switch as "on" or "Yes". The builder gets true or false.
fn spell_switches_alike(schedule: &mut Schedule, games: &Catalogue) {
    make_switches_boolean(&mut schedule.rules, &Options::specs());
    let episodes = schedule.episodes.iter_mut().flat_map(|episode| [&mut episode.main, &mut episode.death]);
    let finals = schedule.finale.iter_mut().flat_map(|finale| &mut finale.games);
    let pickable = schedule.picker.iter_mut().flat_map(|pool| &mut pool.games);
    for scheduled in episodes.chain(finals).chain(pickable) {
        let Ok(variant) = scheduled.variant(games) else { continue };
        for options in [&mut scheduled.options, &mut scheduled.evening, &mut scheduled.daily] {
            make_switches_boolean(options, &variant.options);
        }
    }
}

fn make_switches_boolean(options: &mut BTreeMap<String, OptionValue>, specs: &[OptionSpec]) {
    for spec in specs {
        if let Some(value) = options.get_mut(spec.key)
            && let Some(is_on) = spec.switch_position(&value.text())
        {
            *value = OptionValue::Switch(is_on);
        }
    }
}
