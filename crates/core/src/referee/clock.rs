//! How phases and matches end: deadlines, time-outs and readiness.

use super::{Notice, Referee};
use crate::notation::{Notation, Prompt};
use crate::table::Mover;
use crate::timer::Timer;
use crate::{Clock, ClockKind, Ending, Game, Millis, Report, Seat, Seats, Stakes};

/// This many compulsory moves missed in a row forfeit a duel.
const MISSES_ALLOWED: u8 = 3;

const LAST_CALL: Millis = Millis::seconds(30);

impl<G: Game> Referee<G> {
    /// Lets time pass. A deadline at the very end of it has passed.
    pub fn wait(&mut self, length: Millis) {
        let until = self.table.timer.now + length;
        while let Some(due) = self.table.timer.next_due().filter(|&due| due <= until && !self.over) {
            self.table.timer.advance_to(due);
            if self.table.timer.warning.take_if(|warning| *warning == due).is_some() {
                self.table.notice(Notice::LimitNear(Timer::WARNING));
                continue;
            } else if self.table.timer.limit == Some(due) {
                self.call_time();
                continue;
            }
            match (self.table.timer.running.alarm.take_if(|alarm| *alarm == due), &mut self.game) {
                (Some(_), Some(game)) => {
                    game.ring(&mut self.table);
                    self.settle();
                }
                _ => self.expire(),
            }
        }
        self.table.timer.advance_to(until);
    }

    fn call_time(&mut self) {
        let game = &self.game;
        self.table.finish_at_cap(|seat| game.as_ref().map(|game| game.progress(seat)));
        self.settle();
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
        let step = self.table.timer.step;
        if self.table.timer.running.clock.kind != ClockKind::Talk {
            for seat in self.awaited().iter() {
                if self.table.timer.step == step && self.table.outcome.is_none() {
                    self.stand_in(seat);
                }
            }
        }
        let competitors = self.table.cast.competitors();
        let no_shows = self.absent() & competitors;
        if competitors.len() == 2 && !no_shows.is_empty() && self.table.outcome.is_none() {
            // Where they take turns, a second no-show is one miss behind the first.
            let no_shows = competitors.filter(|seat| self.missed[seat.at()] >= MISSES_ALLOWED - 1);
            self.forfeit(no_shows, |seat, by_lot| Notice::Forfeits { seat, by_lot });
        } else if self.table.timer.step == step && self.table.outcome.is_none() {
            self.close();
        }
        self.settle();
    }

    pub(super) fn forfeit(&mut self, no_shows: Seats, notice: fn(Seat, bool) -> Notice) {
        let loser = self.table.chance.among(no_shows).unwrap_or(Seat::FIRST);
        self.table.notice(notice(loser, no_shows.len() > 1));
        self.table.resigned.insert(loser);
        self.end_early(Ending::Forfeit);
    }

    /// Makes the time-out move for a seat, and says whether it had one.
    fn stand_in(&mut self, seat: Seat) -> bool {
        let mut prompt = Prompt::default();
        prompt.reset(self.table.garnets(seat), self.table.items(seat));
        if let Some(game) = &self.game {
            game.prompt(seat, &mut prompt);
        }
        let Some(action) = prompt.default_move(&mut self.table.chance) else { return false };
        if !prompt.can_pass() && !self.table.resigned.contains(seat) {
            self.missed[seat.at()] = self.missed[seat.at()].saturating_add(1);
            self.table.notice(Notice::TimedOut(seat));
        }
        self.make(Mover::StandIn, seat, action);
        true
    }

    fn close(&mut self) {
        self.pending.close_window(&mut self.table);
        let step = self.table.timer.step;
        if let Some(game) = &mut self.game {
            game.close(&mut self.table);
        }
        if self.table.timer.step == step {
            self.table.begin(Clock::TURN);
        }
    }

    /// Does all that follows from a change without anyone's move.
    #[inline]
    pub(super) fn settle(&mut self) {
        let plain_turn =
            self.table.timer.running.clock.kind == ClockKind::Turn && self.table.resigned.is_empty();
        if !plain_turn || self.table.outcome.is_some() {
            self.settle_fully();
        }
    }

    fn settle_fully(&mut self) {
        while self.table.outcome.is_none() {
            let awaited = self.awaited();
            if (awaited & self.table.resigned).iter().any(|seat| self.stand_in(seat)) {
                continue;
            }
            if self.is_held {
                return;
            }
            let table = &self.table;
            let needs_longer = match table.timer.running.clock.kind {
                ClockKind::Turn => true,
                ClockKind::Window => self.terms.wait_for_deadline && table.timer.running.deadline.is_some(),
                ClockKind::Race => false,
                ClockKind::Talk => {
                    !(table.cast.everyone() - table.resigned - table.not_waited_for).is_empty()
                }
            };
            if needs_longer || !awaited.is_empty() {
                return self.last_call();
            }
            self.close();
        }
        self.conclude();
    }

    /// Once everyone has said `ready`, new offers cannot keep the floor open for long.
    fn last_call(&mut self) {
        let table = &mut self.table;
        let closes = table.timer.now + LAST_CALL;
        let all_declared = (table.cast.everyone() - table.resigned - table.said_ready).is_empty();
        if all_declared && table.timer.running.deadline.is_none_or(|deadline| deadline > closes) {
            table.timer.running.deadline = Some(closes);
            table.notice(Notice::LastCall(LAST_CALL));
        }
    }

    fn conclude(&mut self) {
        let leavers = self.table.resigned & self.table.cast.competitors();
        let Some(mut outcome) = self.table.outcome.take() else { return };
        if !leavers.is_empty() {
            outcome.demote(leavers);
        }
        if self.terms.stakes != Stakes::Season {
            self.table.notice(Notice::Ended {
                winners: outcome.winners,
                losers: outcome.losers,
                ending: outcome.ending,
            });
        }
        if let Some(game) = &self.game {
            game.pay(&outcome, &mut self.table);
        }
        self.table.report(|| Report::Ended(G::Move::VERBS));
        self.table.timer.stop();
        (self.table.outcome, self.over) = (Some(outcome), true);
    }
}
