use garnet_core::prelude::*;

use super::{FiveFive, Nth};

impl FiveFive {
    fn is_in_tie_break(&self, seat: Seat) -> bool {
        self.asked[seat].len() > usize::from(self.regular())
    }
}

impl Explain for FiveFive {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(
            end.cast,
            "cause",
            winners = end.winners,
            points = self.score(end.best),
            is_tie_break = self.is_in_tie_break(end.best)
        )
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let regular = Nth::every().zip(&self.asked[seat]).take(self.regular().into());
        let counts = regular.filter(|&(nth, _)| !self.struck[seat].contains(nth)).map(|(_, asked)| asked.yes);
        let more = self.points(seat, u8::MAX) - self.points(seat, self.regular());
        message!(
            end.cast,
            "reason",
            seat,
            points = self.score(seat),
            counts = Message::all_of(counts),
            is_tie_break = self.is_in_tie_break(seat),
            more,
            is_condemned = end.outcome.exceptions.condemned.contains(seat)
        )
    }
}
