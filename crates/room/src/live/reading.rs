//! The time before a match's first clock, in which people read the summary of its rules.

use garnet_core::{Millis, Seat, Seats};
use garnet_protocol::Countdown;

use super::LiveMatch;

/// How long the first clock waits for several people to read the summary.
const READING_TIME: Millis = Millis::seconds(45);

impl LiveMatch {
    /// Who has not yet said that they have read the summary.
    pub(crate) fn reading(&self) -> Seats {
        self.reading
    }

    /// Whether everyone is done with the summary.
    pub(crate) fn has_begun(&self) -> bool {
        self.reading.is_empty()
    }

    /// Whether the only person is reading the summary. That keeps nobody waiting, so it has no limit.
    pub(super) fn is_reading_alone(&self) -> bool {
        !self.has_begun() && self.bots.people().len() == 1
    }

    /// Notes that a seat has read the summary.
    pub(crate) fn begin(&mut self, seat: Seat, now: Millis) {
        if self.reading.contains(seat) {
            self.reading.remove(seat);
            self.resume_at(if self.has_begun() { now } else { self.resumes });
        }
    }

    pub(crate) fn reading_countdown(&self) -> Option<Countdown> {
        if self.has_begun() || self.is_clock_stopped() {
            return None;
        }
        Some(Countdown { ends_at: self.resumes, length: READING_TIME, date: None })
    }

    /// Lets the match's clock run from now, or after the whole reading time if anyone is still reading.
    pub(super) fn resume_after_reading(&mut self, now: Millis) {
        self.resume_at(if self.has_begun() { now } else { now + READING_TIME });
    }

    pub(super) fn end_reading_if_due(&mut self, now: Millis) {
        if !self.has_begun() && now >= self.resumes {
            self.reading = Seats::EMPTY;
            self.resume_at(now);
        }
    }
}
