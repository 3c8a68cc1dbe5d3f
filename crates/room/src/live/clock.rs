//! How a match's time follows the server's, and when it stops.

use garnet_core::{Millis, Seat, Seats};
use garnet_match::Input;
use garnet_protocol::Countdown;

use super::LiveMatch;
use crate::MOST_LAG;

impl LiveMatch {
    /// The server's time at a moment of the match's that is still to come.
    fn server_time(&self, moment: Millis) -> Millis {
        self.resumes + (moment - self.overview.now)
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(super) fn is_clock_stopped(&self) -> bool {
        self.is_paused || self.is_reading_alone()
    }

    /// The clock that viewers are shown. There is none during a pause.
    pub(crate) fn running_countdown(&self) -> Option<Countdown> {
        if self.is_paused { None } else { self.countdown() }
    }

    /// The clock of the current phase, as it would run if there were no pause.
    pub(crate) fn countdown(&self) -> Option<Countdown> {
        if let Some(schedule) = self.schedule_in_force() {
            return Some(schedule.countdown());
        }
        if self.is_reading_alone() {
            return None;
        }
        let deadline = self.overview.clock.deadline?;
        Some(Countdown {
            ends_at: self.server_time(deadline),
            length: deadline - self.overview.clock.began,
            date: None,
        })
    }

    /// When time alone next changes the match. A deadline waits for moves that are still on their way.
    fn due_at(&self) -> Option<Millis> {
        if let Some(schedule) = self.schedule_in_force() {
            if schedule.ends_early(&self.overview) {
                return Some(Millis::ZERO);
            }
            return Some(schedule.deadline() + MOST_LAG);
        }
        let due = self.overview.due?;
        let is_hard_deadline = self.overview.clock.deadline == Some(due) && !self.overview.clock.is_soft;
        let allowance = if is_hard_deadline { MOST_LAG } else { Millis::ZERO };
        Some(self.server_time(due) + allowance)
    }

    pub(crate) fn next_tick(&self) -> Option<Millis> {
        if self.is_clock_stopped() {
            return None;
        }
        let reading_ends = self.reading_countdown().map(|countdown| countdown.ends_at);
        [reading_ends, self.due_at(), self.bots.next_wake()].into_iter().flatten().min()
    }

    /// Whether the match will go on with nobody connected.
    pub(crate) fn runs_unattended(&self) -> bool {
        self.next_tick().is_some() || self.bots.is_any_thinking()
    }

    /// The one person who is left in a season that is not played by the day.
    pub(super) fn lone_player(&self) -> Option<Seat> {
        if self.overview.episode.is_none() || self.schedule.is_some() {
            return None;
        }
        (self.bots.people() - self.overview.resigned).only()
    }

    /// Stops the clock and the bots when a host pauses the match or the only person leaves a season, and starts them again.
    pub(crate) fn update_pause(&mut self, online: Seats, now: Millis) {
        let should_pause =
            self.is_paused_by_host || self.lone_player().is_some_and(|seat| !online.contains(seat));
        if should_pause && !self.is_paused {
            self.run_clock_until(now, now);
            self.save_clock();
        } else if self.is_paused && !should_pause {
            self.resume_after_reading(now);
            if self.schedule_in_force().is_some() {
                self.put_off_after_stop(now);
            }
        }
        self.is_paused = should_pause;
    }

    pub(crate) fn can_hurry(&self) -> bool {
        self.bots.can_hurry(&self.overview)
    }

    pub(crate) fn hurry(&mut self, now: Millis) {
        if self.can_hurry() {
            self.bots.hurry();
            self.resume_at(now.min(self.resumes));
        }
    }

    /// Moves the time from which the match's clock runs on, and plans the bots' moves from then.
    pub(super) fn resume_at(&mut self, resumes: Millis) {
        self.resumes = resumes;
        self.save_clock();
        self.bots.forget_plans();
        self.bots.plan(&self.overview, resumes, Seats::EMPTY);
    }

    pub(crate) fn run_clock_unless_paused(&mut self, now: Millis) {
        if !self.is_paused {
            self.run_clock_until(now, now);
        }
    }

    /// Runs the match's clock up to the server's time `until`, and says whether that is before the deadline.
    /// Only [`Self::tick`] crosses one, or a quick connection could end the wait for a slow one.
    pub(super) fn run_clock_until(&mut self, until: Millis, now: Millis) -> bool {
        if self.is_reading_alone() {
            return true;
        }
        let is_on_time =
            self.overview.clock.is_soft || self.countdown().is_none_or(|countdown| until < countdown.ends_at);
        let is_running = !self.is_over() && self.overview.due.is_some() && self.schedule_in_force().is_none();
        if is_on_time && is_running && until > self.resumes {
            self.wait(until - self.resumes, now);
        }
        is_on_time
    }

    pub(super) fn fire_deadline_if_due(&mut self, now: Millis) {
        if let Some(due) = self.overview.due
            && self.due_at().is_some_and(|at| at <= now)
        {
            self.wait(due - self.overview.now, now);
        }
    }

    fn wait(&mut self, length: Millis, now: Millis) {
        self.resumes = self.resumes + length;
        self.apply_own(Input::Wait(length), now).expect("a match that is not over takes any wait");
    }
}
