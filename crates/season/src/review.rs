//! What a season's builder needs to know of a schedule, sound or not.

use garnet_match::Catalogue;
use schemars::JsonSchema;
use serde::Serialize;

use crate::faults::Slot;
use crate::plan::{Casting, Fixture, Plan};
use crate::{Fault, PlanError, file};

#[derive(Serialize, JsonSchema)]
pub struct Review {
    plan: Plan,
    /// The same, as a file to keep.
    toml: String,
    faults: Vec<Fault>,
    /// At the brisk tempo, by each game's own estimate. It is 0 while there is a fault.
    minutes: u32,
    /// By the day, the closings that each episode takes and last the final, at two a day. Empty while there is a fault.
    closings: Vec<u32>,
    /// For each episode, the Main Matches that fit its cast.
    mains: Vec<Vec<Fixture>>,
    /// The same for each episode's death match, and last for the final.
    duels: Vec<Vec<Fixture>>,
}

impl Review {
    /// Reads TOML, or the same schedule as JSON.
    pub fn of(text: &str, shipped: &Catalogue) -> Result<Self, PlanError> {
        let (mut plan, faults) = file::read(text, shipped, Casting::Anyone)?;
        if !plan.is_of_a_size() {
            return Err(PlanError(faults));
        }
        plan.id.clear();
        let games = plan.with_own(shipped);
        Ok(Self {
            toml: toml::to_string_pretty(&plan).unwrap_or_default(),
            minutes: if faults.is_empty() { plan.minutes(&games) } else { 0 },
            closings: if faults.is_empty() { plan.closings(&games) } else { vec![] },
            mains: (0..plan.episodes.len()).map(|at| fitting(plan.main_slot(at), shipped)).collect(),
            duels: (0..=plan.episodes.len()).map(|at| fitting(plan.duel_slot(at), shipped)).collect(),
            plan,
            faults,
        })
    }

    /// One line on a sound schedule, or else its faults.
    pub fn verdict(self) -> Result<String, PlanError> {
        let Plan { name, seats, episodes, finale, .. } = &self.plan;
        let episodes = garnet_core::words::count(episodes.len(), "episode");
        let finale = if finale.is_some() { " and a final" } else { "" };
        let days = self.closings.iter().sum::<u32>().div_ceil(2);
        let summary = format!(
            "{name}: {seats} players, {episodes}{finale}, about {} minutes, or {days} days at two closings a day.",
            self.minutes
        );
        if self.faults.is_empty() { Ok(summary) } else { Err(PlanError(self.faults)) }
    }
}

fn fitting(slot: Slot, games: &Catalogue) -> Vec<Fixture> {
    let every = games.entries().map(|entry| entry.listing()).flat_map(|listing| {
        let variants = listing.variants.iter().map(|variant| Some(variant.id.clone()));
        variants.map(|variant| Fixture { game: listing.id.clone(), variant, ..Fixture::default() })
    });
    every.filter(|fixture| slot.admit(fixture, games, Casting::Anyone).is_ok()).collect()
}
