use garnet_core::prelude::*;

use super::words::Event;
use super::{Good, Monopoly, monopolies};

impl Monopoly {
    fn cornered_by(&self, seats: Seats) -> Set<Good> {
        monopolies(&self.hands).filter(|&(holder, _)| seats.contains(holder)).map(|(_, good)| good).collect()
    }
}

impl Explain for Monopoly {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(end.cast, "cause", winners = end.winners, goods = self.cornered_by(end.winners))
    }

    fn cause_at_cap(&self, end: &MatchEnd) -> Message {
        message!(end.cast, "cause-nearest", winners = end.winners, missing = self.missing(end.best))
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let goods = self.cornered_by(seat.into());
        if !goods.is_empty() {
            return message!(end.cast, "reason-cornered", seat, goods);
        }
        let hand = self.hands[seat];
        let missing = self.missing(seat);
        let is_last = end.has_lost(seat);
        if self.cornered_by(end.winners).contains(Good::Bomb) {
            message!(end.cast, "reason-kinds", seat, missing, kinds = hand.kinds().len(), is_last)
        } else {
            let is_own_void = |event: &&Event| matches!(**event, Event::Voided { seat: by } if by == seat);
            let voided = end.events().filter(is_own_void).count();
            message!(end.cast, "reason-bombs", seat, missing, bombs = hand.count(Good::Bomb), voided, is_last)
        }
    }

    fn figure(&self, _: Seat, _: &MatchEnd) -> Figure {
        Figure::Blank
    }
}
