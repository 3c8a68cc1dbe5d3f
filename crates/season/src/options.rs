//! The options of a season. Each kind of season lists only those that apply to it.

use garnet_core::options::{OptionSet, OptionSpec};
use garnet_core::prelude::*;

use crate::items::ItemNumber;
use crate::token::HidingPlace;

#[options]
pub(crate) struct Options {
    /// How many minutes you have. The schedule is drawn to fit them, at the brisk tempo.
    #[read(number(180, 20..=600))]
    pub(crate) minutes: u32,
    /// A death match's loser's garnets leave the game, and do not go to the winner.
    #[read(switch(false))]
    pub(crate) destroy_garnets: bool,
    /// How many games you must win. Two is the best of three.
    #[read(number(2, 1..=6))]
    pub(crate) wins: u8,
    /// Include the games that notes or a solver would spoil.
    #[read(switch(true))]
    pub(crate) honour_games: bool,
    /// Which of the final's items the eliminated draw, latest out first. 1 is void, 2 copy and 3 order, and each game's own follow.
    #[read(fixed(|numbers| different(numbers.len())(numbers)))]
    pub(crate) draw: Vec<ItemNumber>,
    /// The host hides a real token, gives the clues, and records the find.
    #[read(switch(false))]
    pub(crate) real_token: bool,
    /// Where the token is, such as "safe in library".
    #[read(secret(|text| HidingPlace::read(text).map_err(|error| error.to_string())))]
    pub(crate) hiding_place: Option<HidingPlace>,
    /// The season's file. A script has it on one line, as JSON.
    #[read(text(Control::Plan))]
    plan: Option<String>,
}

impl Options {
    /// The specs of the options whose keys pass `applies`.
    pub(crate) fn only(applies: impl Fn(&str) -> bool) -> Vec<OptionSpec> {
        Self::specs().into_iter().filter(|spec| applies(spec.key)).collect()
    }
}
