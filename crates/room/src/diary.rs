//! When the phases of a match by the day end. These follow the wall clock, which does not stop with the server.

use garnet_core::{ClockKind, DayPhase, Millis, Seats, Standing};

use crate::protocol::Calendar;
use crate::record::Appointment;

/// What begins this soon after a closing counts as beginning at it. So a shorter stop of the server changes nothing.
const SLACK: Millis = Millis::minutes(15);
/// After a longer stop, players get at least this long.
const RESPITE: Millis = Millis::minutes(3 * 60);

pub(crate) struct Diary {
    pub(crate) calendar: Calendar,
    /// The end of the phase. Once a sitting has begun, it is when that was.
    pub(crate) appointment: Appointment,
}

impl Diary {
    pub(crate) fn new(calendar: Calendar, epoch: Millis) -> Self {
        Self { calendar, appointment: Appointment { since: Millis::ZERO, at: Millis::ZERO, epoch } }
    }

    /// The appointment on the server's clock.
    pub(crate) fn due(&self) -> Millis {
        self.appointment.at - self.appointment.epoch
    }

    /// Fixes the end of the phase that has just begun. It is counted from when the last was due to end, so
    /// closing early moves no later deadline.
    pub(crate) fn open(&mut self, standing: &Standing, now: Millis) {
        let Appointment { at: last, epoch, .. } = self.appointment;
        let wall = now + epoch;
        let aligned = || last.max(self.calendar.closing_after(wall - SLACK));
        let at = match standing.day {
            // A round that opens between two closings runs to the second, since some will be asleep until the first.
            Some(DayPhase::Round { .. } | DayPhase::Orders | DayPhase::Poll) => {
                self.calendar.closing_after(aligned())
            }
            Some(DayPhase::Pause) => aligned(),
            Some(DayPhase::Booked { .. }) => {
                last + (standing.clock.deadline.unwrap_or_default() - standing.now)
            }
            Some(DayPhase::CheckIn) => wall,
            Some(DayPhase::Live | DayPhase::Playout) | None => return,
        };
        self.appointment = Appointment { since: wall, at, epoch };
    }

    /// Puts the deadline off by one closing. A poll's hours and a booked hour hold only if it is by a whole day.
    pub(crate) fn put_off(&mut self, phase: DayPhase) {
        let (calendar, at) = (&self.calendar, &mut self.appointment.at);
        *at = if phase.is_covered() || phase == DayPhase::Live {
            calendar.day_after(*at)
        } else {
            calendar.closing_after(*at)
        };
    }

    /// Takes the wall clock as it now is, and says whether it has jumped: the server has been down or asleep.
    pub(crate) fn set_epoch(&mut self, epoch: Millis) -> bool {
        std::mem::replace(&mut self.appointment.epoch, epoch).0.abs_diff(epoch.0) > SLACK.0
    }

    /// After a stop, puts off a deadline that has passed or is near, and says whether it did.
    pub(crate) fn give_respite(&mut self, phase: DayPhase, now: Millis) -> bool {
        let (before, earliest) = (self.appointment.at, now + self.appointment.epoch + RESPITE);
        // A date from a file could be any number of days ago.
        if before + Millis::LONGEST < earliest {
            self.appointment.at = self.calendar.closing_after(earliest);
        }
        while self.appointment.at < earliest && phase != DayPhase::Playout {
            self.put_off(phase);
        }
        self.appointment.at != before
    }

    /// Whether the phase is to end now, since the host has chosen that and nobody needs longer.
    pub(crate) fn ends_early(&self, standing: &Standing) -> bool {
        let talkers = standing.seated - standing.resigned - standing.not_waited_for;
        let wanted =
            standing.awaited | if standing.clock.kind == ClockKind::Talk { talkers } else { Seats::EMPTY };
        let can_end = match standing.day {
            // A turn of several rounds is a host's, at a game of their own.
            Some(DayPhase::Round { of, .. }) => of == 1 || standing.clock.kind != ClockKind::Turn,
            phase => matches!(phase, Some(DayPhase::Orders | DayPhase::Pause | DayPhase::Poll)),
        };
        self.calendar.closes_early && can_end && wanted.is_empty()
    }
}
