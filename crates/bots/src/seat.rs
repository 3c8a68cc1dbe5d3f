//! What a bot is handed when it is asked for a move.

use garnet_core::log::{LogEntry, LogItem};
use garnet_core::notation::{Notation, Prompt};
use garnet_core::notice::{Notice, OfferEnd};
use garnet_core::{BySeat, Cast, GARNET, Game, Seat, Seats, Viewer};

use crate::plan::PlanGroup;
use crate::relationships::{CeremonyWishes, Relationship, Relationships};
use crate::temperament::Temperament;
use crate::terms::Term;

/// All that a bot gets: what a person in its seat would.
pub struct BotSeat<'a, G: Game> {
    pub seat: Seat,
    pub cast: &'a Cast,
    pub view: &'a G::View,
    pub prompt: &'a Prompt<G::Move>,
    /// Whether the seat has said `ready`, and has had no offer since. A bot is asked again even so.
    pub is_ready: bool,
    /// The garnets that the seat could hand over now.
    pub purse: u32,
    pub(crate) relationships: &'a Relationships,
    pub(crate) log: &'a [LogEntry],
}

impl<'a, G: Game> BotSeat<'a, G> {
    /// The events that the seat has been told, oldest first.
    pub fn heard(&self) -> impl DoubleEndedIterator<Item = &'a G::Event> + use<'a, G> {
        let viewer = Viewer::Seat(self.seat);
        self.log.iter().filter(move |entry| entry.audience.includes(viewer)).filter_map(LogEntry::event)
    }

    pub fn resigned(&self) -> Seats {
        resigned(self.log)
    }

    /// How many of the seat's offers each other seat has declined.
    pub fn declined(&self) -> BySeat<u32> {
        let mut declined = BySeat::filled(self.cast.size(), 0);
        for entry in self.log {
            if let LogItem::Notice(Notice::OfferEnded { from, to, end: OfferEnd::Declined }) = entry.item {
                declined[to] += u32::from(from == self.seat);
            }
        }
        declined
    }
}

fn resigned(log: &[LogEntry]) -> Seats {
    let mut resigned = Seats::EMPTY;
    for entry in log {
        if let LogItem::Notice(Notice::Resigned(seat)) = entry.item {
            resigned.insert(seat);
        }
    }
    resigned
}

/// What the seat knows from its deals. Without deals, as in a search, these all come to nothing.
impl<G: Game> BotSeat<'_, G> {
    fn relationship(&self, other: Seat) -> Option<&Relationship> {
        self.relationships.with.get(other)
    }

    pub fn temperament(&self) -> Temperament {
        self.relationships.temperament
    }

    /// What the seat thinks of another, by their gifts, favours and good faith, and what they have promised to pay.
    pub fn goodwill(&self, other: Seat) -> i32 {
        self.relationships.goodwill(other)
    }

    pub fn is_ally(&self, other: Seat) -> bool {
        self.relationship(other).is_some_and(|with| with.is_ally)
    }

    /// The group whose plan the seat has agreed to, and means to keep to. Its duties are kept as promises are, so a
    /// game's own bot needs this only to do more for the group than they ask.
    pub fn plan(&self) -> Option<PlanGroup> {
        self.relationships.plan
    }

    /// The other members of that group.
    pub fn plan_mates(&self) -> Seats {
        self.plan().map_or(Seats::EMPTY, |group| group.members.without(self.seat))
    }

    pub fn wishes(&self, other: Seat) -> CeremonyWishes {
        self.relationship(other).map(|with| with.wishes).unwrap_or_default()
    }

    /// In a duel, how much a helper prefers this competitor to the other. With nothing else between them, it prefers
    /// the one that it backs.
    pub fn leaning(&self, competitor: Seat) -> i32 {
        let is_backed = self.cast.members()[self.seat].backs == competitor;
        self.goodwill(competitor) - self.goodwill(competitor.rival()) + if is_backed { 1 } else { -1 }
    }

    /// In a duel, the competitor that a helper prefers.
    pub fn preferred_duellist(&self) -> Option<Seat> {
        let is_helper = !self.cast.competitors().contains(self.seat);
        Seats::DUEL.filter(|competitor| is_helper && self.leaning(competitor) > 0).first()
    }

    /// Whether the seat would take their word.
    pub fn trusts(&self, other: Seat) -> bool {
        self.goodwill(other) > -3 * GARNET / 2
    }

    /// The exact moves that another seat has promised this one, latest first.
    pub fn promised_by(&self, other: Seat) -> impl Iterator<Item = G::Move> {
        let promises = self.relationship(other).map_or(&[][..], |relationship| &relationship.their_promises);
        promises.iter().filter_map(|term| self.as_move(term))
    }

    /// The exact moves that this seat has promised another.
    pub fn promised_to(&self, other: Seat) -> impl Iterator<Item = G::Move> {
        let promises = self.relationship(other).map_or(&[][..], |relationship| &relationship.my_promises);
        promises.iter().filter_map(|bargain| self.as_move(&bargain.give))
    }

    /// Whether either seat has an open promise to the other.
    pub fn is_bound_to(&self, other: Seat) -> bool {
        self.relationship(other)
            .is_some_and(|with| !with.my_promises.is_empty() || !with.their_promises.is_empty())
    }

    /// The latest facts that another seat has told this one, each with whether it was told in this phase.
    pub fn heard_from(&self, other: Seat) -> impl Iterator<Item = (G::Fact, bool)> {
        let facts = self.relationship(other).map_or(&[][..], |relationship| &relationship.facts_heard);
        facts.iter().filter_map(|heard| Some((G::Fact::from_phrase(&heard.fact)?, heard.is_fresh)))
    }

    /// How many facts this seat has told another in this match.
    pub fn told(&self, other: Seat) -> usize {
        self.relationship(other).map_or(0, |relationship| relationship.facts_told)
    }

    /// The one move of this game that a term promises. In a season, a term can name someone who is not at the table.
    fn as_move(&self, term: &Term) -> Option<G::Move> {
        let pattern = term.pattern()?;
        if pattern.is_negative || !(pattern.seats() - self.cast.everyone()).is_empty() {
            return None;
        }
        G::Move::from_phrase(&pattern.exact()?)
    }
}
