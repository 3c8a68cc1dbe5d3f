//! The fair order of play.
//!
//! Play goes in laps. In each, every seat that can act is called once, in an order that is drawn afresh. A lap in which
//! somebody moved costs a fixed share of the clock, and after one in which nobody did, the clock runs out.

use garnet_core::{Chance, ClockKind, Millis, Seat, Seats, Seed};
use serde::{Deserialize, Serialize};

use crate::phase::OpenPhase;

/// What happens next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextStep {
    /// This seat gets a chance to act.
    Seat(Seat),
    /// The lap is over, and this much time passes.
    Wait(Millis),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TurnScheduler {
    seed: Seed,
    /// The most laps under one clock.
    laps: u32,
    /// How many steps have been scheduled. Each step's draws are seeded by it.
    calls: u64,
    /// The lap of an open floor. It is kept apart so that it can go on after a move that has a clock of its own.
    floor: LapProgress,
    /// The lap under any other kind of clock.
    other: LapProgress,
    is_on_floor: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct LapProgress {
    /// Which clock the lap runs under: when a floor began, or else the step. `None` once the lap is over.
    clock: Option<u64>,
    called: Seats,
    has_moves: bool,
}

impl TurnScheduler {
    pub(crate) fn new(seed: Seed, laps: u32) -> Self {
        Self {
            seed,
            laps,
            calls: 0,
            floor: LapProgress::default(),
            other: LapProgress::default(),
            is_on_floor: false,
        }
    }

    /// The seats to call in this phase. An agent that has said `ready` is left alone, but `bots` are always called.
    #[inline]
    pub(crate) fn wanted(phase: &OpenPhase, bots: Seats) -> Seats {
        match phase.clock.kind {
            ClockKind::Talk => phase.awaited | (phase.seated - (phase.resting - bots)),
            ClockKind::Turn | ClockKind::Window | ClockKind::Race => phase.awaited,
        }
    }

    /// Whether a seat that is called can let its chance go by.
    #[inline]
    pub(crate) fn can_wait(phase: &OpenPhase, seat: Seat) -> bool {
        phase.clock.kind == ClockKind::Race || !phase.awaited.contains(seat)
    }

    #[inline]
    pub(crate) fn next(&mut self, phase: &OpenPhase, wanted: Seats) -> NextStep {
        self.is_on_floor = phase.clock.kind == ClockKind::Talk;
        let clock = Some(if self.is_on_floor { phase.clock.began.0 } else { phase.step.into() });
        if self.lap().clock != clock {
            *self.lap() = LapProgress { clock, ..LapProgress::default() };
        }
        self.calls += 1;
        let waiting = self.uncalled(wanted);
        match waiting.only().or_else(|| self.chance("order").among(waiting)) {
            Some(seat) => {
                self.lap().called.insert(seat);
                NextStep::Seat(seat)
            }
            None => NextStep::Wait(self.end_lap(phase)),
        }
    }

    fn end_lap(&mut self, phase: &OpenPhase) -> Millis {
        let left = phase.due.map_or(Millis::LONGEST, |due| due - phase.now);
        let ended = std::mem::take(self.lap());
        if ended.has_moves { self.time_per_lap(phase).min(left) } else { left }
    }

    /// The time that passes after a lap in which somebody moved.
    pub(crate) fn time_per_lap(&self, phase: &OpenPhase) -> Millis {
        let length = phase.clock.deadline.map_or(Millis::LONGEST, |deadline| deadline - phase.clock.began);
        Millis(length.0.div_ceil(self.laps.max(1).into()).max(1))
    }

    /// The `wanted` seats that have not yet been called in this lap.
    #[inline]
    pub(crate) fn uncalled(&mut self, wanted: Seats) -> Seats {
        wanted - self.lap().called
    }

    /// Notes whether the seat that was called did anything.
    #[inline]
    pub(crate) fn note_moved(&mut self, has_moved: bool) {
        self.lap().has_moves |= has_moved;
    }

    /// Draws that belong to the latest call. They need no state, so a saved match goes on as it would have.
    pub(crate) fn chance(&self, purpose: &str) -> Chance {
        Chance::new(self.seed.derive(&format!("{purpose} {}", self.calls)))
    }

    #[inline]
    fn lap(&mut self) -> &mut LapProgress {
        if self.is_on_floor { &mut self.floor } else { &mut self.other }
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::ClockFace;

    use super::*;

    fn race(now: u64) -> OpenPhase {
        let awaited = Seat::range(3).collect();
        let deadline = Some(Millis::seconds(10));
        let clock = ClockFace {
            kind: ClockKind::Race,
            is_stated: true,
            began: Millis::ZERO,
            deadline,
            is_soft: false,
        };
        OpenPhase {
            now: Millis(now),
            step: 1,
            clock,
            due: deadline,
            awaited,
            seated: awaited,
            resting: Seats::EMPTY,
        }
    }

    /// The seats called in one lap, and the wait that ends it.
    fn lap(scheduler: &mut TurnScheduler, phase: &OpenPhase, has_moves: bool) -> (Vec<usize>, Millis) {
        let mut order = vec![];
        loop {
            match scheduler.next(phase, phase.awaited) {
                NextStep::Seat(seat) => order.push(seat.at()),
                NextStep::Wait(length) => return (order, length),
            }
            scheduler.note_moved(has_moves);
        }
    }

    #[test]
    fn a_busy_lap_costs_its_share_and_an_idle_one_the_rest() {
        let mut scheduler = TurnScheduler::new(Seed::default(), 4);
        assert_eq!(lap(&mut scheduler, &race(0), true).1, Millis(2500));
        assert_eq!(lap(&mut scheduler, &race(2500), false).1, Millis(7500));
    }

    #[test]
    fn every_order_is_as_likely() {
        let mut scheduler = TurnScheduler::new(Seed::default(), 4);
        let mut orders = std::collections::BTreeMap::new();
        for _ in 0..6000 {
            *orders.entry(lap(&mut scheduler, &race(0), true).0).or_insert(0) += 1;
        }
        // Each of the six is expected 1,000 times, with a standard deviation of 29.
        assert_eq!(orders.len(), 6);
        assert!(orders.values().all(|count| (880..1120).contains(count)), "{orders:?}");
    }
}
