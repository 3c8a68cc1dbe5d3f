//! What a bot knows from its own deals.

use super::book::{Promise, Said};
use super::moves::MOST_DEALS;
use super::{Bargain, DealOptions, Dealing, Fate, Term};
use crate::notation::{self, Notation, Phrase, Verb};
use crate::{BotSeat, BySeat, Chance, Game, Seat, Seats, Seed, Temperament};

/// What a garnet is worth to a casual bot. Goodwill and the worth of a move are on the same scale.
pub const GARNET: i32 = 2;

/// The facts that a bot keeps in mind from any one teller.
const FACTS_RECALLED: usize = 6;

/// One seat's standing with each of the others.
#[derive(Clone, Debug, Default)]
pub struct Relationships {
    /// Settles a bot's whims, so that asking again gets the same answer.
    temper: Seed,
    pub(super) temperament: Temperament,
    /// People who have said that they are done, and are not to be bothered.
    pub(super) busy: Seats,
    pub(super) relations: BySeat<Relation>,
    /// A season's means go beyond those of the game on its table.
    pub(super) means: Option<DealOptions>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Relation {
    pub(super) goodwill: i32,
    pub(super) has_betrayed: bool,
    pub(super) in_reach: bool,
    /// Their offer to the seat.
    pub(super) offer: Option<Bargain>,
    /// Whether the seat has turned to them in this phase, or awaits their answer.
    pub(super) is_approached: bool,
    /// The seat's open promises to them. A debt is for what is left of it.
    pub(super) mine: Vec<Bargain>,
    /// Their promises to the seat, as far as it knows open.
    theirs: Vec<Term>,
    /// What they have told it in this match, latest first, and whether in this phase.
    heard: Vec<(String, bool)>,
    /// How many facts it has told them in this match.
    told: usize,
}

impl Relation {
    /// Whether a promise of theirs is worth nothing: they have broken one, or already owe one like it.
    pub(super) fn doubts(&self, promise: &Term) -> bool {
        let is_alike = |open: &Term| match (open, promise) {
            (Term::Move(open), Term::Move(new)) => open.usage == new.usage,
            (open, new) => matches!((open, new), (Term::Debt(_), Term::Debt(_))),
        };
        self.has_betrayed || self.theirs.iter().any(is_alike)
    }
}

/// What a bot says to another seat.
#[derive(Clone, Debug)]
pub enum Approach {
    /// With `take` as nothing, it is a plain promise.
    Offer {
        give: Term,
        take: Term,
    },
    Tell(Phrase),
}

impl Approach {
    pub fn tell(fact: &impl Notation) -> Self {
        Self::Tell(fact.phrase())
    }
}

impl Relationships {
    /// What a room adds: the people who want no more offers.
    pub fn sparing(busy: Seats) -> Self {
        Self { busy, ..Self::default() }
    }

    /// The same for a match whose seats are these.
    pub fn among(mut self, seats: &[Seat]) -> Self {
        let busy = Seat::range(seats.len()).filter(|inner| self.busy.contains(seats[inner.at()])).collect();
        let known = self.relations.seats();
        let seats = seats.iter().filter(|&&seat| known.contains(seat));
        let relations = seats.map(|&seat| std::mem::take(&mut self.relations[seat])).collect();
        Self { busy, relations, ..self }
    }

    pub(crate) fn means_or(&self, own: impl FnOnce() -> DealOptions) -> DealOptions {
        self.means.clone().unwrap_or_else(own)
    }

    pub(crate) fn has_offer(&self) -> bool {
        self.relations.values().any(|relation| relation.offer.is_some())
    }

