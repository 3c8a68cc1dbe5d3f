use garnet_core::prelude::*;

use super::card::{Card, Goal};
use super::hunt::{Attack, Fate};
use super::{Stage, Theme, View};

/// What a theme calls things.
pub struct Words {
    /// The move, as `#[say]` takes it.
    pub attack: &'static str,
    /// As in "2 or more are dead".
    pub out: &'static str,
    /// As in "5 or more are alive".
    pub left: &'static str,
    /// As in "Ann dies".
    pub falls: &'static str,
    pub herd: &'static str,
    /// The names of the places' own channels, and last the channel of those who are out.
    pub channels: &'static [&'static str],
}

impl Words {
    fn verb(&self) -> &'static str {
        self.attack.split(' ').next().unwrap_or_default()
    }
}

#[events]
#[schemars(rename = "Event")]
pub enum Event<R: Theme> {
    #[say("{seat} is the {role}.")]
    Dealt { seat: Seat, role: R },
    #[say("{seat} will look like the {role} to anyone who peeks.")]
    Disguised { seat: Seat, role: R },
    #[say("{seat} predicts a win for the {role}.")]
    Predicted { seat: Seat, role: R },
    #[say("{seat} peeks at {at}, and is shown the {shown}.")]
    Peeked { seat: Seat, at: Seat, shown: R },
    #[say("Round {round}. {}", whereabouts::<R>(&places, cast))]
    Moved { round: u8, places: BySeat<Option<R::Place>> },
    #[say("{}", attack.words::<R>(cast))]
    Attacked { attack: Attack },
    #[say("{seat} {}.", R::WORDS.falls)]
    Fell { seat: Seat },
    #[say("{seat} starves.")]
    Starved { seat: Seat },
    #[say("The cards are shown: {roles}.")]
    Unmasked { roles: BySeat<R> },
    #[say("{seat} has not made the quota, and {}.", R::WORDS.falls)]
    FellShort { seat: Seat },
    #[say("{seat} is reinstated.")]
    Reinstated { seat: Seat },
    #[say("Guests who have met their goal: {guests}.")]
    GuestsWon { guests: Seats },
}

fn whereabouts<R: Theme>(places: &BySeat<Option<R::Place>>, cast: &Cast) -> String {
    let place = |(place, name): (R::Place, &&str)| {
        let there = places.such_that(|at| *at == Some(place));
        (!there.is_empty()).then(|| format!("{name}: {}.", cast.names(there)))
    };
    R::Place::every().zip(R::WORDS.channels).filter_map(place).collect::<Vec<_>>().join(" ")
}

impl Attack {
    fn words<R: Theme>(&self, cast: &Cast) -> String {
        let (by, on, verb, falls) = (&cast[self.by], &cast[self.on], R::WORDS.verb(), R::WORDS.falls);
        match self.fate {
            Fate::Nothing => format!("{by} tries to {verb} {on}, and nothing happens."),
            Fate::Kill => format!("{by} {verb}s {on}."),
            Fate::Backfire => format!("{by} tries to {verb} {on}, and {falls} instead."),
        }
    }
}

impl<R: Theme> Card<R> {
    /// Completes "You win if".
    pub(super) fn goal_in_words(&self) -> String {
        let Words { out, left, .. } = R::WORDS;
        match self.goal {
            Goal::Survive => format!("you are {left} at the end"),
            Goal::Topple { role } => format!("the {role} is {out}"),
            Goal::With { role } => format!("the {role} wins"),
            Goal::Against { role } => format!("the {role} loses"),
            Goal::Toll { out: toll } => format!("{toll} or more are {out}"),
            Goal::Predict => "the role that you predict wins".to_owned(),
            Goal::Savings { total, keep } => {
                format!("the salaries of those {out} reach {total}, and {keep} or more are {left}")
            }
        }
    }

    pub(super) fn powers_in_words(&self) -> String {
        let (Words { out, falls, herd, .. }, verb) = (R::WORDS, R::WORDS.verb());
        let powers = [
            self.starves.map(|limit| match limit {
                1 => "You starve unless you eat every round.".to_owned(),
                _ => format!("You starve after {limit} rounds in a row without food."),
            }),
            self.quota.map(|quota| {
                format!("You are {out} at the end, unless those you {verb} earn {quota} between them.")
            }),
            self.is_harmless.then(|| format!("You cannot {verb} anyone.")),
            self.is_deadly.then(|| format!("Whoever of another rank tries to {verb} you {falls}.")),
            self.is_herd.then(|| format!("You are safe while all who are left of the {herd} are together.")),
            self.disguises.then(|| "You choose what a peek at you shows.".to_owned()),
            self.knows.map(|role| format!("You know the {role}.")),
            self.saved_by.map(|role| format!("You are reinstated if the {role} wins.")),
            self.flies.then(|| "You can fly.".to_owned()),
            (self.peeks > 1).then(|| format!("You have {} peeks.", self.peeks)),
        ];
        powers.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn words(&self) -> String {
        let home = self.home.map_or("no home".to_owned(), |home| format!("home {home}"));
        format!("{} (rank {}, {home}). You win if {}. {}", self.role, self.rank, self.aim, self.powers)
            .trim_end()
            .to_owned()
    }
}

impl<R: Theme> Narrate for View<R> {
    fn narrate(&self, cast: &Cast) -> String {
        let stage = match self.stage {
            Stage::Preparing => "Disguises and predictions are being chosen.".to_owned(),
            Stage::Peeking => "It is time to peek.".to_owned(),
            _ => format!("Round {} of {}.", (self.round + 1).min(self.last_round), self.last_round),
        };
        let places = self.rounds.last().map(|round| whereabouts::<R>(&round.places, cast));
        let out = (!self.out.is_empty()).then(|| format!("Out: {}.", cast.names(self.out)));
        let cards = self
            .roles
            .iter()
            .filter_map(|(seat, role)| Some(format!("{}: the {}", &cast[seat], self.card((*role)?).words())));
        let peeks = self
            .peeks
            .iter()
            .map(|peek| format!("{} saw {} as the {}.", &cast[peek.by], &cast[peek.at], peek.shown));
        lines([stage].into_iter().chain(places).chain(out).chain(cards).chain(peeks))
    }
}
