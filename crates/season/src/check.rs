//! Finding the faults in a schedule.

use garnet_core::values::Atom;
use garnet_core::{Part, Stakes, words};
use garnet_match::Catalogue;

use crate::faults::{FaultCause, ScheduleFault};
use crate::host_game::LONGEST_RULES;
use crate::ids;
use crate::key_path::KeyPath;
use crate::picker::GameNumber;
use crate::schedule::{OptionValue, SEATS, Schedule, ScheduledGame, TrialNames};

pub(crate) const LONGEST_NAME: usize = 60;
const LONGEST_GAME_ID: usize = 40;
pub(crate) const MOST_STARTING_GARNETS: usize = 100;
pub(crate) const MOST_BONUS: usize = 1000;
const MOST_MINUTES: usize = 10_000;
const MOST_SKIPPED: usize = 20;
const MOST_HOST_GAMES: usize = 30;
/// Checking a game means starting it, so the games of a schedule with a longer list than this are not checked.
const LONGEST_LIST_CHECKED: usize = 40;
pub(crate) const HOUSE_RULES: [&str; 3] = ["destroy-garnets", "honour-games", "real-token"];

/// A match's place in a schedule, with the numbers of people who will be there.
#[derive(Clone, Copy)]
pub(crate) struct ScheduleSlot {
    stakes: Stakes,
    competitors: usize,
    /// Those who are out, and can be guests or partners.
    outsiders: usize,
    /// Those who are still in, and can only look on.
    onlookers: usize,
}

impl ScheduleSlot {
    /// Checks that a game can be played in this slot.
    pub(crate) fn admit(
        self,
        scheduled: &ScheduledGame,
        games: &Catalogue,
        names: TrialNames,
    ) -> Result<(), FaultCause> {
        let variant = scheduled.variant(games)?;
        if variant.stakes != self.stakes {
            let game = scheduled.name(games);
            if self.stakes == Stakes::MainMatch {
                return Err(FaultCause::NotAMainMatch { game });
            }
            return Err(FaultCause::NotADeathMatch { game });
        }
        let mut needed = 0;
        for role in &variant.roles[1..] {
            needed += match role.part {
                Part::Onlooker => 0,
                Part::Partner => role.usual,
                _ => role.fewest,
            };
        }
        if needed > self.outsiders {
            return Err(FaultCause::TooFewEliminated { needed, available: self.outsiders });
        }
        Ok(scheduled.check_start(self.competitors, self.outsiders + self.onlookers, games, names)?)
    }
}

impl Schedule {
    /// The slot of an episode's Main Match. Episodes count from 0.
    pub(crate) fn main_slot(&self, episode: usize) -> ScheduleSlot {
        ScheduleSlot {
            stakes: Stakes::MainMatch,
            competitors: self.seats.saturating_sub(episode),
            outsiders: episode,
            onlookers: 0,
        }
    }

    /// The slot of an episode's death match. The final counts as the episode after the last.
    pub(crate) fn duel_slot(&self, episode: usize) -> ScheduleSlot {
        ScheduleSlot {
            stakes: Stakes::DeathMatch,
            competitors: 2,
            outsiders: episode,
            onlookers: self.seats.saturating_sub(episode + 2),
        }
    }

    pub(crate) fn is_small_enough_to_check(&self) -> bool {
        let lengths = [
            self.seats,
            self.episodes.len(),
            self.final_games().len(),
            self.pool().len(),
            self.host_games.len(),
        ];
        lengths.into_iter().all(|length| length <= LONGEST_LIST_CHECKED)
    }

    /// Every fault, without its line. `games` must include the host's own.
    pub(crate) fn faults(&self, games: &Catalogue, names: TrialNames) -> Vec<ScheduleFault> {
        let mut checker = ScheduleChecker { schedule: self, games, names, faults: vec![] };
        checker.check_shape();
        checker.check_house_rules();
        if self.is_small_enough_to_check() {
            checker.check_host_games();
            checker.check_matches();
        }
        checker.faults
    }
}

struct ScheduleChecker<'a> {
    schedule: &'a Schedule,
    games: &'a Catalogue,
    names: TrialNames,
    faults: Vec<ScheduleFault>,
}

