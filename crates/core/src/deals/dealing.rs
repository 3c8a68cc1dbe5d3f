//! Any match, with deals.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::book::{Book, Entry, Occasion, Promise, Said};
use super::{Bargain, Claim, Fate, Means, Rapport, Term, VERBS, haggle};
use crate::genius::Adviser;
use crate::notation::{Offered, Verb};
use crate::words::{self, fold};
use crate::{
    Audience, Bot, BySeat, Cast, Channel, Input, Match, OpenResult, Posting, Refusal, Report, Scene, Seat,
    Seats, Seed, SetupError, Standing, Thought, Told, Viewer, Vow, talk,
};

/// The most promises, offers and facts that one seat can give in a match.
pub(super) const MOST_DEALS: usize = 500;
/// The longest remark with a refusal, in characters.
const LONGEST_REMARK: usize = 100;

pub(crate) struct Dealing {
    pub(super) inner: Box<dyn Match>,
    /// The source of the bots' tempers.
    pub(super) seed: Seed,
    pub(super) book: Book,
    /// At most one from any seat to another, oldest first.
    pub(super) offers: Vec<(Seat, Seat, Bargain)>,
    /// For each seat, whom it has turned to in this match, and in which step.
    pub(super) approaches: BySeat<Vec<(Seat, u32)>>,
    /// Those with a deal that they have not acted on since it was struck.
    bound: Seats,
    pub(super) step: u32,
    pub(super) episode: Option<usize>,
    pub(super) is_over: bool,
    reports: Vec<Report>,
}

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    book: Book,
    inner: Value,
}

impl Dealing {
    pub(crate) fn new(inner: Box<dyn Match>, seed: Seed) -> Self {
        let book = Book::new(inner.cast().size());
        Self::with_book(inner, seed, book)
    }

    pub(crate) fn resume(
        checkpoint: &Value,
        seed: Seed,
        inner: impl FnOnce(&Value) -> Result<Box<dyn Match>, SetupError>,
    ) -> Result<Self, SetupError> {
        let checkpoint = Checkpoint::deserialize(checkpoint).map_err(SetupError::checkpoint)?;
        Ok(Self::with_book(inner(&checkpoint.inner)?, seed, checkpoint.book))
    }

    fn with_book(inner: Box<dyn Match>, seed: Seed, book: Book) -> Self {
        let mut dealing = Self {
            approaches: BySeat::filled(inner.cast().size(), vec![]),
            inner,
            seed: seed.derive("tempers"),
            book,
            offers: vec![],
            bound: Seats::EMPTY,
            step: 0,
            episode: None,
            is_over: false,
            reports: vec![],
        };
        dealing.collect();
        dealing
    }

    /// Whom a seat can deal with now.
    pub(super) fn reach(&self, seat: Seat) -> Seats {
        talk::reach(&self.inner.channels(), seat)
    }

    fn tell(&mut self, seats: [Seat; 2], text: String) {
        self.reports.push(Report::Told(Told::deal(seats, text)));
    }

    /// Makes one of the moves in [`VERBS`].
    fn deal(&mut self, input: &Input, from: Seat, verb: &Verb, rest: &str) -> Result<(), Refusal> {
        let cast = self.inner.cast().clone();
        if self.is_over {
            return Err("The match is over.".into());
        } else if self.inner.standing().resigned.contains(from) && matches!(input, Input::Move(..)) {
            return Err("You have resigned.".into());
        } else if rest.chars().nth(crate::notation::LONGEST_MOVE).is_some() {
            return Err(format!("A move has at most {} characters.", crate::notation::LONGEST_MOVE).into());
        }
        let (name, terms) = rest.split_once([':', '：']).unwrap_or((rest, ""));
        if name.trim().is_empty() || (verb.usage.contains(':') && terms.trim().is_empty()) {
            return Err(format!("Write it as \"{}\".", verb.usage).into());
        }
        let to = cast.find(name)?;
        match verb.name() {
            "refuse" => return self.refuse(from, to, terms),
            "retract" => {
                self.take_offer(from, to)
                    .ok_or_else(|| format!("You have no offer open to {}.", &cast[to]))?;
                self.tell([from, to], format!("{} takes back the offer to {}.", &cast[from], &cast[to]));
                return Ok(());
            }
            _ if !self.reach(from).contains(to) => {
                return Err(format!("You cannot talk to {} now.", &cast[to]).into());
            }
            _ if self.approaches[from].len() >= MOST_DEALS => {
                return Err(format!(
                    "A seat can give at most {MOST_DEALS} promises, offers and facts in a match."
                )
                .into());
            }
            "tell" => {
                let claim = self.inner.claim(from, terms)?;
                self.tell([from, to], format!("{} tells {}: {}.", &cast[from], &cast[to], claim.words));
                let fate = if claim.is_true { Fate::Kept } else { Fate::Broken };
                self.enter(from, to, Said::Fact(claim), fate);
            }
            "promise" => {
                let term = Term::read(terms, &self.inner.means(from).promisable, &cast)?;
                if !term.is_promise() {
                    return Err("Promise a move, or such as \"2 garnets later\".".into());
                }
                self.tell([from, to], format!("{} promises {}: {}.", &cast[from], &cast[to], term.words()));
                self.promise(from, to, Bargain { give: term, take: Term::Nothing });
            }
            _ => self.propose(from, to, Bargain::read(terms, &self.inner.means(from).promisable, &cast)?)?,
        }
        self.approaches[from].push((to, self.step));
        self.note_occasions();
        Ok(())
    }

