//! One match inside a season, seen in the season's seats and time.

use garnet_contest::{Command, Contest, FeedEntry, Input, Report, Ruling, Scene, Seating};
use garnet_core::log::Mover;
use garnet_core::{Channel, ClockFace, Game, Millis, Posting, Refusal, Seat, Viewer};
use serde::{Deserialize, Serialize};

/// A match that has been started, and the people in its seats.
pub(crate) struct Seated {
    pub(crate) contest: Box<dyn Contest>,
    pub(crate) seating: Seating,
}

/// The match that a season is playing now.
pub(crate) struct Stage {
    pub(crate) contest: Box<dyn Contest>,
    pub(crate) seating: Seating,
    pub(crate) start: Start,
}

/// Where the season stood when a match began.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Start {
    pub(crate) time: Millis,
    pub(crate) step: u32,
    /// How many matches had come before it.
    pub(crate) stage: u32,
}

impl Stage {
    pub(crate) fn new(Seated { contest, seating }: Seated, start: Start) -> Self {
        Self { contest, seating, start }
    }

    /// Where the next match starts.
    pub(crate) fn end(&self) -> Start {
        let standing = self.contest.standing();
        Start {
            time: self.start.time + standing.now,
            step: self.start.step + standing.step,
            stage: self.start.stage + 1,
        }
    }

    /// The game itself, if it is this one of the season's own.
    pub(crate) fn game<G: Game>(&self) -> Option<&G> {
        self.contest.table().referee.game_as()
    }

    /// Gives the match a command that names the season's seats. `inner` is the mover's seat in the match.
    pub(crate) fn command(&mut self, mover: Mover, inner: Seat, command: &Command) -> Result<(), Refusal> {
        let command = command.map_seats(&|seat| self.seating.number(seat));
        self.contest.apply(&Input::Command { seat: inner, mover, command })
    }

    /// Gives the match a ruling that is already in its own seats.
    pub(crate) fn rule(&mut self, ruling: Ruling) -> Result<(), Refusal> {
        self.contest.apply(&Input::Ruling(ruling))
    }

    pub(crate) fn clock(&self, clock: ClockFace) -> ClockFace {
        ClockFace {
            began: self.start.time + clock.began,
            deadline: clock.deadline.map(|at| self.start.time + at),
            ..clock
        }
    }

    /// The match's transfers that are public by now.
    pub(crate) fn postings(&self) -> impl Iterator<Item = Posting> {
        let outer = |seat: Option<Seat>| seat.map(|seat| self.seating.outer(seat));
        let postings = self.contest.postings().into_iter();
        postings.map(move |posting| Posting { from: outer(posting.from), to: outer(posting.to), ..posting })
    }

    pub(crate) fn drain(&mut self) -> Vec<Report> {
        let reports = self.contest.drain();
        let convert = |report| match report {
            Report::Feed(entry) => {
                let audience = self.seating.outer_audience(entry.audience);
                Report::Feed(FeedEntry { audience, stage: self.start.stage, ..entry })
            }
            Report::Signal(signal) => Report::Signal(signal.map_seats(&|seat| self.seating.outer(seat))),
            Report::DebtsDue { .. } => unreachable!("only a season calls in debts"),
        };
        reports.into_iter().map(convert).collect()
    }

    pub(crate) fn channels(&self) -> Vec<Channel> {
        let convert = |Channel { id, speakers, audience }| Channel {
            id,
            speakers: self.seating.outer_set(speakers),
            audience: self.seating.outer_audience(audience),
        };
        self.contest.channels().into_iter().map(convert).collect()
    }

    /// The scene stays in the match's own seats.
    pub(crate) fn scene(&self, viewer: Viewer) -> Scene {
        let mut scene = self.contest.scene(self.seating.inner_viewer(viewer));
        scene.stage = self.start.stage;
        scene.clock = scene.clock.map(|clock| self.clock(clock));
        if let Some(ask) = &mut scene.prompt {
            ask.id += self.start.step;
        }
        scene
    }
}
