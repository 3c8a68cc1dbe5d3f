//! What a match by the day adds to one in play: its deadlines are in a [`Diary`].

use garnet_core::daily::GRACE;
use garnet_core::{DayPhase, Millis, TextInput};

use super::Live;
use crate::diary::Diary;
use crate::protocol::Date;

/// The wall clock is not followed for less than this, or its jitter would reach every client.
const DRIFT: u64 = 2000;

impl Live {
    /// The diary, if the phase ends by it.
    pub(super) fn by_calendar(&self) -> Option<&Diary> {
        self.diary.as_ref().filter(|_| self.standing.day.is_some_and(DayPhase::is_by_calendar))
    }

    pub(super) fn open_phase(&mut self, now: Millis) {
        let Some(diary) = &mut self.diary else { return };
        diary.open(&self.standing, now);
        if let Some(DayPhase::Booked { .. }) = self.standing.day {
            self.announce("The match is booked for");
        }
    }

    /// The next moment that players must know of: the closing, or the hour of a sitting.
    fn date(&self) -> Option<Date> {
        let diary = self.diary.as_ref()?;
        let is_sitting = matches!(self.standing.day, Some(DayPhase::Booked { .. }));
        let at = diary.appointment.at + if is_sitting { GRACE } else { Millis::ZERO };
        Some(Date { at, words: diary.calendar.say(at) })
    }

    /// Has the room announce that moment, after these words.
    fn announce(&mut self, lead: &str) {
        if let Some(date) = self.date() {
            self.dates.push((format!("{lead} {}.", date.words), date));
        }
    }

    /// When a sitting that was cut off goes on, if that is still to come.
    pub(super) fn put_off_until(&self, now: Millis) -> Option<String> {
        let is_sitting = matches!(self.standing.day, Some(DayPhase::CheckIn | DayPhase::Live));
        let is_put_off = is_sitting && self.diary.as_ref()?.due() > now + GRACE;
        if is_put_off { Some(self.date()?.words) } else { None }
    }

    pub(super) fn extend(&mut self) {
        let (Some(diary), Some(phase)) = (&mut self.diary, self.standing.day) else { return };
        diary.put_off(phase);
        self.write(TextInput::Wait(Millis::ZERO), None);
        self.announce("The host gives more time, until");
    }

    pub(crate) fn set_epoch(&mut self, epoch: Millis, now: Millis) {
        let has_moved = |diary: &&mut Diary| diary.appointment.epoch.0.abs_diff(epoch.0) > DRIFT;
        let Some(diary) = self.diary.as_mut().filter(has_moved) else { return };
        if diary.set_epoch(epoch) && !self.is_paused {
            self.give_respite(now);
        }
        self.write(TextInput::Wait(Millis::ZERO), None);
    }

    pub(super) fn give_respite(&mut self, now: Millis) {
        let (Some(diary), Some(phase)) = (&mut self.diary, self.standing.day) else { return };
        if diary.give_respite(phase, now) {
            let resumes = if phase.is_by_calendar() { now } else { diary.due() };
            self.resume_at(resumes);
            self.announce("Play was stopped, so this is put off until");
        }
    }
}
