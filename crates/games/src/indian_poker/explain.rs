use garnet_core::prelude::*;

use super::IndianPoker;

impl Explain for IndianPoker {
    fn cause(&self, end: &MatchEnd) -> Message {
        let last = self.last.as_ref().expect("a player runs out of chips only in a hand");
        self.state.cause(last.payout, Pair::from_fn(|seat| last.cards[seat].0 + last.bonus[seat]), end)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        self.state.reason(seat, end)
    }
}
