//! The moves and waits of a match so far. It is kept small and without text, since a batch writes to thousands.

use garnet_core::notation::{Arg, Phrase};
use garnet_core::{Millis, Seat};
use garnet_match::TextInput;

use super::position::Position;

#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    entries: Vec<Entry>,
    /// What does not fit in an entry, in order.
    args: Vec<Arg>,
    waits: Vec<Millis>,
}

#[derive(Clone, Copy, Debug)]
enum Entry {
    /// A move with one value, as most are.
    Simple {
        seat: Seat,
        verb: u8,
        value: i32,
    },
    Move {
        seat: Seat,
        verb: u8,
    },
    Wait,
}

impl Record {
    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.args.clear();
        self.waits.clear();
    }

    #[inline]
    pub(super) fn played(&mut self, seat: Seat, verb: usize, args: &[Arg]) {
        let verb = verb as u8;
        if let [Arg::One(value)] = *args {
            return self.entries.push(Entry::Simple { seat, verb, value });
        }
        self.entries.push(Entry::Move { seat, verb });
        self.args.extend_from_slice(args);
    }

    pub(super) fn waited(&mut self, length: Millis) {
        self.entries.push(Entry::Wait);
        self.waits.push(length);
    }

    pub(super) fn inputs(&self, position: &Position) -> Vec<TextInput> {
        let (mut args, mut waits) = (self.args.iter().cloned(), self.waits.iter().copied());
        let verb = |number: u8| position.verbs()[usize::from(number)];
        let input = |entry: &Entry| {
            let (seat, verb, args) = match *entry {
                Entry::Wait => return TextInput::Wait(waits.next().expect("each wait has its length")),
                Entry::Simple { seat, verb: number, value } => (seat, verb(number), vec![Arg::One(value)]),
                Entry::Move { seat, verb: number } => {
                    (seat, verb(number), args.by_ref().take(verb(number).slots.len()).collect())
                }
            };
            TextInput::Move(seat, Phrase { verb, args }.write(position.cast()))
        };
        self.entries.iter().map(input).collect()
    }
}
