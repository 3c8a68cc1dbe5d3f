//! Playing an unfinished room's inputs again from the start, so that it goes on only from what its rules can reach.

use std::ops::Range;

use garnet_core::{Message, Setup};
use garnet_match::{Catalogue, Match, TextInput};
use serde::Deserialize;
use serde_json::Value;

use super::stored_json;
use crate::{DamagedPart, ImportError, RoomError, SeasonSegment};

/// The fields of a checkpoint that a release may judge or show differently, for the same inputs.
const OPEN_TO_CHANGE: [&str; 3] = ["book", "marks", "scene"];

/// Gives the last segment the checkpoint that the inputs lead to. The earlier checkpoints are never used. `count_event`
/// is given the size of each event since that checkpoint, all of which an open room holds in memory.
pub(super) fn play_again(
    catalogue: &Catalogue,
    setup: &Setup,
    inputs: &[TextInput],
    last_segment: Option<&mut SeasonSegment>,
    count_event: impl FnMut(usize) -> Result<(), ImportError>,
) -> Result<(), RoomError> {
    let mut contest = catalogue.start(setup)?;
    let mut played = 0;
    if let Some(segment) = last_segment {
        played = segment.inputs;
        play(&mut contest, inputs, 0..played, |_| Ok(()))?;
        let reached = contest.checkpoint().filter(|reached| agrees(&segment.checkpoint, reached));
        segment.checkpoint = reached.ok_or(ImportError::Damaged(DamagedPart::Checkpoint))?;
        contest = catalogue.resume(setup, &segment.checkpoint)?;
    }
    Ok(play(&mut contest, inputs, played..inputs.len(), count_event)?)
}

fn play(
    contest: &mut Match,
    inputs: &[TextInput],
    range: Range<usize>,
    mut count_event: impl FnMut(usize) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    for at in range {
        if contest.apply_text(&inputs[at]).is_err() {
            return Err(ImportError::Damaged(DamagedPart::Input(at + 1)));
        }
        for event in contest.drain() {
            count_event(stored_json(&event).expect("an event is plain data").len())?;
        }
    }
    Ok(())
}

/// Whether two checkpoints have the same numbers. Wording, and fields that only one has, differ between releases.
/// This only decides whether to refuse: the file's own checkpoint is never used.
fn agrees(given: &Value, reached: &Value) -> bool {
    // An earlier release's file has a string where this one has a message as data.
    let is_wording = |value: &Value| !value.is_number() && Message::deserialize(value).is_ok();
    match (given, reached) {
        _ if is_wording(given) && is_wording(reached) => true,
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
