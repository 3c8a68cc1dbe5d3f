//! Any match, with deals.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::book::{Book, Entry, Occasion};
use super::offers::Offers;
use super::{Claim, DealOptions, Fate, Relationships, Scope, Term, VERBS, haggle};
use crate::genius::AdviceTask;
use crate::notation::{Offered, Verb};
use crate::words::{self, fold};
use crate::{
    Audience, Bot, BotTask, BySeat, Cast, Chance, Channel, FeedEntry, Match, OpenResult, Posting,
    PromisedMove, Refusal, Report, Scene, Seat, Seats, Seed, Setup, SetupError, Standing, TextInput, Topic,
    Viewer, talk,
};

pub(crate) struct Dealing {
    pub(super) inner: Box<dyn Match>,
    /// The source of the bots' tempers.
    pub(super) seed: Seed,
    /// Whether the match began under revision 1. Deals then set no garnets aside, refuse no amount, count no gift
    /// towards a price, and collect no debt outside a season.
    pub(super) has_first_rules: bool,
    pub(super) book: Book,
    pub(super) offers: Offers,
    /// For each seat, whom it has turned to in this match, and in which step.
    pub(super) approaches: BySeat<Vec<(Seat, u32)>>,
    /// Those with a deal that they have not acted on since it was struck.
    pub(super) bound: Seats,
    pub(super) step: u32,
    pub(super) episode: Option<usize>,
    pub(super) is_over: bool,
    pub(super) reports: Vec<Report>,
}

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    book: Book,
    inner: Value,
}

impl Dealing {
    pub(crate) fn new(inner: Box<dyn Match>, setup: &Setup) -> Self {
        let book = Book::new(inner.cast().size());
        Self::with_book(inner, setup, book)
    }

    pub(crate) fn resume(
        checkpoint: &Value,
        setup: &Setup,
        inner: impl FnOnce(&Value) -> Result<Box<dyn Match>, SetupError>,
    ) -> Result<Self, SetupError> {
        let checkpoint = Checkpoint::deserialize(checkpoint).map_err(SetupError::checkpoint)?;
        let inner = inner(&checkpoint.inner)?;
        checkpoint.book.check(inner.cast())?;
        Ok(Self::with_book(inner, setup, checkpoint.book))
    }

    fn with_book(inner: Box<dyn Match>, setup: &Setup, book: Book) -> Self {
        let mut dealing = Self {
            approaches: BySeat::filled(inner.cast().size(), vec![]),
            episode: inner.standing().episode,
            inner,
            seed: setup.seed.derive("tempers"),
            has_first_rules: setup.began_before(2),
            book,
            offers: Offers::default(),
            bound: Seats::EMPTY,
            step: 0,
            is_over: false,
            reports: vec![],
        };
        dealing.collect();
        dealing
    }

    pub(super) fn is_season(&self) -> bool {
        self.episode.is_some()
    }

    /// Whom a seat can deal with now.
    pub(super) fn reach(&self, seat: Seat) -> Seats {
        talk::reach(&self.inner.channels(), seat)
    }

    pub(super) fn tell(&mut self, topic: Topic, seats: [Seat; 2], text: String) {
        self.reports.push(Report::Told(FeedEntry::deal(topic, seats, text)));
    }

    /// Tells the two seats of each verdict that has become known.
    pub(super) fn file(&mut self) {
        let news = self.book.file(self.inner.cast());
        self.reports.extend(news.into_iter().map(Report::Told));
    }

    pub(super) fn set_offered_garnets_aside(&mut self) {
        if !self.has_first_rules {
            self.inner.set_aside(self.offers.cash(self.inner.cast().size()));
        }
    }

    /// Notes which promised moves could be made now, with nothing that forces a decision.
    pub(super) fn note_occasions(&mut self) {
        for entry in &mut self.book.current {
            let seat = entry.from;
            let Some(promise) = entry.open_promise() else { continue };
            let Term::Move(vow) = &promise.term else { continue };
            let is_noted = promise.occasion != Occasion::NotYet && promise.decided_at == self.step;
            if !is_noted && self.inner.is_free_to(seat, vow) {
                promise.decided_at = self.step;
                if promise.occasion == Occasion::NotYet {
                    promise.occasion = Occasion::Possible;
                }
            }
        }
    }

