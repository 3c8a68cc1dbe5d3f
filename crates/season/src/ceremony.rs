//! From a Main Match's outcome to the players of the death match. It is a game like any other.

use garnet_core::parts::{Sealed, plurality};
use garnet_core::prelude::*;

use crate::handed::Handed;

#[notation]
pub(crate) enum Move {
    /// As the sole winner, make one more player immune.
    #[say("spare SEAT")]
    #[reads("give SEAT the spare immunity")]
    #[seen]
    Spare(Seat),
    /// As a winner, vote for who goes to the death match.
    #[say("nominate SEAT")]
    #[reads("vote to send SEAT to the death match")]
    #[sealed]
    #[seen]
    Nominate(Seat),
    /// Choose your opponent for the death match.
    #[say("pick SEAT")]
    #[reads("pick SEAT for the death match")]
    #[seen]
    Pick(Seat),
}

#[events]
pub(crate) enum Event {
    #[say("Immune: {seats}.")]
    Immune { seats: Seats },
    #[say("{by} gives the spare immunity to {seat}.")]
    Spared { by: Seat, seat: Seat },
    #[say("{by} votes for {seat}.")]
    Voted { by: Seat, seat: Seat },
    #[say("{seats} will play the death match.")]
    Named { seats: Seats },
}

#[piece]
pub(crate) enum Step {
    Spare,
    Nominate,
    Pick,
    Over,
}

#[view]
pub(crate) struct View {
    step: Step,
    /// Any other seats are guests, who only vote.
    contestants: Seats,
    winners: Seats,
    lowest: Seats,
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
    voters: Seats,
    pub(crate) winners: Seats,
    lowest: Seats,
    pub(crate) immune: Seats,
    pub(crate) exposed: Seats,
    pub(crate) named: Seats,
    phase: Phase,
}

impl Ceremony {
    /// Whether the next player is to come from those who were last. One whom a game's own rule has condemned
    /// does not take that place.
    fn lacks_loser(&self) -> bool {
        let is_owed = (self.named & self.lowest).is_empty() && !(self.lowest & self.exposed).is_empty();
        self.named.is_empty() || (self.named.len() == 1 && is_owed)
    }

    /// Who could be voted into the death match.
    fn candidates(&self) -> Seats {
        Some(self.lowest & self.exposed).filter(|tied| !tied.is_empty()).unwrap_or(self.exposed)
    }

    /// Who could be given the spare immunity.
    fn sparable(&self) -> Seats {
        let sole_loser = self.lowest.only().map_or(Seats::EMPTY, Seats::one);
        let is_settled = (self.named | sole_loser).len() >= 2;
        if (self.exposed | self.named).len() > 2 && !is_settled {
            self.exposed - sole_loser
        } else {
            Seats::EMPTY
        }
    }

    fn name(&mut self, seats: Seats, table: &mut Table<Event>) {
        (self.named, self.exposed) = (self.named | seats, self.exposed - seats);
        if !seats.is_empty() {
            table.reveal(Event::Named { seats });
        }
    }

