use garnet_core::prelude::*;

use super::words::Event;
use super::{LENGTH, SamePictureHunt};

impl Explain for SamePictureHunt {
    fn cause(&self, end: &MatchEnd) -> Message {
        if self.belts[end.best].token == LENGTH {
            message!(end.cast, "cause-front", winner = end.best)
        } else {
            message!(end.cast, "cause-fell", loser = end.best.rival())
        }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let mut found = 0;
        let mut missed = 0;
        for event in end.events() {
            match *event {
                Event::Moved { seat: by, is_found: true, .. } if by == seat => found += 1,
                Event::Moved { seat: by, .. } if by == seat => missed += 1,
                _ => {}
            }
        }
        message!(end.cast, "reason", seat, found, missed, points = self.score(seat), length = LENGTH)
    }
}
