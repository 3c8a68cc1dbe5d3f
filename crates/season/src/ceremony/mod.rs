//! From a Main Match's outcome to the players of the death match. It is a game like any other.

mod bot;
#[cfg(test)]
mod tests;

use garnet_core::prelude::*;
use garnet_match::season_view::{Nomination, NominationCause};
use garnet_parts::{Sealed, most_voted};

use crate::supplied::SuppliedOptions;

/// What a ceremony starts from.
#[derive(Clone, Debug)]
pub(crate) struct CeremonyOptions {
    /// The Main Match's outcome. Seats that it does not rank only vote.
    pub(crate) outcome: Outcome,
    /// The most players that the death match takes.
    pub(crate) most_duellists: usize,
    /// How strong each seat looks, as the view gives it.
    pub(crate) form: BySeat<u8>,
}

#[notation]
pub(crate) enum Move {
    #[say("spare SEAT")]
    #[seen]
    Spare(Seat),
    #[say("nominate SEAT")]
    #[sealed]
    #[seen]
    Nominate(Seat),
    #[say("pick SEAT")]
    #[seen]
    Pick(Seat),
}

#[events]
pub(crate) enum Event {
    Immune {
        seats: Seats,
    },
    Spared {
        by: Seat,
        seat: Seat,
    },
    Voted {
        by: Seat,
        seat: Seat,
    },
    #[say(naming(seats, cause, cast))]
    Named {
        seats: Seats,
        cause: NominationCause,
    },
    Level {
        seat: Seat,
    },
}

fn naming(seats: Seats, cause: NominationCause, cast: &Cast) -> Message {
    match cause {
        NominationCause::Rule => message!(cast, "named-by-rule", seats),
        NominationCause::Last => message!(cast, "named-as-last", seats),
        NominationCause::Vote => message!(cast, "named-by-vote", seats),
        NominationCause::TiedVote => message!(cast, "named-after-tied-vote", seats),
        NominationCause::Lot => message!(cast, "named-by-lot", seats),
        NominationCause::Pick { by } | NominationCause::Token { by } => {
            message!(cast, "named-by-pick", seats, by)
        }
        NominationCause::NoChoice => message!(cast, "named-without-choice", seats),
    }
}

#[piece]
#[serde(rename = "Step")]
pub(crate) enum CeremonyStep {
    Spare,
    Nominate,
    Pick,
    Over,
}

#[view]
pub(crate) struct View {
    step: CeremonyStep,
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
    /// One for each Main Match that a player has won, and two for each death match.
    form: BySeat<u8>,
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
    /// The seats that played the Main Match. Any others are guests, who only vote.
    contestants: Seats,
    voters: Seats,
    pub(crate) winners: Seats,
    lowest: Seats,
    pub(crate) immune: Seats,
    pub(crate) exposed: Seats,
    /// Who will play the death match and why, in the order in which they were named.
    pub(crate) namings: Vec<Nomination>,
    form: BySeat<u8>,
    phase: Phase,
}

impl Ceremony {
    fn named(&self) -> Seats {
        self.namings.iter().map(|naming| naming.seat).collect()
    }

    /// Whether the next player is to come from those who were last. One whom a game's own rule has condemned
    /// does not take that place.
    fn lacks_loser(&self) -> bool {
        let named = self.named();
        let is_owed = (named & self.lowest).is_empty() && !(self.lowest & self.exposed).is_empty();
        named.is_empty() || (named.len() == 1 && is_owed)
    }

    /// Who could be voted into the death match.
    fn candidates(&self) -> Seats {
        let exposed_losers = self.lowest & self.exposed;
        if exposed_losers.is_empty() { self.exposed } else { exposed_losers }
    }

    /// Who could be given the spare immunity.
    fn sparable(&self) -> Seats {
        let sole_loser = self.lowest.only().map_or(Seats::EMPTY, Seats::one);
        let is_settled = (self.named() | sole_loser).len() >= 2;
        if (self.exposed | self.named()).len() > 2 && !is_settled {
            self.exposed - sole_loser
        } else {
            Seats::EMPTY
        }
    }

    fn name(&mut self, seats: Seats, cause: NominationCause, table: &mut Table) {
        self.exposed = self.exposed - seats;
        self.namings.extend(seats.iter().map(|seat| Nomination { seat, cause }));
        if !seats.is_empty() {
            table.reveal(Event::Named { seats, cause });
        }
    }

    /// Moves on to the next choice that somebody has to make.
    fn advance(&mut self, table: &mut Table) {
        if self.lacks_loser() && (self.candidates().len() == 1 || self.voters.is_empty()) {
            let first = table.chance.among(self.candidates());
            let cause = match self.candidates().only() {
                Some(seat) if self.lowest.contains(seat) => NominationCause::Last,
                Some(_) => NominationCause::NoChoice,
                None => NominationCause::Lot,
            };
            self.name(first.into_iter().collect(), cause, table);
        }
        if self.named().len() == 1 && self.exposed.len() == 1 {
            self.name(self.exposed, NominationCause::NoChoice, table);
        }
        let named = self.named();
        if self.lacks_loser() {
            table.begin(Clock::WINDOW);
            self.phase = Phase::Vote(Sealed::new(self.voters));
        } else if let Some(first) = named.only() {
            self.phase = Phase::Pick(first);
        } else {
            let mut outcome = Outcome::by(self.contestants, |seat| !named.contains(seat));
            outcome.exceptions.condemned = named;
            table.finish(outcome);
            self.phase = Phase::Over;
        }
    }
}