    /// Ends the offers between seats that can no longer talk, or have `withdrawn`.
    fn lapse_offers(&mut self, withdrawn: Seats) {
        for offer in std::mem::take(&mut self.offers.0) {
            let (from, to) = (offer.from, offer.to);
            if !withdrawn.contains(from) && (self.reach(from) - withdrawn).contains(to) {
                self.offers.0.push(offer);
            } else {
                let cast = self.inner.cast();
                self.tell(
                    Topic::Deal,
                    [from, to],
                    format!("{}'s deal for {} lapses.", &cast[from], &cast[to]),
                );
            }
        }
    }

    /// Takes the match's reports, and judges the deals by them.
    fn collect(&mut self) {
        let mut withdrawn = Seats::EMPTY;
        for report in self.inner.drain() {
            match &report {
                &Report::Withdrawn(seat) => withdrawn.insert(seat),
                Report::Told(_) => {}
                Report::Deed(deed) => {
                    let mut unclaimed = BySeat::filled(self.inner.cast().size(), deed.phrase.total());
                    self.book.judge(deed, self.step, &mut unclaimed);
                    self.offers.note_move(deed, &mut unclaimed);
                }
                &Report::Gift { from, to, garnets } => self.note_gift(from, to, garnets),
                &Report::Favour { by, to, weight } => self.book.credit(by, to, weight),
                &Report::DebtsDue { playing, made_by } => self.book.call_in_debts(playing, made_by),
                Report::Ended(verbs) => {
                    self.book.end_game(verbs, self.debtors_at_end());
                    self.offers.0.clear();
                    self.approaches.values_mut().for_each(Vec::clear);
                }
            }
            self.reports.push(report);
        }
        let standing = self.inner.standing();
        self.episode = standing.episode;
        self.is_over = standing.outcome.is_some();
        if self.is_over {
            return self.publish();
        }
        self.file();
        self.lapse_offers(withdrawn);
        self.set_offered_garnets_aside();
        if self.step != standing.step {
            self.step = standing.step;
            self.bound = Seats::EMPTY;
            self.note_occasions();
        }
    }

    /// A gift pays off debts, then counts towards any deal on offer, and the rest of it is a kindness.
    fn note_gift(&mut self, from: Seat, to: Seat, garnets: u32) {
        let mut rest = self.book.pay_debts(from, to, garnets);
        if !self.has_first_rules {
            rest = self.offers.note_gift(from, to, rest);
        }
        self.book.thank_for(from, to, rest);
    }

    fn collects_debts_at_end(&self) -> bool {
        !self.is_season() && !self.has_first_rules
    }

    /// Those who must have paid their debts by the end of the game. In a season they have until its recap ends.
    fn debtors_at_end(&self) -> Seats {
        if !self.collects_debts_at_end() {
            return Seats::EMPTY;
        }
        self.inner.cast().everyone().filter(|seat| !self.inner.means(seat).is_duelling)
    }

    /// A duellist cannot give during the match, and outside a season no break follows it. So the referee hands over
    /// what they still owe, as far as they have it.
    fn pay_duellists_debts(&mut self) {
        for (from, to, owed) in self.book.debts() {
            let paid = self.inner.hand_over(from, to, owed);
            self.book.pay_debts(from, to, paid);
        }
        self.reports.extend(self.inner.drain());
        self.book.call_in_debts(self.inner.cast().everyone(), u32::MAX);
    }

    /// At the very end, everyone learns of every promise and lie. A season has too many to read out, but
    /// for the betrayals.
    fn publish(&mut self) {
        // The two seats of each verdict need no news of their own, since everyone is about to hear it.
        self.book.file(self.inner.cast());
        if self.collects_debts_at_end() {
            self.pay_duellists_debts();
        }
        for entry in self.book.current.iter_mut().chain(&mut self.book.withheld) {
            entry.is_known = true;
            if entry.fate == Fate::Open {
                entry.fate = Fate::Lapsed;
            }
        }
        self.book.file(self.inner.cast());
        let is_read_out = |entry: &&Entry| entry.fate == Fate::Broken || self.episode.is_none();
        for entry in self.book.past.iter().filter(is_read_out) {
            self.reports.push(Report::Told(entry.verdict(Audience::Everyone, self.inner.cast())));
        }
    }
}

