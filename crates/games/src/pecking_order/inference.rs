//! How likely each deal of the cards is, from where people go, whom they attack, who falls, and what they say.

use garnet_bots::prelude::*;

use super::card::Card;
use super::hunt::{Attack, Fate, Round};
use super::{Fact, PeckingOrder, Theme, View};

/// The exchanges of two cards that are tried between one sample and the next.
const STIRS: usize = 24;
/// The weight of a deal that leaves something unexplained. It is not zero, so that sampling can pass through one.
const MYSTERY: f64 = 0.002;

/// Each seat's card.
pub(super) type Deal<'a, R> = BySeat<&'a Card<R>>;

impl<R: Theme> View<R> {
    /// Whether a card can put anyone out.
    pub(super) fn is_hunter(&self, card: &Card<R>) -> bool {
        self.table.iter().any(|other| self.can_kill(card, other))
    }

    pub(super) fn can_kill(&self, attacker: &Card<R>, target: &Card<R>) -> bool {
        !attacker.is_harmless && attacker.strike(target, self.is_upward_fatal) == Fate::Kill
    }

    /// Adds to a round the attacks that would account for the falls that nobody reported, and counts those left over.
    pub(super) fn explain(
        &self,
        round: &Round<R>,
        deal: &Deal<R>,
        order: &[Seat],
        mut add: impl FnMut(Attack),
    ) -> i32 {
        let mut unseen = round.fallen;
        for attack in round.attacks.iter().filter(|attack| attack.fate != Fate::Nothing) {
            unseen.remove(if attack.fate == Fate::Kill { attack.on } else { attack.by });
        }
        let (mut busy, mut mysteries) = (Seats::EMPTY, 0);
        for on in unseen.iter() {
            let witnesses = round.company(on);
            let is_killer =
                |by: &Seat| (witnesses - busy).contains(*by) && self.can_kill(deal[*by], deal[on]);
            let is_trap =
                |other| other != on && deal[on].strike(deal[other], self.is_upward_fatal) == Fate::Backfire;
            if let Some(by) = order.iter().copied().find(is_killer) {
                busy.insert(by);
                add(Attack { by, on, fate: Fate::Kill, witnesses });
            } else {
                mysteries += i32::from(deal[on].is_harmless || !witnesses.iter().any(is_trap));
            }
        }
        mysteries
    }

    /// The weight of the evidence that involves two cards at once.
    fn coherence(&self, deal: &Deal<R>, order: &[Seat]) -> f64 {
        let is_odd = |attack: &&Attack| {
            let fate = deal[attack.by].strike(deal[attack.on], self.is_upward_fatal);
            fate != attack.fate
                && !(fate == Fate::Kill && attack.fate == Fate::Nothing && deal[attack.on].is_herd)
        };
        let mysteries = |round: &Round<R>| {
            round.attacks.iter().filter(is_odd).count() as i32 + self.explain(round, deal, order, drop)
        };
        MYSTERY.powi(self.rounds.iter().map(mysteries).sum())
    }

    /// How likely the holder of a card is to have done what `viewer` has seen a seat do.
    fn conduct(&self, card: &Card<R>, seat: Seat, viewer: Seat) -> f64 {
        let (mut last, mut weight) = (None, 1.0);
        for (at, round) in self.rounds.iter().enumerate() {
            let Some(place) = round.places[seat] else { break };
            let pull = |place| if card.home == Some(place) { 1.7 } else { 1.0 };
            weight *= pull(place) / card.range(last.replace(place)).iter().map(pull).sum::<f64>();
            let company = round.company(seat) - round.fallen;
            let had_time = at < self.round.into() && company.contains(viewer) && company.contains(seat);
            weight *= match (round.attacks.iter().any(|attack| attack.by == seat), self.is_hunter(card)) {
                (true, false) => 0.15,
                (false, true) if had_time => 0.3,
                _ => 1.0,
            };
        }
        // Whoever can choose a disguise mostly chooses to look dangerous.
        let peek = self.peeks.iter().find(|peek| peek.at == seat && card.disguises);
        weight * peek.map_or(1.0, |peek| if self.card(peek.shown).is_deadly { 0.5 } else { 0.05 })
    }
}

/// How much what it has been told favours a seat's holding a card. Anyone would claim to be deadly.
fn testimony<R: Theme>(
    bot: &BotSeat<PeckingOrder<R>>,
    told: &[(Seat, Fact<R>)],
    card: &Card<R>,
    seat: Seat,
) -> f64 {
    let weight = |&(teller, ref fact): &(Seat, Fact<R>)| match *fact {
        Fact::Am(role) if (teller, role) == (seat, card.role) => {
            if card.is_deadly {
                2.0
            } else {
                6.0
            }
        }
        Fact::Saw(at, role) if at == seat && role == card.role => 12.0,
        Fact::Saw(at, role) if at == seat && card.disguises && bot.view.card(role).is_deadly => 8.0,
        _ => 1.0,
    };
    told.iter().map(weight).product()
}

/// Draws deals in proportion to their likelihood, by a Metropolis walk that exchanges two cards at a time.
pub(super) fn sample<'a, R: Theme>(
    bot: &BotSeat<'a, PeckingOrder<R>>,
    count: usize,
    chance: &mut Chance,
) -> Vec<Deal<'a, R>> {
    let (view, me) = (bot.view, bot.seat);
    let tellers = view.roles.seats().filter(|teller| bot.trusts(teller));
    let told: Vec<_> = tellers
        .iter()
        .flat_map(|teller| bot.heard_from(teller).map(move |(fact, _)| (teller, fact)))
        .collect();
    let possible = view.possibilities(me);
    let weights = possible.map(|seat, roles| {
        let weigh = |card| view.conduct(card, seat, me) * testimony(bot, &told, card, seat);
        R::every()
            .map(|role| if roles.contains(role) { weigh(view.card(role)) } else { 0.0 })
            .collect::<Vec<f64>>()
    });
    let weight = |seat: Seat, card: &Card<R>| weights[seat][card.role.index() as usize];
    // The lowest hunter is matched first with a victim, which leaves the higher ones for higher prey.
    let coherence = |deal: &Deal<R>| {
        let mut order: Vec<Seat> = deal.seats().iter().collect();
        order.sort_short_by_key(|&seat| std::cmp::Reverse(deal[seat].rank));
        view.coherence(deal, &order)
    };
    let unknown: Vec<Seat> = view.roles.such_that(Option::is_none).iter().collect();
    let (mut deals, mut deal, mut fit) = (vec![], BySeat::default(), 0.0);
    for drawn in 0..count {
        // Fresh starts reach deals that no single exchange leads to.
        let is_fresh = drawn.is_multiple_of(16);
        if is_fresh {
            deal = view.world(&possible, |_, _| None, chance).map(|_, &role| view.card(role));
            fit = coherence(&deal);
        }
        for _ in 0..STIRS * if is_fresh { 8 } else { 1 } {
            let (Some(&a), Some(&b)) = (chance.pick(&unknown), chance.pick(&unknown)) else { break };
            let (before, after) =
                (weight(a, deal[a]) * weight(b, deal[b]), weight(a, deal[b]) * weight(b, deal[a]));
            if a == b || after == 0.0 {
                continue;
            }
            (deal[a], deal[b]) = (deal[b], deal[a]);
            let new_fit = coherence(&deal);
            if f64::from(chance.below(1 << 20)) * before * fit < f64::from(1 << 20) * after * new_fit {
                fit = new_fit;
            } else {
                (deal[a], deal[b]) = (deal[b], deal[a]);
            }
        }
        deals.push(deal.clone());
    }
    deals
}
