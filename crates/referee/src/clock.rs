//! How phases and matches end: deadlines, time-outs and readiness.

use garnet_core::log::{Mover, Signal};
use garnet_core::notation::Menu;
use garnet_core::notice::Notice;
use garnet_core::timer::Timer;
use garnet_core::{Clock, ClockKind, Ending, Millis, Outcome, Seat, Seats, Stakes};

use crate::state::{Referee, Rules};

/// This many compulsory moves missed in a row forfeit a duel.
const MISSES_ALLOWED: u8 = 3;

/// How long a floor can stay open once everyone has said `ready`.
const LAST_CALL: Millis = Millis::seconds(30);

impl<R: Rules + ?Sized> Referee<R> {
    /// The quick test that [`Referee::settle`] has nothing to do, which is so after most moves.
    #[inline(always)]
    pub(crate) fn is_settled(&self) -> bool {
        let table = &self.table;
        if table.outcome.is_some() || !table.resigned.is_empty() {
            return false;
        }
        match self.clock().kind {
            ClockKind::Turn => true,
            ClockKind::Window | ClockKind::Race => table.said_ready.is_empty() && !self.awaited().is_empty(),
            ClockKind::Talk => !(table.cast.everyone() - table.said_ready - table.not_waited_for).is_empty(),
        }
    }

    /// How long until time alone changes something, if it will.
    #[inline]
    pub fn time_left(&self) -> Option<Millis> {
        Some(self.table.timer.next_due()? - self.table.timer.now)
    }
}

impl Referee {
    /// Lets time pass. A deadline at the very end of it has passed.
    pub fn wait(&mut self, length: Millis) {
        let until = self.table.timer.now + length;
        while let Some(due) = self.table.timer.next_due()
            && due <= until
            && !self.is_over
        {
            self.table.timer.advance_to(due);
            self.fall_due(due);
        }
        self.table.timer.advance_to(until);
    }

    /// Does one of the things that are due at this moment.
    fn fall_due(&mut self, now: Millis) {
        let timer = &mut self.table.timer;
        if timer.warning == Some(now) {
            timer.warning = None;
            self.table.notice(Notice::LimitNear(Timer::WARNING));
        } else if timer.limit == Some(now) {
            let game = self.rules.game();
            self.table.ending_detail.is_at_time_limit = true;
            self.table.finish_at_cap(|seat| game.map(|game| game.progress(seat)));
            self.settle();
        } else if timer.running.alarm == Some(now) {
            timer.running.alarm = None;
            self.rules.game_mut().expect("only a game sets an alarm").ring(&mut self.table);
            self.settle();
        } else {
            self.expire();
        }
    }

    /// Seats that have missed three compulsory moves in a row.
    pub fn absent(&self) -> Seats {
        self.cast().everyone().filter(|seat| self.missed[seat.at()] >= MISSES_ALLOWED)
    }

    /// While it is held, only a deadline closes a window, a race or a floor.
    pub fn hold(&mut self, is_held: bool) {
        self.is_held = is_held;
        if !self.is_over {
            self.settle();
        }
    }

    /// Takes back every `ready`.
    pub fn reopen_floor(&mut self) {
        self.table.not_waited_for = self.table.not_waited_for - self.table.said_ready;
        self.table.said_ready = Seats::EMPTY;
    }

    /// Ends a duel for which these competitors have not checked in. A larger match goes on.
    pub fn forfeit_no_shows(&mut self, no_shows: Seats) {
        if self.cast().competitors().len() == 2 {
            self.table.ending_detail.is_no_show = true;
            self.forfeit(no_shows, |seat, by_lot| Notice::NoShow { seat, by_lot });
            self.settle();
        }
    }

    /// Ends the phase as its deadline does.
    pub(crate) fn expire(&mut self) {
        if self.rules.game().is_none() {
            let mut chance = self.table.chance.split();
            return self.choose_opener_by_lot(&mut chance);
        }
        let step = self.table.timer.step;
        let is_same_phase =
            |referee: &Self| referee.table.timer.step == step && referee.table.outcome.is_none();
        if self.clock().kind != ClockKind::Talk {
            for seat in self.awaited().iter() {
                if is_same_phase(self) {
                    self.make_time_out_move(seat);
                }
            }
        }
        let competitors = self.cast().competitors();
        let has_absentee = !(self.absent() & competitors).is_empty();
        if competitors.len() == 2 && has_absentee && self.table.outcome.is_none() {
            // Where they take turns, a second absentee is one miss behind the first.
            let absentees = competitors.filter(|seat| self.missed[seat.at()] >= MISSES_ALLOWED - 1);
            self.forfeit(absentees, |seat, by_lot| Notice::Forfeits { seat, by_lot });
        } else if is_same_phase(self) {
            self.close_phase();
        }
        self.settle();
    }

