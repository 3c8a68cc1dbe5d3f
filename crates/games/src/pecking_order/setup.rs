//! What a theme supplies, the options, and the deal.

use std::fmt::Display;

use garnet_core::HasSchema;
use garnet_core::options::atoms;
use garnet_core::prelude::*;
use serde::Serialize;

use super::card::{self, Card};
use super::words::Words;

/// What the rules need of a role or a place.
pub trait Name: Atom + Display + Serialize + HasSchema + Send + Sync + 'static {}

impl<T: Atom + Display + Serialize + HasSchema + Send + Sync + 'static> Name for T {}

/// The roles of one game. It brings the places, the words and the role tables with it.
pub trait Theme: Name {
    /// At most eight.
    type Place: Name;

    const INFO: Info;
    const WORDS: Words;
    /// The place that only fliers can enter.
    const ALOFT: Option<Self::Place> = None;

    /// The role table for a cast, as a host would write it.
    fn table(seats: usize) -> String;

    /// Where the game's own text departs from the season's rules, given the guests who met their goals.
    fn exceptions(_outcome: &Outcome, _guests: Seats) -> Exceptions {
        Exceptions::default()
    }
}

#[options]
pub struct Options {
    #[read(number(4, 1..=8))]
    pub(super) rounds: u8,
    #[read(duration(Millis::minutes(10)))]
    pub(super) round_time: Millis,
    #[read(switch(false))]
    pub(super) upward_fatal: bool,
    #[read(number(1, 0..=100))]
    pub(super) prize: u32,
    #[read(text(Control::Text))]
    table: Option<String>,
    #[read(text(Control::Secret))]
    roles: Option<String>,
}

impl Options {
    /// The cards, in seat order if `roles` fixes it.
    pub(super) fn cards<R: Theme>(&self, seats: usize) -> Result<Vec<Card<R>>, SetupError> {
        let blame = |key: &'static str| {
            move |cause: Message| SetupError::new(key, message!("fault-at", at = key, cause))
        };
        let text = self.table.clone().unwrap_or_else(|| R::table(seats));
        let mut cards = card::read_table(&text, seats).map_err(blame("table"))?;
        let Some(roles) = &self.roles else { return Ok(cards) };
        let roles: Vec<R> =
            atoms(roles, &Cast::default()).map_err(|error| blame("roles")(error.message()))?;
        let is_whole = roles.len() == seats && cards.iter().all(|card| roles.contains(&card.role));
        let wanted = Message::all_of(cards.iter().map(|card| card.role.to_string()));
        SetupError::unless(is_whole, "roles", message!("fault-roles", wanted))?;
        cards.sort_short_by_key(|card| roles.iter().position(|&role| role == card.role));
        Ok(cards)
    }

    pub(super) fn is_dealt(&self) -> bool {
        self.roles.is_some()
    }

    pub(super) fn forget_deal(&mut self) {
        self.roles = None;
    }
}
