//! The record of who gave their word, what came of it, and what each thinks of the others for it.

use garnet_bots::Term;
use garnet_contest::{DealFate, FeedEntry, FeedTopic};
use garnet_core::notation::Phrase;
use garnet_core::{Audience, BySeat, Cast, GARNET, Message, Seat, Seats, message};
use serde::{Deserialize, Serialize};

use crate::alliances::Alliances;
use crate::deeds::Deeds;
use crate::impression::{Impression, is_default};
use crate::patterns::is_payment;
use crate::proposals::Proposals;
use crate::story::Story;
use crate::term_writer::TermWriter;

/// The most that one seat can think of another, either way.
const MOST_GOODWILL: i32 = 4 * GARNET;

/// A season's checkpoint holds it, with text in place of each [`Statement`]. So a change to a field here changes the stored
/// format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct DealBook<S = Statement> {
    /// Open promises, and whatever else was said in the match that is on.
    pub(crate) current: Vec<BookEntry<S>>,
    /// Entries that nobody is shown any more, but whose fates are still secret.
    #[serde(default = "Vec::new")]
    pub(crate) withheld: Vec<BookEntry<S>>,
    /// Entries whose fates are known to both of their seats.
    pub(crate) past: Vec<BookEntry<S>>,
    /// `reputations[a][b]` is what `a` thinks of `b`.
    #[serde(rename = "opinions")]
    pub(crate) reputations: BySeat<BySeat<Reputation>>,
    #[serde(default)]
    pub(crate) alliances: Alliances,
    #[serde(default)]
    pub(crate) deeds: Deeds,
    #[serde(default)]
    pub(crate) proposals: Proposals,
    /// Who has told anyone, in this episode, that they would send whom to the death match.
    #[serde(default)]
    pub(crate) named_targets: Vec<(Seat, Seat)>,
    #[serde(default)]
    pub(crate) story: Story,
}

/// What one seat thinks of another. It rests only on what its holder has been told.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Reputation {
    pub(crate) goodwill: i32,
    pub(crate) kept: u32,
    /// Broken promises and lies.
    pub(crate) betrayals: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) impression: Impression,
}

impl Reputation {
    /// Whether they have betrayed the holder, and not been forgiven.
    pub(crate) fn has_betrayed(&self) -> bool {
        self.betrayals > self.impression.forgiven
    }

    /// Whether there is anything to apologise for.
    pub(crate) fn is_offended(&self) -> bool {
        self.has_betrayed() || self.goodwill < -GARNET / 2 || self.impression.is_two_faced
    }
}

/// One promise or told fact.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct BookEntry<S = Statement> {
    pub(crate) from: Seat,
    pub(crate) to: Seat,
    #[serde(rename = "said")]
    pub(crate) statement: S,
    pub(crate) episode: Option<usize>,
    /// The id of the prompts that were open when it was said.
    pub(crate) step: u32,
    pub(crate) fate: DealFate,
    /// Whether `to` has learnt its fate.
    pub(crate) is_known: bool,
    /// Whether it lapsed because its giver did not get what it was given for.
    #[serde(default)]
    pub(crate) is_excused: bool,
    /// For a plan's duty, the rest of the group, of whom `to` is one. Otherwise empty.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) group: Seats,
}

#[derive(Clone, Debug)]
pub(crate) enum Statement {
    Promise(Promise),
    Fact(ToldFact),
}

#[derive(Clone, Debug)]
pub(crate) struct ToldFact {
    pub(crate) phrase: Phrase,
    pub(crate) words: Message,
    pub(crate) is_true: bool,
    /// Whether it is about a secret that is kept until the season ends, and not only the game in which it was told.
    pub(crate) outlasts_game: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Promise<T = Term> {
    pub(crate) term: T,
    /// What it was given for.
    pub(crate) price: T,
    /// How much of a payment has been made.
    pub(crate) paid: u32,
    #[serde(rename = "occasion")]
    pub(crate) opportunity: Opportunity,
    /// The id of the prompts under which it was settled, or could last have been kept.
    #[serde(default)]
    pub(crate) decided_at: u32,
    /// Whether its giver is known to have had what it was given for.
    #[serde(default)]
    pub(crate) is_earned: bool,
}

/// Whether a seat has had the chance to make a promised move that nothing forces it to decide on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Opportunity {
    NotYet,
    Possible,
    /// It was offered to a seat whose consent it needs.
    Offered,
}

impl<T> Promise<T> {
    pub(crate) fn with_terms<U>(&self, term: U, price: U) -> Promise<U> {
        let Self { paid, opportunity, decided_at, is_earned, .. } = *self;
        Promise { term, price, paid, opportunity, decided_at, is_earned }
    }
}

impl Promise {
    pub(crate) fn new(term: Term, price: Term) -> Self {
        let is_earned = price.cash() > 0;
        Self { term, price, paid: 0, opportunity: Opportunity::NotYet, decided_at: 0, is_earned }
    }
}

