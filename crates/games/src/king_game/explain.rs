use garnet_core::prelude::*;

use super::KingGame;

impl Explain for KingGame {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(
            end.cast,
            "cause",
            winners = end.winners,
            points = self.score(end.best),
            rounds = self.rounds.len()
        )
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let scored = (1..).zip(&self.rounds).filter(|(_, round)| round.scorers.contains(seat));
        message!(
            end.cast,
            "reason",
            seat,
            points = self.score(seat),
            rounds = Message::all_of(scored.map(|(number, _): (u32, _)| number))
        )
    }
}
