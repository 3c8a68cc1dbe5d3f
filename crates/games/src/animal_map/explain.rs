use garnet_core::prelude::*;

use super::AnimalMap;

impl Explain for AnimalMap {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(end.cast, "cause", winner = end.best, length = self.options.length)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        message!(end.cast, "reason", seat, points = self.score(seat), length = self.options.length)
    }
}