impl BookEntry {
    pub(crate) fn promise(&self) -> Option<&Promise> {
        if let Statement::Promise(promise) = &self.statement { Some(promise) } else { None }
    }

    pub(crate) fn open_promise(&mut self) -> Option<&mut Promise> {
        if let (Statement::Promise(promise), DealFate::Open) = (&mut self.statement, self.fate) {
            Some(promise)
        } else {
            None
        }
    }

    /// Whether the two are promises that were given for each other.
    pub(crate) fn is_other_side_of(&self, other: &Self) -> bool {
        if self.from != other.to || self.to != other.from {
            return false;
        }
        let sides = self.promise().zip(other.promise());
        sides.is_some_and(|(one, other)| one.term == other.price && one.price == other.term)
    }

    /// Whether the two are promises of the same move, from the same seat to the same seat.
    pub(crate) fn promises_same_move_as(&self, other: &Self) -> bool {
        let Some((one, two)) = self.promise().zip(other.promise()) else { return false };
        self.from == other.from && self.to == other.to && one.term.pattern().is_some() && one.term == two.term
    }

    /// Those who are wronged if it is broken.
    pub(crate) fn wronged(&self) -> Seats {
        self.group | self.to.into()
    }

    pub(crate) fn is_payment(&self) -> bool {
        self.promise().is_some_and(|promise| is_payment(&promise.term))
    }

    pub(crate) fn excuse(&mut self) {
        self.fate = DealFate::Lapsed;
        self.is_excused = true;
    }

    pub(crate) fn words(&self, cast: &Cast) -> Message {
        match &self.statement {
            Statement::Promise(promise) => {
                TermWriter { cast, is_season: self.episode.is_some() }.term(&promise.term, &[])
            }
            Statement::Fact(fact) => fact.words.clone(),
        }
    }

    /// The line that tells what came of it.
    pub(crate) fn verdict(&self, audience: impl Into<Audience>, cast: &Cast) -> FeedEntry {
        let (topic, text) = self.verdict_with_topic(cast);
        FeedEntry::deal(topic, audience, text)
    }

    pub(crate) fn verdict_words(&self, cast: &Cast) -> Message {
        self.verdict_with_topic(cast).1
    }

    fn verdict_with_topic(&self, cast: &Cast) -> (FeedTopic, Message) {
        let Self { from, to, .. } = *self;
        let what = self.words(cast);
        match (&self.statement, self.fate) {
            _ if !self.group.is_empty() => {
                (FeedTopic::BrokenPromise, message!(cast, "plan-broken", from, what))
            }
            (Statement::Promise(_), DealFate::Kept) => {
                (FeedTopic::KeptPromise, message!(cast, "promise-kept", from, to, what))
            }
            (Statement::Promise(_), DealFate::Broken) => {
                (FeedTopic::BrokenPromise, message!(cast, "promise-broken", from, to, what))
            }
            (Statement::Promise(_), _) if self.is_excused => {
                (FeedTopic::VoidPromise, message!(cast, "promise-excused", from, to, what))
            }
            (Statement::Promise(_), _) => {
                (FeedTopic::VoidPromise, message!(cast, "promise-lapsed", from, to, what))
            }
            (Statement::Fact(_), DealFate::Kept) => {
                (FeedTopic::Fact, message!(cast, "fact-true", from, to, what))
            }
            (Statement::Fact(_), _) => (FeedTopic::Lie, message!(cast, "fact-false", from, to, what)),
        }
    }
}

impl DealBook {
    pub(crate) fn new(seats: usize) -> Self {
        let reputations = BySeat::filled(seats, BySeat::filled(seats, Reputation::default()));
        Self {
            current: vec![],
            withheld: vec![],
            past: vec![],
            reputations,
            alliances: Alliances::default(),
            deeds: Deeds::default(),
            proposals: Proposals::default(),
            named_targets: vec![],
            story: Story::default(),
        }
    }

    /// Whether a stored book is about these seats and no others.
    pub(crate) fn is_about(&self, cast: &Cast) -> bool {
        let entries = self.current.iter().chain(&self.withheld).chain(&self.past);
        let mut named =
            entries.fold(Seats::EMPTY, |named, entry| named | entry.wronged() | entry.from.into());
        named = self.alliances.iter().fold(named, |named, alliance| named | alliance.members);
        named = self.deeds.iter().fold(named, |named, deed| named | deed.by.into() | deed.on.into());
        named = self
            .proposals
            .iter()
            .fold(named, |named, open| named | open.members | open.from.into() | open.to.into());
        let has_every_reputation = self.reputations.len() == cast.size()
            && self.reputations.values().all(|row| row.len() == cast.size());
        has_every_reputation && ((named | self.story.seats()) - cast.everyone()).is_empty()
    }

