//! Moves as verbs with typed slots.
//!
//! A game declares its moves once, with `#[notation]`. That one description gives parsing, printing, help,
//! prompts, the random bot and the time-out move.

mod choices;
mod errors;
mod menu;
mod offered;
mod pattern;
mod phrase;
mod prompt;
mod read;
mod slot;
mod verb;

pub use self::choices::{Choices, FreeText, Several, SlotOptions};
pub use self::errors::{LONGEST_MOVE, NotOffered, ReadError, ValueError};
pub use self::menu::Menu;
pub use self::offered::{Offered, SlotChoices, SlotOffer};
pub use self::pattern::Pattern;
pub use self::phrase::{NoFacts, Notation, Phrase};
pub use self::prompt::Prompt;
pub use self::read::read;
pub use self::slot::{Arg, Blank, Holds, Slot, SlotShape, SlotSource, SlotValue, Text};
pub use self::verb::{Reading, Timing, Verb, fill};
