use garnet_core::{ClockFace, Millis, Seats};
use garnet_match::ContestOverview;

/// The facts about a match in play that decide who may act. Only `resting` is a secret from any seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OpenPhase {
    pub(crate) now: Millis,
    pub(crate) step: u32,
    pub(crate) clock: ClockFace,
    /// The next moment at which time alone changes something.
    pub(crate) due: Option<Millis>,
    pub(crate) awaited: Seats,
    /// Seats that have a part in the game, and have not resigned.
    pub(crate) seated: Seats,
    /// Seats that have said `ready`, and have had no offer since.
    pub(crate) resting: Seats,
}

impl OpenPhase {
    /// `None` once the match is over.
    pub(crate) fn of(overview: &ContestOverview) -> Option<Self> {
        if overview.outcome.is_some() {
            return None;
        }
        let ContestOverview { now, step, clock, due, awaited, .. } = *overview;
        let seated = overview.seated - overview.resigned;
        Some(Self { now, step, clock, due, awaited, seated, resting: overview.resting() })
    }
}
