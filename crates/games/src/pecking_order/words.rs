use garnet_core::prelude::*;

use super::card::{Card, Goal};
use super::hunt::{Attack, Fate};
use super::{Peek, Stage, Theme, View};

/// What a theme calls things.
pub struct Words {
    /// The move, as `#[say]` takes it.
    pub attack: &'static str,
    /// "wild" or "office", by which the catalogue chooses between the themes' words.
    pub setting: &'static str,
    /// The names of the places' own channels, and last the channel of those who are out.
    pub channels: &'static [&'static str],
}

#[events]
#[schemars(rename = "Event")]
pub enum Event<R: Theme> {
    Dealt {
        seat: Seat,
        role: R,
    },
    Disguised {
        seat: Seat,
        role: R,
    },
    Predicted {
        seat: Seat,
        role: R,
    },
    Peeked {
        seat: Seat,
        at: Seat,
        shown: R,
    },
    #[say(message!("event-moved", round, places = whereabouts::<R>(&places, cast)))]
    Moved {
        round: u8,
        places: BySeat<Option<R::Place>>,
    },
    #[say(attack.words::<R>(cast))]
    Attacked {
        attack: Attack,
    },
    #[say(message!(cast, "event-fell", seat, setting = R::WORDS.setting))]
    Fell {
        seat: Seat,
    },
    Starved {
        seat: Seat,
    },
    Unmasked {
        roles: BySeat<R>,
    },
    #[say(message!(cast, "event-fell-short", seat, setting = R::WORDS.setting))]
    FellShort {
        seat: Seat,
    },
    #[say(message!(cast, "event-reinstated", seat, setting = R::WORDS.setting))]
    Reinstated {
        seat: Seat,
    },
    GuestsWon {
        guests: Seats,
    },
}

fn whereabouts<R: Theme>(places: &BySeat<Option<R::Place>>, cast: &Cast) -> Message {
    let place = |(place, &name): (R::Place, &&'static str)| {
        let seats = places.such_that(|at| *at == Some(place));
        (!seats.is_empty()).then(|| message!(cast, "place-holds", place = Message::word(name), seats))
    };
    Message::spaced(R::Place::every().zip(R::WORDS.channels).filter_map(place))
}

impl Attack {
    fn words<R: Theme>(&self, cast: &Cast) -> Message {
        let (by, on, setting) = (self.by, self.on, R::WORDS.setting);
        match self.fate {
            Fate::Nothing => message!(cast, "attack-fails", by, on, setting),
            Fate::Kill => message!(cast, "attack-succeeds", by, on, setting),
            Fate::Backfire => message!(cast, "attack-backfires", by, on, setting),
        }
    }
}

impl<R: Theme> Card<R> {
    pub(super) fn goal_in_words(&self) -> Message {
        let setting = R::WORDS.setting;
        match self.goal {
            Goal::Survive => message!("goal-survive", setting),
            Goal::Topple { role } => message!("goal-topple", role, setting),
            Goal::With { role } => message!("goal-with", role),
            Goal::Against { role } => message!("goal-against", role),
            Goal::Toll { out } => message!("goal-toll", toll = out, setting),
            Goal::Predict => message!("goal-predict"),
            Goal::Savings { total, keep } => message!("goal-savings", total, keep, setting),
        }
    }

    /// A sentence for each.
    pub(super) fn powers_in_words(&self) -> impl Iterator<Item = Message> {
        let setting = R::WORDS.setting;
        let powers = [
            self.starves.map(|limit| message!("power-starves", limit)),
            self.quota.map(|quota| message!("power-quota", quota, setting)),
            self.is_harmless.then(|| message!("power-harmless", setting)),
            self.is_deadly.then(|| message!("power-deadly", setting)),
            self.is_herd.then(|| message!("power-herd", setting)),
            self.disguises.then(|| message!("power-disguises")),
            self.knows.map(|role| message!("power-knows", role)),
            self.saved_by.map(|role| message!("power-saved-by", role, setting)),
            self.flies.then(|| message!("power-flies")),
            (self.peeks > 1).then(|| message!("power-peeks", peeks = self.peeks)),
        ];
        powers.into_iter().flatten()
    }

    fn words(&self, seat: Seat, cast: &Cast) -> Message {
        let (role, rank, goal, setting) = (self.role, self.rank, self.goal_in_words(), R::WORDS.setting);
        let heading = match self.home {
            Some(home) => message!(cast, "card", seat, role, rank, home, goal, setting),
            None => message!(cast, "card-without-home", seat, role, rank, goal, setting),
        };
        Message::spaced([heading].into_iter().chain(self.powers_in_words()))
    }
}

impl<R: Theme> Narrate for View<R> {
    fn message(&self, cast: &Cast) -> Message {
        let stage = match self.stage {
            Stage::Preparing => message!("view-preparing"),
            Stage::Peeking => message!("view-peeking"),
            _ => {
                message!("view-round", round = (self.round + 1).min(self.last_round), last = self.last_round)
            }
        };
        let places = self.rounds.last().map(|round| whereabouts::<R>(&round.places, cast));
        let out = (!self.out.is_empty()).then(|| message!(cast, "view-out", seats = self.out));
        let cards = self.roles.iter().filter_map(|(seat, role)| Some(self.card((*role)?).words(seat, cast)));
        let peeks =
            self.peeks.iter().map(|&Peek { by, at, shown }| message!(cast, "view-peek", by, at, shown));
        Message::lines([stage].into_iter().chain(places).chain(out).chain(cards).chain(peeks))
    }
}
