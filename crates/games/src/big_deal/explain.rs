use garnet_core::prelude::*;

use super::BigDeal;

impl Explain for BigDeal {
    fn cause(&self, end: &MatchEnd) -> Message {
        let has_partners = self.partners[end.best].is_some();
        message!(end.cast, "cause", winners = end.winners, points = self.score(end.best), has_partners)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let Some(partner) = self.partners[seat] else {
            return message!(end.cast, "reason-alone", seat, points = self.points[seat]);
        };
        let theirs = self.points[partner];
        message!(
            end.cast,
            "reason",
            seat,
            points = self.score(seat),
            own = self.points[seat],
            partner,
            theirs
        )
    }
}
