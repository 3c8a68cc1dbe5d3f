//! Storing what is finished in a form that is never run again: a whole match, or each segment of a season.

use garnet_core::{Account, Millis, PaymentReason, Posting, Setup, SetupError, Transfer, Viewer};
use garnet_match::{Catalogue, Match, TextInput, script};
use garnet_protocol::{Replay, ReplayFrame};
use serde_json::Value;

use super::LiveMatch;
use crate::{Archive, Change, LoggedInput, SeasonSegment, replay};

/// A longer replay takes several inputs to a frame.
const MOST_FRAMES: usize = 2000;
const MOST_FRAMES_OF_A_SEGMENT: usize = 120;

/// Where the part of a match that is in no [`SeasonSegment`] yet begins.
#[derive(Default)]
pub(super) struct SegmentStart {
    /// `None` at the very start of the match.
    pub(super) checkpoint: Option<Value>,
    /// How many inputs came before this point.
    pub(super) inputs: usize,
    /// How many events came before this point.
    pub(super) events: usize,
}

impl SegmentStart {
    /// The match as it stood at this point.
    pub(super) fn open_match(&self, catalogue: &Catalogue, setup: &Setup) -> Result<Match, SetupError> {
        match &self.checkpoint {
            Some(checkpoint) => catalogue.resume(setup, checkpoint),
            None => catalogue.start(setup),
        }
    }
}

impl LiveMatch {
    /// Stores everything since the last segment as a new one, which ends at this checkpoint.
    pub(super) fn close_segment(&mut self, checkpoint: Value) {
        let frames = self.recent_frames(MOST_FRAMES_OF_A_SEGMENT);
        let segment = SeasonSegment {
            checkpoint: checkpoint.clone(),
            inputs: self.log.len(),
            feed: self.feed[self.segment_start.events..].to_vec(),
            move_ids: self.move_ids.clone(),
            minded: self.bots.minded(),
        };
        self.unsaved.push(Change::Segment(Box::new(segment), frames));
        self.segment_start =
            SegmentStart { checkpoint: Some(checkpoint), inputs: self.log.len(), events: self.feed.len() };
        self.move_counts.values_mut().for_each(|count| *count = 0);
    }

    /// What is kept of the finished match. The replay has only the frames that no segment has.
    pub(crate) fn archive(&self) -> (Archive, Replay) {
        let script = script::write(&self.setup, self.contest.cast(), &with_waits_joined(&self.log));
        let archive = Archive {
            feed: self.feed.clone(),
            scene: self.contest.scene(Viewer::Host),
            postings: self.postings(),
            move_ids: self.move_ids.clone(),
        };
        (archive, Replay { script, frames: self.recent_frames(MOST_FRAMES) })
    }

    /// The replay's frames since the last segment, from at most this many batches of inputs.
    fn recent_frames(&self, most: usize) -> Vec<ReplayFrame> {
        let start = &self.segment_start;
        let mut contest = start
            .open_match(&self.catalogue, &self.setup)
            .expect("the match was opened from this point, or made this checkpoint itself");
        let inputs = with_waits_joined(&self.log[start.inputs..]);
        let batches = inputs.chunks(inputs.len().div_ceil(most).max(1));
        let mut frames: Vec<ReplayFrame> = replay::frames(&mut contest, batches, start.events).collect();
        // After a checkpoint, an opening frame with no event would only repeat the last segment's end.
        if start.checkpoint.is_some() {
            frames.retain(|frame| !frame.events.is_empty());
        }
        frames
    }

    /// The public ledger, from the opening garnets on.
    pub(crate) fn postings(&self) -> Vec<Posting> {
        let holders = self.contest.cast().members().iter().filter(|(_, member)| member.garnets > 0);
        let opening = holders.map(|(seat, member)| {
            Posting::from(&Transfer::new(Account::Bank, seat, member.garnets, PaymentReason::Opening))
        });
        opening.chain(self.contest.postings()).collect()
    }
}

/// The log's inputs, with each run of waits as one and no wait of no length.
fn with_waits_joined(log: &[LoggedInput]) -> Vec<TextInput> {
    let mut inputs: Vec<TextInput> = vec![];
    for LoggedInput { input, .. } in log {
        match (input, inputs.last_mut()) {
            (TextInput::Wait(Millis::ZERO), _) => {}
            (TextInput::Wait(more), Some(TextInput::Wait(length))) => *length = *length + *more,
            _ => inputs.push(input.clone()),
        }
    }
    inputs
}
