use garnet_core::prelude::*;

use super::Quattro;
use super::cards::{self, Card};

impl Explain for Quattro {
    fn cause(&self, end: &MatchEnd) -> Message {
        let loser = end.best.rival();
        if self.is_sunk(loser) {
            message!(end.cast, "cause-zero", loser)
        } else if !cards::is_quattro(self.deal.hands[end.best]) {
            message!(end.cast, "cause-high-cards", winner = end.best)
        } else if !cards::is_quattro(self.deal.hands[loser]) {
            message!(end.cast, "cause-only-quattro", winner = end.best)
        } else if self.score(end.best) > self.score(loser) {
            message!(
                end.cast,
                "cause-total",
                winner = end.best,
                points = self.score(end.best),
                other = self.score(end.best.rival())
            )
        } else {
            message!(end.cast, "cause-level-totals", winner = end.best, points = self.score(end.best))
        }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let hand = self.deal.hands[seat];
        let held = Message::all_of(hand.iter().map(Card::name));
        if self.is_sunk(seat) {
            message!(end.cast, "reason-zero", seat, held)
        } else if cards::is_quattro(hand) {
            message!(end.cast, "reason-quattro", seat, held, points = self.score(seat))
        } else {
            message!(end.cast, "reason-no-quattro", seat, held)
        }
    }

    fn figure(&self, seat: Seat, _: &MatchEnd) -> Figure {
        if self.is_sunk(seat) { Figure::Blank } else { Figure::Score }
    }
}
