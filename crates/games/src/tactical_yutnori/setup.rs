//! The variants and the options.

use garnet_core::prelude::*;

pub(super) const VARIANTS: &[Variant] = &[
    Variant {
        options: &[("wagers", "yes")],
        helpers_wager: true,
        ..Variant::new(
            "s1e3",
            label!("variant-wagers"),
            &[Role::DUELLISTS, Role::new(Part::Onlooker, 9, 2..=14)],
        )
        .with_allowance(2)
    },
    Variant::new("s1e4", label!("variant-chosen"), &[Role::DUELLISTS, Role::new(Part::Onlooker, 8, 2..=14)])
        .with_allowance(2),
    Variant {
        options: &[("stake", "0")],
        ..Variant::new(
            "s1e10",
            label!("variant-guests"),
            &[Role::DUELLISTS, Role::new(Part::Partner, 2, 2..=2), Role::new(Part::Onlooker, 0, 0..=12)],
        )
    },
];

#[options]
pub struct Options {
    #[read(number(1, 0..=100))]
    pub(super) stake: u32,
    #[read(switch(false))]
    pub(super) wagers: bool,
    #[read(switch(true))]
    pub(super) capture_throws_again: bool,
    #[read(number(400, 1..=2000))]
    pub(super) throw_cap: u32,
}
