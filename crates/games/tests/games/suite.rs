//! The tests that every game in the catalogue gets.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use garnet_core::{Audience, Stakes, Viewer};
use garnet_match::Bot;
use garnet_match::script::{self, Script};
use garnet_match::sim::{SimBatch, simulate};
use garnet_testkit::plans::PlanTally;

use crate::catalogue;

macro_rules! tests {
    ($folder:expr) => {
        #[test]
        fn conforms() {
            crate::suite::conforms($folder, 6);
        }

        #[test]
        #[ignore = "run by `cargo xtask soak`"]
        fn conforms_at_length() {
            crate::suite::conforms($folder, 100);
        }

        #[test]
        #[ignore = "run by `cargo xtask soak`"]
        fn ends_at_length() {
            crate::suite::ends_at_length($folder);
        }

        #[test]
        fn plays_its_examples() {
            crate::suite::plays_its_examples($folder);
        }

        #[test]
        fn has_a_practice_round() {
            crate::suite::has_a_practice_round($folder);
        }

        #[test]
        fn plays_as_recorded() {
            crate::suite::plays_as_recorded($folder);
        }

        #[test]
        fn bots_keep_their_word() {
            crate::suite::bots_keep_their_word($folder);
        }

        #[test]
        fn has_a_plan_if_it_is_a_main_match() {
            crate::suite::has_a_plan_if_it_is_a_main_match($folder);
        }

        #[test]
        fn casual_beats_random() {
            crate::suite::casual_beats_random($folder);
        }
    };
}
pub(crate) use tests;

fn id(folder: &str) -> String {
    folder.replace('_', "-")
}

fn home(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)
}

pub(crate) fn conforms(folder: &str, matches: u32) {
    if let Err(complaint) = garnet_testkit::check(&catalogue(), &id(folder), matches) {
        panic!("{complaint}");
    }
}

pub(crate) fn plays_its_examples(folder: &str) {
    let paths: Vec<PathBuf> =
        fs::read_dir(home(folder).join("examples")).unwrap().map(|e| e.unwrap().path()).collect();
    assert!(!paths.is_empty(), "a game needs example scripts");
    let failure = |path: &PathBuf| {
        let error = garnet_testkit::check_example(&fs::read_to_string(path).unwrap(), &catalogue()).err()?;
        Some(format!("{}, {error}", path.display()))
    };
    let failures: Vec<String> = paths.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    let pins_a_cause =
        paths.iter().any(|path| fs::read_to_string(path).unwrap().contains("# expect cause: "));
    assert!(pins_a_cause, "a game needs an example with `expect cause`");
    // No general check can know that an event was announced when it should have been told.
    let guards_secrets =
        paths.iter().any(|path| fs::read_to_string(path).unwrap().contains(" never hears: "));
    assert!(
        guards_secrets || !tells_secrets(folder),
        "a game with private events or sealed moves needs a `never hears` example"
    );
}

pub(crate) fn has_a_practice_round(folder: &str) {
    let path = home(folder).join("practice.match");
    let script = fs::read_to_string(&path).unwrap();
    if let Err(complaint) = garnet_testkit::check_practice_round(&catalogue(), &id(folder), &script) {
        panic!("{}: {complaint}", path.display());
    }
}

fn tells_secrets(folder: &str) -> bool {
    let catalogue = catalogue();
    let listing = catalogue.find(&id(folder)).unwrap().listing();
    listing.variants.iter().any(|variant| {
        let setup = garnet_testkit::sample_setup(listing, variant, 0);
        let (mut contest, _) = garnet_match::sim::playthrough(&catalogue, &setup, Bot::Casual).unwrap();
        contest
            .drain()
            .into_iter()
            .any(|told| told.audience != Audience::Everyone && told.is_for_feed() && !told.is_deal)
    })
}

/// Keeps the opening of one casual match in the game's folder, so that a change to its rules, words or bot
/// shows in a diff. The examples say what is right; this only says what changed.
pub(crate) fn plays_as_recorded(folder: &str) {
    const LINES: usize = 40;
    let catalogue = catalogue();
    let listing = catalogue.find(&id(folder)).unwrap().listing();
    let setup = garnet_testkit::sample_setup(listing, &listing.variants[0], 0);
    let (contest, inputs) = garnet_match::sim::playthrough(&catalogue, &setup, Bot::Casual).unwrap();
    let text = script::write(&setup, contest.cast(), &inputs);
    let (_, steps) = Script::read(&text).unwrap().referee(&catalogue).unwrap();
    let mut record = script::write_header(&setup);
    for step in steps.into_iter().take(LINES) {
        if let Some(line) = step.line.checked_sub(1).and_then(|at| text.lines().nth(at)) {
            writeln!(record, "{line}").unwrap();
        }
        for told in step.result.unwrap() {
            let mark = if told.audience.includes(Viewer::Spectator) { "" } else { "(private) " };
            writeln!(record, "#   {mark}{}", told.text).unwrap();
        }
    }
    writeln!(record, "# After {} inputs:\n{}", inputs.len(), contest.scene(Viewer::Host).description)
        .unwrap();
    insta::with_settings!({ snapshot_path => home(folder), prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("playthrough", record);
    });
}

