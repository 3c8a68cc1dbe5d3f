//! A move that is being spelled, action by action. Every action on offer leads to a legal move.

use std::ops::{Index, IndexMut};

use garnet_core::notation::{Arg, Choices};
use garnet_core::values::{CODE_LENGTH, Counts};
use garnet_core::{BySeat, Seat};

use super::action_set::ActionSet;
use super::action_space::{ActionId, ActionSpace, SlotEncoding};
use super::game::LegalMoves;
use super::partial_number::PartialNumber;

#[derive(Clone, Debug, Default)]
pub(super) struct PartialMove {
    pub(super) legal_moves: LegalMoves,
    /// `None` before the first action, and if that was to wait.
    pub(super) verb: Option<usize>,
    /// The slots that are filled.
    pub(super) args: Vec<Arg>,
    /// The characters so far of the slot that is being filled.
    written: String,
    /// What those characters come to, if the slot holds a number or a code.
    number: PartialNumber,
    /// The values so far of the slot that is being filled, if it holds several.
    chosen: Counts,
    /// Every action so far, including those that were forced.
    pub(super) taken: Vec<ActionId>,
    /// The actions that can come next. It is empty once the move is whole.
    pub(super) legal: ActionSet,
}

/// The moves under way: one for each seat if the agents choose at once, and otherwise one that the seats share.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a batch is quicker with its partial moves in place")]
pub(super) enum PartialMoves {
    Shared(PartialMove),
    Own(BySeat<PartialMove>),
}

impl Index<Seat> for PartialMoves {
    type Output = PartialMove;

    #[inline]
    fn index(&self, seat: Seat) -> &PartialMove {
        match self {
            Self::Shared(partial_move) => partial_move,
            Self::Own(partial_moves) => &partial_moves[seat],
        }
    }
}

impl IndexMut<Seat> for PartialMoves {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut PartialMove {
        match self {
            Self::Shared(partial_move) => partial_move,
            Self::Own(partial_moves) => &mut partial_moves[seat],
        }
    }
}

impl PartialMove {
    /// Begins a move among [`Self::legal_moves`].
    pub(super) fn open(&mut self, can_wait: bool, action_space: &ActionSpace) {
        self.clear();
        self.legal.extend(self.legal_moves.iter().map(|(verb, _)| ActionSpace::FIRST_VERB + verb));
        if can_wait && !self.legal.is_empty() {
            self.legal.insert(ActionSpace::WAIT);
        }
        // The agent makes at least one choice, even of a move that is forced.
        while let Some(only) = self.legal.only()
            && !self.is_finished_by(only, action_space)
        {
            self.write(only, action_space);
        }
    }

    /// Forgets the move so far, which leaves one that is whole and means waiting.
    pub(super) fn clear(&mut self) {
        self.verb = None;
        self.number = PartialNumber::default();
        self.chosen = Counts::default();
        self.args.clear();
        self.written.clear();
        self.taken.clear();
        self.legal = ActionSet::default();
    }

    /// Takes a legal action, and any that are then forced.
    pub(super) fn take(&mut self, action: ActionId, action_space: &ActionSpace) {
        self.write(action, action_space);
        while let Some(only) = self.legal.only() {
            self.write(only, action_space);
        }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.legal.is_empty()
    }

    /// The characters so far as a decimal number, or 0 if they are not one. An observation has it for any kind of slot.
    pub(super) fn observed_number(&self) -> f32 {
        if self.written.is_empty() { 0.0 } else { self.written.parse::<i32>().unwrap_or(0) as f32 }
    }

    fn is_finished_by(&self, action: ActionId, action_space: &ActionSpace) -> bool {
        let Some(verb) = self.verb else {
            return action_space.encodings[action - ActionSpace::FIRST_VERB].is_empty();
        };
        match action_space.encodings[verb][self.args.len()..] {
            [SlotEncoding::One(_)] => true,
            [SlotEncoding::Code(_)] => self.number.digits() + 1 == CODE_LENGTH,
            [_] => action == action_space.end,
            _ => false,
        }
    }

    fn write(&mut self, action: ActionId, action_space: &ActionSpace) {
        self.taken.push(action);
        match self.verb {
            None => self.verb = action.checked_sub(ActionSpace::FIRST_VERB),
            Some(verb) => {
                if let Some(arg) = self.fill(verb, action, action_space) {
                    self.args.push(arg);
                }
            }
        }
        self.list_legal(action_space);
    }

