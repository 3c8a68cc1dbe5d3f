//! The options of a season. Each kind of season lists only those that apply to it.

use garnet_core::options::{OptionSet, OptionSpec};
use garnet_core::prelude::*;

use crate::items::ItemNumber;
use crate::token::HidingPlace;

#[options]
pub(crate) struct Options {
    #[read(number(180, 20..=600))]
    pub(crate) minutes: u32,
    #[read(switch(false))]
    pub(crate) destroy_garnets: bool,
    #[read(number(2, 1..=6))]
    pub(crate) wins: u8,
    #[read(switch(true))]
    pub(crate) honour_games: bool,
    #[read(fixed(|numbers| different(numbers.len())(numbers)))]
    pub(crate) draw: Vec<ItemNumber>,
    #[read(switch(false))]
    pub(crate) real_token: bool,
    #[read(secret(HidingPlace::read))]
    pub(crate) hiding_place: Option<HidingPlace>,
    #[read(switch(false))]
    pub(crate) retries: bool,
    #[read(text(Control::Plan))]
    plan: Option<String>,
}

impl Options {
    /// The specs of the options whose keys pass `applies`.
    pub(crate) fn only(applies: impl Fn(&str) -> bool) -> Vec<OptionSpec> {
        Self::specs().into_iter().filter(|spec| applies(spec.key)).collect()
    }
}
