//! The words for a result that the two pokers share.

use garnet_core::prelude::*;
use garnet_parts::Payout;

use super::PokerState;

impl PokerState {
    /// How the loser's last chips went. `cards` are the values that the last hand compared.
    pub(crate) fn cause(&self, payout: Payout, cards: Pair<u8>, end: &MatchEnd) -> Message {
        let winner = end.best;
        let loser = winner.rival();
        let hand = self.chips.hands;
        if payout.folded.is_some() {
            message!(end.cast, "cause-folded", loser, hand, is_penalised = payout.penalty > 0)
        } else {
            message!(
                end.cast,
                "cause-higher-card",
                loser,
                hand,
                winner,
                high = cards[winner],
                low = cards[loser]
            )
        }
    }

    pub(crate) fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let chips = Pair::from_fn(|seat| self.chips.betting.chips(seat));
        let all = chips[seat] + chips[seat.rival()];
        message!(end.cast, "reason", seat, chips = chips[seat], all, hands = self.chips.hands)
    }
}
