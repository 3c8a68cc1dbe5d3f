//! Pauses for show, such as the beat after a reveal.

use garnet_core::{Millis, Showing};

/// The length of pauses for show, in percent of the usual. They never count against a clock's rules.
#[derive(Clone, Copy, Debug)]
pub struct Pace(pub u32);

impl Pace {
    const MOST_BEATS: usize = 3;

    /// How long the clock is held for this many reveals at once.
    pub(crate) fn beats(self, reveals: usize) -> Millis {
        Millis(Showing::BEAT.0 * reveals.min(Self::MOST_BEATS) as u64).percent(self.0)
    }
}
