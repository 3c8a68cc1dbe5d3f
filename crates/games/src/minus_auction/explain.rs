use garnet_core::prelude::*;

use super::{MinusAuction, cost};

impl Explain for MinusAuction {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(
            end.cast,
            "cause",
            winners = end.winners,
            points = self.score(end.best),
            is_above_zero = self.score(end.best) > 0
        )
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let cubes = self.cubes[seat];
        let is_barred = self.score(seat) > 0 && !end.has_won(seat);
        message!(
            end.cast,
            "reason",
            seat,
            points = self.score(seat),
            chips = self.chips[seat],
            cost = cost(cubes),
            counted = cubes.ends_of_runs(),
            is_barred
        )
    }
}
