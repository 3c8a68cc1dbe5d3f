use std::fmt;

use garnet_core::prelude::*;

use super::{Round, Scores, View, Wish};

#[events]
pub enum Event {
    #[say("Round {number}: {round}")]
    Opened { number: u8, round: Round },
    #[say("The scores are level, and {winner} was the last to wish to {}.", wish)]
    TieBroken { winner: Seat, wish: Wish },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("You have wished to {0} too recently to wish it again.")]
    RepeatedWish(Wish),
    #[error("The target must stay above both scores, so it can fall by {most} at most.")]
    ReductionTooLarge { most: u32 },
}

impl Reason for Objection {}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.aim, self.amount)
    }
}

impl Narrate for Scores {
    fn narrate(&self, cast: &Cast) -> String {
        format!("{}; the target is {}.", self.points.narrate(cast), self.target)
    }
}

impl Narrate for Round {
    fn narrate(&self, cast: &Cast) -> String {
        let wish = |seat| {
            let fate = if self.granted[seat] { "granted" } else { "not granted" };
            format!("wishes to {} ({fate})", self.wishes[seat])
        };
        format!("{}. {}", cast.each(Seats::DUEL, wish), self.after.narrate(cast))
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let played =
            format!("{} of {} rounds played: {}", self.history.len(), self.rounds, self.scores.narrate(cast));
        let sealed = Seats::DUEL
            .iter()
            .filter_map(|seat| Some(format!("\n{} has sealed: {}.", &cast[seat], self.sealed[seat]?)));
        sealed.fold(played, |text, line| text + &line)
    }
}
