//! The game that a contest is playing now, seen in the contest's seats.

use garnet_bots::{AnyBots, GroupPlan, PlanGroup, PublicPosition, Relationships, SeatedBot, Term};
use garnet_core::notation::{Offered, Pattern, Phrase};
use garnet_core::{Info, Seat, Seats};
use garnet_referee::{CheckedFact, Referee};

use crate::seating::{InMatch, MatchSeat, Seating};

/// The game on a contest's table. Its methods take and give the contest's seats.
#[derive(Clone, Copy)]
pub struct GameOnTable<'a> {
    pub referee: InMatch<&'a Referee>,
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
    pub fn info(&self) -> &'static Info {
        self.referee.unconverted().info()
    }

    /// Somebody's seat in the game, if they can see the game now.
    fn playing(&self, seat: Seat) -> Option<MatchSeat> {
        if self.is_covered { None } else { self.seating.seat_of(seat) }
    }

    /// Whether the game waits for a move from somebody.
    pub fn awaits(&self, seat: Seat) -> bool {
        self.seating.to_season(self.referee.map(Referee::awaited)).contains(seat)
    }

    /// Checks a fact that `teller` states. `None` if it could not be so in this game.
    pub fn check_fact(&self, teller: Seat, fact: &Phrase) -> Option<CheckedFact> {
        if !fact.seats().iter().all(|seat| self.seating.seat_of(seat).is_some()) {
            return None;
        }
        let teller = self.playing(teller)?.unconverted();
        let checked =
            self.referee.unconverted().check_fact(teller, &self.seating.to_match(fact).unconverted())?;
        Some(CheckedFact { phrase: fact.clone(), ..checked })
    }

    /// The true facts that a seat could tell.
    pub fn known_facts(&self, seat: Seat) -> Vec<CheckedFact> {
        let Some(seat) = self.playing(seat) else { return vec![] };
        let mut facts = self.referee.unconverted().known_facts(seat.unconverted());
        for fact in &mut facts {
            fact.phrase = self.seating.to_season(InMatch::new(fact.phrase.clone()));
        }
        facts
    }

    /// Whether a seat could make such a move now, with nothing that forces it to decide.
    pub fn is_free_to(&self, seat: Seat, pattern: &Pattern) -> bool {
        let Some(mover) = self.playing(seat) else { return false };
        let referee = self.referee.unconverted();
        if pattern.verb.is_sealed || !referee.moves().contains(pattern.verb) || self.awaits(seat) {
            return false;
        }
        referee.menu(mover.unconverted()).could(&self.seating.to_match(pattern).unconverted())
    }

    /// The choice that a seat has sealed under the clock that is running.
    pub fn sealed_choice(&self, seat: Seat) -> Option<Phrase> {
        let seat = self.playing(seat)?.unconverted();
        let pending = self.referee.map(|referee| referee.pending_moves(seat));
        self.seating.to_season(pending).into_iter().find(|made| made.verb.is_sealed)
    }

    /// Asks a question of the game's own bot for a seat, if that seat can see the game. The bot works in the game's seats.
    pub fn ask_bot<T>(
        &self,
        seat: Seat,
        relationships: InMatch<&Relationships>,
        question: impl FnOnce(&dyn SeatedBot) -> T,
    ) -> Option<InMatch<T>> {
        let referee = self.referee.unconverted();
        let seat = self.playing(seat).filter(|_| referee.game().is_some())?;
        let bot = self.bots.seated(referee, seat.unconverted(), relationships.unconverted());
        Some(InMatch::new(question(&*bot)))
    }

    /// What everyone knows of the game, once it is in play.
    fn public(&self) -> Option<InMatch<Box<dyn PublicPosition + '_>>> {
        let referee = self.referee.unconverted();
        let is_in_play = !self.is_covered && referee.game().is_some() && !referee.is_over();
        is_in_play.then(|| InMatch::new(self.bots.public(referee)))
    }

    /// The game's group plan, with those who could follow it with `leader` now, if anyone could.
    pub fn plan_led_by(&self, leader: Seat) -> Option<(GroupPlan, Seats)> {
        let plan = self.bots.plan()?;
        let leaders_seat = self.playing(leader)?.unconverted();
        let able =
            self.seating.to_season(self.public()?.map(|position| position.plan_partners(leaders_seat)));
        let resigned = self.seating.to_season(self.referee.map(|referee| referee.table().resigned));
        let partners = able.without(leader) - resigned;
        (!partners.is_empty()).then_some((plan, partners))
    }

    /// What the plan asks of each of a group's members now.
    pub fn duties(&self, group: PlanGroup) -> Vec<(Seat, Term)> {
        let Some(position) = self.public() else { return vec![] };
        let group = self.seating.to_match(&group).unconverted();
        self.seating.to_season(position.map(|position| {
            let mut duties = vec![];
            for member in group.members.iter() {
                duties.extend(position.duties(group, member).into_iter().map(|term| (member, term)));
            }
            duties
        }))
    }

    /// The game's moves that `asker` would want `mover` to promise, and that `mover` could make.
    pub fn requests(&self, asker: Seat, mover: Seat) -> Vec<Term> {
        let (Some(asker), Some(mover), Some(position)) =
            (self.playing(asker), self.playing(mover), self.public())
        else {
            return vec![];
        };
        self.seating
            .to_season(position.map(|position| position.requests(asker.unconverted(), mover.unconverted())))
    }

    /// The moves that the game gives its host now.
    pub fn rulings(&self) -> Vec<Offered> {
        let referee = self.referee.unconverted();
        if self.is_covered { vec![] } else { referee.host_menu().offered(referee.cast()) }
    }
}
