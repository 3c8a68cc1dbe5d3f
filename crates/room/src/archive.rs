//! Filing what is finished, so that it is never run again: a whole match, or each match of a season.

use garnet_core::{Catalogue, Input, Match, Millis, Report, Scene, Setup, SetupError, Viewer, script};
use serde_json::Value;

use crate::live::Live;
use crate::protocol::{FeedItem, Frame, Replay};
use crate::{Archive, Chapter, Logged};

/// A longer replay takes several steps at a time.
const MOST_FRAMES: usize = 2000;
const MOST_FRAMES_OF_A_CHAPTER: usize = 120;

/// Where the part of a match that has not been filed begins.
#[derive(Default)]
pub(crate) struct Bookmark {
    pub(crate) checkpoint: Option<Value>,
    /// How many inputs and events came before it.
    pub(crate) inputs: usize,
    pub(crate) events: usize,
}

impl Bookmark {
    pub(crate) fn open(&self, catalogue: &Catalogue, setup: &Setup) -> Result<Box<dyn Match>, SetupError> {
        match &self.checkpoint {
            Some(checkpoint) => catalogue.resume(setup, checkpoint),
            None => catalogue.start(setup),
        }
    }
}

impl Live {
    /// Files everything up to a season's checkpoint.
    pub(crate) fn close_chapter(&mut self, checkpoint: Value) -> (Chapter, Vec<Frame>) {
        let frames = self.frames(MOST_FRAMES_OF_A_CHAPTER);
        let chapter = Chapter {
            checkpoint: checkpoint.clone(),
            inputs: self.log.len(),
            feed: self.feed[self.bookmark.events..].to_vec(),
            receipts: self.receipts.clone(),
            minded: self.bots.minded(),
        };
        self.bookmark =
            Bookmark { checkpoint: Some(checkpoint), inputs: self.log.len(), events: self.feed.len() };
        (chapter, frames)
    }

    /// The replay has only the frames that no chapter has.
    pub(crate) fn file(&self) -> (Archive, Replay) {
        let script = script::write(&self.setup, self.contest.cast(), &joined_waits(&self.log));
        let archive = Archive {
            feed: self.feed.clone(),
            scene: self.contest.scene(Viewer::Host),
            receipts: self.receipts.clone(),
        };
        (archive, Replay { script, frames: self.frames(MOST_FRAMES) })
    }

    /// The host's view from the bookmark on: at the very start, and after each input that anything came of.
    fn frames(&self, most: usize) -> Vec<Frame> {
        let Ok(mut contest) = self.bookmark.open(&self.catalogue, &self.setup) else { return vec![] };
        let inputs = joined_waits(&self.log[self.bookmark.inputs..]);
        let (mut frames, mut told) = (vec![], self.bookmark.events);
        for batch in [&[][..]].into_iter().chain(inputs.chunks(inputs.len().div_ceil(most).max(1))) {
            for input in batch {
                // Each of these has been accepted once, by the same rules.
                let _ = contest.apply(input);
            }
            let news = contest.drain().into_iter().filter_map(Report::told);
            let events: Vec<FeedItem> =
                (told + 1..).zip(news).map(|(n, told)| FeedItem::new(n, &told)).collect();
            told += events.len();
            if (batch.is_empty() && self.bookmark.checkpoint.is_none()) || !events.is_empty() {
                frames.push(Frame {
                    events,
                    scene: Scene { programme: None, deals: None, ..contest.scene(Viewer::Host) },
                });
            }
        }
        frames
    }
}

fn joined_waits(log: &[Logged]) -> Vec<Input> {
    let mut inputs: Vec<Input> = vec![];
    for Logged { input, .. } in log {
        match (input, inputs.last_mut()) {
            (Input::Wait(Millis::ZERO), _) => {}
            (Input::Wait(more), Some(Input::Wait(length))) => *length = *length + *more,
            _ => inputs.push(input.clone()),
        }
    }
    inputs
}
