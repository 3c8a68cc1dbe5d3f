//! Turning a match's inputs into frames, for a replay or a demonstration.

use garnet_core::{Setup, Stakes, Viewer};
use garnet_match::{Bot, Catalogue, FeedEntry, Listing, Match, Scene, TextInput, sim};
use garnet_protocol::{FeedItem, ReplayFrame};

use crate::RoomError;
use crate::feed::feed_item;

/// The players in a demonstration. Their names differ from those of a room's bots, so that nobody confuses the two.
const DEMONSTRATION_NAMES: [&str; 16] = [
    "Ash", "Birch", "Cedar", "Dahlia", "Elm", "Fern", "Gorse", "Hazel", "Ivy", "Juniper", "Kelp", "Larch",
    "Maple", "Nettle", "Oak", "Pine",
];
const FRAMES_OF_A_DEMONSTRATION: usize = 30;

/// The match with every secret shown: first as it stands, and then after each batch of inputs that caused an event.
/// The events are numbered on from `earlier_events`.
pub(crate) fn frames<'a>(
    contest: &mut Match,
    batches: impl Iterator<Item = &'a [TextInput]>,
    mut earlier_events: usize,
) -> impl Iterator<Item = ReplayFrame> {
    let no_inputs: &[TextInput] = &[];
    std::iter::once(no_inputs).chain(batches).filter_map(move |batch| {
        for input in batch {
            // Each input has been accepted before, so a refusal here is a fault, which tests must show. On a server
            // it may only spoil the replay: the inputs can come from an import, and a panic would lose the result.
            let result = contest.apply_text(input);
            debug_assert!(result.is_ok(), "{input:?} is refused in a replay: {result:?}");
        }
        let entries = contest.drain().into_iter().filter(FeedEntry::is_for_feed);
        let events: Vec<FeedItem> = (earlier_events + 1..)
            .zip(entries)
            .map(|(number, entry)| feed_item(number, &entry, None))
            .collect();
        if events.is_empty() && !batch.is_empty() {
            return None;
        }
        earlier_events += events.len();
        Some(ReplayFrame {
            events,
            scene: Scene { programme: None, deals: None, ..contest.scene(Viewer::Host) },
        })
    })
}

/// A few frames of a match between bots with every secret shown, to explain a game by. It is always the same match.
pub fn demonstration(catalogue: &Catalogue, game: &Listing) -> Result<Vec<ReplayFrame>, RoomError> {
    let variant = &game.variants[0];
    let names = DEMONSTRATION_NAMES.into_iter().take(variant.usual_seats());
    let setup = Setup::new(&game.id, names).with_allowance(variant);
    let (_, inputs) = sim::playthrough(catalogue, &setup, Bot::Casual)?;
    let mut contest = catalogue.start(&setup)?;
    // A duel shows best move by move. A Main Match would spend every frame on its opening talk.
    let batch_size = match game.stakes {
        Stakes::MainMatch => inputs.len().div_ceil(FRAMES_OF_A_DEMONSTRATION).max(1),
        _ => 1,
    };
    let has_game_event = |frame: &ReplayFrame| frame.events.iter().any(|item| !item.event.is_null());
    let frames = frames(&mut contest, inputs.chunks(batch_size), 0).filter(has_game_event);
    Ok(frames.take(FRAMES_OF_A_DEMONSTRATION).collect())
}