    /// One of `absentees` loses the duel.
    fn forfeit(&mut self, absentees: Seats, notice: fn(Seat, bool) -> Notice) {
        let loser =
            self.table.chance.among(absentees).expect("a duel is forfeited only if somebody is absent");
        self.table.notice(notice(loser, absentees.len() > 1));
        if absentees.len() > 1 {
            self.table.ending_detail.drawn = absentees;
        }
        self.table.resigned.insert(loser);
        self.end_early(Ending::Forfeit);
    }

    /// Ranks the competitors as they stand. Those who have left are put last when the match concludes.
    pub(crate) fn end_early(&mut self, ending: Ending) {
        let outcome = Outcome::by(self.table.contenders(), |seat| self.score(seat));
        self.table.finish(outcome.ended(ending));
    }

    /// Makes the time-out move for a seat, and says whether it had one.
    fn make_time_out_move(&mut self, seat: Seat) -> bool {
        // A seat that has resigned has no menu of its own, but can still owe the game a move.
        let mut menu = Menu::default();
        menu.reset(self.table.garnets(seat), self.table.items(seat));
        if let Some(game) = self.rules.game() {
            game.prompt(seat, &mut menu);
        }
        let Some(action) = menu.time_out_move(&mut self.table.chance) else { return false };
        if !menu.can_pass() && !self.table.resigned.contains(seat) {
            self.missed[seat.at()] = self.missed[seat.at()].saturating_add(1);
            self.table.notice(Notice::TimedOut(seat));
        }
        self.make(Mover::StandIn, seat, &action);
        true
    }

    fn close_phase(&mut self) {
        for seat in self.pending.sealers().iter() {
            let menu = self.menu(seat);
            self.pending.update_sealed(seat, &menu, self.table.garnets(seat));
        }
        self.pending.close_window(&mut self.table);
        let step = self.table.timer.step;
        if let Some(game) = self.rules.game_mut() {
            game.close(&mut self.table);
        }
        if self.table.timer.step == step {
            self.table.begin(Clock::TURN);
        }
    }

    /// Does all that follows from a change without anyone's move: it moves for seats that have resigned, closes phases
    /// that need no longer, and concludes a match that has its outcome.
    pub(crate) fn settle(&mut self) {
        while self.table.outcome.is_none() {
            if self.clock().kind == ClockKind::Turn && self.table.resigned.is_empty() {
                return;
            }
            let awaited = self.awaited();
            if (awaited & self.table.resigned).iter().any(|seat| self.make_time_out_move(seat)) {
                continue;
            }
            if self.is_held {
                return;
            }
            if !awaited.is_empty() || self.needs_longer() {
                return self.give_last_call();
            }
            self.close_phase();
        }
        self.conclude();
    }

    /// Whether the phase goes on even when no move is awaited.
    fn needs_longer(&self) -> bool {
        let table = &self.table;
        match self.clock().kind {
            ClockKind::Turn => true,
            ClockKind::Window => self.conditions.waits_for_deadline && table.timer.running.deadline.is_some(),
            ClockKind::Race => false,
            ClockKind::Talk => !(table.cast.everyone() - table.resigned - table.not_waited_for).is_empty(),
        }
    }

    /// Once everyone has said `ready`, new offers cannot keep the floor open for long.
    fn give_last_call(&mut self) {
        let table = &mut self.table;
        let closes = table.timer.now + LAST_CALL;
        let all_said_ready = (table.cast.everyone() - table.resigned - table.said_ready).is_empty();
        if all_said_ready && table.timer.running.deadline.is_none_or(|deadline| deadline > closes) {
            table.timer.running.deadline = Some(closes);
            table.notice(Notice::LastCall(LAST_CALL));
        }
    }

    fn conclude(&mut self) {
        let leavers = self.table.resigned & self.cast().competitors();
        let outcome = self.table.outcome.as_mut().expect("a match concludes only with an outcome");
        if !leavers.is_empty() {
            outcome.demote(leavers);
        }
        if self.table.is_recording && self.conditions.stakes != Stakes::Season {
            let Outcome { winners, losers, ending, .. } = *outcome;
            self.table.notice(Notice::Ended { winners, losers, ending });
        }
        if let Some(game) = self.rules.game() {
            game.pay(&mut self.table);
        }
        self.table.signal(Signal::GameEnded(self.moves()));
        self.table.timer.stop();
        self.is_over = true;
    }
}
