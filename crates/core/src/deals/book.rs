//! The record of who gave their word, what came of it, and what each thinks of the others for it.

use serde::{Deserialize, Serialize};

use super::{Claim, Fate, GARNET, Term};
use crate::notation::Verb;
use crate::{BySeat, Cast, Deed, Manner, Seat, Seats, Told};

/// The most that one seat can think of another, either way.
const MOST_GOODWILL: i32 = 4 * GARNET;

/// Part of a season's checkpoint: changing these types changes the stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Book {
    /// Open promises, and whatever else was said in the match that is on.
    pub(super) current: Vec<Entry>,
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
    /// How much of a debt has been paid.
    pub(super) paid: u32,
    pub(super) occasion: Occasion,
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

impl Entry {
    pub(super) fn open_promise(&mut self) -> Option<&mut Promise> {
        if let (Said::Promise(promise), Fate::Open) = (&mut self.said, self.fate) {
            Some(promise)
        } else {
            None
        }
    }

    pub(super) fn words(&self) -> String {
        match &self.said {
            Said::Promise(promise) => promise.term.words(),
            Said::Fact(claim) => claim.words.clone(),
        }
    }

    pub(super) fn verdict(&self, cast: &Cast) -> String {
        let (from, to, words) = (&cast[self.from], &cast[self.to], self.words());
        match (&self.said, self.fate) {
            (Said::Promise(_), Fate::Kept) => format!("{from} kept a promise to {to}: {words}."),
            (Said::Promise(_), Fate::Broken) => format!("{from} broke a promise to {to}: {words}."),
            (Said::Promise(_), _) => format!("{from}'s promise to {to} never fell due: {words}."),
            (Said::Fact(_), Fate::Kept) => format!("{from} told {to} the truth: {words}."),
            (Said::Fact(_), _) => format!("{from} told {to} a falsehood: {words}."),
        }
    }
}

impl Book {
    pub(super) fn new(seats: usize) -> Self {
        let opinions = BySeat::filled(seats, BySeat::filled(seats, Opinion::default()));
        Self { current: vec![], past: vec![], opinions }
    }

    pub(super) fn credit(&mut self, by: Seat, to: Seat, weight: i32) {
        let goodwill = &mut self.opinions[to][by].goodwill;
        *goodwill = goodwill.saturating_add(weight).clamp(-MOST_GOODWILL, MOST_GOODWILL);
    }

    /// Judges the mover's promises by a move. One made in the open is known at once.
    pub(super) fn judge(&mut self, deed: &Deed) {
        for entry in self.current.iter_mut().filter(|entry| entry.from == deed.seat) {
            let Some(Promise { term: Term::Move(vow), occasion, .. }) = entry.open_promise() else {
                continue;
            };
            let Some(pattern) = vow.pattern(deed.verbs, &deed.cast) else { continue };
            let is_offer = deed.manner == Manner::Offered;
            if is_offer && pattern.matches(&deed.phrase) {
                *occasion = Occasion::Offered;
            } else if *occasion == Occasion::Offered
                && (deed.phrase.verb.name() == "withdraw" || (is_offer && pattern.concerns(&deed.phrase)))
            {
                *occasion = Occasion::Possible;
            }
            if let Some(is_kept) = deed.manner.keeps(&pattern, &deed.phrase) {
                entry.fate = if is_kept { Fate::Kept } else { Fate::Broken };
                entry.is_known = deed.phrase.verb.is_seen;
            }
        }
    }

    /// A gift pays off debts, oldest first, and the rest of it is a kindness.
    pub(super) fn receive(&mut self, from: Seat, to: Seat, mut garnets: u32) {
        for entry in self.current.iter_mut().filter(|entry| (entry.from, entry.to) == (from, to)) {
            let Some(Promise { term: Term::Debt(owed), paid, .. }) = entry.open_promise() else { continue };
            let part = garnets.min(*owed - *paid);
            (*paid, garnets) = (*paid + part, garnets - part);
            if paid == owed {
                (entry.fate, entry.is_known) = (Fate::Kept, true);
            }
        }
        self.credit(from, to, garnets as i32 * GARNET);
    }

    /// Debts fall due. Those of a seat that is no longer `playing`, or owed to one, lapse.
    pub(super) fn call_in_debts(&mut self, playing: Seats, made_by: u32) {
        for entry in self.current.iter_mut().filter(|entry| entry.step <= made_by) {
            let are_in = playing.contains(entry.from) && playing.contains(entry.to);
            if let Some(Promise { term: Term::Debt(_), .. }) = entry.open_promise() {
                (entry.fate, entry.is_known) = (if are_in { Fate::Broken } else { Fate::Lapsed }, true);
            }
        }
    }

    /// A match with these verbs has ended, and its secrets are out.
    pub(super) fn release(&mut self, verbs: &[Verb]) {
        for entry in &mut self.current {
            if let Some(Promise { term: Term::Move(vow), occasion, .. }) = entry.open_promise()
                && verbs.iter().any(|verb| verb.usage == vow.usage)
            {
                entry.fate = match (*occasion, vow.is_negative()) {
                    (Occasion::NotYet, _) | (Occasion::Offered, false) => Fate::Lapsed,
                    (Occasion::Possible, false) => Fate::Broken,
                    (_, true) => Fate::Kept,
                };
            }
            entry.is_known = entry.fate != Fate::Open;
        }
    }

    /// Lets a seat off its half of a bargain whose other half is broken.
    fn excuse(&mut self, from: Seat, to: Seat, broken: &Promise, cast: &Cast) -> Option<Told> {
        let is_its_half = |entry: &mut Entry| {
            (entry.from, entry.to) == (from, to)
                && entry
                    .open_promise()
                    .is_some_and(|half| half.price == broken.term && half.term == broken.price)
        };
        let at = self.current.iter_mut().position(is_its_half)?;
        let entry = Entry { fate: Fate::Lapsed, is_known: true, ..self.current.remove(at) };
        let text = format!("So {} need not {}.", &cast[from], entry.words());
        self.past.push(entry);
        Some(Told::deal([from, to], text))
    }

    /// Files what has become known, and tells the two seats of each promise and lie among it.
    pub(super) fn file(&mut self, cast: &Cast) -> Vec<Told> {
        let mut news = vec![];
        for entry in self.current.extract_if(.., |entry| entry.is_known).collect::<Vec<_>>() {
            let (opinion, is_promise) =
                (&mut self.opinions[entry.to][entry.from], matches!(entry.said, Said::Promise(_)));
            let weight = match entry.fate {
                Fate::Kept if is_promise => {
                    opinion.kept += 1;
                    // A promise that nobody paid for may have cost nothing to keep.
                    Some(i32::from(
                        matches!(&entry.said, Said::Promise(promise) if promise.price != Term::Nothing),
                    ))
                }
                Fate::Broken => {
                    opinion.betrayals += 1;
                    Some(-5 * GARNET / 2)
                }
                Fate::Open | Fate::Kept | Fate::Lapsed => None,
            };
            if let Some(weight) = weight {
                self.credit(entry.from, entry.to, weight);
                news.push(Told::deal([entry.from, entry.to], entry.verdict(cast)));
            }
            if let (Said::Promise(broken), Fate::Broken) = (&entry.said, entry.fate) {
                news.extend(self.excuse(entry.to, entry.from, broken, cast));
            }
            // A true fact is no part of the story, and some games have hundreds.
            if is_promise || entry.fate == Fate::Broken {
                self.past.push(entry);
            }
        }
        news
    }
}