/// Compares the odds of winning for one bot among the other kind. Either way round will do, since some games are
/// won only with help. So will the smallest cast, where one seat counts for more.
pub(crate) fn casual_beats_random(folder: &str) {
    let catalogue = catalogue();
    let entry = catalogue.find(&id(folder)).unwrap();
    let listing = entry.listing();
    let odds = |cast, challenger, field| {
        let mut setup = garnet_testkit::sample_setup(listing, &listing.variants[0], cast);
        setup.options.clear();
        let setup = setup.with_allowance(&listing.variants[0]);
        let batch = SimBatch { setup: &setup, challenger, field, fixed_seats: false, matches: 0..400 };
        let tally = simulate(&catalogue, &batch).unwrap();
        [tally.challenger, tally.field].map(|record| record.wins as f64 / (record.seats - record.wins) as f64)
    };
    let alone = |cast| {
        let [casual, random] = odds(cast, Bot::Casual, Bot::Random);
        casual / random
    };
    let together = |cast| {
        let [random, casual] = odds(cast, Bot::Random, Bot::Casual);
        casual / random
    };
    assert!(
        [0, 1].into_iter().any(|cast| alone(cast) > 1.3) || together(0) > 1.3,
        "the casual bot has no edge"
    );
}

/// As docs/deals.md says, casual bots keep at least three in four of the promises that fall due.
pub(crate) fn bots_keep_their_word(folder: &str) {
    const MATCHES: u32 = 30;
    let catalogue = catalogue();
    let listing = catalogue.find(&id(folder)).unwrap().listing();
    let (mut kept, mut broken) = (0, 0);
    for (number, variant) in (0..MATCHES).zip(listing.variants.iter().cycle()) {
        // Every third set-up has the usual number of seats.
        let setup = garnet_testkit::sample_setup(listing, variant, 3 * number);
        let promises = garnet_testkit::count_promises(&catalogue, &setup, Bot::Casual).unwrap();
        kept += promises.kept;
        broken += promises.broken;
    }
    println!("{folder}: {kept} kept, {broken} broken");
    assert!(kept > 0 && kept >= 3 * broken, "{kept} kept and {broken} broken");
}

/// In every variant, bots nearly always gather a group, the plan gives it something to do, and most keep to it.
pub(crate) fn has_a_plan_if_it_is_a_main_match(folder: &str) {
    const MATCHES: u32 = 40;
    let catalogue = catalogue();
    let listing = catalogue.find(&id(folder)).unwrap().listing();
    if listing.stakes != Stakes::MainMatch {
        return;
    }
    for variant in listing.variants.iter().filter(|variant| variant.stakes == Stakes::MainMatch) {
        let mut tally = PlanTally::default();
        for number in 0..MATCHES {
            let setup = garnet_testkit::sample_setup(listing, variant, 3 * number);
            tally.add_match(&catalogue, &setup, Bot::Casual).unwrap();
        }
        println!("{folder} {}: {tally:?}", variant.id);
        assert!(4 * tally.with_work >= 3 * tally.matches, "{}: {tally:?}", variant.id);
        assert!(4 * tally.traitors <= tally.members.seats, "{}: {tally:?}", variant.id);
    }
}

/// Every variant ends in 10,000 random matches, and casual bots meet a cap in under one match of a hundred.
pub(crate) fn ends_at_length(folder: &str) {
    let catalogue = catalogue();
    let entry = catalogue.find(&id(folder)).unwrap();
    for variant in &entry.listing().variants {
        let mut setup = garnet_testkit::sample_setup(entry.listing(), variant, 0);
        setup.options.remove("garnets");
        let setup = setup.with_allowance(variant);
        let run = |bot, matches| {
            let batch = SimBatch {
                setup: &setup,
                challenger: bot,
                field: bot,
                fixed_seats: false,
                matches: 0..matches,
            };
            simulate(&catalogue, &batch).unwrap()
        };
        assert_eq!(run(Bot::Random, 10_000).finished, 10_000, "{}", variant.id);
        let casual = run(Bot::Casual, 2_000);
        assert!(casual.finished == 2_000 && casual.capped < 20, "{}: {casual:?}", variant.id);
    }
}
