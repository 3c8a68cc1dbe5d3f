//! What can be wrong with a schedule.

use garnet_core::values::Atom;
use garnet_core::{Part, SetupError, Stakes, words};
use garnet_match::Catalogue;
use schemars::JsonSchema;
use serde::Serialize;

use crate::picker::Number;
use crate::plan::{Casting, Fixture, Plan, Setting};
use crate::{casting, own, pool};

const LONGEST_TITLE: usize = 60;
const HOUSE_RULES: [&str; 3] = ["destroy-garnets", "honour-games", "real-token"];

/// One mistake in a season's file.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Fault {
    /// The keys that lead to it, such as `episodes.0.main`.
    pub place: String,
    /// From 1. Null if the file was JSON, or has no such key.
    pub line: Option<usize>,
    pub cause: String,
}

struct Inspection<'a> {
    games: &'a Catalogue,
    casting: Casting,
    faults: Vec<Fault>,
}

impl Inspection<'_> {
    fn require(&mut self, holds: bool, place: &str, cause: impl ToString) {
        if !holds {
            self.faults.push(Fault { place: place.to_owned(), line: None, cause: cause.to_string() });
        }
    }

    fn at_most(&mut self, value: usize, most: usize, place: &str) {
        let key = place.rsplit('.').next().unwrap_or(place);
        self.require(value <= most, place, format!("{key} is at most {most}."));
    }

    fn title(&mut self, name: &str, place: &str) {
        let fits = (1..=LONGEST_TITLE).contains(&name.chars().count());
        self.require(fits, place, format!("A name has from 1 to {LONGEST_TITLE} characters."));
    }

    fn fixture(&mut self, fixture: &Fixture, slot: Slot, place: &str) {
        self.at_most(fixture.minutes.unwrap_or(0) as usize, 10_000, &format!("{place}.minutes"));
        if let Err(SetupError { key, cause, names_unknown_seat }) =
            slot.admit(fixture, self.games, self.casting)
        {
            let part = match key.as_str() {
                "variant" => "variant".to_owned(),
                key if fixture.evening.contains_key(key) => format!("evening.{key}"),
                key if fixture.daily.contains_key(key) => format!("daily.{key}"),
                key if fixture.options.contains_key(key) => format!("options.{key}"),
                _ => "game".to_owned(),
            };
            let names_nobody = format!("{key}: A schedule cannot name a player, who may be out by then.");
            self.require(
                false,
                &format!("{place}.{part}"),
                if names_unknown_seat { names_nobody } else { cause },
            );
        }
    }
}

/// A place in a schedule, with the people who will be there.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    stakes: Stakes,
    competitors: usize,
    /// Those who are out, and can be guests or partners.
    outsiders: usize,
    /// Those who are still in, and can only look on.
    onlookers: usize,
}

impl Slot {
    pub(crate) fn admit(
        self,
        fixture: &Fixture,
        games: &Catalogue,
        casting: Casting,
    ) -> Result<(), SetupError> {
        if fixture.variant(games)?.stakes != self.stakes {
            let kind = if self.stakes == Stakes::MainMatch { "Main Match" } else { "death match" };
            return Err(SetupError::new("game", format!("{} is not a {kind}.", fixture.name(games))));
        }
        let roles = fixture.variant(games)?.roles[1..].iter().filter(|role| role.part != Part::Onlooker);
        let needed: usize =
            roles.map(|role| if role.part == Part::Partner { role.usual } else { role.fewest }).sum();
        if needed > self.outsiders {
            let cause = format!(
                "This game needs {needed} eliminated players as helpers, and there are {}.",
                self.outsiders
            );
            return Err(SetupError::new("game", cause));
        }
        fixture.try_out(self.competitors, self.outsiders + self.onlookers, games, casting)
    }
}

impl Plan {
    /// An episode's Main Match, from 0.
    pub(crate) fn main_slot(&self, episode: usize) -> Slot {
        Slot {
            stakes: Stakes::MainMatch,
            competitors: self.seats.saturating_sub(episode),
            outsiders: episode,
            onlookers: 0,
        }
    }

    /// An episode's death match. The final comes after the last.
    pub(crate) fn duel_slot(&self, episode: usize) -> Slot {
        Slot {
            stakes: Stakes::DeathMatch,
            competitors: 2,
            outsiders: episode,
            onlookers: self.seats.saturating_sub(episode + 2),
        }
    }

    /// Whether its lists are short enough to be worth looking into.
    pub(crate) fn is_of_a_size(&self) -> bool {
        let lengths =
            [self.seats, self.episodes.len(), self.final_games().len(), self.pool().len(), self.own.len()];
        lengths.into_iter().all(|length| length <= 40)
    }

