//! The variants, their items and the options.

use garnet_core::prelude::*;
use garnet_parts::{BuyIn, Deck};

use super::{Card, pack};

pub(super) const BOOST_ITEM: Item = Item { id: "boost", help: label!("item-boost") };

pub(super) const VARIANTS: &[Variant] = &[
    Variant::duel("standard", label!("variant-standard")),
    Variant {
        garnets: 4,
        options: &[("chips-per-garnet", "5")],
        ..Variant::duel("s1e6", label!("variant-s1e6"))
    },
    Variant {
        garnets: 20,
        options: &[("chips-per-garnet", "1"), ("penalty", "5")],
        ..Variant::new(
            "s1e9",
            label!("variant-s1e9"),
            &[Role::DUELLISTS, Role::new(Part::Onlooker, 3, 0..=6)],
        )
    },
    Variant {
        items: &[BuyIn::CHIPS, BuyIn::CHIPS, BOOST_ITEM],
        ..Variant::duel("s1e12", label!("variant-s1e12"))
    },
];

#[options]
pub struct Options {
    #[shared]
    pub(super) buy_in: BuyIn,
    #[read(number(10, 0..=1000))]
    pub(super) penalty: u32,
    #[read(fixed(whole_deck))]
    pub(super) deck: Vec<Card>,
}

fn whole_deck(cards: &[Card]) -> Result<(), Message> {
    Deck::is_whole(cards, pack()).then_some(()).ok_or_else(|| message!("bad-deck"))
}
