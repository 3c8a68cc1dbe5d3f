//! One match inside a season, seen in the season's seats and time.

use garnet_contest::{Command, Contest, ContestOutput, FeedEntry, Input, Ruling, Scene, Seating};
use garnet_core::log::Mover;
use garnet_core::{Channel, ClockFace, Game, Millis, Posting, Refusal, Seat, Seats, Viewer};
use serde::{Deserialize, Serialize};

/// The match or interval that a season is playing now.
pub(crate) struct CurrentMatch {
    pub(crate) contest: Box<dyn Contest>,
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
    /// The offset of a match that would begin now.
    pub(crate) fn next_offset(&self) -> MatchOffset {
        let overview = self.contest.overview();
        MatchOffset {
            time: self.offset.time + overview.now,
            step: self.offset.step + overview.step,
            matches: self.offset.matches + 1,
        }
    }

    /// The game's state, if the game is a `G`.
    pub(crate) fn try_game<G: Game>(&self) -> Option<&G> {
        self.contest.table().referee.game_as()
    }

    /// The state of a game that the season's step says is a `G`.
    pub(crate) fn game<G: Game>(&self) -> &G {
        self.try_game().expect("the game on the table is the one that the season's step has started")
    }

    /// In play by the day, who has checked in for this match's live sitting.
    pub(crate) fn checked_in(&self) -> Option<Seats> {
        self.contest.overview().checked_in.map(|seats| self.seating.outer_set(seats))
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

    /// Converts one of the match's clocks to the season's time.
    pub(crate) fn clock(&self, clock: ClockFace) -> ClockFace {
        ClockFace {
            began: self.offset.time + clock.began,
            deadline: clock.deadline.map(|at| self.offset.time + at),
            ..clock
        }
    }

    /// The match's transfers that are public by now.
    pub(crate) fn postings(&self) -> impl Iterator<Item = Posting> {
        let outer = |seat: Option<Seat>| seat.map(|seat| self.seating.outer(seat));
        let postings = self.contest.postings().into_iter();
        postings.map(move |posting| Posting { from: outer(posting.from), to: outer(posting.to), ..posting })
    }

    pub(crate) fn drain(&mut self) -> Vec<ContestOutput> {
        let reports = self.contest.drain();
        let convert = |report| match report {
            ContestOutput::Feed(entry) => {
                let audience = self.seating.outer_audience(entry.audience);
                ContestOutput::Feed(FeedEntry { audience, stage: self.offset.matches, ..entry })
            }
            ContestOutput::Signal(signal) => {
                ContestOutput::Signal(signal.map_seats(&|seat| self.seating.outer(seat)))
            }
            ContestOutput::DebtsDue { .. } => unreachable!("only a season calls in debts"),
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

    /// The match's scene, with the season's time and counters. Its seats are still the match's own.
    pub(crate) fn scene(&self, viewer: Viewer) -> Scene {
        let mut scene = self.contest.scene(self.seating.inner_viewer(viewer));
        scene.stage = self.offset.matches;
        scene.clock = scene.clock.map(|clock| self.clock(clock));
        if let Some(ask) = &mut scene.prompt {
            ask.id += self.offset.step;
        }
        scene
    }
}