    /// `games` has the host's own too.
    pub(crate) fn faults(&self, games: &Catalogue, casting: Casting) -> Vec<Fault> {
        let mut look = Inspection { games, casting, faults: vec![] };
        self.check_shape(&mut look);
        if !self.is_of_a_size() {
            return look.faults;
        }
        self.check_own(&mut look);
        let last = self.episodes.len();
        let first_picked = self.episodes.iter().position(|episode| episode.death.is_picked()).unwrap_or(last);
        let lists = [("final", self.final_games(), last), ("picker", self.pool(), first_picked)];
        let mut duels: Vec<(String, &Fixture, usize)> = vec![];
        for (at, episode) in self.episodes.iter().enumerate() {
            look.at_most(episode.garnets.unwrap_or(0) as usize, 100, &format!("episodes.{at}.garnets"));
            look.fixture(&episode.main, self.main_slot(at), &format!("episodes.{at}.main"));
            duels.push((format!("episodes.{at}.death"), &episode.death, at));
        }
        for (key, list, episode) in lists {
            duels.extend(
                list.iter().enumerate().map(|(at, duel)| (format!("{key}.games.{at}"), duel, episode)),
            );
        }
        for (place, duel, episode) in duels {
            match duel.is_picked() && !place.starts_with("picker") {
                true => {
                    look.require(self.picker.is_some(), &place, "A game called \"picker\" needs a [picker].")
                }
                false => look.fixture(duel, self.duel_slot(episode), &place),
            }
        }
        look.faults
    }

    fn check_shape(&self, look: &mut Inspection) {
        let (episodes, legs) = (self.episodes.len(), self.final_games());
        look.title(&self.name, "name");
        let (fewest, most) = pool::SEATS.into_inner();
        look.require(
            pool::SEATS.contains(&self.seats),
            "seats",
            format!("A season has {fewest} to {most} seats."),
        );
        look.require(episodes > 0, "episodes", "A season needs an episode.");
        let needs = format!("{} need {} seats", words::count(episodes, "episode"), episodes + 2);
        match &self.finale {
            None => look.require(
                self.seats >= episodes + 2,
                "seats",
                format!("One leaves in each episode, so {needs} or more."),
            ),
            Some(finale) => {
                look.require(
                    self.seats == episodes + 2,
                    "seats",
                    format!("To leave two for the final, {needs}."),
                );
                look.require([1, 3].contains(&legs.len()), "final.games", "A final has one game or three.");
                let is_alike = legs.iter().all(|leg| leg.is_picked() != self.has_items());
                look.require(is_alike, "final.games", "In a final, every game is picked or none is.");
                look.at_most(finale.bonus as usize, 1000, "final.bonus");
            }
        }
        if let Some(roster) = &self.picker {
            let fits = (1..=Number::HIGH as usize).contains(&roster.games.len());
            look.require(fits, "picker.games", format!("The picker has from 1 to {} games.", Number::HIGH));
            look.at_most(roster.replays.into(), roster.games.len(), "picker.replays");
        }
        look.at_most(self.garnets as usize, 100, "garnets");
        look.at_most(self.skipped, 20, "skipped");
        look.at_most(self.own.len(), 30, "own");
        for (key, value) in &self.rules {
            let place = format!("rules.{key}");
            look.require(
                HOUSE_RULES.contains(&key.as_str()),
                &place,
                words::Unknown::new("house rule", key, HOUSE_RULES),
            );
            look.require(matches!(value, Setting::Switch(_)), &place, "A house rule is true or false.");
        }
    }

    fn check_own(&self, look: &mut Inspection) {
        const TAKEN: [&str; 6] = [
            casting::BRIEFING,
            casting::CEREMONY,
            casting::PICKER,
            casting::ITEMS,
            own::BOARD,
            crate::CUSTOM,
        ];
        for (id, invention) in &self.own {
            let place = format!("own.{id}");
            let is_plain = (1..=40).contains(&id.len())
                && id.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-');
            look.require(is_plain, &place, "A game's id has up to 40 small letters, digits and hyphens.");
            look.require(!TAKEN.contains(&id.as_str()), &place, "That id is taken. Choose another.");
            look.title(&invention.name, &format!("{place}.name"));
            let fits = invention.rules.chars().count() <= own::LONGEST_RULES;
            look.require(
                fits,
                &format!("{place}.rules"),
                format!("Rules have at most {} characters.", own::LONGEST_RULES),
            );
        }
    }
}
