use garnet_core::prelude::*;

use super::GodsJudgement;

impl Explain for GodsJudgement {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(
            end.cast,
            "cause",
            winners = end.winners,
            points = self.score(end.best),
            throws = self.options.throws
        )
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let Some(turn) = self.turns.iter().find(|turn| turn.seat == seat) else { return end.unsettled(seat) };
        message!(
            end.cast,
            "reason",
            seat,
            totals = Message::any_of(turn.totals.iter()),
            points = turn.points,
            throws = self.options.throws
        )
    }
}
