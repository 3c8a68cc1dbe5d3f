use garnet_core::prelude::*;

use super::TruthDetector;

impl Explain for TruthDetector {
    fn cause(&self, end: &MatchEnd) -> Message {
        self.passwords.cause(end)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let rival = seat.rival();
        let Some(password) = self.passwords.of(rival) else { return end.unsettled(seat) };
        if self.score(seat) == 0 {
            return message!(
                end.cast,
                "reason-narrowed",
                seat,
                rival,
                password = Message::from(password),
                left = self.candidates(rival).count()
            );
        }
        let own = self.exchanges.iter().filter(|exchange| exchange.by == seat);
        let questions = own.clone().filter(|exchange| exchange.guess.is_none()).count();
        message!(end.cast, "reason-guessed", seat, questions, guesses = own.count() - questions)
    }

    fn figure(&self, _: Seat, _: &MatchEnd) -> Figure {
        Figure::Blank
    }
}
