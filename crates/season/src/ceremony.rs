//! From a Main Match's outcome to the players of the death match. It is a game like any other.

use garnet_core::SetupError;
use garnet_core::notation::{Notation, Verb};
use garnet_core::options::{OptionSet, OptionSpec, Settings};
use garnet_core::parts::{Sealed, plurality};
use garnet_core::prelude::*;

pub(crate) const VERBS: &[Verb] = Move::VERBS;

#[notation]
pub(crate) enum Move {
    /// As the sole winner, make one more player immune.
    #[say("spare SEAT")]
    Spare(Seat),
    /// As a winner, vote for who goes to the death match.
    #[say("vote SEAT")]
    #[sealed]
    Vote(Seat),
    /// Choose your opponent for the death match.
    #[say("pick SEAT")]
    Pick(Seat),
}

/// The Main Match's outcome. The season sets it in code.
#[derive(Clone, Debug)]
pub(crate) struct After(pub(crate) Option<Outcome>);

impl OptionSet for After {
    fn specs() -> Vec<OptionSpec> {
        vec![]
    }

    fn read(_: &Settings) -> Result<Self, SetupError> {
        Ok(Self(None))
    }
}

#[events]
pub(crate) enum Event {
    #[say("Immune: {seats}.")]
    Immune { seats: Seats },
    #[say("{by} gives the spare immunity to {seat}.")]
    Spared { by: Seat, seat: Seat },
    #[say("{seats} will play the death match.")]
    Named { seats: Seats },
}

#[view]
pub(crate) struct View {
    immune: Seats,
    /// Those who can still be chosen.
    exposed: Seats,
    /// Those who will play the death match.
    named: Seats,
    votes: BySeat<Option<Seat>>,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Spare(Seat),
    Vote(Sealed<Seat>),
    Pick(Seat),
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ceremony {
    everyone: Seats,
    winners: Seats,
    lowest: Seats,
    immune: Seats,
    exposed: Seats,
    named: Seats,
    phase: Phase,
}

impl Ceremony {
    /// Who could be voted into the death match.
    fn candidates(&self) -> Seats {
        Some(self.lowest & self.exposed).filter(|tied| !tied.is_empty()).unwrap_or(self.exposed)
    }

    /// Who could be given the spare immunity.
    fn sparable(&self) -> Seats {
        let sole_loser = self.lowest.only().map_or(Seats::EMPTY, Seats::one);
        if (self.exposed | self.named).len() > 2 { self.exposed - sole_loser } else { Seats::EMPTY }
    }

    fn name(&mut self, seats: Seats, table: &mut Table<Event>) {
        (self.named, self.exposed) = (self.named | seats, self.exposed - seats);
        if !seats.is_empty() {
            table.announce(Event::Named { seats });
        }
    }

    /// Moves on to the next choice that somebody has to make.
    fn advance(&mut self, table: &mut Table<Event>) {
        if self.named.is_empty() && (self.candidates().len() == 1 || self.winners.is_empty()) {
            let first = table.chance.among(self.candidates());
            self.name(first.into_iter().collect(), table);
        }
        if self.named.len() == 1 && self.exposed.len() == 1 {
            self.name(self.exposed, table);
        }
        self.phase = match (self.named.len(), self.named.first()) {
            (_, None) => {
                table.begin(Clock::WINDOW);
                Phase::Vote(Sealed::new(self.winners))
            }
            (1, Some(first)) => Phase::Pick(first),
            _ => {
                let mut outcome = Outcome::by(self.everyone, |seat| !self.named.contains(seat));
                outcome.exceptions.condemned = self.named;
                table.finish(outcome);
                Phase::Over
            }
        };
    }
}

impl Game for Ceremony {
    const INFO: Info = Info {
        stakes: Stakes::Season,
        variants: &[Variant::new(
            "standard",
            "Standard",
            &[Role::new(Part::Competitor, 13, 3..=Seat::LIMIT)],
        )],
        ..Info::MAIN_MATCH
    };

    type Options = After;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(After(outcome): &After, table: &mut Table<Event>) -> Self {
        let everyone = table.cast().everyone();
        let outcome = outcome.clone().unwrap_or_else(|| Outcome::by(everyone, |_| ()));
        let Exceptions { immune, no_spare, condemned, exposed } = outcome.exceptions;
        let by_wealth = |seats: Seats, table: &mut Table<Event>, sign: i64| {
            let tied = Outcome::by(seats, |seat| sign * i64::from(table.garnets(seat))).winners;
            table.chance.among(tied).into_iter().collect::<Seats>()
        };
        let all_tied = outcome.winners == everyone;
        let winners = if all_tied { by_wealth(everyone, table, 1) } else { outcome.winners };
        let mut immune = immune.unwrap_or(winners) - condemned;
        while (everyone - immune).len() < 2 {
            immune = immune - by_wealth(immune, table, -1);
        }
        let unsafe_seats = everyone - immune;
        let exposed = exposed.map(|only| only & unsafe_seats).filter(|&only| (only | condemned).len() >= 2);
        let mut ceremony = Self {
            everyone,
            winners,
            lowest: outcome.losers,
            immune,
            exposed: exposed.unwrap_or(unsafe_seats),
            named: Seats::EMPTY,
            phase: Phase::Over,
        };
        table.announce(Event::Immune { seats: immune });
        ceremony.name(condemned, table);
        match winners.only().filter(|_| !no_spare && !all_tied && condemned.len() < 2) {
            Some(winner) if !ceremony.sparable().is_empty() => ceremony.phase = Phase::Spare(winner),
            _ => ceremony.advance(table),
        }
        ceremony
    }

