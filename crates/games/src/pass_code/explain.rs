use garnet_core::Ending;
use garnet_core::prelude::*;

use super::PassCode;

impl Explain for PassCode {
    fn cause(&self, end: &MatchEnd) -> Message {
        self.passwords.cause(end)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let rival = seat.rival();
        let Some(password) = self.passwords.of(rival) else { return end.unsettled(seat) };
        message!(
            end.cast,
            "reason",
            seat,
            points = self.score(seat),
            rival,
            password = Message::from(password),
            is_piecemeal = self.score(seat) == 4 && !end.has_won(seat)
        )
    }

    /// Places that were right in separate guesses count only at the cap.
    fn figure(&self, _: Seat, end: &MatchEnd) -> Figure {
        if end.outcome.ending == Ending::Played { Figure::Blank } else { Figure::Score }
    }
}
