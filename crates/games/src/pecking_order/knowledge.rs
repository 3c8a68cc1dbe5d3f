//! Who could hold which card, for all that one seat has seen.

use garnet_core::prelude::*;

use super::card::Card;
use super::hunt::{Fate, Round};
use super::{Theme, View};

impl<R: Theme> View<R> {
    pub(super) fn card(&self, role: R) -> &Card<R> {
        self.table.iter().find(|card| card.role == role).unwrap_or(&self.table[0])
    }

    /// The roles that each seat could have.
    pub(super) fn possibilities(&self, viewer: Seat) -> BySeat<Set<R>> {
        let mut possible = self.roles.map(|seat, known| match known {
            Some(role) => Set::one(*role),
            None => {
                self.table.iter().filter(|card| self.fits(card, seat, viewer)).map(|card| card.role).collect()
            }
        });
        for attack in self.rounds.iter().flat_map(|round| &round.attacks) {
            let explains = |by: R, on: R| {
                let (attacker, target) = (self.card(by), self.card(on));
                let fate = attacker.strike(target, self.is_upward_fatal);
                // Under the first revision of the rules, a deadly card killed its equals too.
                let is_old_backfire = target.is_deadly && attack.fate == Fate::Backfire;
                by != on
                    && !attacker.is_harmless
                    && (fate == attack.fate
                        || is_old_backfire
                        || (target.is_herd && attack.fate == Fate::Nothing))
            };
            let (attackers, targets) = (possible[attack.by], possible[attack.on]);
            possible[attack.by] = attackers.filter(|by| targets.iter().any(|on| explains(by, on)));
            possible[attack.on] = targets.filter(|on| attackers.iter().any(|by| explains(by, on)));
        }
        possible
    }

    /// Whether a card agrees with the viewer's peek at a seat, and with where it has gone and how it has fared.
    fn fits(&self, card: &Card<R>, seat: Seat, viewer: Seat) -> bool {
        let is_shown = |peek: &super::Peek<R>| peek.at != seat || peek.shown == card.role || card.disguises;
        let may_have_eaten = |round: &Round<R>| match (round.company(seat) - round.fallen).contains(viewer) {
            true => round.victim(seat).is_some(),
            false => !(round.company(seat) & round.fallen).without(seat).is_empty(),
        };
        let (mut last, mut hunger) = (None, 0);
        for (at, round) in self.rounds.iter().enumerate() {
            let Some(place) = round.places[seat] else { break };
            hunger = if may_have_eaten(round) { 0 } else { hunger + 1 };
            let has_lasted = !(round.fallen | round.starved).contains(seat) && at < self.round.into();
            if !card.range(last.replace(place)).contains(place)
                || (has_lasted && card.starves.is_some_and(|limit| hunger >= limit))
                || (round.starved.contains(seat) && card.starves.is_none_or(|limit| limit as usize > at + 1))
            {
                return false;
            }
        }
        self.peeks.iter().all(is_shown)
    }

    /// One way to deal the cards that fits. Where it can, it gives each seat the role that is `likely`.
    pub(super) fn world(
        &self,
        possible: &BySeat<Set<R>>,
        mut likely: impl FnMut(Seat, &mut Chance) -> Option<R>,
        chance: &mut Chance,
    ) -> BySeat<R> {
        let hints = possible.map(|seat, _| likely(seat, chance));
        let orders = possible.map(|seat, roles| {
            let mut order = chance.shuffled(roles.iter());
            order.sort_short_by_key(|&role| Some(role) != hints[seat]);
            order
        });
        // A seat that is dealt later can take a role from an earlier one, so those with a hint come last.
        let mut seats = chance.shuffled(possible.seats().iter());
        seats.sort_short_by_key(|&seat| hints[seat].is_some());
        let mut dealt = BySeat::filled(possible.len(), None);
        for seat in seats {
            find_role(seat, &orders, &mut dealt, &mut Set::default());
        }
        dealt.map(|_, role| role.unwrap_or(self.table[0].role))
    }
}

/// One step of a bipartite matching: finds the seat a role, moving others along if need be.
fn find_role<R: Theme>(
    seat: Seat,
    orders: &BySeat<Vec<R>>,
    dealt: &mut BySeat<Option<R>>,
    tried: &mut Set<R>,
) -> bool {
    for &role in &orders[seat] {
        if tried.contains(role) {
            continue;
        }
        tried.insert(role);
        let holder = dealt.such_that(|held| *held == Some(role)).first();
        if holder.is_none_or(|holder| find_role(holder, orders, dealt, tried)) {
            dealt[seat] = Some(role);
            return true;
        }
    }
    false
}
