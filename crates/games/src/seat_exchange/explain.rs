use garnet_core::prelude::*;

use super::{Number, SeatExchange};

impl Explain for SeatExchange {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(end.cast, "cause", winners = self.winners(), length = self.scale.goal, round = self.round)
    }

    fn cause_at_cap(&self, end: &MatchEnd) -> Message {
        message!(end.cast, "cause-no-chain", length = self.scale.goal, rounds = self.round)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let number = self.number(seat);
        if self.winners().contains(seat) {
            message!(end.cast, "reason-in-chain", seat, number, is_third = self.thirds().contains(seat))
        } else if number == Number::X && end.has_lost(seat) {
            message!(end.cast, "reason-x", seat)
        } else {
            message!(end.cast, "reason-outside", seat, number)
        }
    }

    fn figure(&self, _: Seat, _: &MatchEnd) -> Figure {
        Figure::Blank
    }
}
