use garnet_core::prelude::*;

use super::{Letter, Symbol, View};

#[events]
pub enum Event {
    #[say("{seat} flips {letter}: {symbol}.")]
    Flipped { seat: Seat, letter: Letter, symbol: Symbol, is_found: bool },
    #[say("{seat} {}.", moves(is_found, tile))]
    Moved { seat: Seat, is_found: bool, tile: u8 },
    #[say("{seat} plays for three tiles.")]
    Tripled { seat: Seat },
    #[say("{seat} peeks at the grid.")]
    Peeked { seat: Seat },
    #[say("From A to P: {grid}.")]
    Glimpsed { grid: Vec<Symbol> },
}

fn moves(is_found: bool, tile: u8) -> String {
    match (is_found, tile) {
        (true, _) => format!("steps up to tile {tile}"),
        (false, 0) => "falls off the belt".to_owned(),
        (false, _) => format!("slides back to tile {tile}"),
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let belts = Seats::DUEL.iter().map(|seat| {
            let belt = &self.belts[seat];
            let ahead = belt.tiles[belt.token.into()..].to_vec().narrate(cast);
            format!(
                "{} is on tile {}. Ahead: {}.",
                &cast[seat],
                belt.token,
                if ahead.is_empty() { "nothing" } else { &ahead }
            )
        });
        lines(belts.chain(self.grid.map(|grid| Event::Glimpsed { grid: grid.to_vec() }.narrate(cast))))
    }
}
