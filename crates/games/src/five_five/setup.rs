//! The options.

use garnet_core::prelude::*;

use super::lives::{Level, SUBJECTS};

pub(super) const GUESTS: usize = 10;

#[options]
pub struct Options {
    /// The time with the guests before the first round.
    #[read(duration(Millis::minutes(60)))]
    pub(super) time: Millis,
    /// The time with the guests between the rounds.
    #[read(duration(Millis::minutes(10)))]
    pub(super) break_time: Millis,
    /// How much of that time each "ask" uses up.
    #[read(duration(Millis::minutes(2)))]
    pub(super) ask_time: Millis,
    /// Each player's questions in the first round.
    #[read(number(3, 1..=5))]
    pub(super) first_round: u8,
    /// Each player's questions in the second round.
    #[read(number(5, 1..=5))]
    pub(super) second_round: u8,
    /// The most characters in a question of your own. The broadcast's 12 suits Korean.
    #[read(number(60, 12..=200))]
    pub(super) longest: u8,
    /// Each guest's reply, from 1 to 5, on each of the fourteen subjects in turn.
    #[read(fixed(whole_lives))]
    pub(super) lives: Vec<Level>,
}

impl Options {
    pub(super) fn asks_in(&self, length: Millis) -> u32 {
        (length.0 / self.ask_time.0) as u32
    }
}

fn whole_lives(levels: &[Level]) -> Result<(), String> {
    let is_whole = levels.len() == GUESTS * SUBJECTS;
    is_whole.then_some(()).ok_or_else(|| format!("Give {SUBJECTS} replies for each of {GUESTS} guests."))
}
