use garnet_core::prelude::*;

use super::OneSurvives;

impl Explain for OneSurvives {
    fn cause(&self, end: &MatchEnd) -> Message {
        if self.duel.emergency.is_some_and(|pile| pile.chances == 0) {
            message!(end.cast, "cause-one-lost", loser = end.best.rival())
        } else {
            message!(end.cast, "cause-no-cards", loser = end.best.rival())
        }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        message!(
            end.cast,
            "reason",
            seat,
            points = self.score(seat),
            is_beaten = self.duel.emergency.is_some_and(|pile| pile.owner == seat)
        )
    }

    /// A beaten 1 outweighs any number of cards.
    fn figure(&self, _: Seat, _: &MatchEnd) -> Figure {
        if self.duel.emergency.is_some() { Figure::Blank } else { Figure::Score }
    }
}
