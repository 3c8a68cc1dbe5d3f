//! The limits and defaults that the site's season builder shows.

use garnet_core::prelude::*;

use crate::check::{HOUSE_RULES, LONGEST_NAME, MOST_BONUS, MOST_STARTING_GARNETS};
use crate::options::Options;
use crate::picker::GameNumber;
use crate::schedule::SEATS;
use crate::starting::SET_BY_SEASON;

pub fn builder_constants() -> Constants {
    let house_rules = Options::only(|key| HOUSE_RULES.contains(&key));
    let on_by_default: Vec<&str> =
        house_rules.iter().filter(|spec| spec.is_on_by_default).map(|spec| spec.key).collect();
    Constants::default()
        .with("SEATS", SEATS)
        // The last episode leaves two players.
        .with("MOST_EPISODES", SEATS.end() - 2)
        .with("LONGEST_NAME", LONGEST_NAME)
        .with("MOST_STARTING_GARNETS", MOST_STARTING_GARNETS)
        .with("MOST_BONUS", MOST_BONUS)
        .with("MOST_PICKER_GAMES", GameNumber::HIGH)
        .with("RULES_ON_BY_DEFAULT", on_by_default)
        .with("SET_BY_SEASON", SET_BY_SEASON)
}
