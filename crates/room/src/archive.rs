//! Filing a finished match, so that it is never run again.

use garnet_core::{Catalogue, Input, Match, Millis, Report, Scene, Setup, Viewer, script};

use crate::Archive;
use crate::live::Live;
use crate::protocol::{FeedItem, Frame, Replay};

/// A longer match's replay takes several steps at a time.
const MOST_FRAMES: usize = 2000;

pub(crate) fn file(live: &Live, catalogue: &Catalogue, setup: &Setup) -> (Archive, Replay) {
    let inputs = joined_waits(live.log.iter().map(|logged| &logged.input));
    let frames = catalogue.start(setup).map(|mut contest| frames(&mut *contest, &inputs)).unwrap_or_default();
    let replay = Replay { script: script::write(setup, live.contest.cast(), &inputs), frames };
    (
        Archive {
            feed: live.feed.clone(),
            scene: live.contest.scene(Viewer::Host),
            receipts: live.receipts.clone(),
        },
        replay,
    )
}

fn joined_waits<'a>(log: impl Iterator<Item = &'a Input>) -> Vec<Input> {
    let mut inputs: Vec<Input> = vec![];
    for input in log {
        match (input, inputs.last_mut()) {
            (Input::Wait(Millis::ZERO), _) => {}
            (Input::Wait(more), Some(Input::Wait(length))) => *length = *length + *more,
            _ => inputs.push(input.clone()),
        }
    }
    inputs
}

/// The host's view at the start, and after each input that anything came of.
fn frames(contest: &mut dyn Match, inputs: &[Input]) -> Vec<Frame> {
    let stride = inputs.len().div_ceil(MOST_FRAMES).max(1);
    let (mut frames, mut told) = (vec![], 0);
    for batch in [&[][..]].into_iter().chain(inputs.chunks(stride)) {
        for input in batch {
            // Each of these has been accepted once, by the same rules.
            let _ = contest.apply(input);
        }
        let news = contest.drain().into_iter().filter_map(Report::told);
        let events: Vec<FeedItem> = (told + 1..).zip(news).map(|(n, told)| FeedItem::new(n, &told)).collect();
        told += events.len();
        if frames.is_empty() || !events.is_empty() {
            frames.push(Frame { events, scene: Scene { programme: None, ..contest.scene(Viewer::Host) } });
        }
    }
    frames
}
