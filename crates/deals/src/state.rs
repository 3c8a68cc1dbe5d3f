//! The deals of one match.

use garnet_characters::Character;
use garnet_contest::{Act, Address, Contest, ContestOutput, FeedEntry, FeedTopic, Situation};
use garnet_core::notation::Verb;
use garnet_core::{
    BySeat, Cast, Chance, Channel, ClockKind, Message, Seat, Seats, Seed, Setup, SetupError, talk,
};
use serde_json::Value;

use crate::book::DealBook;
use crate::cues::Cues;
use crate::mind::{Disposition, Mind};
use crate::offers::OpenOffers;
use crate::plans::Plans;
use crate::stored;
use crate::term_writer::TermWriter;

const RETRY_POINT_KEY: &str = "retry_point";

/// Every promise, offer and told fact of a match or a season. Each method is given the contest that they are about.
pub struct Deals {
    /// The source of the bots' likings and whims.
    pub(crate) seed: Seed,
    /// Whether the match began under revision 1. Deals then set no garnets aside, refuse no amount, count no gift
    /// towards a price, and collect no debt outside a season.
    pub(crate) has_first_rules: bool,
    pub(crate) book: DealBook,
    /// The book as it was when the episode began, if that can be retried.
    pub(crate) book_at_retry_point: Option<DealBook>,
    pub(crate) offers: OpenOffers,
    pub(crate) plans: Plans,
    pub(crate) cues: Cues,
    pub(crate) dispositions: BySeat<Disposition>,
    /// Where this match starts in the list of alliances' names.
    pub(crate) first_alliance_name: usize,
    /// For each seat, each time that it has turned to one other in the game that is on.
    pub(crate) approaches: BySeat<Vec<MadeApproach>>,
    /// For each seat, its speech acts in the game that is on.
    pub(crate) utterances: BySeat<Vec<Utterance>>,
    /// As it was when the open prompts began.
    pub(crate) situation: Situation,
    /// What everyone could see that each seat held then.
    pub(crate) garnets: BySeat<u32>,
    pub(crate) clock: ClockKind,
    pub(crate) resigned: Seats,
    /// The id of the first prompts of the game that is on.
    pub(crate) first_step_of_game: u32,
    /// Whether a game has begun, and has yet to be taken in.
    pub(crate) has_new_game: bool,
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
    /// Whether the other seat had asked for it.
    pub(crate) is_reply: bool,
}

#[derive(Clone)]
pub(crate) struct Utterance {
    pub(crate) address: Address,
    pub(crate) act: Act,
    pub(crate) step: u32,
}

impl Deals {
    /// Call [`Self::follow`] next, to take in how the contest began.
    pub fn new(contest: &dyn Contest, setup: &Setup) -> Self {
        let size = contest.cast().size();
        let seed = setup.seed.derive("tempers");
        Self {
            seed,
            has_first_rules: setup.began_before(2),
            book: DealBook::new(size),
            book_at_retry_point: None,
            offers: OpenOffers::default(),
            plans: Plans::default(),
            cues: Cues::new(size),
            dispositions: dispositions(contest.cast(), seed),
            first_alliance_name: Chance::new(seed.derive("alliances")).below(1000) as usize,
            approaches: BySeat::filled(size, vec![]),
            utterances: BySeat::filled(size, vec![]),
            situation: contest.situation(),
            garnets: BySeat::filled(size, 0),
            clock: ClockKind::Turn,
            resigned: Seats::EMPTY,
            first_step_of_game: 0,
            has_new_game: true,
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
        let read = |book| stored::read(book, verbs, contest.cast());
        Ok(Self {
            book: read(checkpoint)?,
            book_at_retry_point: checkpoint.get(RETRY_POINT_KEY).map(read).transpose()?,
            ..Self::new(contest, setup)
        })
    }

    /// All that lasts from one of a season's matches to the next. `None` once anyone has dealt in the next.
    pub fn checkpoint(&self, cast: &Cast) -> Option<Value> {
        if self.approaches.values().any(|made| !made.is_empty())
            || self.utterances.values().any(|said| !said.is_empty())
        {
            return None;
        }
        let mut checkpoint = stored::write(&self.book, cast);
        if let Some(book) = &self.book_at_retry_point {
            checkpoint[RETRY_POINT_KEY] = stored::write(book, cast);
        }
        Some(checkpoint)
    }

    /// What has happened since this was last called, in the contest and in its deals.
    pub fn reports_mut(&mut self) -> &mut Vec<ContestOutput> {
        &mut self.reports
    }

    /// Seats with an offer to answer, or a promise that they have not yet acted on.
    pub fn seats_to_answer(&self) -> Seats {
        self.newly_bound | self.offers.iter().map(|offer| offer.to).collect()
    }

    /// Each alliance's room, as far as the contest's own `channels` let its members talk.
    pub fn alliance_rooms(&self, channels: &[Channel]) -> Vec<Channel> {
        if self.is_over { vec![] } else { self.book.alliances.rooms(channels) }
    }

    pub(crate) fn mind(&self, seat: Seat) -> Mind<'_> {
        Mind {
            seat,
            reputations: &self.book.reputations[seat],
            allies: self.book.alliances.allies_of(seat),
            dispositions: &self.dispositions,
            situation: &self.situation,
            garnets: &self.garnets,
            episode: self.episode,
            seed: self.seed,
        }
    }

