//! The limits that a room states to its users. Its errors quote them.

use garnet_core::Millis;
pub(crate) use garnet_protocol::LONGEST_LINE;

/// The longest id of a request, in bytes.
pub(crate) const LONGEST_ID: usize = 64;
/// A move is taken as made this much earlier at most, to allow for the player's connection.
pub const MOST_LAG: Millis = Millis(400);
/// The most moves that one seat can make in a match, besides resigning.
pub(crate) const MOST_MOVES: u32 = 10_000;
/// The most lines from one seat. A limit for the whole room would show how much the others had said.
pub(crate) const MOST_LINES: usize = 20_000;
pub(crate) const MOST_HOSTS: usize = 8;
pub(crate) const MOST_CORRECTIONS: usize = 200;
pub(crate) const LONGEST_EXTENSION_IN_HOURS: u64 = 24;

// The limits on a file that is imported.

/// In bytes, once unpacked.
pub(crate) const LARGEST_FILE: usize = 1 << 30;
/// The most bytes in a value that is parsed whole.
pub(crate) const LARGEST_VALUE: usize = 8 << 20;
/// The most values inside one that is parsed whole. Each can be two bytes in the file and hundreds in memory, so a
/// limit on bytes alone does not bound the cost.
pub(crate) const MOST_NESTED_VALUES: usize = 250_000;
pub(crate) const MOST_INPUTS: usize = 500_000;
pub(crate) const MOST_SEGMENTS: usize = 2000;
pub(crate) const MOST_IMPORTED_LINES: usize = 1_000_000;
