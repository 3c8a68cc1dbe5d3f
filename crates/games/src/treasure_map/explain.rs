use garnet_core::prelude::*;

use super::TreasureMap;

impl Explain for TreasureMap {
    fn cause(&self, end: &MatchEnd) -> Message {
        // The match ends in the turn of whoever dug.
        let seat = self.turn;
        let treasure = self.layout.treasure;
        if seat == end.best {
            message!(end.cast, "cause-treasure", seat, treasure)
        } else {
            message!(end.cast, "cause-mine", seat, square = self.hunters[seat].square, treasure)
        }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let tested = self.score(seat);
        match (seat == self.turn, end.has_won(seat)) {
            (true, true) => message!(end.cast, "reason-treasure", seat, tested),
            (true, false) => message!(end.cast, "reason-mine", seat),
            (false, true) => message!(end.cast, "reason-no-mine", seat),
            (false, false) => message!(end.cast, "reason-searching", seat, tested),
        }
    }

    fn figure(&self, _: Seat, _: &MatchEnd) -> Figure {
        Figure::Blank
    }
}
