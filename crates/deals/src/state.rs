//! The deals of one match.

use garnet_contest::{Contest, ContestOutput, FeedEntry, FeedTopic};
use garnet_core::notation::Verb;
use garnet_core::{BySeat, Cast, Message, Seat, Seats, Seed, Setup, SetupError, talk};
use serde_json::Value;

use crate::book::DealBook;
use crate::offers::OpenOffers;
use crate::stored;
use crate::term_writer::TermWriter;

/// Every promise, offer and told fact of a match or a season. Each method is given the contest that they are about.
pub struct Deals {
    /// The source of the bots' likings and whims.
    pub(crate) seed: Seed,
    /// Whether the match began under revision 1. Deals then set no garnets aside, refuse no amount, count no gift
    /// towards a price, and collect no debt outside a season.
    pub(crate) has_first_rules: bool,
    pub(crate) book: DealBook,
    pub(crate) offers: OpenOffers,
    /// For each seat, each promise, offer or fact that it has given in the game that is on.
    pub(crate) approaches: BySeat<Vec<MadeApproach>>,
    /// Seats that have made a promise in this phase, and no other move since.
    pub(crate) newly_bound: Seats,
    /// The id of the open prompts.
    pub(crate) step: u32,
    pub(crate) episode: Option<usize>,
    pub(crate) is_over: bool,
    /// The contest's reports, with the deals' own among them.
    pub(crate) reports: Vec<ContestOutput>,
}

#[derive(Clone, Copy)]
pub(crate) struct MadeApproach {
    pub(crate) to: Seat,
    pub(crate) step: u32,
}

impl Deals {
    /// Call [`Self::follow`] next, to take in how the contest began.
    pub fn new(contest: &dyn Contest, setup: &Setup) -> Self {
        let size = contest.cast().size();
        Self {
            seed: setup.seed.derive("tempers"),
            has_first_rules: setup.began_before(2),
            book: DealBook::new(size),
            offers: OpenOffers::default(),
            approaches: BySeat::filled(size, vec![]),
            newly_bound: Seats::EMPTY,
            step: 0,
            episode: contest.overview().episode,
            is_over: false,
            reports: vec![],
        }
    }

    /// Goes on from what [`Self::checkpoint`] gave. `verbs` are all the moves and facts that it could speak of.
    pub fn resume(
        contest: &dyn Contest,
        setup: &Setup,
        checkpoint: &Value,
        verbs: &[&'static Verb],
    ) -> Result<Self, SetupError> {
        Ok(Self { book: stored::read(checkpoint, verbs, contest.cast())?, ..Self::new(contest, setup) })
    }

    /// All that lasts from one of a season's matches to the next. `None` once anyone has dealt in the next.
    pub fn checkpoint(&self, cast: &Cast) -> Option<Value> {
        if self.approaches.values().any(|made| !made.is_empty()) {
            return None;
        }
        Some(stored::write(&self.book, cast))
    }

    /// What has happened since this was last called, in the contest and in its deals.
    pub fn reports_mut(&mut self) -> &mut Vec<ContestOutput> {
        &mut self.reports
    }

    /// Seats with an offer to answer, or a promise that they have not yet acted on.
    pub fn seats_to_answer(&self) -> Seats {
        self.newly_bound | self.offers.iter().map(|offer| offer.to).collect()
    }

    pub(crate) fn is_season(&self) -> bool {
        self.episode.is_some()
    }

    pub(crate) fn term_writer<'a>(&self, cast: &'a Cast) -> TermWriter<'a> {
        TermWriter { cast, is_season: self.is_season() }
    }

    pub(crate) fn tell(&mut self, topic: FeedTopic, from: Seat, to: Seat, text: Message) {
        self.reports.push(ContestOutput::Feed(FeedEntry::deal(topic, [from, to], text)));
    }

    /// Tells the two seats of each verdict that has become known.
    pub(crate) fn tell_verdicts(&mut self, cast: &Cast) {
        let news = self.book.file_known(cast);
        self.reports.extend(news.into_iter().map(ContestOutput::Feed));
    }

    /// Has the referee keep the garnets that open offers would pay.
    pub(crate) fn set_offered_garnets_aside(&self, contest: &mut dyn Contest) {
        let table = contest.table();
        if self.has_first_rules || !table.referee.info().spends_in_secret {
            return;
        }
        let offered =
            table.seating.at_table().iter().map(|&seat| self.offers.cash_offered_by(seat)).collect();
        contest.referee_mut().set_aside(offered);
    }
}

/// Whom a seat can deal with now.
pub(crate) fn reach(contest: &dyn Contest, seat: Seat) -> Seats {
    talk::reach(&contest.channels(), seat)
}