    pub(crate) fn is_person(&self, seat: Seat) -> bool {
        self.dispositions[seat].is_person
    }

    /// Those who are still in a season, or else everyone.
    pub(crate) fn present(&self) -> Seats {
        if self.is_season() { self.situation.contenders } else { self.dispositions.seats() }
    }

    pub(crate) fn is_season(&self) -> bool {
        self.episode.is_some()
    }

    pub(crate) fn term_writer<'a>(&self, cast: &'a Cast) -> TermWriter<'a> {
        TermWriter { cast, is_season: self.is_season() }
    }

    pub(crate) fn tell(&mut self, topic: FeedTopic, from: Seat, to: Seat, text: Message) {
        self.tell_all(topic, Seats::one(from) | to.into(), text);
    }

    pub(crate) fn tell_all(&mut self, topic: FeedTopic, seats: Seats, text: Message) {
        self.reports.push(ContestOutput::Feed(FeedEntry::deal(topic, seats, text)));
    }

    /// Tells the two seats of each verdict that has become known.
    pub(crate) fn tell_verdicts(&mut self, cast: &Cast) {
        let filed = self.book.past.len();
        let news = self.book.file_known(cast);
        self.reports.extend(news.into_iter().map(ContestOutput::Feed));
        self.note_verdicts(cast, filed);
    }

    /// Has the referee keep the garnets that open offers would pay.
    pub(crate) fn set_offered_garnets_aside(&self, contest: &mut dyn Contest) {
        let table = contest.table();
        if self.has_first_rules || !table.info().spends_in_secret {
            return;
        }
        let offered =
            table.seating.at_table().iter().map(|&seat| self.offers.cash_offered_by(seat)).collect();
        contest.referee_mut().unconverted().set_aside(offered);
    }
}

fn dispositions(cast: &Cast, seed: Seed) -> BySeat<Disposition> {
    let has_bots = cast.members().values().any(|member| member.is_bot);
    let mut chance = Chance::new(seed.derive("dispositions"));
    let rolls = cast.members().map(|_, _| cast.members().map(|_, _| chance.below(5) as i32 - 2));
    cast.members().map(|seat, member| {
        let character = Character::in_seat(&member.name);
        Disposition {
            character,
            is_person: has_bots && !member.is_bot,
            affinities: rolls.map(|other, _| rolls[seat.min(other)][seat.max(other)]),
            // A modest character now and then outranks a more ambitious one.
            standing: 100 * u32::from(character.ambition) + chance.below(250),
        }
    })
}

/// Whom a seat can deal with now.
pub(crate) fn reach(contest: &dyn Contest, seat: Seat) -> Seats {
    talk::reach(&contest.channels(), seat)
}