impl Match for Dealing {
    fn apply(&mut self, input: &TextInput) -> Result<(), Refusal> {
        let (seat, text) = match input {
            TextInput::Move(seat, text) | TextInput::Proxy(seat, text)
                if self.cast().everyone().contains(*seat) =>
            {
                (*seat, text.trim())
            }
            _ => {
                self.inner.apply(input)?;
                self.collect();
                return Ok(());
            }
        };
        let told = self.reports.len();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let word = fold(word);
        let deal_verb = VERBS.iter().find(|verb| verb.name() == word);
        if let Some(verb) = deal_verb {
            self.deal(input, seat, verb, rest)?;
        } else {
            self.inner.apply(input)?;
            self.bound.remove(seat);
            self.collect();
        }
        // The lines that follow name the seat as the mover, and its player must not take them for their own doing.
        if matches!(input, TextInput::Proxy(..)) && word != "ready" {
            let name = &self.cast()[seat];
            let line = match deal_verb {
                Some(_) => format!("A bot negotiates for {name}."),
                None => format!("A bot moves for {name}: {}.", words::tidy(text)),
            };
            self.reports.insert(told, Report::Told(FeedEntry::notice(seat, line).about(Topic::Proxy)));
        }
        Ok(())
    }

    fn drain(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    fn cast(&self) -> &Cast {
        self.inner.cast()
    }

    fn standing(&self) -> Standing {
        let has_deal_to_answer = self.bound | self.offers.0.iter().map(|offer| offer.to).collect();
        Standing { has_deal_to_answer, ..self.inner.standing() }
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        Scene { deals: self.view(viewer), ..self.inner.scene(viewer) }
    }

    fn channels(&self) -> Vec<Channel> {
        self.inner.channels()
    }

    /// A seat with no part in the game on the table still answers what it is offered.
    fn thought(&self, seat: Seat, bot: Bot, room: Relationships) -> Option<BotTask> {
        let rapport = if bot == Bot::Random { room } else { self.rapport(seat, room) };
        let answer =
            rapport.has_offer().then(|| (rapport.clone(), self.inner.cast().clone(), self.inner.means(seat)));
        self.inner.thought(seat, bot, rapport).or_else(|| {
            let (rapport, cast, means) = answer?;
            Some(Box::new(move |_| haggle::answer(&rapport, &cast, &means, |_, _| None)))
        })
    }

    fn adviser(&self, seat: Seat, asked: Option<&str>) -> Option<AdviceTask> {
        self.inner.adviser(seat, asked)
    }

    fn means(&self, seat: Seat) -> DealOptions {
        self.inner.means(seat)
    }

    fn claim(&self, teller: Seat, text: &str) -> Result<Claim, Refusal> {
        self.inner.claim(teller, text)
    }

    fn secrets(&self, seat: Seat) -> Vec<Claim> {
        self.inner.secrets(seat)
    }

    fn is_free_to(&self, seat: Seat, vow: &PromisedMove) -> bool {
        self.inner.is_free_to(seat, vow)
    }

    fn scope_of(&self, verb: &Verb) -> Scope {
        self.inner.scope_of(verb)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        self.inner.redeal(seat, chance);
    }

    fn rulings(&self) -> Vec<Offered> {
        self.inner.rulings()
    }

    fn open_result(&self) -> Option<OpenResult> {
        self.inner.open_result()
    }

    fn postings(&self) -> Vec<Posting> {
        self.inner.postings()
    }

    fn checkpoint(&self) -> Option<Value> {
        let inner = self.inner.checkpoint().filter(|_| self.approaches.values().all(Vec::is_empty))?;
        serde_json::to_value(Checkpoint { book: self.book.clone(), inner }).ok()
    }
}
