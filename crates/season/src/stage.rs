//! One match inside a season, seen in the season's seats and time.

use std::any::Any;

use garnet_core::{
    Account, Audience, Channel, ClockFace, Deed, Game, Match, Millis, Referee, Report, Scene, Seat, Seats,
    Told, Transfer, Viewer,
};

pub(crate) struct Stage {
    pub(crate) contest: Box<dyn Match>,
    /// The season's seat for each of the match's.
    pub(crate) seats: Vec<Seat>,
    /// The season's time and step when the match began.
    pub(crate) began: Millis,
    pub(crate) first_step: u32,
}

impl Stage {
    /// The game itself, for one of the season's own.
    pub(crate) fn game<G: Game>(&self) -> Option<&G> {
        (&*self.contest as &dyn Any).downcast_ref::<Referee<G>>()?.game()
    }

    /// The match's seat for a player of the season, if they are in it.
    pub(crate) fn inner(&self, seat: Seat) -> Option<Seat> {
        Seat::range(self.seats.len()).find(|inner| self.seats[inner.at()] == seat)
    }

    pub(crate) fn outer(&self, seats: Seats) -> Seats {
        seats.iter().map(|seat| self.seats[seat.at()]).collect()
    }

    fn audience(&self, audience: Audience) -> Audience {
        match audience {
            Audience::Everyone => Audience::Everyone,
            Audience::Only(seats) => self.outer(seats).into(),
        }
    }

    pub(crate) fn clock(&self, clock: ClockFace) -> ClockFace {
        ClockFace {
            began: self.began + clock.began,
            deadline: clock.deadline.map(|at| self.began + at),
            ..clock
        }
    }

    pub(crate) fn transfer(&self, transfer: &Transfer) -> Transfer {
        let account = |account| match account {
            Account::Bank => Account::Bank,
            Account::Seat(seat) => self.seats[Seat::at(seat)].into(),
        };
        Transfer {
            from: account(transfer.from),
            to: account(transfer.to),
            audience: self.audience(transfer.audience),
            ..*transfer
        }
    }

    pub(crate) fn drain(&mut self) -> Vec<Report> {
        let report = |stage: &Self, report| match report {
            Report::Told(told) => Report::Told(Told { audience: stage.audience(told.audience), ..told }),
            Report::Deed(deed) => Report::Deed(Deed { seat: stage.seats[deed.seat.at()], ..deed }),
        };
        self.contest.drain().into_iter().map(|each| report(self, each)).collect()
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
        let mut scene = self.contest.scene(viewer);
        scene.clock = scene.clock.map(|clock| self.clock(clock));
        if let Some(ask) = &mut scene.prompt {
            ask.id += self.first_step;
        }
        scene
    }
}
