//! The clock on the table.

use serde::{Deserialize, Serialize};

use crate::schema::JsonSchema;
use crate::time::{Clock, ClockKind, Millis, Tempo};

/// The clock that is running, in match time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ClockFace {
    pub kind: ClockKind,
    /// Whether the rules set the limit, so that being quick is part of the game.
    pub is_stated: bool,
    pub began: Millis,
    pub deadline: Option<Millis>,
    /// Whether the phase goes on past the deadline, so that no move is late for it.
    pub is_soft: bool,
}

/// Rules time is kept in this many parts of a millisecond, so that how a wait is split never changes it.
const PARTS: u64 = 1 << 16;

/// One phase's clock, in match time.
#[derive(Clone, Copy, Debug)]
pub struct RunningClock {
    pub clock: Clock,
    pub began: Millis,
    pub deadline: Option<Millis>,
    pub alarm: Option<Millis>,
    /// Whether players are shown the alarm, in place of the deadline.
    pub shows_alarm: bool,
}

#[derive(Clone, Debug)]
pub struct Timer {
    tempo: Tempo,
    pub now: Millis,
    rules_parts: u64,
    /// Counts the clocks begun. It is the id of the prompts that are open.
    pub step: u32,
    pub running: RunningClock,
    interrupted: Option<RunningClock>,
    /// When the whole match is cut short, and when that is announced.
    pub limit: Option<Millis>,
    pub warning: Option<Millis>,
    is_stopped: bool,
}

impl Timer {
    pub const WARNING: Millis = Millis::minutes(1);

    #[inline]
    pub fn new(tempo: Tempo, limit: Option<Millis>) -> Self {
        let running = RunningClock {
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

    #[inline]
    pub fn reset(&mut self) {
        *self = Self::new(self.tempo, self.limit);
    }

    #[inline]
    pub fn stop(&mut self) {
        self.running.deadline = None;
        self.is_stopped = true;
    }

    #[inline]
    pub fn begin(&mut self, clock: Clock) {
        self.step += 1;
        let deadline = self.tempo.length(clock).map(|length| self.now + length);
        self.running = RunningClock { clock, began: self.now, deadline, alarm: None, shows_alarm: false };
    }

    /// Moves the deadline back, with any alarm that players see as their clock. Says whether there was a deadline.
    pub fn extend(&mut self, extra: Millis) -> bool {
        let Some(deadline) = self.running.deadline else { return false };
        self.running.deadline = Some(deadline + extra);
        if self.running.shows_alarm {
            self.running.alarm = self.running.alarm.map(|alarm| alarm + extra);
        }
        true
    }

    pub fn rewind(&mut self) {
        self.running.began = self.now;
        self.running.deadline = self.tempo.length(self.running.clock).map(|length| self.now + length);
    }

    pub fn interrupt(&mut self, clock: Clock) {
        self.interrupted.get_or_insert(self.running);
        self.begin(clock);
    }

    /// Whatever fell due during the interruption falls due at once.
    pub fn resume(&mut self) {
        let Some(outer) = self.interrupted.take() else { return };
        let next = |due: Option<Millis>| due.map(|due| due.max(self.now + Millis(1)));
        self.running = RunningClock { deadline: next(outer.deadline), alarm: next(outer.alarm), ..outer };
        self.step += 1;
    }

    /// Parts of rules time for each millisecond of match time: more than one where a tempo cut the phase.
    fn speed(&self) -> u64 {
        let clock = self.interrupted.unwrap_or(self.running).clock;
        let lengths = clock.stated.zip(self.tempo.length(clock));
        lengths.and_then(|(stated, real)| (stated.0 * PARTS).checked_div(real.0)).unwrap_or(PARTS)
    }

    pub fn rules_now(&self) -> Millis {
        Millis(self.rules_parts / PARTS)
    }

    pub fn set_alarm(&mut self, after: Millis) {
        self.running.alarm = Some(self.now + Millis((after.0 * PARTS).div_ceil(self.speed()).max(1)));
    }

    pub fn advance_to(&mut self, time: Millis) {
        self.rules_parts = self.rules_parts.saturating_add((time - self.now).0.saturating_mul(self.speed()));
        self.now = time;
    }

    /// The next moment at which time alone changes something.
    #[inline]
    pub fn next_due(&self) -> Option<Millis> {
        const NEVER: Millis = Millis(u64::MAX);
        let [deadline, alarm, warning, limit] =
            [self.running.deadline, self.running.alarm, self.warning, self.limit]
                .map(|due| due.unwrap_or(NEVER));
        let due = deadline.min(alarm).min(warning).min(limit);
        if due == NEVER || self.is_stopped { None } else { Some(due) }
    }

    #[inline]
    pub fn face(&self) -> ClockFace {
        let RunningClock { clock, began, deadline, alarm, shows_alarm } = self.running;
        let shown = if shows_alarm { alarm } else { None };
        ClockFace {
            kind: clock.kind,
            is_stated: clock.stated.is_some(),
            began,
            deadline: shown.or(deadline),
            is_soft: shown.is_some(),
        }
    }
}