impl ScheduleChecker<'_> {
    fn report(&mut self, place: KeyPath, cause: FaultCause) {
        self.faults.push(ScheduleFault { place, line: None, cause });
    }

    /// Checks the number under `key` in the table at `table`.
    fn check_at_most(&mut self, table: &KeyPath, key: &'static str, value: usize, most: usize) {
        if value > most {
            self.report(table.key(key), FaultCause::TooLarge { key, most });
        }
    }

    /// Checks the name in the table at `table`.
    fn check_name(&mut self, table: &KeyPath, name: &str) {
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            self.report(table.key("name"), FaultCause::NameLength { most: LONGEST_NAME });
        }
    }

    /// Checks the numbers and the lengths of the lists, without looking at any game.
    fn check_shape(&mut self) {
        let schedule = self.schedule;
        let top = KeyPath::default();
        self.check_name(&top, &schedule.name);
        if !SEATS.contains(&schedule.seats) {
            self.report(
                top.key("seats"),
                FaultCause::SeatCount { fewest: *SEATS.start(), most: *SEATS.end() },
            );
        }
        if schedule.episodes.is_empty() {
            self.report(top.key("episodes"), FaultCause::NoEpisodes);
        }
        self.check_ending();
        if let Some(pool) = &schedule.picker {
            let picker = top.key("picker");
            let most = GameNumber::HIGH as usize;
            if !(1..=most).contains(&pool.games.len()) {
                self.report(picker.key("games"), FaultCause::PickerSize { most });
            }
            self.check_at_most(&picker, "replays", pool.replays.into(), pool.games.len());
        }
        self.check_at_most(&top, "garnets", schedule.garnets as usize, MOST_STARTING_GARNETS);
        self.check_at_most(&top, "skipped", schedule.skipped, MOST_SKIPPED);
        self.check_at_most(&top, "own", schedule.host_games.len(), MOST_HOST_GAMES);
    }

    /// Checks that the episodes leave the right number of players, and that any final is well formed.
    fn check_ending(&mut self) {
        let schedule = self.schedule;
        let episodes = schedule.episodes.len();
        let seats = episodes + 2;
        let Some(finale) = &schedule.finale else {
            if schedule.seats < seats {
                self.report(KeyPath::top("seats"), FaultCause::TooFewSeats { episodes, seats });
            }
            return;
        };
        if schedule.seats != seats {
            self.report(KeyPath::top("seats"), FaultCause::WrongSeatsForFinal { episodes, seats });
        }
        let place = KeyPath::top("final");
        if ![1, 3].contains(&finale.games.len()) {
            self.report(place.key("games"), FaultCause::FinalLength);
        }
        let picked = finale.games.iter().filter(|game| game.is_picked()).count();
        if picked > 0 && picked < finale.games.len() {
            self.report(place.key("games"), FaultCause::FinalPartlyPicked);
        }
        self.check_at_most(&place, "bonus", finale.bonus as usize, MOST_BONUS);
    }

    fn check_house_rules(&mut self) {
        for (key, value) in &self.schedule.rules {
            let place = KeyPath::top("rules").key(key);
            if !HOUSE_RULES.contains(&key.as_str()) {
                let unknown = words::Unknown::new("house rule", key, HOUSE_RULES);
                self.report(place.clone(), FaultCause::UnknownHouseRule(unknown));
            }
            if !matches!(value, OptionValue::Switch(_)) {
                self.report(place, FaultCause::HouseRuleNotASwitch);
            }
        }
    }

    fn check_host_games(&mut self) {
        let is_id_byte = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
        for (id, text) in &self.schedule.host_games {
            let place = KeyPath::top("own").key(id);
            if !(1..=LONGEST_GAME_ID).contains(&id.len()) || !id.bytes().all(is_id_byte) {
                self.report(place.clone(), FaultCause::BadGameId { most: LONGEST_GAME_ID });
            }
            if ids::RESERVED.contains(&id.as_str()) {
                self.report(place.clone(), FaultCause::ReservedGameId);
            }
            self.check_name(&place, &text.name);
            if text.rules.chars().count() > LONGEST_RULES {
                self.report(place.key("rules"), FaultCause::RulesTooLong { most: LONGEST_RULES });
            }
        }
    }

    fn check_matches(&mut self) {
        let schedule = self.schedule;
        for (index, episode) in schedule.episodes.iter().enumerate() {
            let place = KeyPath::of_episode(index);
            if let Some(garnets) = episode.garnets {
                self.check_at_most(&place, "garnets", garnets as usize, MOST_STARTING_GARNETS);
            }
            self.check_game(&place.key("main"), &episode.main, schedule.main_slot(index));
        }
        for (index, episode) in schedule.episodes.iter().enumerate() {
            self.check_duel(
                &KeyPath::of_episode(index).key("death"),
                &episode.death,
                schedule.duel_slot(index),
            );
        }
        let after_last = schedule.episodes.len();
        for (index, game) in schedule.final_games().iter().enumerate() {
            self.check_duel(
                &KeyPath::top("final").key("games").index(index),
                game,
                schedule.duel_slot(after_last),
            );
        }
        // The picker's games are tried in the first slot that picks, which has the fewest eliminated players to help.
        let first_picked = schedule.episodes.iter().position(|episode| episode.death.is_picked());
        let slot = schedule.duel_slot(first_picked.unwrap_or(after_last));
        for (index, game) in schedule.pool().iter().enumerate() {
            self.check_game(&KeyPath::top("picker").key("games").index(index), game, slot);
        }
    }

    /// Checks a death match or one of the final's games, which may be left to the picker.
    fn check_duel(&mut self, place: &KeyPath, duel: &ScheduledGame, slot: ScheduleSlot) {
        if !duel.is_picked() {
            self.check_game(place, duel, slot);
        } else if self.schedule.picker.is_none() {
            self.report(place.clone(), FaultCause::NoPicker);
        }
    }

    fn check_game(&mut self, place: &KeyPath, scheduled: &ScheduledGame, slot: ScheduleSlot) {
        if let Some(minutes) = scheduled.minutes {
            self.check_at_most(place, "minutes", minutes as usize, MOST_MINUTES);
        }
        match slot.admit(scheduled, self.games, self.names) {
            Ok(()) => {}
            Err(FaultCause::CannotStart(error)) => {
                let place = path_to_setup_key(place, scheduled, &error.key);
                if error.names_unknown_seat {
                    self.report(place, FaultCause::NamesAPlayer { option: error.key });
                } else {
                    self.report(place, FaultCause::CannotStart(error));
                }
            }
            Err(cause) => self.report(place.key("game"), cause),
        }
    }
}

/// Where the game at `place` sets a key of its set-up. If it does not set it, the fault is in the choice of game.
fn path_to_setup_key(place: &KeyPath, scheduled: &ScheduledGame, key: &str) -> KeyPath {
    if key == "variant" {
        place.key("variant")
    } else if scheduled.evening.contains_key(key) {
        place.key("evening").key(key)
    } else if scheduled.daily.contains_key(key) {
        place.key("daily").key(key)
    } else if scheduled.options.contains_key(key) {
        place.key("options").key(key)
    } else {
        place.key("game")
    }
}
