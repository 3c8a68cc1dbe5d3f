//! It imagines a few ways in which the cards could lie, and does what its own card wants in most of them: animals
//! go where the prey must be, prey keep away or gather, and followers offer themselves to their patron.

use garnet_bots::prelude::*;

use super::card::{Card, Goal};
use super::hunt::{self, Fate};
use super::{Fact, Move, PeckingOrder, Stage, Theme, View};

const WORLDS: usize = 16;
/// What it supposes that an unknown victim earned.
const USUAL_SALARY: u32 = 30;

impl<R: Theme> Bots for PeckingOrder<R> {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move<R>> {
        let (animal, view, seat) = (Animal::new(bot)?, bot.view, bot.seat);
        let roles = |test: fn(&Card<R>) -> bool| {
            let others = view.table.iter().filter(|card| card.role != animal.card.role);
            let fitting: Set<R> = others.clone().filter(|card| test(card)).map(|card| card.role).collect();
            if fitting.is_empty() { others.map(|card| card.role).collect() } else { fitting }
        };
        match view.stage {
            Stage::Preparing if animal.card.disguises && view.disguises[seat].is_none() => {
                chance.among(roles(|card| card.is_deadly)).map(Move::Disguise)
            }
            Stage::Preparing if view.predictions[seat].is_none() => {
                chance.among(roles(|card| card.rank < 5)).map(Move::Predict)
            }
            Stage::Preparing => None,
            Stage::Peeking => {
                let strangers = animal
                    .living
                    .filter(|other| view.roles[other].is_none() && bot.prompt.allows(&Move::Peek(other)));
                chance.among(strangers).map(Move::Peek)
            }
            Stage::Moving => animal.go(chance).map(Move::Go),
            Stage::Hunting => animal.attack(chance),
        }
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move<R>> {
        super::genius::think(bot, chance)
    }
}

pub(super) struct Animal<'a, R: Theme> {
    bot: &'a BotSeat<'a, PeckingOrder<R>>,
    view: &'a View<R>,
    pub(super) card: &'a Card<R>,
    living: Seats,
}

impl<'a, R: Theme> Animal<'a, R> {
    pub(super) fn new(bot: &'a BotSeat<PeckingOrder<R>>) -> Option<Self> {
        let view = bot.view;
        let living = view.roles.seats() - view.out;
        Some(Self { bot, view, card: view.card(view.roles[bot.seat]?), living })
    }

    /// What it has seen of a seat, or else been told.
    pub(super) fn impression(&self, seat: Seat) -> Option<R> {
        let bot = self.bot;
        let seen = self.view.peeks.iter().find(|peek| peek.at == seat).map(|peek| peek.shown);
        let told = |teller: Seat| {
            bot.heard_from(teller).find_map(|(fact, _)| match fact {
                Fact::Am(role) => (teller == seat).then_some(role),
                Fact::Saw(other, role) => (other == seat).then_some(role),
            })
        };
        let tellers = self.view.roles.seats().filter(|teller| bot.trusts(teller));
        self.view.roles[seat].or(seen).or_else(|| tellers.iter().find_map(told))
    }

    pub(super) fn worlds(&self, chance: &mut Chance) -> Vec<BySeat<R>> {
        let possible = self.view.possibilities(self.bot.seat);
        let impressions = possible.map(|seat, _| self.impression(seat));
        let credence = |seat| if self.bot.plan_mates().contains(seat) { 95 } else { 75 };
        let likely =
            |seat: Seat, chance: &mut Chance| impressions[seat].filter(|_| chance.percent(credence(seat)));
        (0..WORLDS).map(|_| self.view.world(&possible, likely, chance)).collect()
    }

    /// The role on whose win its own depends.
    fn patron(&self) -> Option<R> {
        match self.card.goal {
            Goal::With { role } => Some(role),
            _ => self.view.predictions[self.bot.seat].or(self.card.saved_by),
        }
    }

    pub(super) fn is_ally(&self, other: &Card<R>) -> bool {
        self.patron() == Some(other.role)
            || other.goal == Goal::With { role: self.card.role }
            || (self.card.is_herd && other.is_herd)
    }

    /// How much it wants to put a seat with this card out.
    fn appetite(&self, seat: Seat, victim: &Card<R>) -> i32 {
        if self.bot.plan_mates().contains(seat) {
            return 0;
        }
        let need = match self.card {
            Card { starves: Some(_), .. } => {
                if self.is_desperate() {
                    10
                } else {
                    4
                }
            }
            _ if self.is_desperate() => 4 + victim.salary as i32 / 15,
            _ => 1,
        };
        let stake = match self.card.goal {
            Goal::Topple { role } | Goal::Against { role } if role == victim.role => 10,
            _ if self.patron() == Some(victim.role) => -20,
            _ => 0,
        };
        need + stake - self.bot.goodwill(seat).clamp(-2, 3)
    }

