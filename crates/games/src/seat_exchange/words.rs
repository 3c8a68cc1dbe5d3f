use garnet_core::prelude::*;

use super::View;
use super::ring::Number;

#[events]
pub enum Event {
    Longest { round: u8, length: u8 },
    Numbered { round: u8, seat: Seat, number: Number },
    Asked { from: Seat, to: Seat },
    Swapped { from: Seat, to: Seat },
    Shown { numbers: BySeat<Number> },
}

#[reasons]
pub(super) enum Objection {
    AlreadyMoved,
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let sitter = |&seat: &Seat| match self.numbers[seat] {
            Some(number) => message!(cast, "view-sitter", seat, number),
            None => cast.people(seat),
        };
        let offers =
            self.offers.iter().map(|offer| Event::Asked { from: offer.from, to: offer.to }.message(cast));
        let lengths = Message::commas(self.history.iter().map(|past| past.longest));
        let position = [
            message!("view-round", round = self.round, goal = self.scale.goal, lengths),
            message!("view-ring", sitters = Message::commas(self.ring.iter().map(sitter))),
            message!(cast, "view-moved", seats = self.moved),
        ];
        Message::lines(position.into_iter().chain(offers))
    }
}
