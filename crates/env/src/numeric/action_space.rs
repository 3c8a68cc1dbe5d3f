//! The actions of one game: a fixed list, from which any of its moves can be spelled.

use garnet_core::Cast;
use garnet_core::notation::{Blank, Holds, SlotShape, Verb};
use garnet_core::values::AtomKind;

/// An action's index in its [`ActionSpace`].
pub(super) type ActionId = usize;

/// The characters that can be actions. Digits come first, so that most games need only the start of the list.
const CHARACTERS: &str = "0123456789abcdefghijklmnopqrstuvwxyz- <>=+*/?,.'";
/// How many of a free text's ready-made candidates have actions.
const SUGGESTIONS: usize = 8;
/// A slot that could hold more numbers than this is written digit by digit.
const MOST_NUMBERS: u32 = 128;

/// How one slot is spelled.
#[derive(Clone, Copy, Debug)]
pub(super) enum SlotEncoding {
    One(ValueActions),
    /// One action for each value, and then the end.
    Several(ValueActions),
    /// Digits, and then the end.
    Number,
    /// Four digits in this base.
    Code(u32),
    /// A suggestion, or characters and then the end.
    Text,
}

/// A run of actions, for the values from `low` up.
#[derive(Clone, Copy, Debug)]
pub(super) struct ValueActions {
    start: ActionId,
    low: i32,
}

impl ValueActions {
    #[inline]
    pub(super) fn action(self, value: i32) -> ActionId {
        self.start + value.abs_diff(self.low) as usize
    }

    #[inline]
    pub(super) fn value(self, action: ActionId) -> i32 {
        self.low + (action - self.start) as i32
    }
}

/// All the actions of a game, in this order: `wait`, the verbs, the values of their slots, and then any `end`,
/// characters and suggestions.
#[derive(Debug)]
pub(super) struct ActionSpace {
    pub(super) names: Vec<String>,
    /// For each verb, how each of its slots is spelled.
    pub(super) encodings: Vec<Vec<SlotEncoding>>,
    /// The action that ends a slot of no fixed length. It means nothing in a game that has no such slot.
    pub(super) end: ActionId,
    first_character: ActionId,
    pub(super) suggestions: std::ops::Range<ActionId>,
}

impl ActionSpace {
    pub(super) const WAIT: ActionId = 0;
    pub(super) const FIRST_VERB: ActionId = 1;

    pub(super) fn new(verbs: &[&Verb], cast: &Cast) -> Self {
        let mut names = vec!["wait".to_owned()];
        names.extend(verbs.iter().map(|verb| verb.usage.to_owned()));
        let mut runs = vec![];
        let mut encodings = vec![];
        let mut characters_needed = 0;
        for verb in verbs {
            let mut slots = vec![];
            for (&shape, blank) in verb.slots.iter().zip(verb.blanks) {
                let encoding = encode_slot(shape, blank, cast, &mut names, &mut runs);
                characters_needed = characters_needed.max(characters_of(blank, encoding));
                slots.push(encoding);
            }
            encodings.push(slots);
        }

        let any_slot = |test: fn(&SlotEncoding) -> bool| encodings.iter().flatten().any(test);
        let end = names.len();
        if any_slot(|encoding| !matches!(encoding, SlotEncoding::One(_) | SlotEncoding::Code(_))) {
            names.push("end".to_owned());
        }
        let first_character = names.len();
        names.extend(CHARACTERS.chars().take(characters_needed).map(|character| format!("'{character}'")));
        let first_suggestion = names.len();
        if any_slot(|encoding| matches!(encoding, SlotEncoding::Text)) {
            names.extend((1..=SUGGESTIONS).map(|number| format!("suggestion {number}")));
        }
        Self { suggestions: first_suggestion..names.len(), names, encodings, end, first_character }
    }

    #[inline]
    pub(super) fn size(&self) -> usize {
        self.names.len()
    }

    /// Each character that this game has, with its action.
    pub(super) fn characters(&self) -> impl Iterator<Item = (ActionId, char)> {
        (self.first_character..self.suggestions.start).zip(CHARACTERS.chars())
    }

    pub(super) fn character(&self, action: ActionId) -> char {
        CHARACTERS.as_bytes()[action - self.first_character].into()
    }
}

/// Decides how a slot is spelled. If its values need actions that no earlier slot has, it adds them to `names` and
/// `runs`.
fn encode_slot(
    shape: SlotShape,
    blank: &Blank,
    cast: &Cast,
    names: &mut Vec<String>,
    runs: &mut Vec<(Holds, ValueActions)>,
) -> SlotEncoding {
    if let SlotShape::One(AtomKind::Code(base)) = shape {
        return SlotEncoding::Code(base);
    }
    let (low, values): (i32, Vec<String>) = match blank.holds {
        Holds::Text => return SlotEncoding::Text,
        Holds::Number { low, high } if low.abs_diff(high) >= MOST_NUMBERS => return SlotEncoding::Number,
        Holds::Number { low, high } => (low, (low..=high).map(|value| value.to_string()).collect()),
        Holds::Seat => (0, cast.members().values().map(|member| member.name.clone()).collect()),
        Holds::Word { values } => (0, values.iter().map(|&word| word.to_owned()).collect()),
    };
    let run = match runs.iter().find(|(holds, _)| *holds == blank.holds) {
        Some(&(_, run)) => run,
        None => {
            let run = ValueActions { start: names.len(), low };
            names.extend(values);
            runs.push((blank.holds, run));
            run
        }
    };
    if blank.is_several { SlotEncoding::Several(run) } else { SlotEncoding::One(run) }
}

/// How many of [`CHARACTERS`] a slot needs.
fn characters_of(blank: &Blank, encoding: SlotEncoding) -> usize {
    match (encoding, blank.holds) {
        (SlotEncoding::Number, Holds::Number { low: ..0, .. }) => {
            CHARACTERS.find('-').expect("the characters include a minus sign") + 1
        }
        (SlotEncoding::Number, _) => 10,
        (SlotEncoding::Code(base), _) => base as usize,
        (SlotEncoding::Text, _) => CHARACTERS.len(),
        (SlotEncoding::One(_) | SlotEncoding::Several(_), _) => 0,
    }
}
