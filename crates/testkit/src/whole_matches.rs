//! Checks of a match from its start to its end.

use garnet_core::{Millis, Seat, Setup};
use garnet_match::script::{self, Script};
use garnet_match::sim::playthrough;
use garnet_match::{Bot, Catalogue, Command, FeedEntry, Input, TextInput};

use crate::{reasons, secrets};

/// Play ends, bots make only legal moves, garnets balance, the script replays identically, and deals keep secrets.
pub(crate) fn check_playthrough(catalogue: &Catalogue, setup: &Setup, bot: Bot) -> Result<(), String> {
    let (mut played, inputs) = playthrough(catalogue, setup, bot).map_err(|error| error.to_string())?;
    let overview = played.overview();
    let outcome = overview.outcome.as_ref().ok_or_else(|| format!("{bot} play did not end"))?;
    let ranked = outcome.ranking.iter().map(|tier| tier.len()).sum::<usize>();
    ensure!(ranked == played.cast().competitors().len(), "the ranking must hold each competitor once");
    ensure!((outcome.winners & outcome.losers).is_empty(), "a seat both won and lost");
    ensure!(played.garnets_add_up(), "the garnets do not balance");
    reasons::check(&played, &setup.game)?;

    // The bots gave typed commands, so this also checks that each is read back from its text as itself.
    let text = script::write(setup, played.cast(), &inputs);
    let (replay, steps) = Script::read(&text)
        .and_then(|script| script.referee(catalogue))
        .map_err(|error| error.to_string())?;
    let mut story: Vec<FeedEntry> = vec![];
    for step in steps {
        let line = || text.lines().nth(step.line - 1).unwrap_or_default();
        story
            .extend(step.result.map_err(|why| format!("the {bot} bot's \"{}\" was refused: {why}", line()))?);
    }
    ensure!(story == played.drain(), "a replay told another story");
    let resumed = story_by_checkpoints(catalogue, setup, &inputs)?;
    // No checkpoint holds what bots were about to answer, so the same words may not be marked as a reply.
    let stored = |entry: FeedEntry| FeedEntry { spoken: None, ..entry };
    ensure!(story.into_iter().map(stored).eq(resumed.into_iter().map(stored)), "a checkpoint lost something");
    ensure!(replay.overview() == overview, "a replay ended differently");
    secrets::check(catalogue, setup, &inputs)
}

/// Plays the inputs, throwing the match away at each checkpoint and going on from that.
fn story_by_checkpoints(
    catalogue: &Catalogue,
    setup: &Setup,
    inputs: &[TextInput],
) -> Result<Vec<FeedEntry>, String> {
    let mut played = catalogue.start(setup).map_err(|error| error.to_string())?;
    let mut story = played.drain();
    for input in inputs {
        played
            .apply_text(input)
            .map_err(|why| format!("after a checkpoint, {input:?} was refused: {why}"))?;
        story.extend(played.drain());
        if let Some(checkpoint) = played.checkpoint() {
            played = catalogue.resume(setup, &checkpoint).map_err(|error| error.to_string())?;
        }
    }
    Ok(story)
}

/// Under a tempo, a match in which nobody moves ends. So does one that everybody leaves.
pub(crate) fn check_silence(catalogue: &Catalogue, setup: &Setup) -> Result<(), String> {
    let start = || catalogue.start(setup).map_err(|error| error.to_string());
    let mut silent = start()?;
    // A match can be over at the deal, as when both players' only chip is the ante.
    if silent.overview().outcome.is_none() {
        silent.apply(&Input::Wait(Millis::LONGEST)).map_err(|why| why.to_string())?;
    }
    ensure!(silent.overview().outcome.is_some(), "a match in which nobody moves did not end");
    reasons::check(&silent, &setup.game)?;
    let mut deserted = start()?;
    for seat in Seat::range(setup.seats.len()).rev() {
        let resigned = deserted.apply(&Input::by(seat, Command::RESIGN));
        ensure!(
            resigned.is_ok() || deserted.overview().outcome.is_some(),
            "a seat could not resign: {resigned:?}"
        );
    }
    ensure!(deserted.overview().outcome.is_some(), "a match that everybody left did not end");
    reasons::check(&deserted, &setup.game)
}

/// A game can give its reasons in whichever phase a time limit stops it.
pub(crate) fn check_time_limits(catalogue: &Catalogue, setup: &Setup) -> Result<(), String> {
    const STOPS: usize = 3;
    let limit = Millis::seconds(1);
    let (_, inputs) = playthrough(catalogue, setup, Bot::Random).map_err(|error| error.to_string())?;
    let mut limited = setup.clone();
    limited.options.insert("time-limit".to_owned(), limit.to_string());
    for stop in 0..STOPS {
        let mut played = catalogue.start(&limited).map_err(|error| error.to_string())?;
        for input in &inputs[..inputs.len() * stop / STOPS] {
            // A wait among them reaches the limit sooner, and the rest are then refused.
            if played.apply_text(input).is_err() {
                break;
            }
        }
        if played.overview().outcome.is_none() {
            played.apply(&Input::Wait(Millis::LONGEST)).map_err(|why| why.to_string())?;
        }
        reasons::check(&played, &setup.game).map_err(|complaint| format!("at a time limit, {complaint}"))?;
    }
    Ok(())
}
