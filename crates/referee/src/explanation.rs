//! The account of a finished match: the game's own, or the referee's for an ending that all games share.

use garnet_core::explain::{Figure, MatchEnd};
use garnet_core::{BySeat, Ending, Message, Placing, Seat, Stakes, message};

use crate::any_game::AnyGame;
use crate::state::Referee;

/// Why a match ended as it did.
pub struct Explanation {
    pub cause: Message,
    /// Why each competitor placed where they did.
    pub reasons: BySeat<Option<Message>>,
    /// What to show beside each name in place of the score. An empty one shows nothing.
    pub figures: BySeat<Option<Message>>,
}

impl Referee {
    /// `None` until the match is over, and for a step of a season, which has no result to show.
    pub fn explanation(&self) -> Option<Explanation> {
        let outcome = self.outcome().filter(|_| self.is_over && self.stakes() != Stakes::Season)?;
        let end = MatchEnd::new(&self.table, outcome);
        let competitors = end.cast.competitors();
        let figure = |game: &dyn AnyGame, seat| match game.figure(seat, &end) {
            Figure::Score => None,
            Figure::Exact(value) => Some(value),
            Figure::Blank => Some(Message::default()),
        };
        let members = end.cast.members();
        Some(Explanation {
            cause: self.cause(&end),
            reasons: members.map(|seat, _| competitors.contains(seat).then(|| self.reason(seat, &end))),
            figures: members.map(|seat, _| figure(self.game().filter(|_| competitors.contains(seat))?, seat)),
        })
    }

    fn cause(&self, end: &MatchEnd) -> Message {
        let MatchEnd { cast, winners, leavers, .. } = *end;
        let detail = self.table.ending_detail;
        let is_won_by_lot = !(winners & detail.drawn).is_empty();
        let cause = match (end.outcome.ending, self.game()) {
            (Ending::Resigned, _) => return message!(cast, "cause-resigned", leavers),
            (Ending::Forfeit, _) if is_won_by_lot => return message!(cast, "cause-forfeit-by-lot", leavers),
            (Ending::Forfeit, _) if detail.is_no_show => return message!(cast, "cause-no-show", leavers),
            (Ending::Forfeit, _) => return message!(cast, "cause-forfeit", leavers),
            (Ending::Ruled, _) => Placing::cause(),
            (Ending::Capped, _) if is_won_by_lot => message!(cast, "cause-lot-at-limit", winners),
            _ if is_won_by_lot => message!(cast, "cause-lot", winners),
            (Ending::Capped, Some(game)) if !detail.is_at_time_limit => game.cause_at_cap(end),
            (Ending::Played | Ending::Lot, Some(game)) => game.cause(end),
            _ => message!(cast, "cause-time-limit", winners),
        };
        if leavers.is_empty() { cause } else { message!(cast, "cause-without-leavers", cause, leavers) }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let cast = end.cast;
        let detail = self.table.ending_detail;
        let has_left = end.leavers.contains(seat);
        let is_drawn = detail.drawn.contains(seat);
        match (end.outcome.ending, self.game()) {
            (Ending::Forfeit, _) if is_drawn => message!(cast, "reason-absent-by-lot", seat, has_left),
            (Ending::Forfeit, _) if has_left && detail.is_no_show => message!(cast, "reason-no-show", seat),
            (Ending::Forfeit, _) if has_left => message!(cast, "reason-forfeit", seat),
            _ if has_left => message!(cast, "reason-resigned", seat),
            (Ending::Resigned | Ending::Forfeit, _) => {
                message!(cast, "reason-stayed", seat, leavers = end.leavers)
            }
            (Ending::Ruled, _) => end.outcome.placing().reason(seat, &cast[seat]),
            _ if is_drawn => message!(cast, "reason-lot", seat, has_won = end.has_won(seat)),
            (_, Some(game)) => game.reason(seat, end),
            (_, None) => end.unsettled(seat),
        }
    }
}
