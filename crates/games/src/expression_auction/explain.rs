use garnet_core::prelude::*;

use super::arrange::{self, Arrangement};
use super::{ExpressionAuction, words};
use garnet_parts::{ExpressionValue, with_decimal};

/// A whole number or a fraction.
fn exactly(value: ExpressionValue) -> Message {
    value.to_string().replace('-', "−").into()
}

impl Explain for ExpressionAuction {
    fn cause(&self, end: &MatchEnd) -> Message {
        let Some(best) = &self.closest[end.best] else {
            return message!(
                end.cast,
                "cause-no-expression",
                winners = end.winners,
                is_ranked = self.options.rank_unfinished
            );
        };
        if best.is_exact() {
            return message!(
                end.cast,
                "cause-exact",
                winners = end.winners,
                sum = words::sum(self.sum(end.best).as_ref())
            );
        }
        let is_as_close =
            |other: &Arrangement| other.merit().0 == best.merit().0 && other.value != best.value;
        let is_tied = (self.closest.seats() - end.leavers)
            .iter()
            .any(|seat| self.closest[seat].as_ref().is_some_and(is_as_close));
        message!(
            end.cast,
            "cause-closest",
            winners = end.winners,
            value = Message::from(with_decimal(best.value)),
            is_tied
        )
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let Some(closest) = &self.closest[seat] else {
            return message!(
                end.cast,
                "reason-no-expression",
                seat,
                lacks = arrange::lacks(self.tiles[seat])
            );
        };
        let sum = words::sum(self.sum(seat).as_ref());
        if closest.is_exact() {
            message!(end.cast, "reason-exact", seat, sum)
        } else {
            message!(end.cast, "reason", seat, sum, distance = exactly(closest.merit().0.0))
        }
    }

    fn figure(&self, seat: Seat, _: &MatchEnd) -> Figure {
        self.closest[seat]
            .as_ref()
            .map_or(Figure::Blank, |closest| Figure::Exact(with_decimal(closest.value).into()))
    }
}
