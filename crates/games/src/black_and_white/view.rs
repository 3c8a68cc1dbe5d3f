use garnet_core::prelude::*;

use super::{BlackAndWhite, Colour, Tile};

#[view]
pub struct View {
    /// From 1. A drawn game is played again.
    pub game: u8,
    /// How many tiles each player began with.
    pub tiles: u8,
    pub points: Pair<u8>,
    pub turn: Seat,
    pub racks: Pair<Rack>,
    /// The tile that `turn` has to answer.
    pub lead: Option<Laid>,
    #[last(9)]
    pub hands: Vec<Hand>,
}

/// The tiles that a player has left.
#[view]
pub struct Rack {
    pub black: u8,
    pub white: u8,
    /// Empty unless the viewer may know them.
    pub tiles: Set<Tile>,
}

/// A tile on the table.
#[view]
pub struct Laid {
    pub colour: Colour,
    pub tile: Option<Tile>,
}

#[view]
pub struct Hand {
    pub laid: Pair<Laid>,
    pub winner: Option<Seat>,
}

impl View {
    pub(super) fn new(game: &BlackAndWhite, viewer: Viewer) -> Self {
        let laid = |seat, tile: Tile| Laid { colour: tile.colour(), tile: viewer.sees(seat).then_some(tile) };
        let rack = |seat| {
            let tiles: Set<Tile> = game.racks[seat];
            let black = (tiles & Set::from_iter([0, 2, 4, 6, 8].map(Tile))).len() as u8;
            let known = if viewer.sees(seat) { tiles } else { Set::EMPTY };
            Rack { black, white: tiles.len() as u8 - black, tiles: known }
        };
        let hand =
            |tiles: &Pair<Tile>| Hand { laid: Pair::from_fn(|s| laid(s, tiles[s])), winner: tiles.leader() };
        Self {
            game: game.reruns.game(),
            tiles: game.full_rack.len() as u8,
            points: game.points,
            turn: game.turn,
            racks: Pair::from_fn(rack),
            lead: game.lead.map(|tile| laid(game.turn.rival(), tile)),
            hands: game.hands[..game.played].iter().map(hand).collect(),
        }
    }
}
