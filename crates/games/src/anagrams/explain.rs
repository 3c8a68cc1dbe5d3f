use garnet_core::prelude::*;

use super::Anagrams;

impl Explain for Anagrams {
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
        let calls = self.past.iter().filter_map(|round| round.call.as_ref());
        let right = calls.filter(|call| call.seat == seat && call.scorer == seat).count() as u8;
        message!(
            end.cast,
            "reason",
            seat,
            points = self.score(seat),
            right,
            rival = seat.rival(),
            mistakes = self.points[seat] - right
        )
    }
}
