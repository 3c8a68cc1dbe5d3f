use garnet_core::prelude::*;

use super::SunMoonStar;
use super::words::Event;

impl Explain for SunMoonStar {
    fn cause(&self, end: &MatchEnd) -> Message {
        if self.chips[end.best.rival()] == 0 {
            message!(end.cast, "cause-busted", loser = end.best.rival(), cup = self.lifted)
        } else {
            message!(
                end.cast,
                "cause",
                winner = end.best,
                points = self.score(end.best),
                other = self.score(end.best.rival())
            )
        }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let mut staked: u32 = 0;
        let mut paid = 0;
        // A drawn game is played again, and each game starts by lining up the cups.
        for event in end.events().rev().take_while(|event| !matches!(event, Event::Lined { .. })) {
            if let Event::Lifted { symbol, stakes, .. } = *event {
                staked += stakes[seat].iter().sum::<u32>();
                paid += 3 * stakes[seat][symbol as usize];
            }
        }
        message!(
            end.cast,
            "reason",
            seat,
            start = self.options.chips,
            staked,
            paid,
            points = self.score(seat)
        )
    }
}