    /// Whether a roll that depends only on `matter` comes up, which it does this many times in a hundred.
    pub(super) fn is_minded(&self, matter: &str, times: i32) -> bool {
        Chance::new(self.temper.derive(matter)).percent(times.clamp(0, 100) as u32)
    }
}

impl Dealing {
    pub(super) fn rapport(&self, seat: Seat, room: Relationships) -> Relationships {
        let approaches = &self.approaches[seat];
        let reach = if approaches.len() < MOST_DEALS { self.reach(seat) } else { Seats::EMPTY };
        // Each bot takes to some people and not to others, before anyone has done anything.
        let mut liking = Chance::new(self.seed.derive(&self.inner.cast()[seat]));
        let mut relations = self.book.opinions[seat].map(|other, opinion| Relation {
            goodwill: opinion.goodwill + liking.between(0, 2) as i32 - 1,
            has_betrayed: opinion.betrayals > 0,
            in_reach: reach.contains(other),
            ..Relation::default()
        });
        for &(other, _) in approaches.iter().rev().take_while(|&&(_, step)| step == self.step) {
            relations[other].is_approached = true;
        }
        for offer in &self.offers.0 {
            relations[offer.to].is_approached |= offer.from == seat;
            if offer.to == seat {
                relations[offer.from].offer = Some(offer.bargain.clone());
            }
        }
        for entry in self.book.current.iter().rev() {
            match &entry.said {
                Said::Promise(Promise { term, price, paid, .. })
                    if entry.from == seat && entry.fate == Fate::Open =>
                {
                    let give =
                        if let Term::Debt(owed) = term { Term::Debt(owed - paid) } else { term.clone() };
                    relations[entry.to].mine.push(Bargain { give, take: price.clone() });
                }
                Said::Promise(promise) if entry.to == seat => {
                    relations[entry.from].theirs.push(promise.term.clone())
                }
                Said::Fact(claim)
                    if entry.to == seat && relations[entry.from].heard.len() < FACTS_RECALLED =>
                {
                    relations[entry.from].heard.push((claim.text.clone(), entry.step == self.step));
                }
                Said::Fact(_) if entry.from == seat => relations[entry.to].told += 1,
                Said::Promise(_) | Said::Fact(_) => {}
            }
        }
        let temper = self.seed.derive(&format!("{} {:?}", seat.at(), self.episode));
        Relationships {
            temper,
            temperament: Temperament::draw(&mut liking),
            busy: room.busy,
            relations,
            means: Some(self.inner.means(seat)),
        }
    }
}

/// Without deals, as in a search, these all come to nothing.
impl<G: Game> BotSeat<'_, G> {
    fn relation(&self, other: Seat) -> Option<&Relation> {
        self.rapport.relations.get(other)
    }

    pub fn temperament(&self) -> Temperament {
        self.rapport.temperament
    }

    /// What the seat thinks of another, by their gifts, favours and good faith, and what they have promised to pay.
    pub fn goodwill(&self, other: Seat) -> i32 {
        self.relation(other).map_or(0, |relation| {
            let owed = relation.theirs.iter().map(|term| if let Term::Debt(owed) = term { *owed } else { 0 });
            relation.goodwill + if relation.has_betrayed { 0 } else { owed.sum::<u32>().min(3) as i32 }
        })
    }

    /// In a duel, how much a helper prefers this competitor to the other. With nothing between them, it is the one that it backs.
    pub fn leaning(&self, competitor: Seat) -> i32 {
        let is_backed = self.cast.members()[self.seat].backs == competitor;
        self.goodwill(competitor) - self.goodwill(competitor.rival()) + if is_backed { 1 } else { -1 }
    }

    /// Whether the seat would take their word.
    pub fn trusts(&self, other: Seat) -> bool {
        self.goodwill(other) > -3 * GARNET / 2
    }

    /// The exact moves that another seat has promised this one, latest first.
    pub fn promised_by(&self, other: Seat) -> impl Iterator<Item = G::Move> {
        self.relation(other)
            .into_iter()
            .flat_map(|relation| &relation.theirs)
            .filter_map(|term| self.as_move(term))
    }

    /// The exact moves that this seat has promised another.
    pub fn promised_to(&self, other: Seat) -> impl Iterator<Item = G::Move> {
        let mine = self.relation(other).into_iter().flat_map(|relation| &relation.mine);
        mine.filter_map(|bargain| self.as_move(&bargain.give))
    }

    /// Whether either has an open promise to the other.
    pub fn is_bound_to(&self, other: Seat) -> bool {
        self.relation(other).is_some_and(|relation| !relation.mine.is_empty() || !relation.theirs.is_empty())
    }

    /// The latest facts that another seat has told this one, each with whether it was in this phase.
    pub fn heard_from(&self, other: Seat) -> impl Iterator<Item = (G::Fact, bool)> {
        let verbs: Vec<&Verb> = G::Fact::VERBS.iter().collect();
        self.relation(other).into_iter().flat_map(|relation| &relation.heard).filter_map(
            move |(text, is_fresh)| {
                Some((G::Fact::from_phrase(&notation::read(text, &verbs, self.cast).ok()?)?, *is_fresh))
            },
        )
    }

    /// How many facts this seat has told another in this match.
    pub fn told(&self, other: Seat) -> usize {
        self.relation(other).map_or(0, |relation| relation.told)
    }

    fn as_move(&self, term: &Term) -> Option<G::Move> {
        let Term::Move(vow) = term else { return None };
        G::Move::from_phrase(
            &vow.pattern(G::Move::VERBS, self.cast).filter(|pattern| !pattern.is_negative)?.exact()?,
        )
    }
}
