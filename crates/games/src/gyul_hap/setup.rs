//! The variants, their items and the options.

use garnet_core::prelude::*;

use super::tile::{Board, Tile};

pub(super) const DOUBLE_ITEM: Item = Item { id: "double", help: label!("item-double") };
pub(super) const COUNT_ITEM: Item = Item { id: "count", help: label!("item-count") };

pub(super) const VARIANTS: &[Variant] = &[
    Variant::new("s2e3", label!("variant-s2e3"), &[Role::new(Part::Competitor, 2, 2..=12)]),
    Variant {
        items: &[DOUBLE_ITEM, DOUBLE_ITEM, COUNT_ITEM],
        options: &[("silent-turns", "10")],
        ..Variant::new(
            "s1e12",
            label!("variant-s1e12"),
            &[Role::DUELLISTS, Role::new(Part::Onlooker, 2, 0..=14)],
        )
    },
];

#[options]
pub struct Options {
    #[read(number(10, 1..=30))]
    pub(super) rounds: u8,
    #[read(duration(Millis::seconds(10)))]
    pub(super) turn_time: Millis,
    #[read(number(3, 1..=20))]
    pub(super) silent_turns: u32,
    #[read(number(60, 2..=200))]
    pub(super) turn_cap: u32,
    #[read(switch(false))]
    pub(super) quick_gyul: bool,
    #[read(fixed(whole_boards))]
    pub(super) boards: Vec<Tile>,
}

fn whole_boards(tiles: &[Tile]) -> Result<(), Message> {
    match tiles.chunks(9).position(|tiles| Board::new(tiles).is_none()) {
        Some(at) => Err(message!("bad-board", board = at + 1)),
        None => Ok(()),
    }
}
