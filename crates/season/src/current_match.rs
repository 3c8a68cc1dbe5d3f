//! One match inside a season. Whatever it takes or gives is in the season's seats and time, unless it is [`InMatch`].

use garnet_bots::Bot;
use garnet_contest::{
    AdviceTask, BotTask, Command, Contest, ContestOutput, ContestOverview, DealOptions, FeedEntry,
    GameOnTable, InMatch, Input, MatchSeat, Negotiator, PromiseScope, Ruling, Scene, Seating,
};
use garnet_core::log::Mover;
use garnet_core::notation::{Phrase, Verb};
use garnet_core::{
    Balances, BySeat, Channel, ClockFace, Game, Millis, OpenResult, Outcome, Posting, Refusal, Seat, Seats,
    Viewer,
};
use garnet_referee::Referee;
use serde::{Deserialize, Serialize};

use crate::interval::IntervalGame;

/// The match or interval that a season is playing now.
pub(crate) struct CurrentMatch {
    contest: Box<dyn Contest>,
    pub(crate) seating: Seating,
    pub(crate) offset: MatchOffset,
}

/// The season's counters when a match began. A match counts from zero, so these are added to its own.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct MatchOffset {
    pub(crate) time: Millis,
    pub(crate) step: u32,
    /// How many matches and intervals had come before it.
    #[serde(rename = "stage")]
    pub(crate) matches: u32,
}

impl CurrentMatch {
    pub(crate) fn new(contest: Box<dyn Contest>, seating: Seating, offset: MatchOffset) -> Self {
        Self { contest, seating, offset }
    }

    /// The offset of a match that would begin now.
    pub(crate) fn next_offset(&self) -> MatchOffset {
        let overview = self.contest.overview();
        MatchOffset {
            time: self.offset.time + overview.now,
            step: self.offset.step + overview.step,
            matches: self.offset.matches + 1,
        }
    }

    fn to_season(&self, seats: Seats) -> Seats {
        self.seating.to_season(InMatch::new(seats))
    }

    /// The state of a game that the season's step says is a `G`.
    pub(crate) fn game<G: Game>(&self) -> InMatch<&G> {
        self.table().referee.map(|referee| {
            referee.game_as().expect("the game on the table is the one that the season's step has started")
        })
    }

    /// The briefing or recap that is on, if one is. It seats everyone in order, so its seats are the season's own.
    pub(crate) fn interval(&self) -> Option<&IntervalGame> {
        self.table().referee.unconverted().game_as()
    }

