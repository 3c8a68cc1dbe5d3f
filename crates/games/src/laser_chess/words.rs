use garnet_core::prelude::*;

use super::board::{PieceKind, Side, Square};
use super::{Placed, View, layout};

#[events]
pub enum Event {
    #[say("{seat} moves {from} to {to}.")]
    Moved { seat: Seat, from: Square, to: Square },
    #[say("{seat} turns {square} {side}.")]
    Turned { seat: Seat, square: Square, side: Side },
    #[say("A beam hits {owner}'s {kind} on {square}.")]
    Struck { owner: Seat, kind: PieceKind, square: Square },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("You have no piece on {0}.")]
    NoPiece(Square),
    #[error("A laser can only turn.")]
    LaserMoved,
    #[error("A laser cannot face off the board.")]
    LaserFacesOut,
}

impl Reason for Objection {}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let name = |&Placed { square, piece }: &Placed| match piece.kind {
            PieceKind::King => format!("king {square}"),
            kind => format!("{kind} {square} {}", layout::facing(kind, piece.facing)),
        };
        let side = |seat| {
            let pieces: Vec<String> =
                self.pieces.iter().filter(|placed| placed.piece.owner == seat).map(name).collect();
            format!("{}: {}.", &cast[seat], pieces.join(", "))
        };
        lines(Seats::DUEL.iter().map(side))
    }
}
