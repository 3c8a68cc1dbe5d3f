//! What a practice round gives its learner, and the faults that its check finds. `suite.rs` checks each game's own.

use garnet_core::notation::SlotValue;
use garnet_core::{Audience, Language};
use garnet_match::practice_round;
use garnet_testkit::check_practice_round;

use crate::catalogue;

fn script(body: &str) -> String {
    format!("game: example-game\nseats: Ann, Bo\n---\n{body}")
}

#[test]
fn only_the_learners_own_moves_are_steps() {
    let text = script("for Ann: bid 1\nBo: bid 1\nAnn: bid 4\nBo: bid 2");
    let round = practice_round::play(&catalogue(), &text, Language::ENGLISH).unwrap();
    let [step] = &round.steps[..] else { panic!("there are {} steps", round.steps.len()) };
    assert_eq!((step.usage, &step.values[..]), ("bid CARD", &[SlotValue::Number(4)][..]));
    assert_eq!(step.frames.len(), 2);
}

#[test]
fn the_learner_is_not_told_a_rivals_secret() {
    let round = practice_round::play(&catalogue(), &script("Bo: bid 2"), Language::ENGLISH).unwrap();
    assert!(round.opening.entries.iter().all(|entry| entry.audience == Audience::Everyone));
    let view = &serde_json::to_value(&round.opening.scene).unwrap()["view"];
    assert_eq!(view["bids"], serde_json::json!([null, null]));
}

#[test]
fn the_check_finds_each_fault() {
    let faults = [
        ("Ann: bid 1\nBo: bid 1\nAnn: bid 1", "line 6: You do not hold the 1"),
        ("Ann: bid 1", "not 1"),
        ("Ann: bid 1\nBo: bid 1\nAnn: bid 2\nBo: bid 2\nAnn: bid 3", "has no `practice-3`"),
    ];
    for (body, expected) in faults {
        let complaint = check_practice_round(&catalogue(), "example-game", &script(body)).unwrap_err();
        assert!(complaint.contains(expected), "{complaint}");
    }
}
