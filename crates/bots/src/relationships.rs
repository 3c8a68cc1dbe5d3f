//! What a bot knows from its own deals.

use garnet_core::notation::Phrase;
use garnet_core::{BySeat, MapSeats, Seat};

use crate::plan::PlanGroup;
use crate::temperament::Temperament;
use crate::terms::{Bargain, Term};

/// How one seat stands with each of the others. The default is for play without deals, as in a search.
#[derive(Clone, Debug, Default)]
pub struct Relationships {
    pub temperament: Temperament,
    pub with: BySeat<Relationship>,
    /// The group whose plan the bot has agreed to, and means to keep to.
    pub plan: Option<PlanGroup>,
}

/// How a bot stands with one other seat.
#[derive(Clone, Debug, Default)]
pub struct Relationship {
    pub goodwill: i32,
    pub has_betrayed: bool,
    pub is_ally: bool,
    /// In a ceremony, how much the bot wants to spare them, to vote for them and to pick them.
    pub wishes: CeremonyWishes,
    /// The bot's open promises to them, each with what it was given for. A debt is for what is left of it.
    pub my_promises: Vec<Bargain>,
    /// Their promises to the bot that are open, as far as it knows.
    pub their_promises: Vec<Term>,
    /// What they have told the bot in this match, latest first.
    pub facts_heard: Vec<HeardFact>,
    /// How many facts the bot has told them in this match.
    pub facts_told: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct CeremonyWishes {
    pub spare: i32,
    pub nominate: i32,
    pub pick: i32,
}

#[derive(Clone, Debug)]
pub struct HeardFact {
    pub fact: Phrase,
    /// Whether it was told in the phase that is on.
    pub is_fresh: bool,
}

impl Relationships {
    /// What the bot thinks of another seat, by their gifts, favours and good faith, and what they have promised to pay.
    pub fn goodwill(&self, other: Seat) -> i32 {
        let Some(relationship) = self.with.get(other) else { return 0 };
        if relationship.has_betrayed {
            return relationship.goodwill;
        }
        let debts = relationship.their_promises.iter();
        let owed: u32 = debts.map(|term| if let Term::Debt(owed) = term { *owed } else { 0 }).sum();
        relationship.goodwill + owed.min(3) as i32
    }

    /// The same for a table whose seats are these. `to_table` converts each seat that a promise or a fact names.
    pub fn at_table(&self, seats: &[Seat], to_table: &dyn Fn(Seat) -> Seat) -> Self {
        let convert = |relationship: &Relationship| Relationship {
            my_promises: relationship.my_promises.iter().map(|bargain| bargain.map_seats(to_table)).collect(),
            their_promises: relationship.their_promises.iter().map(|term| term.map_seats(to_table)).collect(),
            facts_heard: (relationship.facts_heard.iter())
                .map(|heard| HeardFact { fact: heard.fact.map_seats(to_table), is_fresh: heard.is_fresh })
                .collect(),
            ..*relationship
        };
        Self {
            temperament: self.temperament,
            with: seats.iter().map(|&seat| convert(&self.with[seat])).collect(),
            plan: self.plan.map(|group| group.map_seats(to_table)),
        }
    }
}