impl Game for Ceremony {
    const INFO: Info = Info {
        stakes: Stakes::Season,
        variants: &[Variant::new(
            "standard",
            label!("variant-standard"),
            &[Role::competitors(13, 3..=Seat::LIMIT)],
        )],
        ..Info::MAIN_MATCH
    };

    type Options = SuppliedOptions<CeremonyOptions>;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Self::Options, table: &mut Table) -> Self {
        let CeremonyOptions { outcome, most_duellists, form } = options.get().clone();
        let contestants = outcome.ranking.iter().fold(Seats::EMPTY, |all, &tier| all | tier);
        let mut exceptions = outcome.exceptions;
        // More condemned players than the death match takes are an ordinary tie for last.
        if exceptions.condemned.len() > most_duellists {
            exceptions.condemned = Seats::EMPTY;
        }
        let Exceptions { no_spare, condemned, .. } = exceptions;

        let garnets = table.cast().members().map(|_, member| member.garnets);
        let mut draw =
            |seats| Seats::one(table.chance.among(seats).expect("a ceremony has at least three contestants"));
        let all_tied = outcome.winners == contestants;
        let winners =
            if all_tied { draw(contestants.highest(|seat| garnets[seat])) } else { outcome.winners };
        // The poorest lose their immunity until there are two players for the death match.
        let mut immune = exceptions.immune_after(winners);
        while (contestants - immune).len() < 2 {
            immune = immune - draw(immune.lowest(|seat| garnets[seat]));
        }
        // A game can narrow down who is exposed, as long as that leaves two players too.
        let mut exposed = contestants - immune;
        if let Some(only) = exceptions.exposed
            && ((only & exposed) | condemned).len() >= 2
        {
            exposed = only & exposed;
        }

        let mut ceremony = Self {
            contestants,
            voters: winners | (table.cast().everyone() - contestants),
            winners,
            lowest: outcome.losers,
            immune,
            exposed,
            namings: vec![],
            form,
            phase: Phase::Over,
        };
        if all_tied && let Some(seat) = winners.only() {
            table.announce(Event::Level { seat });
        }
        table.announce(Event::Immune { seats: immune });
        ceremony.name(condemned, NominationCause::Rule, table);
        let has_spare = !no_spare && !all_tied && !ceremony.sparable().is_empty();
        match winners.only() {
            Some(winner) if has_spare => ceremony.phase = Phase::Spare(winner),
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

    fn play(&mut self, by: Seat, action: Move, table: &mut Table) {
        match (action, &mut self.phase) {
            (Move::Nominate(seat), Phase::Vote(votes)) => return votes.put(by, seat),
            (Move::Spare(seat), _) => {
                self.immune.insert(seat);
                self.exposed.remove(seat);
                table.reveal(Event::Spared { by, seat });
                table.favour(by, seat, 2 * GARNET);
            }
            (Move::Nominate(_), _) => unreachable!("votes are offered only while the vote is open"),
            (Move::Pick(seat), _) => {
                self.name(Seats::one(seat), NominationCause::Pick { by }, table);
                table.favour(by, seat, -2 * GARNET);
            }
        }
        self.advance(table);
    }

    fn close(&mut self, table: &mut Table) {
        let Phase::Vote(votes) = &mut self.phase else { return };
        let votes: Vec<(Seat, Seat)> = votes.open().collect();
        for &(by, seat) in &votes {
            table.announce(Event::Voted { by, seat });
            table.favour(by, seat, -GARNET);
        }
        let ahead = most_voted(self.candidates(), votes.iter().map(|&(_, seat)| seat));
        let chosen = table.chance.among(ahead);
        let cause = if ahead.len() > 1 { NominationCause::TiedVote } else { NominationCause::Vote };
        self.name(chosen.into_iter().collect(), cause, table);
        self.advance(table);
    }

    fn score(&self, _: Seat) -> i32 {
        0
    }

    fn view(&self, viewer: Viewer) -> View {
        let vote =
            |seat| if let Phase::Vote(votes) = &self.phase { votes.seen_by(viewer, seat) } else { None };
        let step = match self.phase {
            Phase::Spare(_) => CeremonyStep::Spare,
            Phase::Vote(_) => CeremonyStep::Nominate,
            Phase::Pick(_) => CeremonyStep::Pick,
            Phase::Over => CeremonyStep::Over,
        };
        let Self { winners, lowest, immune, exposed, .. } = *self;
        View {
            step,
            contestants: self.contestants,
            winners,
            lowest,
            immune,
            exposed,
            named: self.named(),
            votes: BySeat::from_fn((self.contestants | self.voters).len(), vote),
            form: self.form.clone(),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let candidates = self.candidates();
        if let Phase::Vote(votes) = &mut self.phase {
            votes.redeal(seat, |_| chance.among(candidates));
        }
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        message!(cast, "view", immune = self.immune, exposed = self.exposed, named = self.named)
    }
}
