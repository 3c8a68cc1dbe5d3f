use garnet_core::prelude::*;

use super::{Aim, Scores, Wish, WishingWell};

impl Explain for WishingWell {
    fn cause(&self, end: &MatchEnd) -> Message {
        let Scores { target, points } = self.scores;
        let winner = end.best;
        let loser = winner.rival();
        if points[winner] == target {
            return message!(end.cast, "cause-hit", winner, target);
        }
        if points[loser] > target {
            return message!(end.cast, "cause-passed", loser, target, points = points[loser]);
        }
        match self.tie_break().filter(|_| points[winner] == points[loser]) {
            Some((_, Wish { aim, amount })) => {
                message!(end.cast, "cause-tie-break", winner, points = self.score(end.best), aim, amount)
            }
            None => message!(
                end.cast,
                "cause-higher",
                winner,
                target,
                points = self.score(end.best),
                other = self.score(end.best.rival())
            ),
        }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let granted = self.history.iter().filter(|round| round.granted[seat]).map(|round| round.wishes[seat]);
        let added: Vec<u32> =
            granted.filter(|wish| wish.aim == Aim::Add).map(|wish| wish.amount.0.into()).collect();
        let Scores { target, points } = self.scores;
        message!(
            end.cast,
            "reason",
            seat,
            wishes = added.len(),
            sum = sum_of(&added),
            points = points[seat],
            target,
            is_past = points[seat] > target
        )
    }
}