    fn propose(&mut self, from: Seat, to: Seat, bargain: Bargain) -> Result<(), Refusal> {
        let [me, other] = [from, to].map(|seat| self.inner.cast()[seat].to_owned());
        let purse = self.inner.means(from).purse;
        if bargain.give.cash() > purse {
            let purse = words::count(purse, "garnet");
            return Err(format!("You can hand over {purse} now. You can promise garnets for later.").into());
        }
        if !self.offers.contains(&(to, from, bargain.reversed())) {
            self.take_offer(from, to);
            self.tell([from, to], format!("{me} offers {other} a deal: {}.", bargain.words(&me, &other)));
            self.offers.push((from, to, bargain));
            return Ok(());
        }
        let (payer, payee, price) = match bargain.give.cash() {
            0 => (to, &me, bargain.take.cash()),
            price => (from, &other, price),
        };
        self.take_offer(to, from);
        if price > 0 && self.inner.apply(&Input::Proxy(payer, format!("give {price} to {payee}"))).is_err() {
            self.tell([from, to], format!("{other} can no longer pay {me}, so the deal is off."));
            return Ok(());
        }
        self.tell(
            [from, to],
            format!("{me} agrees with {other}: {}.", bargain.reversed().words(&other, &me)),
        );
        // A price is no gift: it earns no thanks, and pays off no debt.
        self.reports
            .extend(self.inner.drain().into_iter().filter(|report| !matches!(report, Report::Gift { .. })));
        self.promise(to, from, bargain.reversed());
        self.promise(from, to, bargain);
        Ok(())
    }

    fn refuse(&mut self, seat: Seat, from: Seat, remark: &str) -> Result<(), Refusal> {
        let ([me, other], remark) =
            ([seat, from].map(|seat| self.inner.cast()[seat].to_owned()), words::tidy(remark));
        if remark.chars().count() > LONGEST_REMARK {
            return Err(format!("A remark has at most {LONGEST_REMARK} characters.").into());
        }
        self.take_offer(from, seat).ok_or_else(|| format!("{other} has no offer open to you."))?;
        let remark = if remark.is_empty() { ".".to_owned() } else { format!(": “{remark}”") };
        self.tell([seat, from], format!("{me} refuses {other}'s deal{remark}"));
        Ok(())
    }

    fn take_offer(&mut self, from: Seat, to: Seat) -> Option<Bargain> {
        let at = self.offers.iter().position(|offer| (offer.0, offer.1) == (from, to))?;
        Some(self.offers.remove(at).2)
    }

    fn promise(&mut self, from: Seat, to: Seat, Bargain { give: term, take: price }: Bargain) {
        let mut own = self
            .book
            .current
            .iter_mut()
            .filter(|entry| (entry.from, entry.to) == (from, to))
            .filter_map(Entry::open_promise);
        let is_repeat = matches!(term, Term::Move(_)) && own.any(|open| open.term == term);
        if term.is_promise() && !is_repeat {
            let promise = Promise { term, price, paid: 0, occasion: Occasion::NotYet };
            self.enter(from, to, Said::Promise(promise), Fate::Open);
            self.bound.insert(from);
        }
    }

    fn enter(&mut self, from: Seat, to: Seat, said: Said, fate: Fate) {
        self.book.current.push(Entry {
            from,
            to,
            said,
            episode: self.episode,
            step: self.step,
            fate,
            is_known: false,
        });
    }

    fn note_occasions(&mut self) {
        for entry in &mut self.book.current {
            let seat = entry.from;
            if let Some(Promise { term: Term::Move(vow), occasion: occasion @ Occasion::NotYet, .. }) =
                entry.open_promise()
                && self.inner.is_free_to(seat, vow)
            {
                *occasion = Occasion::Possible;
            }
        }
    }

