use garnet_core::prelude::*;

use super::IndianSpades;

impl Explain for IndianSpades {
    fn cause(&self, end: &MatchEnd) -> Message {
        if self.betting.busted().is_some() {
            message!(end.cast, "cause-busted", loser = end.best.rival(), hand = self.hand)
        } else {
            message!(
                end.cast,
                "cause",
                winner = end.best,
                hands = self.hand,
                points = self.score(end.best),
                other = self.score(end.best.rival())
            )
        }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let start = self.options.chips;
        let chips = self.betting.chips(seat);
        message!(
            end.cast,
            "reason",
            seat,
            start,
            change = chips.abs_diff(start),
            is_down = chips < start,
            hands = self.hand,
            chips
        )
    }
}
