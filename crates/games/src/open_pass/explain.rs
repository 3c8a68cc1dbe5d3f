use garnet_core::prelude::*;

use super::OpenPass;
use super::view::Sum;

impl OpenPass {
    /// `None` until the seat's line is full.
    fn worked(&self, seat: Seat) -> Option<Sum> {
        let pile = self.pile(seat).filter(|_| self.is_done(seat))?;
        Some(Sum::of(&pile.line(self.options.right_to_left)))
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
        self.worked(seat).and_then(|sum| sum.value).map_or(Figure::Blank, |value| Figure::Exact(value.into()))
    }
}