    /// What it stands to lose by being put out.
    pub(super) fn fear(&self) -> i32 {
        match self.card.goal {
            Goal::Survive if self.is_desperate() => 3,
            Goal::Survive => 12,
            _ => 1,
        }
    }

    /// Whether it starves without a kill in this round, or seems short of its quota.
    pub(super) fn is_desperate(&self) -> bool {
        let (seat, played) = (self.bot.seat, &self.view.rounds[..self.view.round.into()]);
        let salary =
            |victim| self.impression(victim).map_or(USUAL_SALARY, |role| self.view.card(role).salary);
        self.card.starves.is_some_and(|limit| hunt::hunger(played, seat) + 1 >= limit)
            || self.card.quota.is_some_and(|quota| {
                played.iter().filter_map(|round| round.victim(seat)).map(salary).sum::<u32>() < quota
            })
    }

    pub(super) fn fate(&self, attacker: &Card<R>, target: &Card<R>) -> Fate {
        if attacker.is_harmless { Fate::Nothing } else { attacker.strike(target, self.view.is_upward_fatal) }
    }

    fn attack(&self, chance: &mut Chance) -> Option<Move<R>> {
        let targets = self.living.filter(|seat| self.bot.prompt.allows(&Move::Attack(seat)));
        let worlds = (!targets.is_empty()).then(|| self.worlds(chance))?;
        let here = targets | self.bot.seat.into();
        let gain = |seat: Seat, world: &BySeat<R>| {
            let target = self.view.card(world[seat]);
            let is_sheltered = target.is_herd
                && (self.living - here).iter().all(|away| !self.view.card(world[away]).is_herd);
            match self.fate(self.card, target) {
                Fate::Kill if !is_sheltered => self.appetite(seat, target),
                Fate::Backfire => -self.fear(),
                _ => 0,
            }
        };
        let total = |seat| worlds.iter().map(|world| gain(seat, world)).sum::<i32>();
        chance.among(targets.highest(total)).filter(|&seat| total(seat) > 0).map(Move::Attack)
    }

    fn range(&self, seat: Seat, role: R) -> Set<R::Place> {
        self.view.card(role).range(self.view.rounds.last().and_then(|round| round.places[seat]))
    }

    /// The first place that every living member of the herd can reach.
    pub(super) fn meeting_place(&self, world: &BySeat<R>) -> Option<R::Place> {
        let herd = self.living.iter().filter(|&seat| self.view.card(world[seat]).is_herd);
        herd.fold(Set::all(), |places, seat| places & self.range(seat, world[seat])).first()
    }

    fn guess_place(&self, seat: Seat, world: &BySeat<R>, chance: &mut Chance) -> Option<R::Place> {
        let (card, range) = (self.view.card(world[seat]), self.range(seat, world[seat]));
        let promised = self
            .bot
            .promised_by(seat)
            .find_map(|action| if let Move::Go(place) = action { Some(place) } else { None });
        let gathering = card.is_herd.then(|| self.meeting_place(world)).flatten();
        promised.or(gathering).filter(|&place| range.contains(place)).or_else(|| chance.among(range))
    }

    /// How much it likes sharing a place with a seat that has this card.
    fn liking(&self, seat: Seat, other: &Card<R>) -> i32 {
        let is_hungry = other.starves.is_some() || other.quota.is_some();
        match (self.fate(self.card, other), self.fate(other, self.card)) {
            (Fate::Kill, _) => self.appetite(seat, other).max(0) / 2,
            (_, Fate::Kill) if self.bot.plan_mates().contains(seat) => 0,
            (_, Fate::Kill) if self.patron() == Some(other.role) && is_hungry => 6,
            (_, Fate::Kill) => -self.fear() / 3,
            (_, Fate::Backfire) => 2,
            _ => 0,
        }
    }

    fn go(&self, chance: &mut Chance) -> Option<R::Place> {
        let mut appeal = [0; 8];
        for world in self.worlds(chance) {
            for seat in self.living.without(self.bot.seat).iter() {
                let place = self.guess_place(seat, &world, chance)?;
                appeal[place.index() as usize] += self.liking(seat, self.view.card(world[seat]));
            }
            if let Some(place) = self.meeting_place(&world).filter(|_| self.card.is_herd) {
                appeal[place.index() as usize] += 2 * self.fear();
            }
        }
        // A round at home leaves it free in the next.
        if let Some(home) = self.card.home.filter(|_| self.view.round + 1 < self.view.last_round) {
            appeal[home.index() as usize] += WORLDS as i32 / 2;
        }
        appeal.iter_mut().for_each(|appeal| *appeal += chance.below(WORLDS as u32) as i32);
        self.range(self.bot.seat, self.card.role).highest(|place| appeal[place.index() as usize]).first()
    }
}
