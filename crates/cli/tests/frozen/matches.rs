//! A match of every variant. One that is under way is stored as its inputs, so these must always play out alike.

use std::collections::BTreeMap;

use garnet_core::{Setup, Stakes, Tempo};
use garnet_match::script::{self, Script};
use garnet_match::{Bot, Catalogue, Match};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::catalogue;
use crate::sample::{Lists, Release, assert_kept};

const FILE: &str = "matches.json.gz";
/// It shares no factor with the number of checkpoints in an episode, so each kind has its turn.
const CHECKPOINT_STRIDE: usize = 7;

#[derive(Serialize, Deserialize)]
struct Played {
    script: String,
    result: Value,
    /// Some of a season's, by the number of inputs before each.
    checkpoints: BTreeMap<usize, Value>,
}

fn result(contest: &Match) -> Value {
    let overview = contest.overview();
    json!({ "verdict": overview.verdict(), "garnets": overview.garnets.all() })
}

fn play(catalogue: &Catalogue, setup: &Setup) -> Played {
    let (_, inputs) = garnet_match::sim::playthrough(catalogue, setup, Bot::Casual).unwrap();
    let mut contest = catalogue.start(setup).unwrap();
    let checkpoints = (1..).zip(&inputs).filter_map(|(count, input)| {
        let step = contest.overview().step;
        contest.apply_text(input).unwrap();
        Some((count, contest.checkpoint().filter(|_| contest.overview().step != step)?))
    });
    let checkpoints = Vec::from_iter(checkpoints).into_iter().step_by(CHECKPOINT_STRIDE).collect();
    Played { script: script::write(setup, contest.cast(), &inputs), result: result(&contest), checkpoints }
}

/// A season's later starts are parts of its first variant, so it is played by that alone.
fn setups(catalogue: &Catalogue) -> Vec<Setup> {
    let mut setups = vec![];
    for listing in catalogue.entries().map(|entry| entry.listing()) {
        let variants =
            if listing.stakes == Stakes::Season { &listing.variants[..1] } else { &listing.variants };
        for variant in variants {
            for (number, tempo) in (0..).zip([Tempo::Evening, Tempo::Show, Tempo::Daily]) {
                let setup = garnet_testkit::sample_setup(listing, variant, number);
                setups.push(Setup { tempo, revision: Some(listing.revision), ..setup });
            }
        }
    }
    setups
}

pub(crate) fn freeze(release: &Release) {
    let catalogue = catalogue();
    let played = Vec::from_iter(setups(&catalogue).iter().map(|setup| play(&catalogue, setup)));
    release.write_json(FILE, &json!(played));
}

/// Plays a script, and goes on from each of these checkpoints as it comes to them.
fn check(catalogue: &Catalogue, played: &Played, checkpoints: &BTreeMap<usize, Value>) {
    let script = Script::read(&played.script).unwrap();
    let (mut contest, header) = (script.start(catalogue).unwrap(), script::write_header(&script.setup));
    for (count, input) in (1..).zip(script.inputs(contest.cast()).unwrap()) {
        contest.apply_text(&input).unwrap_or_else(|refusal| panic!("{header}\ninput {count}: {refusal}"));
        if let Some(checkpoint) = checkpoints.get(&count) {
            contest = catalogue.resume(&script.setup, checkpoint).unwrap();
        }
    }
    assert_kept(&header, &played.result, &result(&contest), Lists::Fixed);
}

#[test]
fn every_script_and_checkpoint_comes_to_the_same_result() {
    let catalogue = catalogue();
    for release in Release::all() {
        for played in serde_json::from_slice::<Vec<Played>>(&release.read(FILE)).unwrap() {
            check(&catalogue, &played, &BTreeMap::new());
            if !played.checkpoints.is_empty() {
                check(&catalogue, &played, &played.checkpoints);
            }
        }
    }
}
