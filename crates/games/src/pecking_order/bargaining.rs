//! The plan is to pool roles and peeks, and to leave each other alone. A hungry member is tempted to break it.

use garnet_bots::prelude::*;

use super::bot::Animal;
use super::hunt::Fate;
use super::{Fact, Move, PeckingOrder, Stage, Theme, View};

impl<R: Theme> Bargaining for PeckingOrder<R> {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 3,
        pools_facts: true,
        is_for_everyone: false,
    });

    fn plan_partners(view: &View<R>, cast: &Cast, leader: Seat) -> Seats {
        let living = cast.competitors() - view.out;
        if living.contains(leader) { living.without(leader) } else { Seats::EMPTY }
    }

    fn duties(view: &View<R>, _: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        let is_hunting = view.stage == Stage::Hunting && !view.out.contains(member);
        let Some(round) = view.rounds.last().filter(|_| is_hunting) else { return vec![] };
        let within_reach = (round.company(member) & group.members).without(member) - view.out;
        within_reach.iter().map(|other| Term::will_not(&Move::<R>::Attack(other))).collect()
    }

    fn requests(view: &View<R>, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        if view.out.contains(asker) || view.out.contains(mover) {
            return vec![];
        }
        let mut terms = vec![Term::will_not(&Move::<R>::Attack(asker))];
        // After the first round, a secret card decides where a seat can go.
        if view.rounds.is_empty() {
            let open_to_all = R::Place::every().filter(|&place| Some(place) != R::ALOFT);
            terms.extend(open_to_all.map(|place| Term::will(&Move::<R>::Go(place))));
        }
        terms
    }

    /// A hunter claims to be harmless, and so does the deadly card, which wants to be attacked. Anyone else claims to be
    /// no meal.
    fn lie(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Fact<R>> {
        let view = bot.view;
        let own = view.card(view.roles[bot.seat]?);
        let covers = view.table.iter().filter(|card| {
            if view.is_hunter(own) || own.is_deadly {
                !view.is_hunter(card)
            } else {
                card.is_deadly || view.is_hunter(card)
            }
        });
        chance.among(covers.map(|card| card.role).collect::<Set<R>>().without(own.role)).map(Fact::Am)
    }

    /// It tells the truth to those on its side, and its herd where to meet. To anyone else who confides in it, it
    /// claims to be no meal.
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let (animal, view) = (Animal::new(bot)?, bot.view);
        let theirs = view.card(animal.impression(to)?);
        if animal.card.is_herd && theirs.is_herd && bot.told(to) > 0 && !bot.is_bound_to(to) && !bot.is_ready
        {
            let place = animal
                .meeting_place(animal.worlds(chance).first()?)
                .filter(|_| view.stage != Stage::Moving)?;
            return Some(Approach::Offer { give: Term::will(&Move::<R>::Go(place)), take: Term::Nothing });
        }
        // The plan has its members tell each other everything already.
        if bot.plan_mates().contains(to) {
            return None;
        }
        let is_friend = bot.goodwill(to) > GARNET && !animal.card.is_deadly;
        let fact = match (animal.is_ally(theirs) || is_friend, bot.told(to)) {
            (true, 0) => Fact::Am(animal.card.role),
            (true, told) => view
                .peeks
                .iter()
                .filter(|peek| peek.at != to)
                .nth(told - 1)
                .map(|peek| Fact::Saw(peek.at, peek.shown))?,
            (false, 0) if bot.heard_from(to).next().is_some() => {
                let is_prey = animal.fate(theirs, animal.card) == Fate::Kill;
                let is_animal = animal.fate(animal.card, theirs) == Fate::Kill;
                let covers = view.table.iter().filter(|card| match () {
                    () if card.role == theirs.role => false,
                    () if is_prey => animal.fate(theirs, card) != Fate::Kill,
                    () if is_animal => animal.fate(card, theirs) != Fate::Kill,
                    () => card.role == animal.card.role,
                });
                Fact::Am(chance.among(covers.map(|card| card.role).collect())?)
            }
            (false, _) => return None,
        };
        Some(Approach::tell(&fact))
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let animal = Animal::new(bot)?;
        match Move::<R>::from_phrase(action)? {
            Move::Attack(target) if target == bot.seat => Some(-animal.fear() / 3),
            Move::Attack(_) if mover == bot.seat => Some(if animal.card.rank < 5 { GARNET } else { -GARNET }),
            // Whoever knows where it will be can hunt it, or keep away from it.
            Move::Go(_) if mover == bot.seat => Some(-1 - animal.fear() / 4),
            Move::Go(_) => Some(if animal.is_desperate() { 2 * GARNET } else { 1 }),
            _ => None,
        }
    }
}
