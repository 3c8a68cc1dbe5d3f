use garnet_core::prelude::*;

use super::hunt::{self, Fate};
use super::{Goal, PeckingOrder, Theme};

impl<R: Theme> PeckingOrder<R> {
    /// What became of a seat whose goal was to survive. `out` are those who are out at the end.
    fn fate(&self, seat: Seat, out: Seats, end: &MatchEnd) -> Message {
        let card = &self.cards[seat];
        let own = card.role;
        let setting = R::WORDS.setting;
        if !out.contains(seat) {
            return match card.saved_by.filter(|_| hunt::out(&self.rounds).contains(seat)) {
                Some(patron) => message!(end.cast, "reason-reinstated", seat, own, patron, setting),
                None => message!(end.cast, "reason-survived", seat, own, setting),
            };
        }
        for (round, record) in (1_u32..).zip(&self.rounds) {
            for attack in &record.attacks {
                if attack.fate == Fate::Kill && attack.on == seat {
                    let other = attack.by;
                    return message!(
                        end.cast,
                        "reason-killed",
                        seat,
                        own,
                        setting,
                        round,
                        other,
                        role = self.cards[other].role
                    );
                }
                if attack.fate == Fate::Backfire && attack.by == seat {
                    let other = attack.on;
                    return message!(
                        end.cast,
                        "reason-backfired",
                        seat,
                        own,
                        setting,
                        round,
                        other,
                        role = self.cards[other].role
                    );
                }
            }
            if record.starved.contains(seat) {
                return message!(end.cast, "reason-starved", seat, own, round, hunger = card.starves);
            }
        }
        message!(
            end.cast,
            "reason-fell-short",
            seat,
            own,
            setting,
            quota = card.quota,
            cut = self.reckoning().salaries_cut_by(seat)
        )
    }
}

impl<R: Theme> Explain for PeckingOrder<R> {
    fn cause(&self, end: &MatchEnd) -> Message {
        message!(end.cast, "cause", winners = end.winners)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let own = self.cards[seat].role;

        let setting = R::WORDS.setting;
        let reckoning = self.reckoning();
        let out = reckoning.out();
        let is_met = reckoning.winners().contains(seat);
        match self.cards[seat].goal {
            Goal::Survive => self.fate(seat, out, end),
            Goal::Topple { role } => message!(end.cast, "reason-topple", seat, own, role, setting, is_met),
            Goal::With { role } => message!(end.cast, "reason-with", seat, own, role, is_met),
            Goal::Against { role } => message!(end.cast, "reason-against", seat, own, role, is_met),
            Goal::Predict => {
                message!(end.cast, "reason-predict", seat, own, role = self.predictions[seat], is_met)
            }
            Goal::Toll { out: toll } => {
                message!(end.cast, "reason-toll", seat, own, toll, setting, count = out.len())
            }
            Goal::Savings { total, keep } => {
                let saved = reckoning.salaries(out);
                message!(
                    end.cast,
                    "reason-savings",
                    seat,
                    own,
                    total,
                    keep,
                    setting,
                    saved,
                    left = self.cards.len() - out.len()
                )
            }
        }
    }

    fn figure(&self, _: Seat, _: &MatchEnd) -> Figure {
        Figure::Blank
    }
}
