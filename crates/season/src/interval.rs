//! A briefing before a match, or the recap after it: an open floor for deals, and for predictions by those who are out.

use garnet_core::prelude::*;

use crate::ceremony::Move::{Nominate, Pick, Spare};
use crate::handed::Handed;

#[notation]
pub(crate) enum Move {
    /// Once you are out: say in a briefing who will win the match, for points of your own.
    #[say("predict SEAT")]
    Predict(Seat),
}

#[events]
pub(crate) enum Event {
    #[say("{seat} predicts a win for {winner}.")]
    Predicted { seat: Seat, winner: Seat },
}

/// Every seat of the season has a place in an interval.
#[view]
#[derive(Default)]
pub(crate) struct Interval {
    /// Those who share the hall.
    pub(crate) present: Seats,
    /// Whoever has just lost. They can say a last word there, but make no deals.
    pub(crate) leaving: Seats,
    /// Those for whom it waits.
    pub(crate) needed: Seats,
    /// The competitors of the match to come. Empty in a recap.
    pub(crate) runners: Seats,
    /// Those who can predict its winner.
    pub(crate) seers: Seats,
    /// What a right prediction scores.
    pub(crate) points: u32,
    /// Before or after a Main Match: whether a ceremony is on its way.
    pub(crate) has_ceremony: bool,
    /// After it: who are safe, who has the spare immunity, and who were last.
    pub(crate) winners: Seats,
    pub(crate) sparer: Option<Seat>,
    pub(crate) losers: Seats,
    pub(crate) predictions: BySeat<Option<Seat>>,
}

impl Narrate for Interval {
    fn narrate(&self, _: &Cast) -> String {
        "Say \"ready\" to go on.".to_owned()
    }
}

impl Interval {
    /// Whether the ceremony could still put a seat in the death match, or keep it out.
    fn is_exposed(&self, seat: Seat) -> bool {
        self.has_ceremony && !self.winners.contains(seat) && self.losers.only() != Some(seat)
    }
}

impl Game for Interval {
    const INFO: Info = Info {
        stakes: Stakes::Season,
        variants: &[Variant::new("standard", "Standard", &[Role::competitors(13, 2..=Seat::LIMIT)])],
        ..Info::MAIN_MATCH
    };

    type Options = Handed<Self>;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = Self;

    fn start(Handed(interval): &Handed<Self>, table: &mut Table<Event>) -> Self {
        let interval = Self {
            predictions: BySeat::filled(table.cast().size(), None),
            ..interval.clone().unwrap_or_default()
        };
        table.begin(Clock::TALK);
        table.excuse(table.cast().everyone() - interval.needed);
        interval
    }

    fn awaited(&self) -> Seats {
        Seats::EMPTY
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if self.seers.contains(seat) {
            prompt.offer(Move::Predict, self.runners);
        }
    }

    fn play(&mut self, seat: Seat, Move::Predict(winner): Move, table: &mut Table<Event>) {
        self.predictions[seat] = Some(winner);
        table.tell(seat, Event::Predicted { seat, winner });
    }

    fn close(&mut self, table: &mut Table<Event>) {
        table.finish(Outcome::by(table.contenders(), |_| ()));
    }

    fn score(&self, _: Seat) -> i32 {
        0
    }

    fn view(&self, viewer: Viewer) -> Self {
        Self {
            predictions: self.predictions.map(|seat, pick| pick.filter(|_| viewer.sees(seat))),
            ..self.clone()
        }
    }

    fn redeal(&mut self, seat: Seat, _: &mut Chance) {
        *self = self.view(Viewer::Seat(seat));
    }

    fn casual(sight: &Sight<Self>, chance: &mut Chance) -> Option<Move> {
        let runners = sight.view.runners.iter().filter(|_| sight.view.predictions[sight.seat].is_none());
        chance.weighted(runners, |&runner| 2 + sight.cast.members()[runner].garnets).map(Move::Predict)
    }

    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        let farewell = (!self.leaving.is_empty()).then(|| Channel::hall(self.leaving));
        [Channel::hall(self.present)]
            .into_iter()
            .chain(farewell)
            .chain([Channel::private("Lounge", cast.everyone() - self.present)])
            .collect()
    }

    /// Before a Main Match it makes pacts with those whom it likes. After one it buys its way out of danger.
    fn approach(sight: &Sight<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let (seat, view, cast) = (sight.seat, sight.view, sight.cast);
        if !view.is_exposed(seat) || sight.is_ready || sight.is_bound_to(to) || !sight.trusts(to) {
            return None;
        }
        if !view.runners.is_empty() {
            let is_free = view.present.iter().all(|other| !sight.is_bound_to(other));
            let (give, take) = match is_free && chance.percent(50) {
                true => (Term::will(&Spare(to), cast), Term::will(&Spare(seat), cast)),
                false => (Term::will_not(&Pick(to), cast), Term::will_not(&Pick(seat), cast)),
            };
            return (view.present.len() > 3 && sight.goodwill(to) > 0 && chance.percent(12))
                .then_some(Approach::Offer { give, take });
        }
        let (most, take) = match view.losers.only() {
            _ if view.sparer == Some(to) => (sight.purse.div_ceil(3), Term::will(&Spare(seat), cast)),
            Some(loser) if loser == to => (1, Term::will_not(&Pick(seat), cast)),
            None if view.losers.contains(seat) && view.winners.only() == Some(to) => {
                (1, Term::will_not(&Nominate(seat), cast))
            }
            _ => return None,
        };
        let is_afraid = chance.percent(150 / view.present.len() as u32);
        (is_afraid && sight.purse > 0)
            .then(|| Approach::Offer { give: Term::Garnets(chance.between(1, most)), take })
    }

    fn worth(sight: &Sight<Self>, [mover, _]: [Seat; 2], action: &Phrase) -> Option<i32> {
        let (seat, view) = (sight.seat, sight.view);
        let is_at_stake = view.runners.is_empty() && view.is_exposed(seat);
        match crate::ceremony::Move::from_phrase(action)? {
            Spare(spared) if spared == seat && is_at_stake && view.sparer == Some(mover) => {
                Some(GARNET * sight.purse.div_ceil(3).max(1) as i32)
            }
            Pick(picked) if picked == seat && is_at_stake && view.losers.contains(mover) => Some(-GARNET),
            Nominate(named)
                if named == seat
                    && is_at_stake
                    && view.losers.contains(seat)
                    && view.winners.contains(mover) =>
            {
                Some(-GARNET)
            }
            _ => None,
        }
    }
}
