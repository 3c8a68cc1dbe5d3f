//! The record of who gave their word, what came of it, and what each thinks of the others for it.

use serde::{Deserialize, Serialize};

use super::{Claim, Fate, GARNET, Term};
use crate::{BySeat, Cast, FeedEntry, Seat, SetupError, Topic};

/// The most that one seat can think of another, either way.
const MOST_GOODWILL: i32 = 4 * GARNET;

/// Part of a season's checkpoint: changing these types changes the stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Book {
    /// Open promises, and whatever else was said in the match that is on.
    pub(super) current: Vec<Entry>,
    /// Entries that nobody is shown any more, but whose fates are still secret.
    #[serde(default)]
    pub(super) withheld: Vec<Entry>,
    pub(super) past: Vec<Entry>,
    /// By who holds the opinion, and then by whom it is of.
    pub(super) opinions: BySeat<BySeat<Opinion>>,
}

/// It rests only on what its holder has been told.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Opinion {
    pub(super) goodwill: i32,
    pub(super) kept: u32,
    /// Broken promises and lies.
    pub(super) betrayals: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) from: Seat,
    pub(super) to: Seat,
    pub(super) said: Said,
    pub(super) episode: Option<usize>,
    /// The id of the prompts that were open when it was said.
    pub(super) step: u32,
    pub(super) fate: Fate,
    /// Whether `to` has learnt its fate.
    pub(super) is_known: bool,
    /// Whether it lapsed because its giver did not get what it was given for.
    #[serde(default)]
    pub(super) is_excused: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Said {
    Promise(Promise),
    Fact(Claim),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Promise {
    pub(super) term: Term,
    /// What it was given for.
    pub(super) price: Term,
    /// How much of a payment has been made.
    pub(super) paid: u32,
    pub(super) occasion: Occasion,
    /// The id of the prompts under which it was settled, or could last have been kept.
    #[serde(default)]
    pub(super) decided_at: u32,
    /// Whether its giver is known to have had what it was given for.
    #[serde(default)]
    pub(super) is_earned: bool,
}

/// How near a seat has come to a move that nothing forces it to decide on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Occasion {
    NotYet,
    Possible,
    /// It was offered to a seat whose consent it needs.
    Offered,
}

impl Promise {
    pub(super) fn new(term: Term, price: Term) -> Self {
        let is_earned = price.cash() > 0;
        Self { term, price, paid: 0, occasion: Occasion::NotYet, decided_at: 0, is_earned }
    }
}

impl Entry {
    pub(super) fn promise(&self) -> Option<&Promise> {
        if let Said::Promise(promise) = &self.said { Some(promise) } else { None }
    }

    pub(super) fn open_promise(&mut self) -> Option<&mut Promise> {
        if let (Said::Promise(promise), Fate::Open) = (&mut self.said, self.fate) {
            Some(promise)
        } else {
            None
        }
    }

    /// Whether the two are promises that were given for each other.
    pub(super) fn is_other_half_of(&self, other: &Self) -> bool {
        if (self.from, self.to) != (other.to, other.from) {
            return false;
        }
        let halves = self.promise().zip(other.promise());
        halves.is_some_and(|(one, other)| one.term == other.price && one.price == other.term)
    }

    pub(super) fn is_payment(&self) -> bool {
        self.promise().is_some_and(|promise| promise.term.is_payment())
    }

    pub(super) fn excuse(&mut self) {
        self.fate = Fate::Lapsed;
        self.is_excused = true;
    }

    pub(super) fn words(&self) -> String {
        match &self.said {
            Said::Promise(promise) => promise.term.words(self.episode.is_some()),
            Said::Fact(claim) => claim.words.clone(),
        }
    }

    /// The line that tells what came of it.
    pub(super) fn verdict(&self, audience: impl Into<crate::Audience>, cast: &Cast) -> FeedEntry {
        let (from, to) = (&cast[self.from], &cast[self.to]);
        let (topic, lead) = match (&self.said, self.fate) {
            (Said::Promise(_), Fate::Kept) => (Topic::KeptPromise, format!("{from} kept a promise to {to}")),
            (Said::Promise(_), Fate::Broken) => {
                (Topic::BrokenPromise, format!("{from} broke a promise to {to}"))
            }
            (Said::Promise(_), _) if self.is_excused => {
                (Topic::VoidPromise, format!("{from} was let off a promise to {to}"))
            }
            (Said::Promise(_), _) => (Topic::VoidPromise, format!("{from}'s promise to {to} never fell due")),
            (Said::Fact(_), Fate::Kept) => (Topic::Fact, format!("{from} told {to} the truth")),
            (Said::Fact(_), _) => (Topic::Lie, format!("{from} told {to} a falsehood")),
        };
        FeedEntry::deal(topic, audience, format!("{lead}: {}.", self.words()))
    }
}

