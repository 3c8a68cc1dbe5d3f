use garnet_core::prelude::*;

use super::FivePrizes;

impl Explain for FivePrizes {
    fn cause(&self, end: &MatchEnd) -> Message {
        let winner = end.best;
        message!(end.cast, "cause", winner, points = self.points[winner], other = self.points[winner.rival()])
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        message!(end.cast, "reason", seat, points = self.points[seat])
    }
}