    fn awaited(&self) -> Seats {
        match &self.phase {
            Phase::Spare(seat) | Phase::Pick(seat) => Seats::one(*seat),
            Phase::Vote(votes) => votes.missing(),
            Phase::Over => Seats::EMPTY,
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match self.phase {
            Phase::Spare(winner) if seat == winner => prompt.offer(Move::Spare, self.sparable()),
            Phase::Vote(_) if self.winners.contains(seat) => prompt.offer(Move::Vote, self.candidates()),
            Phase::Pick(first) if seat == first => prompt.offer(Move::Pick, self.exposed),
            _ => {}
        }
    }

    fn play(&mut self, by: Seat, action: Move, table: &mut Table<Event>) {
        match (action, &mut self.phase) {
            (Move::Vote(seat), Phase::Vote(votes)) => return votes.put(by, seat),
            (Move::Spare(seat), _) => {
                self.immune.insert(seat);
                self.exposed.remove(seat);
                table.announce(Event::Spared { by, seat });
            }
            (Move::Pick(seat) | Move::Vote(seat), _) => self.name(Seats::one(seat), table),
        }
        self.advance(table);
    }

    fn close(&mut self, table: &mut Table<Event>) {
        let Phase::Vote(votes) = &mut self.phase else { return };
        let votes: Vec<Seat> = votes.open().map(|(_, vote)| vote).collect();
        let chosen = plurality(self.candidates(), votes.into_iter(), &mut table.chance);
        self.name(chosen.into_iter().collect(), table);
        self.advance(table);
    }

    fn score(&self, _: Seat) -> i32 {
        0
    }

    fn view(&self, viewer: Viewer) -> View {
        let vote =
            |seat| if let Phase::Vote(votes) = &self.phase { votes.seen_by(viewer, seat) } else { None };
        let Self { immune, exposed, named, .. } = *self;
        View { immune, exposed, named, votes: BySeat::from_fn(self.everyone.len(), vote) }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let candidates = self.candidates();
        if let Phase::Vote(votes) = &mut self.phase {
            votes.redeal(seat, |_| chance.among(candidates));
        }
    }

    fn casual(sight: &Sight<Self>, chance: &mut Chance) -> Option<Move> {
        sight.prompt.random(chance)
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let [immune, exposed, named] = [self.immune, self.exposed, self.named].map(|seats| cast.names(seats));
        format!("Immune: {immune}. Exposed: {exposed}. In the death match: {named}.")
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::{Input, Match, Referee, Setup};

    use super::*;

    /// A ceremony for Ann, Bo, Cy, Di and Ed, who hold 1 to 5 garnets, after these scores.
    fn after(scores: [i32; 5], exceptions: Exceptions) -> Referee<Ceremony> {
        let setup = Setup::new("ceremony", ["Ann", "Bo", "Cy", "Di", "Ed"]).with("garnets", "1, 2, 3, 4, 5");
        let outcome =
            Outcome { exceptions, ..Outcome::by(Seat::range(5).collect(), |seat| scores[seat.at()]) };
        Referee::with_options(&setup, |after: &mut After| after.0 = Some(outcome)).unwrap()
    }

    fn say(ceremony: &mut Referee<Ceremony>, name: &str, text: &str) -> bool {
        ceremony.apply(&Input::Move(ceremony.cast().find(name).unwrap(), text.to_owned())).is_ok()
    }

    fn named(ceremony: &Referee<Ceremony>) -> String {
        ceremony.cast().names(ceremony.standing().outcome.unwrap().exceptions.condemned)
    }

    #[test]
    fn a_sole_winner_spares_one_and_a_sole_loser_picks() {
        let mut ceremony = after([9, 5, 5, 5, 0], Exceptions::default());
        assert!(!say(&mut ceremony, "Ann", "spare Ed"));
        assert!(say(&mut ceremony, "Ann", "spare Bo"));
        assert!(!say(&mut ceremony, "Ed", "pick Bo"));
        assert!(say(&mut ceremony, "Ed", "pick Cy"));
        assert_eq!(named(&ceremony), "Cy and Ed");
    }

    #[test]
    fn joint_winners_have_no_spare_and_vote_among_the_lowest() {
        let mut ceremony = after([9, 9, 5, 0, 0], Exceptions::default());
        assert!(!say(&mut ceremony, "Ann", "spare Cy") && !say(&mut ceremony, "Ann", "vote Cy"));
        assert!(say(&mut ceremony, "Ann", "vote Di") && say(&mut ceremony, "Bo", "vote Di"));
        assert!(say(&mut ceremony, "Di", "pick Cy"));
        assert_eq!(named(&ceremony), "Cy and Di");
    }

    #[test]
    fn the_poorest_winner_loses_immunity_when_too_few_are_exposed() {
        assert_eq!(named(&after([9, 9, 9, 9, 0], Exceptions::default())), "Ann and Ed");
    }

    #[test]
    fn when_all_tie_the_richest_chooses() {
        let ceremony = after([1; 5], Exceptions::default());
        assert_eq!(ceremony.cast().names(ceremony.awaited()), "Ed");
    }

    #[test]
    fn a_game_can_condemn_a_player_and_limit_the_choice() {
        let seats = |range: std::ops::Range<usize>| Seat::range(range.end).skip(range.start).collect();
        let exceptions =
            Exceptions { no_spare: true, condemned: seats(1..2), exposed: Some(seats(2..3)), immune: None };
        assert_eq!(named(&after([9, 5, 5, 5, 0], exceptions)), "Bo and Cy");
    }
}
