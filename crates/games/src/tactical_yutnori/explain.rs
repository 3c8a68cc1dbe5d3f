use garnet_core::prelude::*;

use super::TacticalYutnori;

impl Explain for TacticalYutnori {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(end.cast, "cause", winner = end.best)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        message!(end.cast, "reason", seat, points = self.score(seat), steps = -self.progress(seat))
    }
}
