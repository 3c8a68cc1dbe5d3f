//! The limits that keep bots from flooding the hall or a person.

use garnet_contest::{Act, Address, Command, Speech};
use garnet_core::{BySeat, Seat, Seats};

use crate::state::Deals;

/// How many lines bots say to the hall unasked in one phase.
const MOST_IN_THE_HALL: usize = 5;
/// How often bots turn to one person unasked in one phase.
const MOST_APPROACHES: usize = 3;

impl Deals {
    pub(crate) fn is_hall_full(&self) -> bool {
        let bots = self.utterances.iter().filter(|&(seat, _)| !self.is_person(seat));
        let in_this_phase =
            bots.flat_map(|(_, said)| said.iter().rev().take_while(|said| said.step == self.step));
        in_this_phase.filter(|said| said.address == Address::Hall(None)).count() >= MOST_IN_THE_HALL
    }

    /// The people who have had all the approaches that bots make in one phase.
    pub(crate) fn crowded(&self) -> Seats {
        let mut counts = BySeat::filled(self.approaches.len(), 0);
        for (_, made) in self.approaches.iter().filter(|&(seat, _)| !self.is_person(seat)) {
            for approach in made.iter().rev().take_while(|approach| approach.step == self.step) {
                counts[approach.to] += usize::from(!approach.is_reply);
            }
        }
        counts.such_that(|&count| count >= MOST_APPROACHES).filter(|seat| self.is_person(seat))
    }

    /// Seats that a bot is not to turn to unasked: it has in this phase, or they have quit, want no more or have had
    /// enough.
    pub(crate) fn left_alone(&self, seat: Seat, busy: Seats) -> Seats {
        let in_this_phase =
            self.approaches[seat].iter().rev().take_while(|approach| approach.step == self.step);
        let have_had_enough = self.crowded() | in_this_phase.map(|approach| approach.to).collect();
        busy | self.resigned | have_had_enough.filter(|other| !self.owes_fact(seat, other))
    }

    /// Whether `other` is a person who has told a bot more facts in this phase than it has made replies to them.
    pub(crate) fn owes_fact(&self, seat: Seat, other: Seat) -> bool {
        if self.is_person(seat) || !self.is_person(other) {
            return false;
        }
        let said = self
            .book
            .current
            .iter()
            .filter(|entry| (entry.from, entry.to, entry.step) == (other, seat, self.step));
        let replies = self.approaches[seat]
            .iter()
            .filter(|made| made.is_reply && (made.to, made.step) == (other, self.step));
        said.filter(|entry| entry.promise().is_none()).count() > replies.count()
    }

    /// Whether a bot's command would be one approach or one line in the hall too many. Bots think at the same time, so
    /// there may have been room when it was chosen.
    pub fn would_flood(&self, seat: Seat, command: &Command) -> bool {
        let address = match command {
            Command::Speech(Speech { address, .. }) => *address,
            Command::Deal(action) => Address::Private(action.other_seat()),
            _ => return false,
        };
        match address {
            Address::Hall(None) => {
                self.is_hall_full()
                    && !matches!(command, Command::Speech(speech) if speech.act == Act::ProposePlan)
            }
            Address::Private(to) => self.crowded().contains(to) && !self.is_expected(seat, to),
            _ => false,
        }
    }
}
