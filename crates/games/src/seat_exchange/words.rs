use garnet_core::prelude::*;

use super::View;
use super::ring::Number;

#[events]
pub enum Event {
    #[say("{}: the longest chain is {length}.", if round == 0 { "At the start".to_owned() } else { format!("Round {round} ends") })]
    Longest { round: u8, length: u8 },
    #[say("In round {round}, {seat} is {number}.")]
    Numbered { round: u8, seat: Seat, number: Number },
    #[say("{from} asks {to} to change seats.")]
    Asked { from: Seat, to: Seat },
    #[say("{from} and {to} change seats.")]
    Swapped { from: Seat, to: Seat },
    #[say("The numbers are shown: {numbers}.")]
    Shown { numbers: BySeat<Number> },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("You have changed seats this round.")]
    AlreadyMoved,
}

impl Reason for Objection {}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let sitter = |&seat: &Seat| match self.numbers[seat] {
            Some(number) => format!("{} ({number})", &cast[seat]),
            None => cast[seat].to_owned(),
        };
        let offers =
            self.offers.iter().map(|offer| Event::Asked { from: offer.from, to: offer.to }.narrate(cast));
        let lengths: Vec<u8> = self.history.iter().map(|past| past.longest).collect();
        let position = [
            format!(
                "Round {}. A chain of exactly {} wins. The longest so far: {}.",
                self.round,
                self.scale.goal,
                lengths.narrate(cast)
            ),
            format!("Round the ring: {}.", self.ring.iter().map(sitter).collect::<Vec<_>>().join(", ")),
            format!("Moved this round: {}.", cast.names(self.moved)),
        ];
        lines(position.into_iter().chain(offers))
    }
}
