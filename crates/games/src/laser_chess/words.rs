use garnet_core::prelude::*;

use super::board::{PieceKind, Side, Square};
use super::{Placed, View, layout};

#[events]
pub enum Event {
    Moved { seat: Seat, from: Square, to: Square },
    Turned { seat: Seat, square: Square, side: Side },
    Struck { owner: Seat, kind: PieceKind, square: Square },
}

#[reasons]
pub(super) enum Objection {
    NoPiece(Square),
    LaserMoved,
    LaserFacesOut,
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let name = |&Placed { square, piece }: &Placed| match piece.kind {
            PieceKind::King => message!("view-king", square),
            kind => message!(
                "view-piece",
                kind,
                square,
                facing = Message::word(layout::facing(kind, piece.facing))
            ),
        };
        Message::lines(Seats::DUEL.iter().map(|seat| {
            let own = self.pieces.iter().filter(|placed| placed.piece.owner == seat);
            message!(cast, "view-side", seat, pieces = Message::commas(own.map(name)))
        }))
    }
}