    /// Adds an action to the slot that is being filled, and gives its value if that ends it.
    fn fill(&mut self, verb: usize, action: ActionId, action_space: &ActionSpace) -> Option<Arg> {
        let is_end = action == action_space.end;
        match action_space.encodings[verb][self.args.len()] {
            SlotEncoding::One(run) => Some(Arg::One(run.value(action))),
            SlotEncoding::Several(_) if is_end => Some(Arg::Several(std::mem::take(&mut self.chosen))),
            SlotEncoding::Several(run) => {
                self.chosen.put(run.value(action)).expect("a value is legal only if it fits");
                None
            }
            SlotEncoding::Number if is_end => Some(self.take_number()),
            SlotEncoding::Number => {
                let character = action_space.character(action);
                self.written.push(character);
                self.number =
                    self.number.with_decimal(character).expect("a legal character goes on a number");
                None
            }
            SlotEncoding::Code(base) => {
                let character = action_space.character(action);
                self.written.push(character);
                self.number = self.number.with_digit(character, base).expect("a legal character is a digit");
                if self.number.digits() == CODE_LENGTH { Some(self.take_number()) } else { None }
            }
            SlotEncoding::Text if is_end => {
                let text = Arg::Text(self.written.trim_end().into());
                self.written.clear();
                Some(text)
            }
            SlotEncoding::Text if action_space.suggestions.contains(&action) => {
                let Some([Choices::Writing(writing), ..]) = self.legal_moves.after(verb, &self.args).next()
                else {
                    unreachable!("a suggestion is legal only in a slot of free text");
                };
                Some(Arg::Text(writing.candidates[action - action_space.suggestions.start].into()))
            }
            SlotEncoding::Text => {
                self.written.push(action_space.character(action));
                None
            }
        }
    }

    /// Ends a slot that holds a number or a code.
    fn take_number(&mut self) -> Arg {
        self.written.clear();
        let number = std::mem::take(&mut self.number);
        Arg::One(number.value().expect("a number can end only when it is in range"))
    }

    /// Works out which actions can come next.
    fn list_legal(&mut self, action_space: &ActionSpace) {
        let Self { legal_moves, verb, args, written, number, chosen, legal, .. } = self;
        *legal = ActionSet::default();
        let Some(verb) = *verb else { return };
        let Some(&encoding) = action_space.encodings[verb].get(args.len()) else { return };
        for (form, choices) in legal_moves.after(verb, args).filter_map(<[Choices]>::first).enumerate() {
            match (encoding, *choices) {
                (SlotEncoding::One(run), Choices::Range { low, high }) => {
                    legal.extend(run.action(low)..=run.action(high));
                }
                (SlotEncoding::One(run), Choices::Among { base, bits }) => {
                    let [low, high] = bits.halves();
                    legal.insert_bits(run.action(base), low);
                    if high != 0 {
                        legal.insert_bits(run.action(base) + 64, high);
                    }
                }
                (SlotEncoding::Several(run), Choices::Several { from, fewest, most })
                    if from.covers(chosen) =>
                {
                    for value in from.iter() {
                        let mut more = *chosen;
                        if more.put(value).is_some() && more.size() <= most.into() && from.covers(&more) {
                            legal.insert(run.action(value));
                        }
                    }
                    if (fewest.into()..=most.into()).contains(&chosen.size()) {
                        legal.insert(action_space.end);
                    }
                }
                (SlotEncoding::Number, Choices::Range { low, high }) => {
                    for (action, character) in action_space.characters() {
                        let longer = number.with_decimal(character);
                        if longer.is_some_and(|longer| longer.begins_decimal_in(low, high)) {
                            legal.insert(action);
                        }
                    }
                    if number.value().is_some_and(|value| (low..=high).contains(&value)) {
                        legal.insert(action_space.end);
                    }
                }
                (SlotEncoding::Code(base), Choices::Range { low, high }) => {
                    for (action, character) in action_space.characters() {
                        let longer = number.with_digit(character, base);
                        if longer.is_some_and(|longer| longer.begins_code_in(base, low, high)) {
                            legal.insert(action);
                        }
                    }
                }
                // A suggestion is an index into one form's candidates, so only the first form counts.
                (SlotEncoding::Text, Choices::Writing(writing)) if form == 0 => {
                    let is_word_begun = written.ends_with(|last| last != ' ');
                    for (action, character) in action_space.characters() {
                        if written.len() < writing.longest && (character != ' ' || is_word_begun) {
                            legal.insert(action);
                        }
                    }
                    if written.is_empty() {
                        legal.extend(action_space.suggestions.clone().take(writing.candidates.len()));
                    } else {
                        legal.insert(action_space.end);
                    }
                }
                // This form cannot go on from the actions so far.
                _ => {}
            }
        }
    }
}
