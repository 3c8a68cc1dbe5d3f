use garnet_core::prelude::*;

use super::Dog;

impl Explain for Dog {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(end.cast, "cause", winner = end.best, points = self.score(end.best))
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        message!(end.cast, "reason", seat, points = self.score(seat), rounds = self.past.len())
    }
}
