use std::fmt;

use garnet_core::prelude::*;

use super::{Round, Scores, View, Wish};

#[events]
pub enum Event {
    Sealed { seat: Seat, wish: Wish },
    Opened { number: u8, round: Round },
    TieBroken { winner: Seat, wish: Wish },
}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.aim, self.amount)
    }
}

impl Narrate for Scores {
    fn narrate(&self, cast: &Cast) -> String {
        format!("{}; the target is {}.", cast.each(Seats::DUEL, |seat| self.points[seat]), self.target)
    }
}

impl Narrate for Event {
    fn narrate(&self, cast: &Cast) -> String {
        match self {
            Self::Sealed { seat, wish } => format!("{} seals a wish to {wish}.", &cast[*seat]),
            Self::Opened { number, round } => {
                let wish = |seat| {
                    let fate = if round.granted[seat] { "granted" } else { "not granted" };
                    format!("wishes to {} ({fate})", round.wishes[seat])
                };
                format!("Round {number}: {}. {}", cast.each(Seats::DUEL, wish), round.after.narrate(cast))
            }
            Self::TieBroken { winner, wish } => {
                format!("The scores are level, and {} was the last to wish to {wish}.", &cast[*winner])
            }
        }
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
