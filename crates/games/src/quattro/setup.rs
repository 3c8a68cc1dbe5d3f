//! The variants, their items and the options.

use garnet_core::prelude::*;

use super::cards::Card;

pub(super) const REDRAW: Item = Item { id: "redraw", help: label!("item-redraw") };
pub(super) const TRADE: Item = Item { id: "trade", help: label!("item-trade") };
pub(super) const ZERO: Item = Item { id: "zero-swap", help: label!("item-zero-swap") };

pub(super) const VARIANTS: &[Variant] = &[
    Variant::new(
        "s2e1",
        label!("variant-death-match"),
        &[Role::DUELLISTS, Role::new(Part::Onlooker, 11, 3..=11)],
    ),
    Variant {
        items: &[REDRAW, TRADE, ZERO],
        options: &[
            ("redraws", "2"),
            ("look", "yes"),
            ("trades", "3"),
            ("zero-loses", "no"),
            ("needs-quattro", "yes"),
        ],
        ..Variant::new(
            "s2e12",
            label!("variant-final"),
            &[Role::DUELLISTS, Role::new(Part::Onlooker, 11, 3..=11)],
        )
    },
];

#[options]
pub struct Options {
    #[read(number(0, 0..=5))]
    pub(super) redraws: u8,
    #[read(switch(false))]
    pub(super) look: bool,
    #[read(optional(0..=11))]
    pub(super) trades: Option<u8>,
    #[read(switch(true))]
    pub(super) zero_loses: bool,
    #[read(switch(false))]
    pub(super) needs_quattro: bool,
    #[read(fixed(|cards| different(cards.len())(cards)))]
    pub(super) deck: Vec<Card>,
}
