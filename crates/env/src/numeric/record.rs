//! The moves and waits of a match so far, kept without text so that play allocates nothing.

use garnet_core::notation::{Arg, Phrase};
use garnet_core::{Input, Millis, Position, Seat};

#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    entries: Vec<Entry>,
    /// Every move's slots, one after another.
    args: Vec<Arg>,
}

#[derive(Clone, Copy, Debug)]
enum Entry {
    Move { seat: Seat, verb: usize },
    Wait(Millis),
}

impl Record {
    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.args.clear();
    }

    pub(super) fn played(&mut self, seat: Seat, verb: usize, args: &[Arg]) {
        self.entries.push(Entry::Move { seat, verb });
        self.args.extend_from_slice(args);
    }

    pub(super) fn waited(&mut self, length: Millis) {
        self.entries.push(Entry::Wait(length));
    }

    pub(super) fn inputs(&self, position: &dyn Position) -> Vec<Input> {
        let mut args = self.args.iter().cloned();
        let input = |entry: &Entry| match *entry {
            Entry::Wait(length) => Input::Wait(length),
            Entry::Move { seat, verb } => {
                let verb = position.verbs()[verb];
                let phrase = Phrase { verb, args: args.by_ref().take(verb.slots.len()).collect() };
                Input::Move(seat, phrase.write(position.contest().cast()))
            }
        };
        self.entries.iter().map(input).collect()
    }
}
