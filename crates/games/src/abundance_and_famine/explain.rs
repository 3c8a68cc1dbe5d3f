use garnet_core::prelude::*;

use super::AbundanceAndFamine;

impl Explain for AbundanceAndFamine {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(end.cast, "cause", winners = end.winners, points = self.score(end.best))
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let rounds = self.bought.iter().zip(&self.history);
        let bread: Vec<u32> = rounds
            .map(|(bought, sales)| bought[seat][0] * sales.share[0] + bought[seat][1] * sales.share[1])
            .collect();
        message!(end.cast, "reason", seat, points = self.score(seat), sum = sum_of(&bread))
    }
}
