use garnet_core::prelude::*;

use super::OneTwoThree;

impl Explain for OneTwoThree {
    fn cause(&self, end: &MatchEnd) -> Message {
        if end.winners.is_empty() {
            message!("cause-no-points")
        } else {
            message!(end.cast, "cause", winners = end.winners, points = self.score(end.best))
        }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let won = self.points[seat];
        let cards = self.hands[seat].len();
        if self.time_is_up && cards > 0 {
            message!(end.cast, "reason-holding", seat, won, cards)
        } else {
            message!(end.cast, "reason", seat, won)
        }
    }
}
