//! One player's conveyor belt.

use garnet_core::prelude::*;
use garnet_parts::Deck;

use super::Symbol;

pub(super) const LENGTH: u8 = 20;
const COPIES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Belt {
    /// From the back.
    pub(super) tiles: [Symbol; LENGTH as usize],
    /// The token's tile, from 1. At 0 it has fallen off.
    pub(super) token: u8,
    /// How far the belt has slid.
    pub(super) slid: u32,
    deck: Deck<Symbol>,
}

fn pack() -> impl Iterator<Item = Symbol> {
    Symbol::every().flat_map(|symbol| [symbol; COPIES])
}

pub(super) fn whole_packs(tiles: &[Symbol]) -> Result<(), Message> {
    let is_whole = tiles.len() <= 2 * pack().count()
        && tiles.chunks(pack().count()).all(|tiles| Deck::is_whole(tiles, pack()));
    is_whole.then_some(()).ok_or_else(|| message!("bad-belt"))
}

impl Belt {
    /// `stacked` holds a pack for each seat in turn, or one for both, or none.
    pub(super) fn new(seat: Seat, token: u8, stacked: &[Symbol], chance: &mut Chance) -> Self {
        let stacked = stacked.chunks(pack().count()).cycle().nth(seat.at()).unwrap_or_default();
        let mut deck = Deck::new(pack(), stacked, chance);
        Self { tiles: std::array::from_fn(|_| deck.deal()), token, slid: 0, deck }
    }

    /// The symbol just in front of the token, unless it is at either end.
    pub(super) fn target(&self) -> Option<Symbol> {
        self.tiles.get(usize::from(self.token)).copied().filter(|_| self.token > 0)
    }

    pub(super) fn slide(&mut self, chance: &mut Chance) {
        if self.deck.left() == 0 {
            self.deck.reshuffle(chance);
        }
        self.tiles[0] = self.deck.deal();
        self.tiles.rotate_left(1);
        (self.token, self.slid) = (self.token - 1, self.slid + 1);
    }

    pub(super) fn redeal(&mut self, chance: &mut Chance) {
        self.deck.redeal(std::iter::empty(), chance);
    }
}
