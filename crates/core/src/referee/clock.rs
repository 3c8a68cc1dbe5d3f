//! How phases and matches end: deadlines, time-outs and readiness.

use super::{Notice, Referee};
use crate::notation::Prompt;
use crate::table::Happening;
use crate::{Audience, Clock, ClockKind, Ending, Game, Millis, Seat, Seats, Showing, Stakes};

/// This many compulsory moves missed in a row forfeit a duel.
const MISSES_ALLOWED: u8 = 3;

impl<G: Game> Referee<G> {
    /// Lets time pass. A deadline at the very end of it has passed.
    pub fn wait(&mut self, length: Millis) {
        let until = self.table.now + length;
        while let Some(deadline) = self.table.deadline.filter(|&deadline| deadline <= until && !self.over) {
            self.table.now = deadline;
            self.expire();
        }
        self.table.now = until;
    }

    pub(super) fn absent(&self) -> Seats {
        self.table.cast.everyone().filter(|seat| self.missed[seat.at()] >= MISSES_ALLOWED)
    }

    /// Ends the phase as its deadline does.
    pub(super) fn expire(&mut self) {
        if self.game.is_none() {
            let mut chance = self.table.chance.split();
            return self.choose_opener_by_lot(&mut chance);
        }
        let step = self.table.step;
        if self.table.clock.kind != ClockKind::Talk {
            for seat in self.awaited().iter() {
                if self.table.step == step && self.table.outcome.is_none() {
                    self.stand_in(seat);
                }
            }
        }
        let competitors = self.table.cast.competitors();
        let no_shows = self.absent() & competitors;
        if competitors.len() == 2 && !no_shows.is_empty() && self.table.outcome.is_none() {
            self.forfeit(no_shows);
        } else if self.table.step == step && self.table.outcome.is_none() {
            self.close();
        }
        self.settle();
    }

    fn forfeit(&mut self, no_shows: Seats) {
        let by_lot = no_shows.len() > 1;
        let loser = self.table.chance.among(no_shows).unwrap_or(Seat::FIRST);
        self.table.notice(Notice::Forfeits { seat: loser, by_lot });
        self.resigned.insert(loser);
        self.end_early(Ending::Forfeit);
    }

    /// Makes the time-out move for a seat, and says whether it had one.
    fn stand_in(&mut self, seat: Seat) -> bool {
        let mut prompt = Prompt::default();
        prompt.reset(self.table.garnets(seat));
        if let Some(game) = &self.game {
            game.prompt(seat, &mut prompt);
        }
        let Some(action) = prompt.default_move(&mut self.table.chance) else { return false };
        if !prompt.can_pass() && !self.resigned.contains(seat) {
            self.missed[seat.at()] = self.missed[seat.at()].saturating_add(1);
            self.table.notice(Notice::TimedOut(seat));
        }
        self.make(seat, action);
        true
    }

    fn close(&mut self) {
        for (seat, phrase) in self.sealed.drain(..) {
            self.table.record(Audience::HOST, Showing::Plain, || Happening::Deed(seat, phrase));
        }
        let step = self.table.step;
        if let Some(game) = &mut self.game {
            game.close(&mut self.table);
        }
        if self.table.step == step {
            self.table.begin(Clock::TURN);
        }
    }

    /// Does all that follows from a change without anyone's move.
    #[inline]
    pub(super) fn settle(&mut self) {
        let plain_turn = self.table.clock.kind == ClockKind::Turn && self.resigned.is_empty();
        if !plain_turn || self.table.outcome.is_some() {
            self.settle_fully();
        }
    }

    fn settle_fully(&mut self) {
        while self.table.outcome.is_none() {
            let awaited = self.awaited();
            if (awaited & self.resigned).iter().any(|seat| self.stand_in(seat)) {
                continue;
            }
            let table = &self.table;
            let needs_longer = match table.clock.kind {
                ClockKind::Turn => true,
                ClockKind::Window => self.terms.wait_for_deadline && table.deadline.is_some(),
                ClockKind::Race => false,
                ClockKind::Talk => !(table.cast.everyone() - self.resigned - table.ready).is_empty(),
            };
            if needs_longer || !awaited.is_empty() {
                return;
            }
            self.close();
        }
        self.conclude();
    }

    fn conclude(&mut self) {
        let leavers = self.resigned & self.table.cast.competitors();
        let Some(mut outcome) = self.table.outcome.take() else { return };
        if !leavers.is_empty() {
            outcome.demote(leavers);
        }
        if G::INFO.stakes != Stakes::Season {
            self.table.notice(Notice::Ended {
                winners: outcome.winners,
                losers: outcome.losers,
                ending: outcome.ending,
            });
        }
        if let Some(game) = &self.game {
            game.pay(&outcome, &mut self.table);
        }
        (self.table.outcome, self.table.deadline, self.over) = (Some(outcome), None, true);
    }
}
