//! The moves and waits of a match so far. It is kept small and without text, since a batch writes to thousands.

use garnet_core::notation::Arg;
use garnet_core::{Millis, Seat};
use garnet_match::TextInput;

use super::game::NumericGame;

#[derive(Clone, Debug, Default)]
pub(super) struct MoveHistory {
    entries: Vec<HistoryEntry>,
    /// The values of every [`HistoryEntry::Move`], in order.
    args: Vec<Arg>,
    /// The length of every [`HistoryEntry::Wait`], in order.
    waits: Vec<Millis>,
}

#[derive(Clone, Copy, Debug)]
enum HistoryEntry {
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

impl MoveHistory {
    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.args.clear();
        self.waits.clear();
    }

    #[inline]
    pub(super) fn played(&mut self, seat: Seat, verb: usize, args: &[Arg]) {
        let verb = u8::try_from(verb).expect("a game has at most 256 verbs");
        if let [Arg::One(value)] = *args {
            self.entries.push(HistoryEntry::Simple { seat, verb, value });
            return;
        }
        self.entries.push(HistoryEntry::Move { seat, verb });
        self.args.extend_from_slice(args);
    }

    pub(super) fn waited(&mut self, length: Millis) {
        self.entries.push(HistoryEntry::Wait);
        self.waits.push(length);
    }

    /// The history as scripts and saved states keep it.
    pub(super) fn inputs(&self, game: &NumericGame) -> Vec<TextInput> {
        let mut args = self.args.iter().cloned();
        let mut waits = self.waits.iter().copied();
        let mut inputs = vec![];
        for &entry in &self.entries {
            inputs.push(match entry {
                HistoryEntry::Wait => TextInput::Wait(waits.next().expect("each wait has its length")),
                HistoryEntry::Simple { seat, verb, value } => {
                    TextInput::Move(seat, game.write_move(verb.into(), vec![Arg::One(value)]))
                }
                HistoryEntry::Move { seat, verb } => {
                    let verb = usize::from(verb);
                    let own_args = args.by_ref().take(game.verbs()[verb].slots.len()).collect();
                    TextInput::Move(seat, game.write_move(verb, own_args))
                }
            });
        }
        inputs
    }
}
