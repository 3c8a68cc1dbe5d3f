use garnet_core::prelude::*;

use super::Election;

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
        let chips: u32 = (end.winners & self.standing).iter().map(|colour| self.chips[seat][colour]).sum();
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
            message!(end.cast, "reason-quit", seat, chips)
        } else {
            message!(end.cast, "reason-did-not-stand", seat, chips)
        }
    }

    fn figure(&self, seat: Seat, _: &MatchEnd) -> Figure {
        if self.standing.contains(seat) { Figure::Score } else { Figure::Blank }
    }
}
