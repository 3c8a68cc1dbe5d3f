use garnet_core::prelude::*;
use garnet_parts::{ExpressionToken, with_decimal};

use super::view::Sum;
use super::{OpenPass, cards};

impl OpenPass {
    /// `None` until the seat's line is full.
    fn full_line(&self, seat: Seat) -> Option<Vec<ExpressionToken>> {
        let pile = self.pile(seat).filter(|_| self.is_done(seat))?;
        Some(pile.line(self.options.right_to_left).to_vec())
    }

    fn worked(&self, seat: Seat) -> Option<Sum> {
        self.full_line(seat).map(|line| Sum::of(&line))
    }
}

impl Explain for OpenPass {
    fn cause(&self, end: &MatchEnd) -> Message {
        match self.worked(end.best).and_then(|sum| sum.value) {
            Some(value) => message!(end.cast, "cause", winners = end.winners, value),
            None => message!("cause-undefined"),
        }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        match self.worked(seat) {
            Some(Sum { kept, value: Some(value) }) => message!(end.cast, "reason", seat, kept, value),
            Some(Sum { kept, value: None }) => message!(end.cast, "reason-undefined", seat, kept),
            None => end.unsettled(seat),
        }
    }

    fn figure(&self, seat: Seat, _: &MatchEnd) -> Figure {
        let value = self.full_line(seat).and_then(|line| cards::value(&line));
        value.map_or(Figure::Blank, |value| Figure::Exact(with_decimal(value).into()))
    }
}
