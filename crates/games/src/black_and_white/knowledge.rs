//! What a player can work out about the rival's tiles.

use garnet_core::prelude::*;

use super::view::Laid;
use super::{Tile, View};

/// Every order in which the rival could have laid tiles so far, given the colours and results that `seat`
/// has seen. An unanswered lead is the last tile of each.
pub(super) fn rival_orders(view: &View, seat: Seat) -> Vec<Vec<Tile>> {
    let rival = seat.rival();
    let coloured = |laid: &Laid| {
        (0..view.tiles).map(Tile).collect::<Set<_>>().filter(|tile| tile.colour() == laid.colour)
    };
    let scored = view.hands.iter().map(|hand| {
        coloured(&hand.laid[rival]).filter(|theirs| {
            let tiles = Pair::from_fn(|side| if side == rival { Some(theirs) } else { hand.laid[seat].tile });
            tiles.leader() == hand.winner
        })
    });
    let led = view.lead.as_ref().filter(|_| view.turn == seat).map(coloured);
    scored.chain(led).fold(vec![vec![]], |orders, candidates| {
        let extend = |order: &Vec<Tile>| {
            let unused = candidates - order.iter().copied().collect();
            unused.iter().map(|tile| [order.as_slice(), &[tile]].concat()).collect::<Vec<_>>()
        };
        orders.iter().flat_map(extend).collect()
    })
}
