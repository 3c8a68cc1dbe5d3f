//! The referee's own summary of a match.

use garnet_core::{Balances, BySeat, ClockFace, ClockKind, Millis, Outcome, Seats, Viewer};
use garnet_referee::visibly_awaited;

use crate::day::DayPhase;
use crate::scene::ResultView;

/// Where a match stands, as only the referee knows it.
#[derive(Clone, Debug, PartialEq)]
pub struct ContestOverview {
    pub now: Millis,
    /// The id of the open prompts.
    pub step: u32,
    pub clock: ClockFace,
    /// About how long a person needs for a move under the running clock, if the move is a hard one.
    pub effort: Option<Millis>,
    pub awaited: Seats,
    /// See [`Referee::may_pass`](garnet_referee::Referee::may_pass).
    pub may_pass: Seats,
    /// The next moment at which time alone changes something: the deadline, or an alarm before it.
    pub due: Option<Millis>,
    /// Seats that have said `ready` in this phase.
    pub said_ready: Seats,
    /// Seats that the floor does not wait for: they said `ready` and have had no offer since, or are excused.
    pub not_waited_for: Seats,
    /// Seats with an offer to answer, or a deal that they have not yet acted on.
    pub has_deal_to_answer: Seats,
    /// Seats that have something to answer or to remark on. Only a bot is expected to.
    pub has_cue: Seats,
    /// Of those and the seats with a deal to answer, the ones that a person is waiting on.
    pub has_person_waiting: Seats,
    /// Seats that have missed three moves in a row, or quit a season. A room has a bot play for them.
    pub absent: Seats,
    /// Seats that a bot plays for now, since their players have asked for it or have not checked in.
    pub away: Seats,
    /// The phase of play by the day. `None` at any other tempo.
    pub day: Option<DayPhase>,
    /// By the day, who has checked in, if the match has come to its booked sitting.
    pub checked_in: Option<Seats>,
    pub resigned: Seats,
    /// Seats that have a part in what is being played. In a season, the rest watch.
    pub seated: Seats,
    /// The episode that is on, from 0. `None` outside a season.
    pub episode: Option<usize>,
    /// In a season, how many matches and intervals came before the one that is on.
    pub stage: u32,
    /// Whether a season is at a briefing or a recap.
    pub is_interval: bool,
    /// Each competitor's score. Any other seat has `None`.
    pub scores: BySeat<Option<i32>>,
    pub garnets: Balances,
    pub outcome: Option<Outcome>,
}

impl ContestOverview {
    /// Whom `viewer` is told that the match waits for.
    pub fn awaited_for(&self, viewer: Viewer) -> Seats {
        visibly_awaited(self.clock.kind, self.awaited, self.may_pass, viewer)
    }

    /// See [`Scene::hides_who_has_chosen`](crate::Scene::hides_who_has_chosen).
    pub fn hides_who_has_chosen(&self) -> bool {
        self.clock.kind == ClockKind::Window && !self.may_pass.is_empty()
    }

    /// Seats that have said `ready`, and have had no offer since.
    pub fn resting(&self) -> Seats {
        self.said_ready & self.not_waited_for
    }

    pub fn verdict(&self) -> Option<ResultView> {
        self.outcome.as_ref().map(|outcome| ResultView::new(outcome, self.scores.clone()))
    }
}
