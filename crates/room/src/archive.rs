//! Filing what is finished, so that it is never run again: a whole match, or each match of a season.

use garnet_core::{
    Account, Bot, Catalogue, Listing, Match, Millis, Posting, Refusal, Report, Scene, Setup, SetupError,
    Stakes, TextInput, Transfer, Viewer, conformance, script,
};
use serde_json::Value;

use crate::live::Live;
use crate::protocol::{FeedItem, Frame, Replay};
use crate::{Archive, LoggedInput, SeasonSegment};

/// A longer replay takes several steps at a time.
const MOST_FRAMES: usize = 2000;
const MOST_FRAMES_OF_A_CHAPTER: usize = 120;
/// The cast of a demonstration, who must not be taken for a room's bots.
const EXTRAS: [&str; 16] = [
    "Ash", "Birch", "Cedar", "Dahlia", "Elm", "Fern", "Gorse", "Hazel", "Ivy", "Juniper", "Kelp", "Larch",
    "Maple", "Nettle", "Oak", "Pine",
];
const FRAMES_OF_A_DEMONSTRATION: usize = 30;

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

impl SeasonSegment {
    /// Frees a checkpoint that is not a room's latest. A room goes on from that one alone.
    pub fn forget_checkpoint(&mut self) {
        self.checkpoint = Value::Null;
    }
}

impl Live {
    /// Files everything up to a season's checkpoint.
    pub(crate) fn close_chapter(&mut self, checkpoint: Value) -> (SeasonSegment, Vec<Frame>) {
        let frames = self.frames(MOST_FRAMES_OF_A_CHAPTER);
        let chapter = SeasonSegment {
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
            postings: self.postings(),
            receipts: self.receipts.clone(),
        };
        (archive, Replay { script, frames: self.frames(MOST_FRAMES) })
    }

    /// From the bookmark on. A chapter's first frame would repeat the last one's end.
    fn frames(&self, most: usize) -> Vec<Frame> {
        let Ok(mut contest) = self.bookmark.open(&self.catalogue, &self.setup) else { return vec![] };
        let inputs = joined_waits(&self.log[self.bookmark.inputs..]);
        let batches = inputs.chunks(inputs.len().div_ceil(most).max(1));
        let frames = film(&mut *contest, batches, self.bookmark.events).enumerate();
        let is_shown =
            |at, frame: &Frame| (at == 0 && self.bookmark.checkpoint.is_none()) || !frame.events.is_empty();
        frames.filter_map(|(at, frame)| is_shown(at, &frame).then_some(frame)).collect()
    }

    /// The public ledger, from the opening garnets on.
    pub(crate) fn postings(&self) -> Vec<Posting> {
        let opening = self.contest.cast().members().iter().filter(|(_, member)| member.garnets > 0);
        let opening = opening.map(|(seat, member)| {
            Posting::from(&Transfer::new(Account::Bank, seat, member.garnets, "to start with"))
        });
        opening.chain(self.contest.postings()).collect()
    }
}

/// The host's view at the very start, and after each batch of inputs that anything came of. `told` events came before.
fn film<'a>(
    contest: &mut dyn Match,
    batches: impl Iterator<Item = &'a [TextInput]>,
    mut told: usize,
) -> impl Iterator<Item = Frame> {
    [&[][..]].into_iter().chain(batches).filter_map(move |batch| {
        for input in batch {
            // Each of these has been accepted once, by the same rules.
            let _ = contest.apply(input);
        }
        let news = contest.drain().into_iter().filter_map(Report::told);
        let events: Vec<FeedItem> = (told + 1..).zip(news).map(|(n, told)| FeedItem::new(n, &told)).collect();
        told += events.len();
        (batch.is_empty() || !events.is_empty()).then(|| Frame {
            events,
            scene: Scene { programme: None, deals: None, ..contest.scene(Viewer::Host) },
        })
    })
}

/// A glimpse of a match between bots with every secret shown, to explain a game by. It is always the same one.
pub fn demonstration(catalogue: &Catalogue, game: &Listing) -> Result<Vec<Frame>, Refusal> {
    let variant = &game.variants[0];
    let setup = Setup::new(&game.id, EXTRAS.into_iter().take(variant.usual_seats())).with_allowance(variant);
    let (_, inputs) = conformance::playthrough(catalogue, &setup, Bot::Casual)?;
    let mut contest = catalogue.start(&setup)?;
    let is_of_the_game = |frame: &Frame| frame.events.iter().any(|item| !item.event.is_null());
    // A duel shows best move by move. A Main Match would spend every frame on its opening talk.
    let stride =
        if game.stakes == Stakes::MainMatch { inputs.len().div_ceil(FRAMES_OF_A_DEMONSTRATION) } else { 1 };
    let frames = film(&mut *contest, inputs.chunks(stride.max(1)), 0).filter(is_of_the_game);
    Ok(frames.take(FRAMES_OF_A_DEMONSTRATION).collect())
}

fn joined_waits(log: &[LoggedInput]) -> Vec<TextInput> {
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
