//! Infers who holds which card, and then plays the rest of the match out in many likely deals, with everyone following
//! their card's instinct. It goes, attacks and predicts wherever its own goal is met most often.

use garnet_bots::prelude::*;

use super::card::{Card, Goal};
use super::hunt::{self, Attack, Fate, Reckoning, Round};
use super::inference::{self, Deal};
use super::{Move, PeckingOrder, Stage, Theme, View};

/// How many matches it imagines for one decision, shared between its moves.
const PLAYOUTS: usize = 900;
/// Each deal is played out this many times.
const REPLAYS: usize = 2;
/// How often in a hundred an imagined player knows another's card, at first and for each round that has been played.
const INSIGHT: [u32; 2] = [25, 15];

/// One imagined match.
#[derive(Clone)]
struct Wild<'a, R: Theme> {
    view: &'a View<R>,
    deal: &'a Deal<'a, R>,
    predictions: &'a BySeat<Option<R>>,
    rounds: Vec<Round<R>>,
}

impl<R: Theme> Wild<'_, R> {
    fn living(&self) -> Seats {
        self.deal.seats() - hunt::out(&self.rounds)
    }

    fn knows(&self, chance: &mut Chance) -> bool {
        chance.percent((INSIGHT[0] + INSIGHT[1] * self.rounds.len().saturating_sub(1) as u32).min(90))
    }

    fn serves(&self, seat: Seat, other: Seat) -> bool {
        let (card, role) = (self.deal[seat], self.deal[other].role);
        card.goal == Goal::With { role } || self.predictions[seat].or(card.saved_by) == Some(role)
    }

    /// How much a seat likes to share a place with another.
    fn liking(&self, seat: Seat, other: Seat) -> i32 {
        let (own, theirs) = (self.deal[seat], self.deal[other]);
        match () {
            () if self.view.can_kill(own, theirs) => 2,
            () if !self.view.can_kill(theirs, own) => 0,
            () if self.serves(seat, other) || own.is_deadly => 4,
            () if own.goal == Goal::Survive => -4,
            () => 0,
        }
    }

    /// Everyone goes where they are `bound` to, or else reckons with a guess at where the others will be.
    fn disperse(&mut self, bound: &[(Seat, R::Place)], chance: &mut Chance) {
        let (living, last) = (self.living(), self.rounds.last());
        let range = |seat: Seat| self.deal[seat].range(last.and_then(|round| round.places[seat]));
        let herd = living.filter(|seat| self.deal[seat].is_herd);
        let meeting = herd.iter().fold(Set::all(), |places, seat| places & range(seat)).first();
        let guesses = self
            .deal
            .map(|seat, _| meeting.filter(|_| herd.contains(seat)).or_else(|| chance.among(range(seat))));
        let mut choose = |seat: Seat| {
            let (range, promised) = (range(seat), bound.iter().find(|bound| bound.0 == seat));
            let settled =
                promised.map(|bound| bound.1).filter(|&place| range.contains(place)).or(range.only());
            settled.or_else(|| meeting.filter(|_| herd.contains(seat) && chance.percent(85))).or_else(|| {
                let mut appeal = [0; 8];
                for other in living.without(seat).iter() {
                    let liking = self.liking(seat, other);
                    if liking != 0 && self.knows(chance) {
                        appeal[guesses[other]?.index() as usize] += liking;
                    }
                }
                let mut whim =
                    |place| chance.below(4) as i32 + i32::from(self.deal[seat].home == Some(place));
                range.iter().max_by_key(|&place| {
                    2 * (appeal[place.index() as usize] + whim(place))
                        + i32::from(guesses[seat] == Some(place))
                })
            })
        };
        let places = self.deal.map(|seat, _| living.contains(seat).then(|| choose(seat)).flatten());
        self.rounds.push(Round { places, attacks: vec![], fallen: Seats::EMPTY, starved: Seats::EMPTY });
    }

    fn fate(&self, by: Seat, on: Seat, witnesses: Seats) -> Fate {
        let is_whole = || (self.living() - witnesses).iter().all(|away| !self.deal[away].is_herd);
        match self.deal[by].strike(self.deal[on], self.view.is_upward_fatal) {
            Fate::Kill if self.deal[on].is_herd && is_whole() => Fate::Nothing,
            fate => fate,
        }
    }

    fn company(&self, seat: Seat) -> Seats {
        self.rounds.last().map_or(Seats::EMPTY, |round| round.company(seat)) & self.living()
    }

    fn attack(&mut self, by: Seat, on: Seat) {
        let witnesses = self.company(by);
        let fate = self.fate(by, on, witnesses);
        let Some(round) = self.rounds.last_mut() else { return };
        round.attacks.push(Attack { by, on, fate, witnesses });
        if fate != Fate::Nothing {
            round.fallen.insert(if fate == Fate::Kill { on } else { by });
        }
    }

    /// Lets each of the `hunters` who has not yet attacked do so, and ends the round.
    fn hunt(&mut self, mut hunters: Seats, chance: &mut Chance) {
        while let Some(by) = chance.among(hunters & self.living()) {
            hunters.remove(by);
            let (here, card) = (self.company(by), self.deal[by]);
            let prey =
                here.without(by).filter(|on| self.fate(by, on, here) == Fate::Kill && !self.serves(by, on));
            let prey = if card.quota.is_some() { prey.highest(|on| self.deal[on].salary) } else { prey };
            let targets = if self.knows(chance) { prey } else { here.without(by) };
            chance.among(targets).into_iter().for_each(|on| self.attack(by, on));
        }
        let starves = |seat: Seat| {
            self.deal[seat].starves.is_some_and(|limit| hunt::hunger(&self.rounds, seat) >= limit)
        };
        let starved = self.living().filter(starves);
        self.rounds.last_mut().into_iter().for_each(|round| round.starved = starved);
    }

    /// Plays on from a seat's choice to the end.
    fn play_out(
        &mut self,
        me: Seat,
        choice: Option<&Move<R>>,
        promised: &[(Seat, R::Place)],
        chance: &mut Chance,
    ) {
        let hunters = self.deal.such_that(|card| self.view.is_hunter(card));
        if let Some(&Move::Go(place)) = choice {
            self.disperse(&[&[(me, place)], promised].concat(), chance);
            self.hunt(hunters, chance);
        } else if let Some(round) = self.rounds.last() {
            let spent: Seats = round.attacks.iter().map(|attack| attack.by).collect();
            if let Some(&Move::Attack(on)) = choice {
                self.attack(me, on);
            }
            self.hunt((hunters - spent).without(me), chance);
        }
        while self.rounds.len() < self.view.last_round.into() {
            self.disperse(&[], chance);
            self.hunt(hunters, chance);
        }
    }
}