    /// What `holder` has gathered of `other` from talk.
    pub(crate) fn impression_mut(&mut self, holder: Seat, other: Seat) -> &mut Impression {
        &mut self.reputations[holder][other].impression
    }

    /// Every promise that one seat has ever given another.
    pub(crate) fn promises_between(&self, giver: Seat, holder: Seat) -> impl Iterator<Item = &Term> {
        let entries = self
            .current
            .iter()
            .chain(&self.past)
            .filter(move |entry| entry.from == giver && entry.to == holder);
        entries.filter_map(|entry| Some(&entry.promise()?.term))
    }

    /// The last promise that `holder` knows `giver` to have broken to them.
    pub(crate) fn last_broken_promise(&self, giver: Seat, holder: Seat) -> Option<&Term> {
        let is_wanted = |entry: &&BookEntry| {
            entry.from == giver && entry.fate == DealFate::Broken && entry.wronged().contains(holder)
        };
        self.past.iter().rev().filter(is_wanted).find_map(|entry| Some(&entry.promise()?.term))
    }

    /// One seat's promises to another that are open, as far as the holder knows.
    pub(crate) fn open_promises_between(&self, giver: Seat, holder: Seat) -> impl Iterator<Item = &Term> {
        let entries = self.current.iter().filter(move |entry| entry.from == giver && entry.to == holder);
        entries.filter_map(|entry| Some(&entry.promise()?.term))
    }

    pub(crate) fn begin_episode(&mut self) {
        self.named_targets.clear();
        for reputation in self.reputations.values_mut().flat_map(BySeat::values_mut) {
            reputation.impression.begin_episode();
        }
    }

    /// Changes what `to` thinks of `by`.
    pub(crate) fn credit(&mut self, by: Seat, to: Seat, weight: i32) {
        let goodwill = &mut self.reputations[to][by].goodwill;
        *goodwill = goodwill.saturating_add(weight).clamp(-MOST_GOODWILL, MOST_GOODWILL);
    }

    /// Moves each entry whose fate has become known to the past. Gives the lines that tell its two seats.
    pub(crate) fn file_known(&mut self, cast: &Cast) -> Vec<FeedEntry> {
        let mut known: Vec<BookEntry> = self.withheld.extract_if(.., |entry| entry.is_known).collect();
        known.extend(self.current.extract_if(.., |entry| entry.is_known));
        let mut news = vec![];
        for entry in known {
            // A true fact is no part of the story, and some games have hundreds.
            if entry.promise().is_none() && entry.fate == DealFate::Kept {
                continue;
            }
            self.update_reputation(&entry);
            news.push(entry.verdict(entry.wronged() | entry.from.into(), cast));
            let excuse = self.follow_up(&entry, cast);
            self.past.push(entry);
            if let Some((told, excused)) = excuse {
                news.push(told);
                let entries = if excused.is_known { &mut self.past } else { &mut self.withheld };
                entries.push(excused);
            }
        }
        news
    }

    fn update_reputation(&mut self, entry: &BookEntry) {
        match entry.fate {
            DealFate::Kept => {
                self.reputations[entry.to][entry.from].kept += 1;
                // A promise that nobody paid for may have cost nothing to keep.
                let was_bought = entry.promise().is_some_and(|promise| promise.price != Term::Nothing);
                self.credit(entry.from, entry.to, i32::from(was_bought));
            }
            DealFate::Broken => {
                for wronged in entry.wronged().iter() {
                    self.reputations[wronged][entry.from].betrayals += 1;
                    self.credit(entry.from, wronged, -5 * GARNET / 2);
                }
            }
            DealFate::Open | DealFate::Lapsed => {}
        }
    }

    /// Applies a promise's known fate to the other side of its deal. Returns that side, with the news, if its giver is
    /// let off it.
    fn follow_up(&mut self, settled: &BookEntry, cast: &Cast) -> Option<(FeedEntry, BookEntry)> {
        let at = self.current.iter().position(|entry| entry.is_other_side_of(settled))?;
        if settled.fate == DealFate::Kept {
            if let Statement::Promise(promise) = &mut self.current[at].statement {
                promise.is_earned = true;
            }
            return None;
        }
        // When two moves were promised for each other, one can lapse and the other still bind. When either promise
        // is a payment, they lapse together.
        let is_purchase = settled.is_payment() || self.current[at].is_payment();
        if settled.fate == DealFate::Lapsed && !is_purchase {
            return None;
        }
        let mut side = self.current.remove(at);
        // The news is the same if it has been settled in secret, and its true fate then comes out with the secrets.
        if side.fate == DealFate::Open {
            side.excuse();
            side.is_known = true;
        }
        let text = message!(cast, "other-side-excused", from = side.from, what = side.words(cast));
        Some((FeedEntry::deal(FeedTopic::VoidPromise, [side.from, side.to], text), side))
    }
}
