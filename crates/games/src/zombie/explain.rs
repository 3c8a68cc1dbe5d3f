use garnet_core::prelude::*;

use super::Zombie;
use super::outbreak::{Incident, Outbreak};

impl Zombie {
    /// The place among the deeds of the one that last made a zombie of this human, if any did.
    fn last_turn(&self, seat: Seat) -> Option<usize> {
        let is_zombie_after = |deeds: usize| {
            let outbreak = Outbreak::after(
                self.cures.len(),
                self.first_zombies,
                &self.deeds[..deeds],
                self.options.cure_time,
            );
            outbreak.zombies().contains(seat)
        };
        let could_turn = |deed: Incident| deed == Incident::Bell || deed.partner_of(seat).is_some();
        (0..self.deeds.len())
            .rfind(|&at| could_turn(self.deeds[at].1) && !is_zombie_after(at) && is_zombie_after(at + 1))
    }

    /// Whose touch last made a zombie of this human, if anyone's did.
    pub(super) fn biter_of(&self, seat: Seat) -> Option<Seat> {
        self.deeds[self.last_turn(seat)?].1.partner_of(seat)
    }
}

impl Explain for Zombie {
    fn cause(&self, end: &MatchEnd) -> Message {
        if self.outbreak().zombies().contains(end.best) {
            message!(end.cast, "cause-no-humans", winners = end.winners)
        } else {
            message!(end.cast, "cause", winners = end.winners, points = self.score(end.best))
        }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        if self.first_zombies.contains(seat) {
            return message!(end.cast, "reason-first", seat, has_won = end.has_won(seat));
        }
        let Some(turn) = self.last_turn(seat) else {
            return message!(
                end.cast,
                "reason-human",
                seat,
                points = self.score(seat),
                is_last = end.has_lost(seat)
            );
        };
        let (before, since) = self.deeds.split_at(turn);
        let period = 1 + before.iter().filter(|&&(_, deed)| deed == Incident::Bell).count();
        let Some(biter) = self.biter_of(seat) else {
            return message!(end.cast, "reason-untouched", seat, period);
        };
        if self.outbreak().zombies().contains(seat) {
            let took_cure = since.iter().any(|&(_, deed)| deed == Incident::Cure(seat));
            message!(end.cast, "reason-bitten", seat, biter, period, took_cure)
        } else {
            message!(
                end.cast,
                "reason-cured",
                seat,
                biter,
                period,
                points = self.score(seat),
                is_last = end.has_lost(seat)
            )
        }
    }

    /// A zombie's points do not count.
    fn figure(&self, seat: Seat, _: &MatchEnd) -> Figure {
        if self.outbreak().zombies().contains(seat) { Figure::Blank } else { Figure::Score }
    }
}
