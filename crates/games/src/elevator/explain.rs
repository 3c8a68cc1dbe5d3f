use garnet_core::prelude::*;

use super::Elevator;

impl Elevator {
    /// Whether somebody with the same points has another place.
    fn is_placed_by_garnets(&self, seat: Seat, end: &MatchEnd) -> bool {
        let level = self.points.such_that(|&points| points == self.points[seat]) - end.leavers;
        level.iter().any(|other| end.outcome.place(other) != end.outcome.place(seat))
    }
}

impl Explain for Elevator {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(
            end.cast,
            "cause",
            winners = end.winners,
            points = self.score(end.best),
            is_tied = self.is_placed_by_garnets(end.best, end)
        )
    }

    fn cause_at_cap(&self, end: &MatchEnd) -> Message {
        self.cause(end)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        message!(
            end.cast,
            "reason",
            seat,
            points = self.score(seat),
            is_tied = self.is_placed_by_garnets(seat, end)
        )
    }
}
