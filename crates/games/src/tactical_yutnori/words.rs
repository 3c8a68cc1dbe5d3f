use garnet_core::prelude::*;

use super::View;
use super::board::{Piece, Station, Step, Steps};

#[events]
pub enum Event {
    Partnered {
        seat: Seat,
        partner: Seat,
    },
    #[say(Message::spaced(Seats::DUEL.iter().map(|on| message!(cast, "event-wagered", on, backers = backers[on]))))]
    Wagered {
        backers: Pair<Seats>,
    },
    #[say(message!(cast, "event-thrown", seat, blank, blanks = blank.len()))]
    Thrown {
        seat: Seat,
        blank: Seats,
        steps: Steps,
    },
    #[say(moved(seat, step, cast))]
    Moved {
        seat: Seat,
        step: Step,
    },
    Captured {
        seat: Seat,
        victim: Seat,
        pieces: u8,
    },
    Wasted {
        seat: Seat,
    },
}

#[reasons]
pub(super) enum Objection {
    #[say(message!(&Cast::default(), "objection-no-such-throw", throws))]
    NoSuchThrow {
        throws: Bag<Steps>,
    },
    NoPieceCanMove(Station),
    BackNeedsMove,
    NoShortWay,
}

fn moved(seat: Seat, step: Step, cast: &Cast) -> Message {
    match step.to {
        Some(to) => message!(cast, "event-moved", seat, from = step.from, to),
        None => message!(cast, "event-moved-home", seat, from = step.from),
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let Some(order) = self.order else { return message!("view-choosing") };
        let place = |piece: Piece| piece.station().map_or_else(|| message!("view-home"), Message::from);
        let players = (0..4).map(|at| {
            let places = Message::all_of(self.board.pieces[at].map(place));
            if at % 2 == 1 {
                message!(cast, "view-partner", seat = order[at], side = order[3 - at], places)
            } else {
                message!(cast, "view-competitor", seat = order[at], places)
            }
        });
        let turn = message!(cast, "view-turn", seat = order[usize::from(self.turn)], throws = self.bank);
        Message::lines(players.chain([turn]))
    }
}
