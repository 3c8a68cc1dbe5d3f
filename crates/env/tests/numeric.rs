//! Every game, played through masks alone.
#![cfg(test)]

use garnet_core::{Chance, Seat, Seed, Setup};
use garnet_env::numeric::{BatchEnv, NumericEnv};
use garnet_env::{EnvConfig, EnvError, LoadError};
use garnet_match::script::Script;
use garnet_match::{Bot, Catalogue};

const ANN: Seat = Seat::FIRST;
const BO: Seat = Seat::SECOND;

fn catalogue() -> garnet_match::Catalogue {
    garnet_match::Catalogue::of(garnet_games::all())
}

fn duel(game: &str, options: &[(&str, &str)]) -> EnvConfig {
    EnvConfig::new(
        options.iter().fold(Setup::new(game, ["Ann", "Bo"]), |setup, (key, value)| setup.with(key, value)),
    )
}

fn observation(env: &NumericEnv, seat: Seat) -> Vec<f32> {
    let mut numbers = vec![0.0; env.width()];
    env.observe(seat, &mut numbers);
    numbers
}

fn legal(env: &NumericEnv, seat: Seat) -> Vec<&str> {
    env.legal(seat).iter().map(|action| env.action_names()[action].as_str()).collect()
}

fn spell(env: &mut NumericEnv, seat: Seat, names: &[&str]) {
    for name in names {
        let action = env.legal(seat).iter().find(|&action| env.action_names()[action] == *name);
        env.step(seat, action.unwrap_or_else(|| panic!("{name} is not among {:?}", legal(env, seat))));
    }
}

/// Takes up to `most` random actions. Free text is always a suggestion, since a mask cannot know good text from bad.
fn play(env: &mut NumericEnv, chance: &mut Chance, most: usize) {
    for _ in 0..most {
        let Some(seat) = env.acting().first() else { return };
        let suggestion = env.legal(seat).iter().find(|&action| env.action_names()[action] == "suggestion 1");
        env.step(seat, suggestion.or(chance.pick(&Vec::from_iter(env.legal(seat).iter())).copied()).unwrap());
    }
}

fn check(catalogue: &Catalogue, config: &EnvConfig, is_parallel: bool) {
    let (mut env, mut chance) =
        (NumericEnv::new(catalogue, config.clone(), is_parallel).unwrap(), Chance::new(Seed::default()));
    play(&mut env, &mut chance, 23);
    let (mut loaded, everyone) = (NumericEnv::load(catalogue, &env.save()).unwrap(), env.cast().everyone());
    for seat in everyone.iter() {
        assert_eq!(
            (observation(&loaded, seat), loaded.legal(seat)),
            (observation(&env, seat), env.legal(seat))
        );
    }
    play(&mut loaded, &mut chance.clone(), 40);
    play(&mut env, &mut chance, 40);
    assert_eq!(loaded.script(), env.script(), "a saved match went another way");
    play(&mut env, &mut chance, 500_000);
    assert!(everyone.iter().all(|seat| env.faults(seat) == 0), "a move within the masks was refused");

    let script = env.script();
    let (replay, steps) = Script::read(&script).unwrap().referee(catalogue).unwrap();
    assert_eq!(steps.into_iter().find_map(|step| step.result.err()), None, "{script}");
    assert!(replay.overview().outcome.is_some(), "it did not end");
    assert_eq!(replay.overview().outcome, env.contest().overview().outcome);
}

#[test]
fn every_variant_ends_under_its_masks_and_referees_to_the_same_result() {
    let catalogue = catalogue();
    for listing in catalogue.entries().map(|entry| entry.listing()) {
        for (variant, number) in listing.variants.iter().flat_map(|variant| [(variant, 0), (variant, 1)]) {
            println!("{} {} {number}", listing.id, variant.id);
            let mut config = EnvConfig {
                laps: 6,
                ..EnvConfig::new(garnet_testkit::sample_setup(listing, variant, number))
            };
            config.bots[1] = (number == 1).then_some(Bot::Casual);
            check(&catalogue, &config, number == 0);
        }
    }
}

#[test]
fn a_forced_verb_is_skipped_but_a_forced_move_is_still_asked_for() {
    let mut env =
        NumericEnv::new(&catalogue(), duel("black-and-white", &[("first", "Ann"), ("tiles", "2")]), false)
            .unwrap();
    assert_eq!((legal(&env, ANN), legal(&env, BO)), (vec!["0", "1"], vec!["wait"]));
    spell(&mut env, ANN, &["1"]);
    spell(&mut env, BO, &["0"]);
    assert_eq!(legal(&env, ANN), ["0"]);
}