impl Book {
    pub(super) fn new(seats: usize) -> Self {
        let opinions = BySeat::filled(seats, BySeat::filled(seats, Opinion::default()));
        Self { current: vec![], withheld: vec![], past: vec![], opinions }
    }

    /// Refuses a stored book that is about other seats than these.
    pub(super) fn check(&self, cast: &Cast) -> Result<(), SetupError> {
        let mut entries = self.current.iter().chain(&self.withheld).chain(&self.past);
        let is_sound =
            |entry: &Entry| cast.everyone().contains(entry.from) && cast.everyone().contains(entry.to);
        let has_every_opinion =
            self.opinions.len() == cast.size() && self.opinions.values().all(|row| row.len() == cast.size());
        if has_every_opinion && entries.all(is_sound) {
            Ok(())
        } else {
            Err(SetupError::checkpoint("its deals are among other players"))
        }
    }

    pub(super) fn credit(&mut self, by: Seat, to: Seat, weight: i32) {
        let goodwill = &mut self.opinions[to][by].goodwill;
        *goodwill = goodwill.saturating_add(weight).clamp(-MOST_GOODWILL, MOST_GOODWILL);
    }

    /// Files what has become known, and tells the two seats of each promise and lie among it.
    pub(super) fn file(&mut self, cast: &Cast) -> Vec<FeedEntry> {
        let mut known: Vec<Entry> = self.withheld.extract_if(.., |entry| entry.is_known).collect();
        known.extend(self.current.extract_if(.., |entry| entry.is_known));
        let mut news = vec![];
        for entry in known {
            // A true fact is no part of the story, and some games have hundreds.
            if entry.promise().is_none() && entry.fate == Fate::Kept {
                continue;
            }
            self.form_opinion(&entry);
            news.push(entry.verdict([entry.from, entry.to], cast));
            let excuse = self.follow_up(&entry, cast);
            self.past.push(entry);
            if let Some((told, excused)) = excuse {
                news.push(told);
                let shelf = if excused.is_known { &mut self.past } else { &mut self.withheld };
                shelf.push(excused);
            }
        }
        news
    }

    fn form_opinion(&mut self, entry: &Entry) {
        let opinion = &mut self.opinions[entry.to][entry.from];
        match entry.fate {
            Fate::Kept => {
                opinion.kept += 1;
                // A promise that nobody paid for may have cost nothing to keep.
                let was_bought = entry.promise().is_some_and(|promise| promise.price != Term::Nothing);
                self.credit(entry.from, entry.to, was_bought.into());
            }
            Fate::Broken => {
                opinion.betrayals += 1;
                self.credit(entry.from, entry.to, -5 * GARNET / 2);
            }
            Fate::Open | Fate::Lapsed => {}
        }
    }

    /// Applies a promise's known fate to the other half of its deal. Returns that half, with the news, if its giver is
    /// let off it.
    fn follow_up(&mut self, settled: &Entry, cast: &Cast) -> Option<(FeedEntry, Entry)> {
        let at = self.current.iter().position(|entry| entry.is_other_half_of(settled))?;
        if settled.fate == Fate::Kept {
            if let Said::Promise(promise) = &mut self.current[at].said {
                promise.is_earned = true;
            }
            return None;
        }
        // One half of a pact can lapse, and the other still bind. But nobody pays for nothing, or works unpaid.
        let is_purchase = settled.is_payment() || self.current[at].is_payment();
        if settled.fate == Fate::Lapsed && !is_purchase {
            return None;
        }
        let mut half = self.current.remove(at);
        // The news is the same if it has been settled in secret, and its true fate then comes out with the secrets.
        if half.fate == Fate::Open {
            half.excuse();
            half.is_known = true;
        }
        let text = format!("So {} is let off a promise: {}.", &cast[half.from], half.words());
        Some((FeedEntry::deal(Topic::VoidPromise, [half.from, half.to], text), half))
    }
}
