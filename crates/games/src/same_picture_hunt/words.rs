use garnet_core::prelude::*;

use super::{Letter, Symbol, View};

#[events]
pub enum Event {
    Flipped {
        seat: Seat,
        letter: Letter,
        symbol: Symbol,
        is_found: bool,
    },
    #[say(moved(seat, is_found, tile, cast))]
    Moved {
        seat: Seat,
        is_found: bool,
        tile: u8,
    },
    Tripled {
        seat: Seat,
    },
    Peeked {
        seat: Seat,
    },
    Glimpsed {
        grid: Vec<Symbol>,
    },
}

fn moved(seat: Seat, is_found: bool, tile: u8, cast: &Cast) -> Message {
    match (is_found, tile) {
        (true, _) => message!(cast, "stepped-up", seat, tile),
        (false, 0) => message!(cast, "fell-off", seat),
        (false, _) => message!(cast, "slid-back", seat, tile),
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let belts = Seats::DUEL.iter().map(|seat| {
            let belt = &self.belts[seat];
            let (tile, ahead) = (belt.token, belt.tiles[belt.token.into()..].to_vec());
            if ahead.is_empty() {
                message!(cast, "view-belt-end", seat, tile)
            } else {
                message!(cast, "view-belt", seat, tile, ahead)
            }
        });
        Message::lines(
            belts.chain(self.grid.map(|grid| Event::Glimpsed { grid: grid.to_vec() }.message(cast))),
        )
    }
}
