//! Playing an unfinished room's inputs again from the start, so that it goes on only from what its rules can reach.

use std::ops::Range;

use garnet_core::{Catalogue, Match, Refusal, Report, Setup, TextInput};
use serde_json::Value;

use super::checks::require;
use crate::SeasonSegment;

/// The parts of a checkpoint that a release may judge or show differently, for the same inputs.
const OPEN_TO_CHANGE: [&str; 3] = ["book", "marks", "scene"];

/// Gives the last chapter the checkpoint that the inputs lead to. The earlier checkpoints are never used. `count` is
/// given the size of each event since then, all of which an open room holds in memory.
pub(super) fn play_again(
    catalogue: &Catalogue,
    setup: &Setup,
    inputs: &[TextInput],
    last_chapter: Option<&mut SeasonSegment>,
    count: impl FnMut(usize) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut contest = catalogue.start(setup)?;
    let mut filed = 0;
    if let Some(chapter) = last_chapter {
        filed = chapter.inputs;
        play(&mut *contest, inputs, 0..filed, |_| Ok(()))?;
        let reached = contest.checkpoint();
        require(reached.as_ref().is_some_and(|reached| agrees(&chapter.checkpoint, reached)), "checkpoint")?;
        chapter.checkpoint = reached.unwrap_or_default();
        contest = catalogue.resume(setup, &chapter.checkpoint)?;
    }
    play(&mut *contest, inputs, filed..inputs.len(), count)
}

fn play(
    contest: &mut dyn Match,
    inputs: &[TextInput],
    range: Range<usize>,
    mut count: impl FnMut(usize) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    for at in range {
        // The refusal's own words could give a secret away.
        if contest.apply(&inputs[at]).is_err() {
            return require(false, &format!("input {}", at + 1));
        }
        for told in contest.drain().into_iter().filter_map(Report::told) {
            count(serde_json::to_vec(&told).map_or(0, |json| json.len()))?;
        }
    }
    Ok(())
}

/// Whether two checkpoints have the same numbers. Wording, and fields that only one has, differ between releases.
/// This only decides whether to refuse: the file's own checkpoint is never used.
fn agrees(given: &Value, reached: &Value) -> bool {
    match (given, reached) {
        (Value::String(_), Value::String(_)) => true,
        (Value::Array(given), Value::Array(reached)) => {
            given.len() == reached.len()
                && given.iter().zip(reached).all(|(given, reached)| agrees(given, reached))
        }
        (Value::Object(given), Value::Object(reached)) => given.iter().all(|(key, given)| {
            OPEN_TO_CHANGE.contains(&key.as_str())
                || reached.get(key).is_none_or(|reached| agrees(given, reached))
        }),
        _ => given == reached,
    }
}
