//! When the phases of a match by the day end. These follow the wall clock, which does not stop with the server.

use garnet_core::{ClockKind, Millis};
use garnet_match::{ContestOverview, DayPhase};
use garnet_protocol::{Calendar, Countdown};

use crate::CalendarError;
use crate::calendar::ClosingTimes;
use crate::stored::PhaseDates;

/// After play has been stopped, players get at least this long before a deadline.
const LEAST_TIME_AFTER_STOP: Millis = Millis::minutes(3 * 60);

pub(super) struct DaySchedule {
    pub(super) closings: ClosingTimes,
    /// Whether a round ends as soon as everyone is done.
    closes_early: bool,
    /// Those of the current phase. During a sitting, both are the time at which its check-in opened.
    pub(super) dates: PhaseDates,
}

impl DaySchedule {
    /// A phase that begins this soon after a closing counts as beginning at it. So a stop of the server that is shorter
    /// than this changes nothing.
    pub(super) const SLACK: Millis = Millis::minutes(15);

    pub(super) fn new(calendar: &Calendar, epoch: Millis) -> Result<Self, CalendarError> {
        Ok(Self {
            closings: ClosingTimes::read(calendar)?,
            closes_early: calendar.closes_early,
            dates: PhaseDates { began: Millis::ZERO, ends: Millis::ZERO, epoch },
        })
    }

    /// The end of the phase on the server's clock.
    pub(super) fn deadline(&self) -> Millis {
        self.dates.ends - self.dates.epoch
    }

    pub(super) fn countdown(&self) -> Countdown {
        let PhaseDates { began, ends, .. } = self.dates;
        Countdown { ends_at: self.deadline(), length: ends - began, date: Some(ends) }
    }

    /// Fixes the end of the phase that has just begun. It is counted from when the last was due to end, so
    /// closing early moves no later deadline.
    pub(super) fn begin_phase(&mut self, overview: &ContestOverview, now: Millis) {
        let PhaseDates { ends: last_end, epoch, .. } = self.dates;
        let began = now + epoch;
        let next_closing = || last_end.max(self.closings.closing_after(began - Self::SLACK));
        let ends = match overview.day {
            // A round that opens between two closings runs to the second, since some will be asleep until the first.
            Some(DayPhase::Round { .. } | DayPhase::Orders | DayPhase::Poll) => {
                self.closings.closing_after(next_closing())
            }
            Some(DayPhase::Pause) => next_closing(),
            Some(DayPhase::Booked { .. }) => {
                let check_in = overview.clock.deadline.expect("a booking lasts until its check-in opens");
                last_end + (check_in - overview.now)
            }
            Some(DayPhase::CheckIn) => began,
            Some(DayPhase::Live | DayPhase::Playout) | None => return,
        };
        self.dates = PhaseDates { began, ends, epoch };
    }

    /// Puts the deadline off by one closing. A poll or a sitting moves by a whole day, so that the hours which players
    /// have chosen still hold.
    pub(super) fn put_off(&mut self, phase: DayPhase) {
        self.dates.ends = if phase.is_covered() || phase == DayPhase::Live {
            self.closings.day_after(self.dates.ends)
        } else {
            self.closings.closing_after(self.dates.ends)
        };
    }

    /// After a stop, puts off a deadline that has passed or is near, and says whether it did.
    pub(super) fn put_off_if_near(&mut self, phase: DayPhase, now: Millis) -> bool {
        let before = self.dates.ends;
        let earliest = now + self.dates.epoch + LEAST_TIME_AFTER_STOP;
        // A date from an imported file could be too long ago to step through.
        if before + Millis::LONGEST < earliest {
            self.dates.ends = self.closings.closing_after(earliest);
        }
        while self.dates.ends < earliest && phase != DayPhase::Playout {
            self.put_off(phase);
        }
        self.dates.ends != before
    }

    /// Whether the phase is to end now, since the calendar lets rounds close early and nobody needs longer.
    pub(super) fn ends_early(&self, overview: &ContestOverview) -> bool {
        let can_end = match overview.day {
            // A turn of several rounds is a host's, at a game of their own.
            Some(DayPhase::Round { of, .. }) => of == 1 || overview.clock.kind != ClockKind::Turn,
            Some(DayPhase::Orders | DayPhase::Pause | DayPhase::Poll) => true,
            _ => false,
        };
        let not_ready = overview.seated - overview.resigned - overview.not_waited_for;
        let is_anyone_talking = overview.clock.kind == ClockKind::Talk && !not_ready.is_empty();
        self.closes_early && can_end && overview.awaited.is_empty() && !is_anyone_talking
    }
}
