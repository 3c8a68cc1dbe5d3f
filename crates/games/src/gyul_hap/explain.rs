use garnet_core::prelude::*;

use super::GyulHap;
use super::words::Event;

impl Explain for GyulHap {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(
            end.cast,
            "cause",
            winners = end.winners,
            points = self.score(end.best),
            rounds = self.round.number
        )
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let mut sets = 0;
        let mut gyuls = 0;
        let mut lost = 0;
        for event in end.events() {
            match *event {
                Event::Hap { seat: by, points, .. } | Event::Gyul { seat: by, points, .. }
                    if by == seat && points < 0 =>
                {
                    lost -= points
                }
                Event::Hap { seat: by, points, .. } | Event::Rescued { side: by, points, .. }
                    if by == seat =>
                {
                    sets += points
                }
                Event::Gyul { seat: by, points, .. } if by == seat => gyuls += points,
                _ => {}
            }
        }
        message!(end.cast, "reason", seat, points = self.score(seat), sets, gyuls, lost)
    }
}
