//! The clock on the table.

use crate::{Clock, ClockFace, Millis, Tempo};

/// Rules time is kept in this many parts of a millisecond, so that how a wait is split never changes it.
const PARTS: u64 = 1 << 16;

/// One phase's clock, in match time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Running {
    pub(crate) clock: Clock,
    pub(crate) began: Millis,
    pub(crate) deadline: Option<Millis>,
    pub(crate) alarm: Option<Millis>,
    /// Whether players are shown the alarm, in place of the deadline.
    pub(crate) shows_alarm: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Timer {
    tempo: Tempo,
    pub(crate) now: Millis,
    rules_parts: u64,
    /// Counts the clocks begun. It is the id of the prompts that are open.
    pub(crate) step: u32,
    pub(crate) running: Running,
    interrupted: Option<Running>,
    /// When the whole match is cut short, and when that is announced.
    pub(crate) limit: Option<Millis>,
    pub(crate) warning: Option<Millis>,
    is_stopped: bool,
}

impl Timer {
    pub(crate) const WARNING: Millis = Millis::minutes(1);

    pub(crate) fn new(tempo: Tempo, limit: Option<Millis>) -> Self {
        let running = Running {
            clock: Clock::TURN,
            began: Millis::ZERO,
            deadline: None,
            alarm: None,
            shows_alarm: false,
        };
        let warning = limit.filter(|&limit| limit > Self::WARNING).map(|limit| limit - Self::WARNING);
        Self {
            tempo,
            now: Millis::ZERO,
            rules_parts: 0,
            step: 0,
            running,
            interrupted: None,
            limit,
            warning,
            is_stopped: false,
        }
    }

    pub(crate) fn reset(&mut self) {
        *self = Self::new(self.tempo, self.limit);
    }

    pub(crate) fn stop(&mut self) {
        (self.running.deadline, self.is_stopped) = (None, true);
    }

    #[inline]
    pub(crate) fn begin(&mut self, clock: Clock) {
        self.step += 1;
        let deadline = self.tempo.length(clock).map(|length| self.now + length);
        self.running = Running { clock, began: self.now, deadline, alarm: None, shows_alarm: false };
    }

    pub(crate) fn rewind(&mut self) {
        self.running.began = self.now;
        self.running.deadline = self.tempo.length(self.running.clock).map(|length| self.now + length);
    }

    pub(crate) fn interrupt(&mut self, clock: Clock) {
        self.interrupted.get_or_insert(self.running);
        self.begin(clock);
    }

    /// Whatever fell due during the interruption falls due at once.
    pub(crate) fn resume(&mut self) {
        let Some(outer) = self.interrupted.take() else { return };
        let next = |due: Option<Millis>| due.map(|due| due.max(self.now + Millis(1)));
        self.running = Running { deadline: next(outer.deadline), alarm: next(outer.alarm), ..outer };
        self.step += 1;
    }

    /// Parts of rules time for each millisecond of match time: more than one where a tempo cut the phase.
    fn speed(&self) -> u64 {
        let clock = self.interrupted.unwrap_or(self.running).clock;
        let lengths = clock.stated.zip(self.tempo.length(clock));
        lengths.and_then(|(stated, real)| (stated.0 * PARTS).checked_div(real.0)).unwrap_or(PARTS)
    }

    pub(crate) fn rules_now(&self) -> Millis {
        Millis(self.rules_parts / PARTS)
    }

    pub(crate) fn set_alarm(&mut self, after: Millis) {
        self.running.alarm = Some(self.now + Millis((after.0 * PARTS).div_ceil(self.speed()).max(1)));
    }

    pub(crate) fn advance_to(&mut self, time: Millis) {
        self.rules_parts = self.rules_parts.saturating_add((time - self.now).0.saturating_mul(self.speed()));
        self.now = time;
    }

    /// The next moment at which time alone changes something.
    #[inline]
    pub(crate) fn next_due(&self) -> Option<Millis> {
        const NEVER: Millis = Millis(u64::MAX);
        let [deadline, alarm, warning, limit] =
            [self.running.deadline, self.running.alarm, self.warning, self.limit]
                .map(|due| due.unwrap_or(NEVER));
        Some(deadline.min(alarm).min(warning).min(limit)).filter(|&due| due != NEVER && !self.is_stopped)
    }

    #[inline]
    pub(crate) fn face(&self) -> ClockFace {
        let Running { clock, began, deadline, alarm, shows_alarm } = self.running;
        let shown = alarm.filter(|_| shows_alarm);
        ClockFace {
            kind: clock.kind,
            is_stated: clock.stated.is_some(),
            began,
            deadline: shown.or(deadline),
            is_soft: shown.is_some(),
        }
    }
}
