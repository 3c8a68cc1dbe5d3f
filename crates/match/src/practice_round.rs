//! A game's practice round: a short script that a newcomer plays through, as its first seat sees it.
//!
//! The first seat is the learner's. Each `NAME: MOVE` of theirs is a step, whose prompt is `practice-1`, `practice-2`
//! and so on in the game's catalogue. A `for NAME: MOVE` is made for them, like every other line.
//! A language can have its own names for the seats, such as `word-bo`, in this crate's catalogue.

use garnet_contest::{Command, FeedEntry, Input, Scene};
use garnet_core::log::Mover;
use garnet_core::notation::{Phrase, SlotValue};
use garnet_core::{Cast, Language, Message, Reader, Refusal, Seat, Viewer};

use crate::catalogue::Catalogue;
use crate::running::Match;
use crate::script::{Script, ScriptError, read_line};

/// A practice round that has been played out. It holds only what the learner's seat is told.
pub struct PlayedRound {
    /// The name of the learner's seat.
    pub learner: String,
    /// Everything that comes before the learner's first move.
    pub opening: LearnerFrame,
    pub steps: Vec<PlayedStep>,
    pub closing: Message,
}

/// One of the learner's moves.
pub struct PlayedStep {
    /// What to do, and why.
    pub prompt: Message,
    pub usage: &'static str,
    pub values: Vec<SlotValue>,
    /// One for the move itself, and one for each line between it and the learner's next.
    pub frames: Vec<LearnerFrame>,
}

/// What the learner has just been told, and what they then see.
pub struct LearnerFrame {
    pub entries: Vec<FeedEntry>,
    pub scene: Scene,
}

const LEARNER: Seat = Seat::FIRST;

/// Plays a practice round's script. It fails at the first line that is refused.
pub fn play(catalogue: &Catalogue, text: &str, language: Language) -> Result<PlayedRound, ScriptError> {
    let text = with_local_names(text, language)?;
    let script = Script::read(&text)?;
    let words = |key: &str| Message::with_key(format!("{}.practice-{key}", script.setup.game), vec![]);
    let mut played = script.start(catalogue)?;
    let mut opening = take_frame(&mut played);
    let mut steps: Vec<PlayedStep> = vec![];
    for &(line, text) in &script.body {
        let input =
            apply_line(&mut played, text).map_err(|refusal| ScriptError { line, cause: refusal.into() })?;
        let frame = take_frame(&mut played);
        if let Input::Command { seat: LEARNER, mover: Mover::Player, command: Command::Game(phrase) } = input
        {
            steps.push(PlayedStep {
                prompt: words(&(steps.len() + 1).to_string()),
                usage: phrase.verb.usage,
                values: slot_values(&phrase, played.cast()),
                frames: vec![frame],
            });
        } else if let Some(step) = steps.last_mut() {
            step.frames.push(frame);
        } else {
            opening.entries.extend(frame.entries);
            opening.scene = frame.scene;
        }
    }
    Ok(PlayedRound { learner: played.cast()[LEARNER].to_string(), opening, steps, closing: words("end") })
}

fn with_local_names(text: &str, language: Language) -> Result<String, ScriptError> {
    let names = Script::read(text)?.setup.seats;
    let reader = Reader::new(language, None);
    let mut renamed = String::new();
    for piece in text.split_inclusive(|letter: char| !letter.is_alphabetic()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphabetic());
        if names.iter().any(|name| name == word) {
            renamed += &reader.word(&Message::word_of_game("match", word));
            renamed += &piece[word.len()..];
        } else {
            renamed += piece;
        }
    }
    Ok(renamed)
}

fn apply_line(played: &mut Match, text: &str) -> Result<Input, Refusal> {
    let input = played.read(&read_line(text, played.cast())?)?;
    played.apply(&input)?;
    Ok(input)
}

fn take_frame(played: &mut Match) -> LearnerFrame {
    let viewer = Viewer::Seat(LEARNER);
    let is_told = |entry: &FeedEntry| entry.is_for_feed() && entry.audience.includes(viewer);
    LearnerFrame {
        entries: played.drain().into_iter().filter(is_told).collect(),
        scene: played.scene(viewer),
    }
}

fn slot_values(phrase: &Phrase, cast: &Cast) -> Vec<SlotValue> {
    phrase.args.iter().zip(phrase.verb.slots).map(|(arg, &shape)| arg.value(shape, cast)).collect()
}
