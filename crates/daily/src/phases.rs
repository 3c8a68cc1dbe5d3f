//! How a match by the day goes from one phase to the next.

use garnet_contest::{Contest, DayPhase, FeedTopic, Hour};
use garnet_core::log::Mover;
use garnet_core::{Audience, ClockKind, FloorUse, Millis, Seat, Seats, message};

use crate::poll::best_hour;
use crate::state::{DailyContest, DayFormat, ROUND};

/// An open floor gets one round for each span of this length on its clock: a floor of 30 minutes gets two.
const FLOOR_FOR_A_ROUND: Millis = Millis::minutes(15);

impl DailyContest {
    /// Begins the first phase.
    pub(crate) fn open(&mut self) {
        match self.format {
            DayFormat::Live => {}
            DayFormat::Orders => self.enter(DayPhase::Orders),
            DayFormat::Pause => self.enter(DayPhase::Pause),
            DayFormat::Rounds | DayFormat::Break => self.open_rounds(),
        }
        self.settle();
    }

    /// Goes straight on from another match of the same sitting.
    pub(crate) fn continue_sitting(&mut self, checked_in: Seats) {
        self.checked_in = checked_in;
        self.enter(if self.format == DayFormat::Live { DayPhase::CheckIn } else { DayPhase::Live });
        self.settle();
    }

    fn enter(&mut self, phase: DayPhase) {
        self.phase = phase;
        self.began = self.now;
        self.steps += 1;
        self.moved = Seats::EMPTY;
        self.done = Seats::EMPTY;
        self.active = Seats::EMPTY;
        for count in self.commands_given.values_mut() {
            *count = 0;
        }
        self.sealed.clear();
        if !phase.is_covered() {
            self.reports.append(&mut self.held_back);
            self.game.referee.hold(phase.is_by_calendar());
        }
    }

    /// Gives the game's phase its rounds. A phase in which nobody has anything to do gets none.
    fn open_rounds(&mut self) {
        while !self.is_over() && self.is_game_idle() {
            self.run_out_the_clock();
        }
        let clock = self.referee().clock();
        let is_floor = clock.kind == ClockKind::Talk;
        let rounds = match clock.stated {
            Some(stated) if clock.is_exact() => stated.0.div_ceil(ROUND.0),
            Some(stated) if is_floor => stated.0.div_ceil(FLOOR_FOR_A_ROUND.0),
            _ => 1,
        };
        let fewest = if is_floor && self.referee().info().by_day.floor == FloorUse::Offers { 2 } else { 1 };
        self.game_step = self.referee().table().timer.step;
        self.enter(DayPhase::Round { number: 1, of: rounds.clamp(fewest, u16::MAX.into()) as u16 });
    }

    fn is_game_idle(&self) -> bool {
        let referee = self.referee();
        match referee.clock().kind {
            ClockKind::Window | ClockKind::Race => referee.awaited().is_empty(),
            ClockKind::Talk => referee.info().by_day.floor == FloorUse::Skipped,
            ClockKind::Turn => false,
        }
    }

    fn run_out_the_clock(&mut self) {
        let left = self.referee().time_left().unwrap_or(Millis::LONGEST);
        self.game.referee.wait(left);
    }

    /// Does all that follows from a change without anyone's move: it begins a sitting once everyone has checked in,
    /// gives a new phase of the game its rounds, and in a sitting carries out the orders of those who are away.
    pub(crate) fn settle(&mut self) {
        if self.phase == DayPhase::CheckIn && self.missing().is_empty() {
            self.enter(DayPhase::Live);
        }
        while !self.is_over() && !self.phase.is_covered() {
            if !self.is_game_phase_open() {
                self.game_step = self.referee().table().timer.step;
                self.moved = Seats::EMPTY;
                if matches!(self.phase, DayPhase::Round { .. }) {
                    self.open_rounds();
                }
            }
            if self.phase.is_by_calendar() || !self.carry_out_one_order() {
                break;
            }
        }
        if self.is_over() {
            self.reports.append(&mut self.held_back);
        }
        self.reports.extend(self.game.drain());
    }

