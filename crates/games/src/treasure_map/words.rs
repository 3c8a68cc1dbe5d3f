use garnet_core::prelude::*;

use super::View;
use super::layout::Square;

#[piece]
pub enum Find {
    Nothing,
    Mine,
    Treasure,
}

#[events]
pub enum Event {
    Told { seat: Seat, from: Square, to: Square },
    Walked { seat: Seat, to: Square },
    Tested { seat: Seat, square: Square },
    Read { square: Square, beeps: bool },
    Dug { seat: Seat, square: Square, find: Find },
    Missed { seat: Seat },
    Doubled { seat: Seat },
}

#[reasons]
pub(super) enum Objection {
    TooFar { distance: u8, steps_left: u8 },
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let hunters = Seats::DUEL.iter().map(|seat| {
            let (hunter, line) = (self.hunters[seat], self.lines[seat]);
            let seen = message!(cast, "view-hunter", seat, square = hunter.square, tested = hunter.tested);
            let known = (!line.is_empty())
                .then(|| message!(cast, "view-known", seat, line, beeps = self.beeps[seat]));
            Message::spaced([seen].into_iter().chain(known))
        });
        let turn = message!(
            cast,
            "view-turn",
            round = self.round,
            seat = self.turn,
            steps = self.steps,
            holes = self.holes
        );
        Message::lines(hunters.chain([turn]))
    }
}
