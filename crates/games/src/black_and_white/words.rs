use garnet_core::prelude::*;

use super::view::Laid;
use super::{Colour, Tile, View};

#[events]
pub enum Event {
    Laid { seat: Seat, colour: Colour, leads: bool },
    Chose { seat: Seat, tile: Tile },
    Scored { winner: Option<Seat>, points: Pair<u8> },
}

#[reasons]
pub(super) enum Objection {
    AlreadyPlayed(Tile),
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let mut lines = vec![message!(cast, "view-points", points = self.points)];
        lines.extend(Seats::DUEL.iter().map(|seat| match &self.racks[seat] {
            rack if rack.tiles.is_empty() => {
                message!(cast, "view-colours", seat, black = rack.black, white = rack.white)
            }
            rack => message!(cast, "view-tiles", seat, tiles = rack.tiles),
        }));
        let laid = |laid: &Laid| laid.tile.map_or(Message::from(laid.colour), Message::from);
        lines.extend(Seats::DUEL.iter().filter(|_| !self.hands.is_empty()).map(|seat| {
            let tiles = Message::all_of(self.hands.iter().map(|hand| laid(&hand.laid[seat])));
            message!(cast, "view-played", seat, tiles)
        }));
        lines.extend(
            self.lead
                .iter()
                .map(|lead| message!(cast, "view-lead", seat = self.turn.rival(), colour = lead.colour)),
        );
        Message::lines(lines)
    }
}