    /// Moves for one awaited seat that is away and has an order due. Says whether there was one.
    fn carry_out_one_order(&mut self) -> bool {
        let referee = self.referee();
        let unattended = (self.away() | referee.away() | referee.absent()) & referee.awaited();
        for seat in (unattended - self.moved).iter() {
            if let Some(action) = self.take_order_due(seat) {
                self.moved.insert(seat);
                self.game.referee.play(Mover::StandIn, seat, &action);
                return true;
            }
        }
        false
    }

    /// Lets time pass, closing each phase as it falls due.
    pub(crate) fn wait(&mut self, length: Millis) {
        let until = self.now + length;
        while !self.is_over() {
            let due = self.due();
            let next = due.map_or(until, |due| due.min(until));
            let passed = next - self.now;
            self.now = next;
            if self.deadline().is_none() {
                self.game.referee.wait(passed);
                self.settle();
            } else if due == Some(next) {
                self.close_phase();
            }
            if next == until {
                break;
            }
        }
    }

    /// The next moment at which time alone changes something.
    pub(crate) fn due(&self) -> Option<Millis> {
        if self.is_over() {
            return None;
        }
        self.deadline().or_else(|| Some(self.now + self.referee().time_left()?))
    }

    /// Ends the phase as its deadline does.
    pub(crate) fn close_phase(&mut self) {
        match self.phase {
            DayPhase::Poll => {
                let Hour(hour) = best_hour(&self.free_hours, self.game.cast().competitors());
                self.enter(DayPhase::Booked { hour });
            }
            DayPhase::Booked { .. } => self.enter(DayPhase::CheckIn),
            DayPhase::CheckIn => {
                let missing = self.missing();
                self.game.referee.forfeit_no_shows(missing);
                if !self.is_over() {
                    let absent = self.game.cast().people(missing);
                    self.tell(FeedTopic::Other, Audience::Everyone, message!("begins-without", absent));
                    self.enter(DayPhase::Live);
                }
            }
            DayPhase::Orders => {
                self.play_sealed_moves();
                self.enter(DayPhase::Playout);
            }
            DayPhase::Pause => {
                self.close_round();
                self.end_game_phase();
            }
            DayPhase::Round { number, of } => {
                self.count_silences();
                self.close_round();
                if number < of {
                    self.game.referee.reopen_floor();
                    self.enter(DayPhase::Round { number: number + 1, of });
                } else {
                    self.end_game_phase();
                }
            }
            DayPhase::Live | DayPhase::Playout => {}
        }
        self.settle();
    }

    fn count_silences(&mut self) {
        let referee = self.referee();
        let mut wanted = referee.awaited();
        if referee.clock().kind == ClockKind::Talk {
            wanted = wanted | (referee.cast().everyone() - referee.table().not_waited_for);
        }
        let has_orders = self.orders.such_that(|orders| !orders.is_empty());
        for seat in (wanted - self.active - has_orders).iter() {
            self.silences[seat] = self.silences[seat].saturating_add(1);
        }
    }

    /// Carries out the orders of those who have not moved, and then plays the sealed moves.
    fn close_round(&mut self) {
        for seat in (self.game.cast().everyone() - self.moved).iter() {
            self.carry_out_order_at_closing(seat);
        }
        self.play_sealed_moves();
    }

    fn carry_out_order_at_closing(&mut self, seat: Seat) {
        if let Some(action) = self.take_order_due(seat) {
            // The order is dropped if the seat has already sealed as many moves as it can. Nothing else refuses it.
            let _ = self.make_or_seal(Mover::StandIn, seat, &action);
        }
    }

    fn end_game_phase(&mut self) {
        while self.is_game_phase_open() {
            self.run_out_the_clock();
        }
    }
}
