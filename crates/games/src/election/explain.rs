use garnet_core::prelude::*;

use super::Election;

impl Election {
    fn reason_for_place(&self, seat: Seat, end: &MatchEnd) -> Message {
        if self.standing.contains(seat) {
            let voters = (self.everyone() - end.leavers).filter(|voter| self.ballots.of(voter) == Some(seat));
            message!(
                end.cast,
                "reason",
                seat,
                points = self.score(seat),
                voters,
                is_last = end.has_lost(seat)
            )
        } else if self.quit.contains(seat) {
            message!(end.cast, "reason-quit", seat)
        } else {
            message!(end.cast, "reason-did-not-stand", seat)
        }
    }
}

impl Explain for Election {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(
            end.cast,
            "cause",
            winners = end.winners,
            points = self.score(end.best),
            ballots = self.votes.values().sum::<u8>()
        )
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let place = self.reason_for_place(seat, end);
        let chips: u32 = (end.winners & self.standing).iter().map(|colour| self.chips[seat][colour]).sum();
        if chips == 0 {
            return place;
        }
        Message::spaced([place, message!(end.cast, "reason-chips", seat, chips)])
    }

    fn figure(&self, seat: Seat, _: &MatchEnd) -> Figure {
        if self.standing.contains(seat) { Figure::Score } else { Figure::Blank }
    }
}
