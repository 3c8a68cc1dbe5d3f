use garnet_core::prelude::*;

use super::CatchTheBurglar;

impl Explain for CatchTheBurglar {
    fn cause(&self, end: &MatchEnd) -> Message {
        let burglar = self.burglar;
        message!(
            end.cast,
            "cause",
            burglar,
            winners = end.winners.without(burglar),
            gets_away = end.has_won(burglar)
        )
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let gold = self.score(seat);
        if seat == self.burglar {
            message!(end.cast, "reason-burglar", seat, gold, has_won = end.has_won(seat))
        } else if self.village(self.burglar).contains(seat) {
            message!(end.cast, "reason-robbed", seat, gold, is_last = end.has_lost(seat))
        } else {
            message!(end.cast, "reason-safe", seat, gold, has_won = end.has_won(seat))
        }
    }
}