    /// Ends the offers between seats that can no longer talk, or have `withdrawn`. Whether one can be paid for is left until it is taken up,
    /// since garnets can be spent in secret.
    fn lapse_offers(&mut self, withdrawn: Seats) {
        for (from, to, bargain) in std::mem::take(&mut self.offers) {
            if !withdrawn.contains(from) && (self.reach(from) - withdrawn).contains(to) {
                self.offers.push((from, to, bargain));
            } else {
                let cast = self.inner.cast();
                self.tell([from, to], format!("{}'s deal for {} lapses.", &cast[from], &cast[to]));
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
                Report::Deed(deed) => self.book.judge(deed),
                &Report::Gift { from, to, garnets } => self.book.receive(from, to, garnets),
                &Report::Favour { by, to, weight } => self.book.credit(by, to, weight),
                &Report::DebtsDue { playing, made_by } => self.book.call_in_debts(playing, made_by),
                Report::Ended(verbs) => {
                    self.book.release(verbs);
                    self.offers.clear();
                    self.approaches.values_mut().for_each(Vec::clear);
                }
            }
            self.reports.push(report);
        }
        let (news, standing) = (self.book.file(self.inner.cast()), self.inner.standing());
        (self.episode, self.is_over) = (standing.episode, standing.outcome.is_some());
        if self.is_over {
            return self.publish();
        }
        self.reports.extend(news.into_iter().map(Report::Told));
        self.lapse_offers(withdrawn);
        if std::mem::replace(&mut self.step, standing.step) != standing.step {
            self.bound = Seats::EMPTY;
            self.note_occasions();
        }
    }

    /// At the very end, everyone learns of every promise and lie. A season has too many to read out, but
    /// for the betrayals.
    fn publish(&mut self) {
        let lapsed =
            self.book.current.drain(..).map(|entry| Entry { fate: Fate::Lapsed, is_known: true, ..entry });
        self.book.past.extend(lapsed);
        let told = self.book.past.iter().filter(|entry| entry.fate == Fate::Broken || self.episode.is_none());
        self.reports.extend(
            told.map(|entry| Report::Told(Told::deal(Audience::Everyone, entry.verdict(self.inner.cast())))),
        );
    }
}

impl Match for Dealing {
    fn apply(&mut self, input: &Input) -> Result<(), Refusal> {
        if let Input::Move(seat, text) | Input::Proxy(seat, text) = input
            && self.inner.cast().everyone().contains(*seat)
        {
            let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text, ""));
            if let Some(verb) = VERBS.iter().find(|verb| verb.name() == fold(word)) {
                return self.deal(input, *seat, verb, rest);
            }
            self.inner.apply(input)?;
            self.bound.remove(*seat);
        } else {
            self.inner.apply(input)?;
        }
        self.collect();
        Ok(())
    }

    fn drain(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    fn cast(&self) -> &Cast {
        self.inner.cast()
    }

    fn standing(&self) -> Standing {
        let courted = self.bound | self.offers.iter().map(|&(_, to, _)| to).collect();
        Standing { courted, ..self.inner.standing() }
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        Scene { deals: self.view(viewer), ..self.inner.scene(viewer) }
    }

    fn channels(&self) -> Vec<Channel> {
        self.inner.channels()
    }

    /// A seat with no part in the game on the table still answers what it is offered.
    fn thought(&self, seat: Seat, bot: Bot, room: Rapport) -> Option<Thought> {
        let rapport = if bot == Bot::Random { room } else { self.rapport(seat, room) };
        let answer =
            rapport.has_offer().then(|| (rapport.clone(), self.inner.cast().clone(), self.inner.means(seat)));
        self.inner.thought(seat, bot, rapport).or_else(|| {
            let (rapport, cast, means) = answer?;
            Some(Box::new(move |_| haggle::answer(&rapport, &cast, &means, |_, _| None)))
        })
    }

    fn adviser(&self, seat: Seat, asked: Option<&str>) -> Option<Adviser> {
        self.inner.adviser(seat, asked)
    }

    fn means(&self, seat: Seat) -> Means {
        self.inner.means(seat)
    }

    fn claim(&self, teller: Seat, text: &str) -> Result<Claim, Refusal> {
        self.inner.claim(teller, text)
    }

    fn secrets(&self, seat: Seat) -> Vec<Claim> {
        self.inner.secrets(seat)
    }

    fn is_free_to(&self, seat: Seat, vow: &Vow) -> bool {
        self.inner.is_free_to(seat, vow)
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
