//! An opponent helps the competitor whose side it is on, by losing to their last throw, and often counters
//! the other's. A competitor counts on both habits.

use garnet_core::prelude::*;

use super::{Throw, WinningStreak};

pub(super) fn choose(sight: &Sight<WinningStreak>, chance: &mut Chance) -> Option<Throw> {
    let runner = sight.view.runner?;
    let run = &sight.view.runs[runner];
    let opponent = *sight.view.order.get(run.hands.len())?;
    let last = run.last.unwrap_or(Throw::Rock);
    let are_friends = sight.cast.members()[opponent].backs == runner;
    match (sight.seat == runner, are_friends) {
        (true, true) => Some(last),
        (false, true) => Some(last.victim()),
        _ if chance.percent(60) => chance.among(Set::all()),
        // What the last throw would beat is what beats its counter.
        (true, false) => Some(last.victim()),
        (false, false) => Some(last.victim().victim()),
    }
}
