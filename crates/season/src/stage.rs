//! One match inside a season, seen in the season's seats and time.

use garnet_core::{
    Audience, Channel, ClockFace, FeedEntry, Game, Match, Millis, Posting, Referee, Report, Scene, Seat,
    Seats, Viewer,
};

use serde::{Deserialize, Serialize};

use crate::casting::Seated;

pub(crate) struct Stage {
    pub(crate) contest: Box<dyn Match>,
    /// The season's seat for each of the match's.
    pub(crate) seats: Vec<Seat>,
    pub(crate) start: Start,
}

/// Where the season stood when a match began.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Start {
    pub(crate) time: Millis,
    pub(crate) step: u32,
    /// How many had come before it.
    pub(crate) stage: u32,
}

impl Stage {
    pub(crate) fn new((contest, seats): Seated, start: Start) -> Self {
        Self { contest, seats, start }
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

    /// The game itself, for one of the season's own.
    pub(crate) fn game<G: Game>(&self) -> Option<&G> {
        self.contest.referee()?.downcast_ref::<Referee<G>>()?.game()
    }

    /// The match's seat for a player of the season, if they are in it.
    pub(crate) fn inner(&self, seat: Seat) -> Option<Seat> {
        Seat::range(self.seats.len()).find(|inner| self.seats[inner.at()] == seat)
    }

    pub(crate) fn outer(&self, seats: Seats) -> Seats {
        seats.iter().map(|seat| self.seats[seat.at()]).collect()
    }

    pub(crate) fn inner_seats(&self, seats: Seats) -> Seats {
        seats.iter().filter_map(|seat| self.inner(seat)).collect()
    }

    fn audience(&self, audience: Audience) -> Audience {
        match audience {
            Audience::Everyone => Audience::Everyone,
            Audience::Only(seats) => self.outer(seats).into(),
        }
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
        let outer = |seat: Option<Seat>| seat.map(|seat| self.seats[seat.at()]);
        let postings = self.contest.postings().into_iter();
        postings.map(move |posting| Posting { from: outer(posting.from), to: outer(posting.to), ..posting })
    }

    pub(crate) fn drain(&mut self) -> Vec<Report> {
        let reports = self.contest.drain();
        let outer = |seat: Seat| self.seats[seat.at()];
        let report = |report| match report {
            Report::Told(told) => Report::Told(FeedEntry {
                audience: self.audience(told.audience),
                stage: self.start.stage,
                ..told
            }),
            Report::Deed(mut deed) => {
                deed.seat = outer(deed.seat);
                Report::Deed(deed)
            }
            Report::Gift { from, to, garnets } => Report::Gift { from: outer(from), to: outer(to), garnets },
            Report::Favour { by, to, weight } => Report::Favour { by: outer(by), to: outer(to), weight },
            Report::Withdrawn(seat) => Report::Withdrawn(outer(seat)),
            Report::Ended(_) | Report::DebtsDue { .. } => report,
        };
        reports.into_iter().map(report).collect()
    }

    pub(crate) fn channels(&self) -> Vec<Channel> {
        let channel = |Channel { name, speakers, audience }| Channel {
            name,
            speakers: self.outer(speakers),
            audience: self.audience(audience),
        };
        self.contest.channels().into_iter().map(channel).collect()
    }

    /// Players who are not in the match watch it as spectators.
    pub(crate) fn scene(&self, viewer: Viewer) -> Scene {
        let viewer = match viewer {
            Viewer::Seat(seat) => self.inner(seat).map_or(Viewer::Spectator, Viewer::Seat),
            other => other,
        };
        let mut scene = Scene { stage: self.start.stage, ..self.contest.scene(viewer) };
        scene.clock = scene.clock.map(|clock| self.clock(clock));
        if let Some(ask) = &mut scene.prompt {
            ask.id += self.start.step;
        }
        scene
    }
}
