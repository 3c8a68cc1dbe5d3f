use garnet_core::prelude::*;

use super::{Horse, HorseRace};

impl Explain for HorseRace {
    fn cause(&self, end: &MatchEnd) -> Message {
        let [first, second, ..] = self.puzzle.race.order().horses;
        if self.guests().is_empty() {
            return message!(
                end.cast,
                "cause",
                first,
                second,
                winners = end.winners,
                points = self.score(end.best)
            );
        }
        let purses = self.sides.such_that(|&side| self.present.contains(side));
        let mut winnings: Vec<u32> = purses.iter().map(|purse| self.winnings(purse)).collect();
        winnings.sort_short_by(Ord::cmp);
        let is_tied = matches!(winnings[..], [.., third, second, _] if third == second);
        message!(end.cast, "cause-purses", first, second, winners = end.winners, is_tied)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        if self.shielded == Some(seat) {
            return message!(end.cast, "reason-shielded", seat, winner = end.best);
        }
        let purse = self.party(seat).highest(|purse| self.winnings(purse)).first().unwrap_or(seat);
        let [first, second, ..] = self.puzzle.race.order().horses;
        let staked = self.staked(purse.into());
        let [on_first, on_second] = [first, second].map(|horse| u32::from(staked.count(horse)));
        if on_first + on_second == 0 {
            return message!(end.cast, "reason-missed", seat, first, second);
        }
        let pot: u32 = Horse::every().map(|horse| self.total(horse)).sum();
        let is_guests = purse != seat;
        let won = self.winnings(purse);
        if self.options.split_pot {
            let [all_first, all_second] = [first, second].map(|horse| self.total(horse));
            return message!(
                end.cast,
                "reason-split",
                seat,
                is_guests,
                on_first,
                all_first,
                first,
                on_second,
                all_second,
                second,
                pot,
                won
            );
        }
        let winning = self.total(first) + self.total(second);
        let rate = format!("{:.2}", f64::from(pot) / f64::from(winning));
        message!(
            end.cast, "reason", seat, is_guests, on_first, first, on_second, second, pot, winning, rate, won
        )
    }
}
