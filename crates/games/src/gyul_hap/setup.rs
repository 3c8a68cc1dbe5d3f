//! The variants, their items and the options.

use garnet_core::prelude::*;

use super::tile::{Board, Tile};

pub(super) const DOUBLE_ITEM: Item =
    Item { id: "double", help: Label::verbatim("Before a round, double all its points and penalties.") };
pub(super) const COUNT_ITEM: Item =
    Item { id: "count", help: Label::verbatim("Before a round, learn how many sets its board holds.") };

pub(super) const VARIANTS: &[Variant] = &[
    Variant::new("s2e3", Label::verbatim("The death match"), &[Role::new(Part::Competitor, 2, 2..=12)]),
    Variant {
        items: &[DOUBLE_ITEM, DOUBLE_ITEM, COUNT_ITEM],
        options: &[("silent-turns", "10")],
        ..Variant::new(
            "s1e12",
            Label::verbatim("The final, with items and onlookers"),
            &[Role::DUELLISTS, Role::new(Part::Onlooker, 2, 0..=14)],
        )
    },
];

#[options]
pub struct Options {
    /// How many rounds, before any that a tie adds.
    #[read(number(10, 1..=30))]
    pub(super) rounds: u8,
    /// The time for a turn.
    #[read(duration(Millis::seconds(10)))]
    pub(super) turn_time: Millis,
    /// A round ends once each player has let this many turns in a row go by.
    #[read(number(3, 1..=20))]
    pub(super) silent_turns: u32,
    /// A round ends after this many turns.
    #[read(number(60, 2..=200))]
    pub(super) turn_cap: u32,
    /// A player who finds a set may call gyul straight after it.
    #[read(switch(false))]
    pub(super) quick_gyul: bool,
    /// The first boards, nine tiles each in reading order. A tile is its colour (r, y, b), shape (c, t, s)
    /// and ground (w, g, k for black), such as "rck".
    #[read(fixed(whole_boards))]
    pub(super) boards: Vec<Tile>,
}

fn whole_boards(tiles: &[Tile]) -> Result<(), String> {
    match tiles.chunks(9).position(|tiles| Board::new(tiles).is_none()) {
        Some(at) => Err(format!("Board {} needs nine different tiles.", at + 1)),
        None => Ok(()),
    }
}
