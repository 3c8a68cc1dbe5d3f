use garnet_core::prelude::*;

use super::IndianHoldem;

impl Explain for IndianHoldem {
    fn cause(&self, end: &MatchEnd) -> Message {
        let last = self.last.as_ref().expect("a player runs out of chips only in a hand");
        let high = last.kinds[end.best];
        let low = last.kinds[end.best.rival()];
        if last.payout.folded.is_some() || high == low {
            return self.state.cause(last.payout, Pair::from_fn(|seat| last.cards[seat].0), end);
        }
        message!(
            end.cast,
            "cause-better-hand",
            winner = end.best,
            loser = end.best.rival(),
            hand = self.state.chips.hands,
            high,
            low
        )
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        self.state.reason(seat, end)
    }
}
