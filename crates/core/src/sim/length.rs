//! How long a match takes people: bots play it, with a person's time over each decision.

use super::Arena;
use crate::{Chance, ClockKind, Match, Millis, Report, Seat, Seats, Showing};

/// The time that one person takes, unless the clock says otherwise. Several who decide at once think side by side.
const TURN: Millis = Millis::seconds(6);
const SEALED: Millis = Millis::seconds(8);
const RACE: Millis = Millis::seconds(3);
/// The share of its clock for which an open floor, or a sealed round that the rules time, goes in talk.
const TALK_PERCENT: u32 = 60;

pub(super) struct Unhurried<'a, M: ?Sized, F> {
    pub(super) bots: super::ByText<'a, M, F>,
    /// The last step that has had its talk.
    pub(super) talked: Option<u32>,
}

impl<M: Match + ?Sized, F: FnMut(&M, &crate::TextInput)> Arena for Unhurried<'_, M, F> {
    fn phase(&self) -> Option<(ClockKind, Seats)> {
        self.bots.phase()
    }

    fn everyone(&self) -> Seats {
        self.bots.everyone()
    }

    fn time_left(&self) -> Option<Millis> {
        self.bots.time_left()
    }

    fn wait(&mut self, length: Millis) {
        self.bots.wait(length);
    }

    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        let standing = self.bots.contest.standing();
        let left = standing.clock.deadline.map_or(Millis::LONGEST, |deadline| deadline - standing.now);
        let shared =
            |time: Millis| Millis(time.0 / standing.awaited.len().max(1) as u64).min(left.percent(90));
        let pause = match standing.clock.kind {
            ClockKind::Turn => shared(standing.effort.unwrap_or(TURN)),
            ClockKind::Race => standing.effort.map_or(shared(RACE), |effort| effort.min(left.percent(90))),
            ClockKind::Window if !standing.clock.is_stated => shared(SEALED),
            _ if self.talked.replace(standing.step) == Some(standing.step) => Millis::ZERO,
            ClockKind::Talk | ClockKind::Window => left.percent(TALK_PERCENT),
        };
        self.bots.wait(pause);
        self.bots.contest.standing().step != standing.step || self.bots.act(seat, chance)
    }
}

/// A finished match's time on the clock, and the beats for which a room would hold it.
pub(super) fn of(contest: &mut dyn Match) -> Millis {
    let reveals =
        contest.drain().into_iter().filter_map(Report::told).filter(|told| told.showing != Showing::Plain);
    contest.standing().now + Millis(Showing::BEAT.0 * reveals.count() as u64)
}
