//! How a match's time follows the server's.

use garnet_core::{Millis, Seats, TextInput};

use super::Live;
use crate::MOST_LAG;
use crate::protocol::Countdown;
use crate::record::Appointment;

impl Live {
    /// The server's time at a moment of the match's that is still to come.
    fn server_time(&self, moment: Millis) -> Millis {
        self.resumes + (moment - self.standing.now)
    }

    pub(crate) fn countdown(&self) -> Option<Countdown> {
        if let Some(diary) = self.by_calendar() {
            let Appointment { since, at, .. } = diary.appointment;
            return Some(Countdown { ends_at: diary.due(), length: at - since, date: Some(at) });
        }
        if self.is_reading_alone() {
            return None;
        }
        let deadline = self.standing.clock.deadline?;
        Some(Countdown {
            ends_at: self.server_time(deadline),
            length: deadline - self.standing.clock.began,
            date: None,
        })
    }

    /// When time alone next changes the match. A deadline waits for moves that are still on their way.
    pub(super) fn due_at(&self) -> Option<Millis> {
        if let Some(diary) = self.by_calendar() {
            return Some(if diary.ends_early(&self.standing) {
                Millis::ZERO
            } else {
                diary.due() + MOST_LAG
            });
        }
        let is_deadline = self.standing.due == self.standing.clock.deadline && !self.standing.clock.is_soft;
        Some(self.server_time(self.standing.due?) + if is_deadline { MOST_LAG } else { Millis::ZERO })
    }

    pub(crate) fn next_tick(&self) -> Option<Millis> {
        let briefing_ends = (!self.reading.is_empty()).then_some(self.resumes);
        [briefing_ends, self.due_at(), self.bots.next_wake()]
            .into_iter()
            .flatten()
            .min()
            .filter(|_| !self.is_paused && !self.is_reading_alone())
    }

    /// Moves the time at which the clock runs on. An empty wait carries that to the disk.
    pub(super) fn resume_at(&mut self, resumes: Millis) {
        self.resumes = resumes;
        self.write(TextInput::Wait(Millis::ZERO), None);
        self.bots.forget_plans();
        self.bots.plan(&self.standing, resumes, Seats::EMPTY);
    }

    /// Runs the match's clock up to the server's time `until`, and says whether that is before the deadline.
    /// Only [`Self::tick`] crosses one, or a quick connection could end the wait for a slow one.
    pub(super) fn catch_up(&mut self, until: Millis, now: Millis) -> bool {
        if self.is_reading_alone() {
            return true;
        }
        let on_time =
            self.standing.clock.is_soft || self.countdown().is_none_or(|countdown| until < countdown.ends_at);
        if on_time && self.by_calendar().is_none() && self.standing.due.is_some() && until > self.resumes {
            self.wait(until - self.resumes, now);
        }
        on_time
    }

    pub(super) fn wait(&mut self, length: Millis, now: Millis) {
        self.resumes = self.resumes + length;
        // Time is counted only while a clock runs, so the match is not over and takes the wait.
        let _ = self.apply(TextInput::Wait(length), None, now);
    }
}
