//! The fair order of play.
//!
//! Play goes in laps. In each, every seat that can act is called once, in an order that is drawn afresh. A lap in which
//! somebody moved costs a fixed share of the clock, and after one in which nobody did, the clock runs out.

use garnet_core::{Chance, ClockKind, Millis, Seat, Seats, Seed};

use crate::phase::OpenPhase;
use serde::{Deserialize, Serialize};

/// What happens next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Call {
    Seat(Seat),
    Wait(Millis),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Rota {
    seed: Seed,
    laps: u32,
    calls: u64,
    /// An open floor keeps its lap while a move on it has a clock of its own.
    floor: Lap,
    other: Lap,
    is_on_floor: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Lap {
    /// Tells its clock from others. `None` once the lap is over.
    clock: Option<u64>,
    called: Seats,
    has_moves: bool,
}

impl Rota {
    pub(crate) fn new(seed: Seed, laps: u32) -> Self {
        Self { seed, laps, calls: 0, floor: Lap::default(), other: Lap::default(), is_on_floor: false }
    }

    /// Who can act. An agent that has said `ready` is left alone, but a `bot` can always think again.
    #[inline]
    pub(crate) fn wanted(phase: &OpenPhase, bots: Seats) -> Seats {
        match phase.clock.kind {
            ClockKind::Talk => phase.awaited | (phase.seated - (phase.resting - bots)),
            _ => phase.awaited,
        }
    }

    /// Whether a seat that is called can let its chance go by.
    #[inline]
    pub(crate) fn can_wait(phase: &OpenPhase, seat: Seat) -> bool {
        phase.clock.kind == ClockKind::Race || !phase.awaited.contains(seat)
    }

    #[inline]
    pub(crate) fn next(&mut self, phase: &OpenPhase, wanted: Seats) -> Call {
        self.is_on_floor = phase.clock.kind == ClockKind::Talk;
        let clock = Some(if self.is_on_floor { phase.clock.began.0 } else { phase.step.into() });
        if self.lap().clock != clock {
            *self.lap() = Lap { clock, ..Lap::default() };
        }
        self.calls += 1;
        let waiting = self.uncalled(wanted);
        match waiting.only().or_else(|| self.chance("order").among(waiting)) {
            Some(seat) => {
                self.lap().called.insert(seat);
                Call::Seat(seat)
            }
            None => Call::Wait(self.end_lap(phase)),
        }
    }

    fn end_lap(&mut self, phase: &OpenPhase) -> Millis {
        let left = phase.due.map_or(Millis::LONGEST, |due| due - phase.now);
        if std::mem::take(self.lap()).has_moves { self.share(phase).min(left) } else { left }
    }

    /// What one lap costs.
    pub(crate) fn share(&self, phase: &OpenPhase) -> Millis {
        let length = phase.clock.deadline.map_or(Millis::LONGEST, |deadline| deadline - phase.clock.began);
        Millis(length.0.div_ceil(self.laps.max(1).into()).max(1))
    }

    /// Those who are still to be called in this lap.
    #[inline]
    pub(crate) fn uncalled(&mut self, wanted: Seats) -> Seats {
        wanted - self.lap().called
    }

    /// Notes whether the seat that was called did anything.
    #[inline]
    pub(crate) fn note(&mut self, has_moved: bool) {
        self.lap().has_moves |= has_moved;
    }

    /// Draws that belong to the latest call. They need no state, so a saved match goes on as it would have.
    pub(crate) fn chance(&self, purpose: &str) -> Chance {
        Chance::new(self.seed.derive(&format!("{purpose} {}", self.calls)))
    }

    #[inline]
    fn lap(&mut self) -> &mut Lap {
        if self.is_on_floor { &mut self.floor } else { &mut self.other }
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::ClockFace;

    use super::*;

    fn race(now: u64) -> OpenPhase {
        let (awaited, deadline) = (Seat::range(3).collect(), Some(Millis::seconds(10)));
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
    fn lap(rota: &mut Rota, phase: &OpenPhase, has_moves: bool) -> (Vec<usize>, Millis) {
        let mut order = vec![];
        loop {
            match rota.next(phase, phase.awaited) {
                Call::Seat(seat) => order.push(seat.at()),
                Call::Wait(length) => return (order, length),
            }
            rota.note(has_moves);
        }
    }

    #[test]
    fn a_busy_lap_costs_its_share_and_an_idle_one_the_rest() {
        let mut rota = Rota::new(Seed::default(), 4);
        assert_eq!(lap(&mut rota, &race(0), true).1, Millis(2500));
        assert_eq!(lap(&mut rota, &race(2500), false).1, Millis(7500));
    }

    #[test]
    fn every_order_is_as_likely() {
        let (mut rota, mut orders) = (Rota::new(Seed::default(), 4), std::collections::BTreeMap::new());
        for _ in 0..6000 {
            *orders.entry(lap(&mut rota, &race(0), true).0).or_insert(0) += 1;
        }
        // Each of the six is expected 1,000 times, with a standard deviation of 29.
        assert_eq!(orders.len(), 6);
        assert!(orders.values().all(|count| (880..1120).contains(count)), "{orders:?}");
    }
}
