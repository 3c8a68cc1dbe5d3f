use garnet_core::prelude::*;

use super::BlackAndWhite;

impl Explain for BlackAndWhite {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(
            end.cast,
            "cause",
            winner = end.best,
            points = self.score(end.best),
            other = self.score(end.best.rival()),
            drawn = self.reruns.game() - 1
        )
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let won = self.points[seat];
        let lost = self.points[seat.rival()];
        message!(end.cast, "reason", seat, won, lost, tied = self.played as u8 - won - lost)
    }
}
