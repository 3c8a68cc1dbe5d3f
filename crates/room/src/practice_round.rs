//! A game's practice round, as a client is sent it.

use garnet_match::practice_round::{LearnerFrame, PlayedRound};
use garnet_protocol::{PracticeRound, PracticeStep, ReplayFrame};

use crate::feed::feed_item;

/// Numbers the round's events, as a room numbers a seat's.
pub fn practice_round(played: PlayedRound) -> PracticeRound {
    let PlayedRound { learner, opening, steps, closing } = played;
    let mut numbers = 1..;
    let mut convert = |frame: LearnerFrame| {
        let numbered = frame.entries.iter().zip(&mut numbers);
        let events = numbered.map(|(entry, number)| feed_item(number, entry, Some(&learner))).collect();
        ReplayFrame { events, scene: frame.scene }
    };
    let opening = convert(opening);
    let steps = steps
        .into_iter()
        .map(|step| PracticeStep {
            prompt: step.prompt,
            usage: step.usage,
            values: step.values,
            frames: step.frames.into_iter().map(&mut convert).collect(),
        })
        .collect();
    PracticeRound { learner, opening, steps, closing }
}
