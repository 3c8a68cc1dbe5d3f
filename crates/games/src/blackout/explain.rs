use garnet_core::prelude::*;

use super::Blackout;

impl Explain for Blackout {
    fn cause(&self, end: &MatchEnd) -> Message {
        let [first, second] = &self.teams;
        let (ahead, behind) = if first.points > second.points { (first, second) } else { (second, first) };
        if ahead.points == behind.points {
            return message!("cause-level", points = ahead.points);
        }
        message!(end.cast, "cause", captain = ahead.members[0], points = ahead.points, other = behind.points)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        if self.side(seat).is_none() {
            return message!(end.cast, "reason-no-team", seat);
        }
        // The first crossing scores 1, the second 2, and so on.
        let own: u32 = (1..=u32::from(self.crossings[seat])).sum();
        message!(
            end.cast,
            "reason",
            seat,
            points = self.score(seat),
            own,
            crossings = self.crossings[seat],
            is_caught = self.caught.contains(seat)
        )
    }
}
