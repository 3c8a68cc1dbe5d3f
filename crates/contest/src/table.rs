//! The game that a contest is playing now, seen in the contest's seats.

use garnet_bots::{AnyBots, GroupPlan, PlanGroup, PublicPosition, Term};
use garnet_core::notation::{Offered, Pattern, Phrase};
use garnet_core::{Seat, Seats};
use garnet_referee::{CheckedFact, Referee};

use crate::seating::Seating;

/// The game on a contest's table. Its methods take and give the contest's seats.
#[derive(Clone, Copy)]
pub struct GameOnTable<'a> {
    pub referee: &'a Referee,
    pub bots: &'static dyn AnyBots,
    pub seating: &'a Seating,
    /// Whether the game has been dealt but has not begun, so that nobody may see or use it yet.
    pub is_covered: bool,
    pub day_commands: DayCommands,
}

/// Which commands of play by the day a table takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DayCommands {
    None,
    WithoutOrders,
    All,
}

impl GameOnTable<'_> {
    /// The game's seat for one of the contest's, if that person can see the game now.
    fn playing(&self, seat: Seat) -> Option<Seat> {
        if self.is_covered { None } else { self.seating.inner(seat) }
    }

    /// Checks a fact that `teller` states. `None` if it could not be so in this game.
    pub fn check_fact(&self, teller: Seat, fact: &Phrase) -> Option<CheckedFact> {
        if !self.seats_everyone_in(fact.seats()) {
            return None;
        }
        let inner_fact = fact.map_seats(&|seat| self.seating.number(seat));
        let checked = self.referee.check_fact(self.playing(teller)?, &inner_fact)?;
        Some(CheckedFact { phrase: fact.clone(), ..checked })
    }

    /// The true facts that a seat could tell.
    pub fn known_facts(&self, seat: Seat) -> Vec<CheckedFact> {
        let Some(seat) = self.playing(seat) else { return vec![] };
        let mut facts = self.referee.known_facts(seat);
        for fact in &mut facts {
            fact.phrase = fact.phrase.map_seats(&|seat| self.seating.outer(seat));
        }
        facts
    }

    /// Whether a seat could make such a move now, with nothing that forces it to decide.
    pub fn is_free_to(&self, seat: Seat, pattern: &Pattern) -> bool {
        let Some(seat) = self.playing(seat) else { return false };
        if pattern.verb.is_sealed || !self.referee.moves().contains(pattern.verb) {
            return false;
        }
        let pattern = pattern.map_seats(&|seat| self.seating.number(seat));
        !self.referee.awaited().contains(seat) && self.referee.menu(seat).could(&pattern)
    }

    /// Whether a seat has sealed a choice under the clock that is running.
    pub fn has_sealed(&self, seat: Seat) -> bool {
        let pending = self.playing(seat).map(|seat| self.referee.pending_moves(seat)).unwrap_or_default();
        pending.iter().any(|made| made.verb.is_sealed)
    }

    /// What everyone knows of the game, once it is in play.
    fn public(&self) -> Option<Box<dyn PublicPosition + '_>> {
        let is_in_play = !self.is_covered && self.referee.game().is_some() && !self.referee.is_over();
        is_in_play.then(|| self.bots.public(self.referee))
    }

    /// The game's group plan, with those who could follow it with `leader` now, if anyone could.
    pub fn plan_led_by(&self, leader: Seat) -> Option<(GroupPlan, Seats)> {
        let plan = self.bots.plan()?;
        let leader = self.playing(leader)?;
        let partners = self.public()?.plan_partners(leader).without(leader) - self.referee.table().resigned;
        (!partners.is_empty()).then(|| (plan, self.seating.outer_set(partners)))
    }

    /// What the plan asks of each of a group's members now.
    pub fn duties(&self, group: PlanGroup) -> Vec<(Seat, Term)> {
        let Some(position) = self.public() else { return vec![] };
        let group = group.map_seats(&|seat| self.seating.number(seat));
        let mut duties = vec![];
        for member in group.members.iter() {
            for term in position.duties(group, member) {
                duties.push((self.seating.outer(member), term.map_seats(&|seat| self.seating.outer(seat))));
            }
        }
        duties
    }

    /// The game's moves that `asker` would want `mover` to promise, and that `mover` could make.
    pub fn requests(&self, asker: Seat, mover: Seat) -> Vec<Term> {
        let (Some(asker), Some(mover), Some(position)) =
            (self.playing(asker), self.playing(mover), self.public())
        else {
            return vec![];
        };
        let requests = position.requests(asker, mover);
        requests.iter().map(|term| term.map_seats(&|seat| self.seating.outer(seat))).collect()
    }

    /// The moves that the game gives its host now.
    pub fn rulings(&self) -> Vec<Offered> {
        if self.is_covered { vec![] } else { self.referee.host_menu().offered(self.referee.cast()) }
    }

    fn seats_everyone_in(&self, seats: Seats) -> bool {
        seats.iter().all(|seat| self.seating.inner(seat).is_some())
    }
}
