//! What a match by the day adds to one in play: its deadlines are in a [`DaySchedule`], and are announced.

use garnet_core::{Message, Millis, message};
use garnet_match::DayPhase;
use garnet_match::daily::GRACE;
use garnet_protocol::DateInText;

use super::LiveMatch;
use super::schedule::DaySchedule;

/// A smaller change in the wall clock is ignored, or its jitter would reach every client.
const SMALLEST_DRIFT: Millis = Millis::seconds(2);

/// A notice of a booking or a postponement.
pub(crate) struct DateNotice {
    pub(crate) text: Message,
    /// The date that the text gives.
    pub(crate) date: DateInText,
}

impl LiveMatch {
    /// The schedule, if the phase ends by the calendar and not by a clock of the game's.
    pub(super) fn schedule_in_force(&self) -> Option<&DaySchedule> {
        if self.overview.day?.is_by_calendar() { self.schedule.as_ref() } else { None }
    }

    /// In a match by the day, fixes the end of the phase that has just begun.
    pub(super) fn schedule_phase(&mut self, now: Millis) {
        let Some(schedule) = &mut self.schedule else { return };
        schedule.begin_phase(&self.overview, now);
        if let Some(DayPhase::Booked { .. }) = self.overview.day {
            self.announce_next_date(|date| message!("date-booked", date));
        }
    }

    /// The next moment that players must know of: the closing, or the hour of a sitting.
    fn next_date(&self) -> Option<DateInText> {
        let schedule = self.schedule.as_ref()?;
        // A booking's phase ends when check-in opens, which is a little before the booked hour.
        let is_booked = matches!(self.overview.day, Some(DayPhase::Booked { .. }));
        let at = if is_booked { schedule.dates.ends + GRACE } else { schedule.dates.ends };
        Some(schedule.closings.date(at))
    }

    /// Has the room announce the next closing or sitting, in the sentence that is made of its date.
    fn announce_next_date(&mut self, sentence: fn(Message) -> Message) {
        let date = self.next_date().expect("only a match by the day announces dates");
        self.date_notices.push(DateNotice { text: sentence(date.words.clone()), date });
    }

    pub(crate) fn take_date_notices(&mut self) -> Vec<DateNotice> {
        std::mem::take(&mut self.date_notices)
    }

    /// When a sitting that was cut off goes on, if that is still to come.
    pub(super) fn put_off_until(&self, now: Millis) -> Option<DateInText> {
        let is_sitting = matches!(self.overview.day, Some(DayPhase::CheckIn | DayPhase::Live));
        let is_put_off = is_sitting && self.schedule.as_ref()?.deadline() > now + GRACE;
        if is_put_off { self.next_date() } else { None }
    }

    /// A host's extension of a phase that ends by the calendar. It is by one closing, whatever length was asked for.
    pub(super) fn put_off_for_host(&mut self) {
        let phase = self.overview.day.expect("the phase ends by the calendar");
        self.schedule.as_mut().expect("the phase ends by the calendar").put_off(phase);
        self.save_clock();
        self.announce_next_date(|date| message!("date-extended", date));
    }

    pub(crate) fn set_epoch(&mut self, epoch: Millis, now: Millis) {
        let Some(schedule) = &mut self.schedule else { return };
        let drift = Millis(schedule.dates.epoch.0.abs_diff(epoch.0));
        if drift <= SMALLEST_DRIFT {
            return;
        }
        schedule.dates.epoch = epoch;
        let was_server_stopped = drift > DaySchedule::SLACK;
        if was_server_stopped && !self.is_paused {
            self.put_off_after_stop(now);
        }
        self.save_clock();
    }

    /// After downtime or a host's pause, puts off a deadline that has passed or is near.
    pub(super) fn put_off_after_stop(&mut self, now: Millis) {
        let Some(schedule) = &mut self.schedule else { return };
        let Some(phase) = self.overview.day else { return };
        if schedule.put_off_if_near(phase, now) {
            let resumes = if phase.is_by_calendar() { now } else { schedule.deadline() };
            self.resume_at(resumes);
            self.announce_next_date(|date| message!("date-put-off", date));
        }
    }
}
