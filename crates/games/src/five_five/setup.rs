//! The options.

use garnet_core::prelude::*;

use super::lives::{Level, SUBJECTS};

pub(super) const GUESTS: usize = 10;

#[options]
pub struct Options {
    #[read(duration(Millis::minutes(60)))]
    pub(super) time: Millis,
    #[read(duration(Millis::minutes(10)))]
    pub(super) break_time: Millis,
    #[read(duration(Millis::minutes(2)))]
    pub(super) ask_time: Millis,
    #[read(number(3, 1..=5))]
    pub(super) first_round: u8,
    #[read(number(5, 1..=5))]
    pub(super) second_round: u8,
    #[read(number(60, 12..=200))]
    pub(super) longest: u8,
    #[read(fixed(whole_lives))]
    pub(super) lives: Vec<Level>,
}

impl Options {
    pub(super) fn asks_in(&self, length: Millis) -> u32 {
        (length.0 / self.ask_time.0) as u32
    }
}

fn whole_lives(levels: &[Level]) -> Result<(), Message> {
    let is_whole = levels.len() == GUESTS * SUBJECTS;
    is_whole.then_some(()).ok_or_else(|| message!("lives-incomplete", subjects = SUBJECTS, guests = GUESTS))
}
