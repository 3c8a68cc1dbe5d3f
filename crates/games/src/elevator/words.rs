use garnet_core::prelude::*;

use super::tower::{LIFTS, TowerRoom};
use super::{Token, View};

const PIECES: [&str; 2] = ["The players' piece", "The rival piece"];

#[events]
pub enum Event {
    #[say("{} puts a token worth {} in room {}.", &cast[token.owner], token.points, token.room)]
    Placed { token: Token },
    #[say("{} moves {steps}, to room {stop}{}.", PIECES[usize::from(piece)], ride(stop, to))]
    Moved { piece: u8, steps: u8, stop: TowerRoom, to: TowerRoom },
    #[say("{} scores {}.", &cast[token.owner], token.points)]
    Scored { token: Token },
}

fn ride(stop: TowerRoom, to: TowerRoom) -> String {
    if stop == to {
        String::new()
    } else {
        format!(", and rides {} to {to}", if to > stop { "up" } else { "down" })
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let pieces = PIECES.iter().zip(self.pieces).map(|(name, room)| format!("{name} is in room {room}."));
        let tokens = self.points.iter().map(|(seat, points)| {
            let own = self.tokens.iter().filter(|token| token.owner == seat);
            let rooms = own.map(|token| {
                if token.points.0 > 1 { format!("{} (double)", token.room) } else { token.room.to_string() }
            });
            format!("{} has {}, and tokens in {}.", &cast[seat], count(points, "point"), list(rooms, "and"))
        });
        let lifts = format!(
            "Elevators: {}.",
            list(LIFTS.iter().map(|lift| format!("{} to {}", lift.from, lift.to)), "and")
        );
        lines(
            [lifts]
                .into_iter()
                .chain(tokens)
                .chain(pieces)
                .chain([format!("{} moves next.", PIECES[usize::from(self.moving)])]),
        )
    }
}