#[test]
fn a_sealed_move_shows_nothing_until_all_are_in() {
    let mut env = NumericEnv::new(&catalogue(), duel("wishing-well", &[]), true).unwrap();
    let before = observation(&env, BO);
    assert_eq!(env.acting().len(), 2);
    spell(&mut env, ANN, &["add AMOUNT", "30"]);
    assert_eq!(observation(&env, BO), before);
    spell(&mut env, BO, &["add AMOUNT", "45"]);
    // When both add, the smaller amount scores.
    assert_eq!(Vec::from_iter(env.contest().overview().scores.values().flatten().copied()), [30, 0]);
}

#[test]
fn a_masked_action_is_counted_and_played_at_random() {
    let mut env = NumericEnv::new(&catalogue(), duel("black-and-white", &[]), false).unwrap();
    let seat = env.acting().first().unwrap();
    env.step(seat, 0);
    assert_eq!((env.faults(seat), env.acting().first()), (1, Some(seat.rival())));
    assert!(env.check(-1).is_err() && env.check(env.action_names().len() as i64).is_err());
}

#[test]
fn what_is_shown_once_is_observed_until_the_seats_next_move() {
    let grid = "anchor apple bell bulb butterfly castle crown feather fish hourglass key leaf moon rocket sun umbrella";
    let mut env =
        NumericEnv::new(&catalogue(), duel("same-picture-hunt", &[("first", "Ann"), ("grid", grid)]), false)
            .unwrap();
    // The glimpse is the 16 × 16 numbers before the two purses.
    let glimpsed = |env: &NumericEnv, seat| {
        let numbers = observation(env, seat);
        let glimpse = &numbers[numbers.len() - 258..][..256];
        Vec::from_iter((0..256).filter(|&at| glimpse[at] == 1.0).map(|at| (at / 16, at % 16)))
    };
    spell(&mut env, ANN, &["C"]);
    let next = env.acting().first().unwrap();
    assert_eq!(glimpsed(&env, BO), [(2, 2)]);
    spell(&mut env, next, &["E"]);
    assert_eq!((glimpsed(&env, next), glimpsed(&env, next.rival())), (vec![(4, 4)], vec![(2, 2), (4, 4)]));
}

#[test]
fn free_text_can_be_spelled_out() {
    let (mut env, mut chance) =
        (NumericEnv::new(&catalogue(), duel("anagrams", &[]), false).unwrap(), Chance::new(Seed::default()));
    while !legal(&env, env.acting().first().unwrap()).contains(&"word WORD") {
        play(&mut env, &mut chance, 1);
    }
    let seat = env.acting().first().unwrap();
    spell(&mut env, seat, &["word WORD", "'a'", "'r'", "'e'", "'n'", "'a'", "end"]);
    assert!(env.script().contains(": word arena\n"), "{}", env.script());
}

#[test]
fn a_batch_pays_the_winner_and_starts_again() {
    let mut batch =
        BatchEnv::new(&catalogue(), duel("black-and-white", &[("first", "Ann"), ("tiles", "3")]), 2).unwrap();
    let opening = batch.reset(Some(Seed::default())).unwrap();
    let zero = batch.envs()[0].action_names().iter().position(|name| name == "0").unwrap() as i64;
    // Ann takes two hands in the first match. In the second, Bo takes the second hand, and leads.
    let frames =
        [[2, 2], [1, 0], [1, 0], [0, 1]].map(|tiles| batch.step(&tiles.map(|tile| zero + tile)).unwrap());
    assert_eq!((&frames[3].ended, &frames[3].rewards), (&vec![true, false], &vec![1.0, -1.0, 0.0, 0.0]));
    assert_eq!(frames[3].seats, [0, 1]);
    let width = opening.observations.len() / 2;
    assert_eq!(frames[3].observations[..width], opening.observations[..width]);
    let before = batch.save();
    assert!(batch.step(&[zero, 9000]).is_err());
    assert_eq!(batch.save(), before);
}

#[test]
fn a_saved_move_that_was_never_checked_is_refused() {
    let env = NumericEnv::new(&catalogue(), duel("black-and-white", &[("first", "Ann")]), false).unwrap();
    let saved: serde_json::Value = serde_json::from_str(&env.save()).unwrap();
    assert!(NumericEnv::load(&catalogue(), &saved.to_string()).is_ok());

    let mut out_of_turn = saved.clone();
    out_of_turn["state"]["acting"] = serde_json::json!([]);
    out_of_turn["state"]["called"] = serde_json::json!(BO);
    out_of_turn["state"]["held"] = serde_json::json!([[BO, "play 4"]]);
    let mut wrong_seat_called = saved;
    wrong_seat_called["state"]["called"] = serde_json::json!(BO);
    for damaged in [out_of_turn, wrong_seat_called] {
        let loaded = NumericEnv::load(&catalogue(), &damaged.to_string());
        assert!(matches!(loaded, Err(EnvError::Load(LoadError::IllegalPartialMove))), "{damaged}");
    }
}
