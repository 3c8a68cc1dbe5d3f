use garnet_core::prelude::*;

use super::LaserChess;

impl Explain for LaserChess {
    fn cause(&self, end: &MatchEnd) -> Message {
        if self.position.board.king(end.best).is_none() {
            return message!(end.cast, "cause-both-kings", loser = end.best.rival());
        }
        message!(end.cast, "cause", loser = end.best.rival(), is_own_move = self.position.turn == end.best)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        message!(
            end.cast,
            "reason",
            seat,
            points = self.score(seat),
            has_king = self.position.board.king(seat).is_some()
        )
    }

    /// The pieces count only while both kings stand.
    fn figure(&self, _: Seat, _: &MatchEnd) -> Figure {
        if self.position.winner().is_some() { Figure::Blank } else { Figure::Score }
    }
}