/// Plays each choice out in the same deals, and shows `note` its index, the cards and the winners. Returns how often.
fn imagine<R: Theme>(
    bot: &GeniusSeat<PeckingOrder<R>>,
    choices: &[Option<Move<R>>],
    chance: &mut Chance,
    mut note: impl FnMut(usize, &BySeat<Card<R>>, Seats),
) -> usize {
    let (view, me) = (bot.view, bot.seat);
    let going = |other| {
        bot.promised_by(other)
            .find_map(|action| if let Move::Go(place) = action { Some((other, place)) } else { None })
    };
    let promised: Vec<_> =
        view.roles.seats().filter(|other| bot.trusts(other)).iter().filter_map(going).collect();
    let deals = inference::sample(bot, PLAYOUTS / REPLAYS / choices.len().max(3), chance);
    for deal in &deals {
        let cards = deal.map(|_, &card| card.clone());
        let mut guess = |card: &Card<R>| {
            (card.goal == Goal::Predict).then(|| chance.pick(&view.table)).flatten().map(|card| card.role)
        };
        let predictions = deal.map(|seat, card| if seat == me { view.predictions[me] } else { guess(card) });
        let (mut rounds, order) = (view.rounds.clone(), chance.shuffled(deal.seats().iter()));
        for (round, seen) in rounds.iter_mut().zip(&view.rounds) {
            view.explain(seen, deal, &order, |attack| round.attacks.push(attack));
        }
        let start = Wild { view, deal, predictions: &predictions, rounds };
        for _ in 0..REPLAYS {
            let draws = chance.split();
            for (at, choice) in choices.iter().enumerate() {
                let mut wild = start.clone();
                wild.play_out(me, choice.as_ref(), &promised, &mut draws.clone());
                note(
                    at,
                    &cards,
                    Reckoning { cards: &cards, predictions: &predictions, rounds: &wild.rounds }.winners(),
                );
            }
        }
    }
    deals.len() * REPLAYS
}

/// Names the role that wins most often.
fn predict<R: Theme>(bot: &GeniusSeat<PeckingOrder<R>>, chance: &mut Chance) -> Option<Move<R>> {
    let mut winning = vec![];
    imagine(bot, &[None], chance, |_, cards, winners| {
        winning.extend(winners.iter().map(|seat| cards[seat].role))
    });
    let roles = R::every().filter(|&role| bot.prompt.allows(&Move::Predict(role)));
    roles.max_by_key(|&role| winning.iter().filter(|&&winner| winner == role).count()).map(Move::Predict)
}

pub(super) fn think<R: Theme>(
    bot: &GeniusSeat<PeckingOrder<R>>,
    chance: &mut Chance,
) -> RatedChoice<Move<R>> {
    let (view, me) = (bot.view, bot.seat);
    let Some(card) = view.roles[me].map(|role| view.card(role)) else { return None.into() };
    let mut choices: Vec<Option<Move<R>>> = match view.stage {
        Stage::Preparing if card.goal == Goal::Predict && view.predictions[me].is_none() => {
            return predict(bot, chance).into();
        }
        Stage::Preparing | Stage::Peeking => return PeckingOrder::casual(bot, chance).into(),
        Stage::Moving => R::Place::every().map(|place| Some(Move::Go(place))).collect(),
        // Having held back once, it does not think again.
        Stage::Hunting if bot.asked.is_none() && (bot.is_ready || !view.is_hunter(card)) => vec![],
        Stage::Hunting => view.roles.seats().iter().map(|on| Some(Move::Attack(on))).chain([None]).collect(),
    };
    choices.retain(|choice| choice.as_ref().is_none_or(|action| bot.prompt.allows(action)));
    if choices.len() < 2 {
        return choices.pop().flatten().into();
    }
    let mut wins = vec![0; choices.len()];
    let trials = imagine(bot, &choices, chance, |at, _, winners| wins[at] += u32::from(winners.contains(me)));
    let choice =
        choices.iter().zip(&wins).max_by_key(|&(_, wins)| wins).and_then(|(choice, _)| choice.clone());
    let valued = |(choice, wins): (Option<Move<R>>, u32)| Some((choice?, f64::from(wins) / trials as f64));
    RatedChoice { choice, values: choices.into_iter().zip(wins).filter_map(valued).collect() }
}
