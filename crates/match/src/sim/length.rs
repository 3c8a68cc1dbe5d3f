//! How long a match takes people: bots play it, with a person's time over each decision.

use garnet_bots::drive::{BotMatch, NextUp};
use garnet_core::{Chance, ClockKind, Millis, Seat, Showing};

use crate::running::Match;

// The time that one person takes over a decision, unless the clock says otherwise.
const TURN: Millis = Millis::seconds(6);
const SEALED: Millis = Millis::seconds(8);
const RACE: Millis = Millis::seconds(3);
/// The share of its clock for which an open floor, or a sealed round that the rules time, goes in talk.
const TALK_PERCENT: u32 = 60;

/// Bots that let time pass before each move, as people would.
pub(super) struct AtPeoplesPace<'a> {
    bots: super::DealingBots<'a>,
    /// The last step that has had its time for talk.
    talked_in: Option<u32>,
}

impl<'a> AtPeoplesPace<'a> {
    pub(super) fn new(bots: super::DealingBots<'a>) -> Self {
        Self { bots, talked_in: None }
    }
}

impl BotMatch for AtPeoplesPace<'_> {
    fn next_up(&self) -> Option<NextUp> {
        self.bots.next_up()
    }

    fn time_left(&self) -> Option<Millis> {
        self.bots.time_left()
    }

    fn wait(&mut self, length: Millis) {
        self.bots.wait(length);
    }

    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        let overview = self.bots.played.overview();
        let left = overview.clock.deadline.map_or(Millis::LONGEST, |deadline| deadline - overview.now);
        // Several who decide at once think side by side, so each adds a share of the time.
        let shared =
            |time: Millis| Millis(time.0 / overview.awaited.len().max(1) as u64).min(left.percent(90));
        let pause = match overview.clock.kind {
            ClockKind::Turn => shared(overview.effort.unwrap_or(TURN)),
            ClockKind::Race => overview.effort.map_or(shared(RACE), |effort| effort.min(left.percent(90))),
            ClockKind::Window if !overview.clock.is_stated => shared(SEALED),
            ClockKind::Talk | ClockKind::Window if self.talked_in == Some(overview.step) => Millis::ZERO,
            ClockKind::Talk | ClockKind::Window => {
                self.talked_in = Some(overview.step);
                left.percent(TALK_PERCENT)
            }
        };
        self.bots.wait(pause);
        let has_phase_ended = self.bots.played.overview().step != overview.step;
        has_phase_ended || self.bots.act(seat, chance)
    }
}

/// A finished match's time on the clock, and the beats for which a room would hold it.
pub(super) fn of(played: &mut Match) -> Millis {
    let reveals = played.drain().into_iter().filter(|entry| entry.showing != Showing::Plain);
    played.overview().now + Millis(Showing::BEAT.0 * reveals.count() as u64)
}