    /// Moves on to the next choice that somebody has to make.
    fn advance(&mut self, table: &mut Table<Event>) {
        if self.lacks_loser() && (self.candidates().len() == 1 || self.voters.is_empty()) {
            let first = table.chance.among(self.candidates());
            self.name(first.into_iter().collect(), table);
        }
        if self.named.len() == 1 && self.exposed.len() == 1 {
            self.name(self.exposed, table);
        }
        self.phase = match (self.named.len(), self.named.first()) {
            _ if self.lacks_loser() => {
                table.begin(Clock::WINDOW);
                Phase::Vote(Sealed::new(self.voters))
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
        variants: &[Variant::new("standard", "Standard", &[Role::competitors(13, 3..=Seat::LIMIT)])],
        ..Info::MAIN_MATCH
    };

    /// The Main Match's outcome, and the most players that the death match takes. Seats that it does not rank only vote.
    type Options = Handed<(Outcome, usize)>;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(Handed(handed): &Self::Options, table: &mut Table<Event>) -> Self {
        let (outcome, most) =
            handed.clone().unwrap_or_else(|| (Outcome::by(table.cast().everyone(), |_| ()), 2));
        let everyone = outcome.ranking.iter().fold(Seats::EMPTY, |all, &tier| all | tier);
        let Exceptions { immune, no_spare, condemned, exposed, .. } = outcome.exceptions;
        let condemned = condemned.filter(|_| condemned.len() <= most);
        let (garnets, all_tied) =
            (table.cast().members().map(|_, member| member.garnets), outcome.winners == everyone);
        let mut draw = |seats| table.chance.among(seats).into_iter().collect::<Seats>();
        let winners = if all_tied { draw(everyone.highest(|seat| garnets[seat])) } else { outcome.winners };
        let mut immune = immune.unwrap_or(winners) - condemned;
        while (everyone - immune).len() < 2 {
            immune = immune - draw(immune.lowest(|seat| garnets[seat]));
        }
        let unsafe_seats = everyone - immune;
        let exposed = exposed.map(|only| only & unsafe_seats).filter(|&only| (only | condemned).len() >= 2);
        let mut ceremony = Self {
            everyone,
            voters: winners | (table.cast().everyone() - everyone),
            winners,
            lowest: outcome.losers,
            immune,
            exposed: exposed.unwrap_or(unsafe_seats),
            named: Seats::EMPTY,
            phase: Phase::Over,
        };
        table.announce(Event::Immune { seats: immune });
        ceremony.name(condemned, table);
        match winners.only().filter(|_| !no_spare && !all_tied) {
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
            Phase::Vote(_) if self.voters.contains(seat) => prompt.offer(Move::Nominate, self.candidates()),
            Phase::Pick(first) if seat == first => prompt.offer(Move::Pick, self.exposed),
            _ => {}
        }
    }

    fn play(&mut self, by: Seat, action: Move, table: &mut Table<Event>) {
        match (action, &mut self.phase) {
            (Move::Nominate(seat), Phase::Vote(votes)) => return votes.put(by, seat),
            (Move::Spare(seat), _) => {
                self.immune.insert(seat);
                self.exposed.remove(seat);
                table.announce(Event::Spared { by, seat });
                table.favour(by, seat, 2 * GARNET);
            }
            (Move::Pick(seat) | Move::Nominate(seat), _) => {
                self.name(Seats::one(seat), table);
                table.favour(by, seat, -2 * GARNET);
            }
        }
        self.advance(table);
    }

    fn close(&mut self, table: &mut Table<Event>) {
        let Phase::Vote(votes) = &mut self.phase else { return };
        let votes: Vec<(Seat, Seat)> = votes.open().collect();
        for &(by, seat) in &votes {
            table.announce(Event::Voted { by, seat });
            table.favour(by, seat, -GARNET);
        }
        let chosen = plurality(self.candidates(), votes.into_iter().map(|(_, vote)| vote), &mut table.chance);
        self.name(chosen.into_iter().collect(), table);
        self.advance(table);
    }

    fn score(&self, _: Seat) -> i32 {
        0
    }

    fn view(&self, viewer: Viewer) -> View {
        let vote =
            |seat| if let Phase::Vote(votes) = &self.phase { votes.seen_by(viewer, seat) } else { None };
        let step = match self.phase {
            Phase::Spare(_) => Step::Spare,
            Phase::Vote(_) => Step::Nominate,
            Phase::Pick(_) => Step::Pick,
            Phase::Over => Step::Over,
        };
        let Self { winners, lowest, immune, exposed, named, .. } = *self;
        View {
            step,
            contestants: self.everyone,
            winners,
            lowest,
            immune,
            exposed,
            named,
            votes: BySeat::from_fn((self.everyone | self.voters).len(), vote),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let candidates = self.candidates();
        if let Phase::Vote(votes) = &mut self.phase {
            votes.redeal(seat, |_| chance.among(candidates));
        }
    }

    fn casual(sight: &Sight<Self>, chance: &mut Chance) -> Option<Move> {
        // It spares a friend and sends an enemy. Among equals, the rich are worth having as friends, and worth beating.
        let verb = match sight.view.step {
            Step::Spare => Move::Spare,
            Step::Nominate => Move::Nominate,
            Step::Pick | Step::Over => Move::Pick,
        };
        let side = if sight.view.step == Step::Spare { 1 } else { -1 };
        let choices = sight.cast.everyone().filter(|seat| sight.prompt.allows(&verb(seat)));
        let best = choices.highest(|seat| side * sight.goodwill(seat));
        chance.weighted(best.iter(), |&seat| 1 + sight.cast.members()[seat].garnets).map(verb)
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
        Referee::with_options(&setup, |handed| *handed = Handed(Some((outcome, 2)))).unwrap()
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
        assert!(!say(&mut ceremony, "Ann", "spare Cy") && !say(&mut ceremony, "Ann", "nominate Cy"));
        assert!(say(&mut ceremony, "Ann", "nominate Di") && say(&mut ceremony, "Bo", "nominate Di"));
        assert!(say(&mut ceremony, "Di", "pick Cy"));
        assert_eq!(named(&ceremony), "Cy and Di");
    }

    #[test]
    fn the_poorest_winner_loses_immunity_when_too_few_are_exposed() {
        assert_eq!(named(&after([9, 9, 9, 9, 0], Exceptions::default())), "Ann and Ed");
    }

    #[test]
    fn a_condemned_player_faces_the_loser_and_does_not_pick() {
        let bo = Exceptions { condemned: Seat::SECOND.into(), ..Exceptions::default() };
        assert_eq!(named(&after([9, 5, 5, 5, 0], bo)), "Bo and Ed");
        let mut tied =
            after([9, 9, 5, 0, 0], Exceptions { condemned: Seat::range(3).skip(2).collect(), ..bo });
        assert!(!say(&mut tied, "Cy", "pick Di"));
        assert!(say(&mut tied, "Ann", "nominate Ed") && say(&mut tied, "Bo", "nominate Ed"));
        assert_eq!(named(&tied), "Cy and Ed");
    }

    #[test]
    fn more_condemned_than_the_death_match_takes_are_an_ordinary_tie() {
        let three = Exceptions { condemned: Seat::range(5).skip(2).collect(), ..Exceptions::default() };
        let ceremony = after([9, 9, 0, 0, 0], three);
        assert_eq!(ceremony.cast().names(ceremony.awaited()), "Ann and Bo");
    }

    #[test]
    fn when_all_tie_the_richest_chooses() {
        let ceremony = after([1; 5], Exceptions::default());
        assert_eq!(ceremony.cast().names(ceremony.awaited()), "Ed");
    }

    #[test]
    fn a_game_can_condemn_a_player_and_limit_the_choice() {
        let seats = |range: std::ops::Range<usize>| Seat::range(range.end).skip(range.start).collect();
        let exceptions = Exceptions {
            no_spare: true,
            condemned: seats(1..2),
            exposed: Some(seats(2..3)),
            ..Exceptions::default()
        };
        assert_eq!(named(&after([9, 5, 5, 5, 0], exceptions)), "Bo and Cy");
    }
}