    pub(crate) fn table(&self) -> GameOnTable<'_> {
        GameOnTable { seating: &self.seating, ..self.contest.table() }
    }

    pub(crate) fn referee_mut(&mut self) -> InMatch<&mut Referee> {
        self.contest.referee_mut()
    }

    pub(crate) fn outcome(&self) -> Option<InMatch<Outcome>> {
        self.contest.overview().outcome.map(InMatch::new)
    }

    /// The referee's own scores, in the match's seats. They can be secret until it ends.
    pub(crate) fn scores(&self) -> Vec<i32> {
        self.contest.overview().scores.values().flatten().copied().collect()
    }

    /// How long it is until time alone changes something.
    pub(crate) fn time_to_next_change(&self) -> Option<Millis> {
        let overview = self.contest.overview();
        overview.due.map(|due| due - overview.now)
    }

    /// In play by the day, who has checked in for this match's live sitting.
    pub(crate) fn checked_in(&self) -> Option<Seats> {
        self.contest.overview().checked_in.map(|seats| self.to_season(seats))
    }

    /// Where the match stands, with no scores or outcome. `garnets` are everyone's as they were when it began.
    pub(crate) fn overview(&self, mut garnets: Balances) -> ContestOverview {
        let own = self.contest.overview();
        garnets.overlay(&own.garnets, self.seating.at_table());
        ContestOverview {
            now: self.offset.time + own.now,
            step: self.offset.step + own.step,
            clock: self.clock(own.clock),
            effort: own.effort,
            awaited: self.to_season(own.awaited),
            may_pass: self.to_season(own.may_pass),
            due: own.due.map(|due| self.offset.time + due),
            said_ready: self.to_season(own.said_ready),
            not_waited_for: self.to_season(own.not_waited_for),
            has_deal_to_answer: Seats::EMPTY,
            has_cue: Seats::EMPTY,
            has_person_waiting: Seats::EMPTY,
            absent: self.to_season(own.absent),
            away: self.to_season(own.away),
            day: own.day,
            checked_in: own.checked_in.map(|seats| self.to_season(seats)),
            resigned: self.to_season(own.resigned),
            seated: self.to_season(own.seated),
            episode: None,
            stage: self.offset.matches,
            is_interval: false,
            scores: BySeat::default(),
            garnets,
            outcome: None,
        }
    }

    /// Whether a seat can still move: it has not resigned, and the match has not ended.
    pub(crate) fn is_playing(&self, seat: MatchSeat) -> bool {
        self.table().referee.unconverted().check_seat(seat.unconverted()).is_ok()
    }

    pub(crate) fn command(
        &mut self,
        mover: Mover,
        seat: MatchSeat,
        command: &Command,
    ) -> Result<(), Refusal> {
        let command = self.seating.to_match(command).unconverted();
        self.contest.apply(&Input::Command { seat: seat.unconverted(), mover, command })
    }

    /// Gives the match a ruling that names only people who are at its table.
    pub(crate) fn rule(&mut self, ruling: &Ruling) -> Result<(), Refusal> {
        self.contest.apply(&Input::Ruling(self.seating.to_match(ruling).unconverted()))
    }

    pub(crate) fn wait(&mut self, length: Millis) -> Result<(), Refusal> {
        self.contest.apply(&Input::Wait(length))
    }

    /// Converts one of the match's clocks to the season's time.
    fn clock(&self, clock: ClockFace) -> ClockFace {
        ClockFace {
            began: self.offset.time + clock.began,
            deadline: clock.deadline.map(|at| self.offset.time + at),
            ..clock
        }
    }

    /// The match's transfers that are public by now.
    pub(crate) fn postings(&self) -> Vec<Posting> {
        self.seating.to_season(InMatch::new(self.contest.postings()))
    }

    pub(crate) fn drain(&mut self) -> Vec<ContestOutput> {
        let reports = self.contest.drain();
        let convert = |report| match report {
            ContestOutput::Feed(entry) => {
                let audience = self.seating.to_season(InMatch::new(entry.audience));
                ContestOutput::Feed(FeedEntry { audience, stage: self.offset.matches, ..entry })
            }
            ContestOutput::Signal(signal) => {
                ContestOutput::Signal(self.seating.to_season(InMatch::new(signal)))
            }
            _ => unreachable!("only a season calls in debts, or has episodes"),
        };
        reports.into_iter().map(convert).collect()
    }

    pub(crate) fn channels(&self) -> Vec<Channel> {
        self.seating.to_season(InMatch::new(self.contest.channels()))
    }

    /// The match's scene, with the season's time and counters. A scene lists its own seats, which its board refers to.
    pub(crate) fn scene(&self, viewer: Viewer) -> Scene {
        let mut scene = self.contest.scene(self.seating.viewer_of(viewer).unconverted());
        scene.stage = self.offset.matches;
        scene.clock = scene.clock.map(|clock| self.clock(clock));
        if let Some(ask) = &mut scene.prompt {
            ask.id += self.offset.step;
        }
        scene
    }

    /// `None` if the seat is not at the table.
    pub(crate) fn deal_options(&self, seat: Seat) -> Option<DealOptions> {
        Some(self.contest.deal_options(self.seating.seat_of(seat)?.unconverted()))
    }

    pub(crate) fn scope_of(&self, verb: &Verb) -> PromiseScope {
        self.contest.scope_of(verb)
    }

    pub(crate) fn open_result(&self) -> Option<OpenResult> {
        let open = self.contest.open_result()?;
        Some(OpenResult { stage: self.offset.matches, competitors: self.to_season(open.competitors), ..open })
    }

    pub(crate) fn bot_task(&self, seat: Seat, bot: Bot, negotiator: Option<Negotiator>) -> Option<BotTask> {
        let seating = self.seating;
        let task = self.contest.bot_task(seating.seat_of(seat)?.unconverted(), bot, negotiator)?;
        Some(Box::new(move |chance| seating.to_season(InMatch::new(task(chance)))))
    }

    pub(crate) fn advice_task(&self, seat: Seat, asked: Option<&Phrase>) -> Option<AdviceTask> {
        let asked = self.seating.to_match(&asked.cloned()).unconverted();
        self.contest.advice_task(self.seating.seat_of(seat)?.unconverted(), asked.as_ref())
    }
}
