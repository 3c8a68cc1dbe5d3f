use garnet_core::prelude::*;

use super::WinningStreak;

impl Explain for WinningStreak {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(
            end.cast,
            "cause",
            winner = end.best,
            points = self.score(end.best),
            other = self.score(end.best.rival())
        )
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let hands = &self.runs[seat].hands;
        message!(
            end.cast,
            "reason",
            seat,
            won = hands.iter().filter(|hand| hand.won).count(),
            hands = hands.len(),
            points = self.score(seat)
        )
    }
}
