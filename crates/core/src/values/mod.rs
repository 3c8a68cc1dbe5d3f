//! Small values, such as cards and seats, and collections of them that need no allocation.

mod atom;
mod bag;
pub(crate) mod code;
mod set;
mod short_sort;

pub use self::atom::{Atom, AtomKind};
pub use self::bag::{Bag, Counts};
pub use self::code::{Code, LENGTH as CODE_LENGTH};
pub use self::set::{Bits, Set};
pub use self::short_sort::ShortSort;
