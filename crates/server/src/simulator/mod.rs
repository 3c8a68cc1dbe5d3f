//! The real room, actor and database under a seeded run of crashes, failed writes, and lost, late and doubled
//! messages. Each test runs some fixed seeds and one from the commit. A failure prints the command that repeats it.

mod audit;
mod client;
mod seeds;
mod simulation;

use std::panic::catch_unwind;

use garnet_core::{Chance, Seed, Tempo};
use rayon::prelude::*;

use self::simulation::{FaultCounts, Scenario, Simulation};

/// Runs every scenario to its end, and checks all that must hold. `test` is the caller's name.
fn run_all(test: &str, scenarios: &[Scenario]) -> Vec<FaultCounts> {
    let results: Vec<_> = scenarios.par_iter().map(|scenario| run(test, scenario)).collect();
    // Failures are reported from the test's own thread, since what Rayon's threads print can go to another test.
    let failures = Vec::from_iter(results.iter().filter_map(|result| result.clone().err()));
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    results.into_iter().flatten().collect()
}

/// A failure gives its scenario, its cause and the command that repeats it.
fn run(test: &str, scenario: &Scenario) -> Result<FaultCounts, String> {
    let played = catch_unwind(|| {
        let mut simulation = Simulation::new(scenario);
        simulation.play();
        audit::check(&simulation);
        simulation.counts
    });
    played.map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic with no message");
        let command = seeds::repeat_command(test, &[scenario.seed]);
        format!("Seed {} failed, in {scenario:?}: {cause}\nRepeat it with: {command}", scenario.seed)
    })
}

/// A season drawn for three to six, with some bots, at either tempo that has clocks.
fn drawn_season(seed: u64) -> Scenario {
    let mut chance = Chance::new(Seed::from_text(&seed.to_string()));
    let seats = chance.between(3, 6);
    let tempo = if chance.percent(20) { Tempo::Daily } else { Tempo::Evening };
    let people = chance.between(2, seats);
    Scenario { seed, game: "party".to_owned(), seats: seats as usize, people: people as usize, tempo }
}

#[test]
fn seasons_end_and_lose_nothing_under_faults() {
    const TEST: &str = "seasons_end_and_lose_nothing_under_faults";
    /// With 1044, a player comes back to a seat that a bot is minding.
    const FIXED_SEEDS: [u64; 5] = [0, 1, 2, 3, 1044];

    let seeds = seeds::to_run(&FIXED_SEEDS);
    let scenarios = Vec::from_iter(seeds.iter().copied().map(drawn_season));
    let total = run_all(TEST, &scenarios).into_iter().fold(FaultCounts::default(), FaultCounts::plus);
    println!("{} seeds: {total:?}", seeds.len());
    // A shorter run, such as the repeat of one seed, need not meet every kind of fault.
    if seeds.len() >= FIXED_SEEDS.len() {
        assert!(
            total.has_every_kind(),
            "Some kind of fault never happened: {total:?}\nRepeat it with: {}",
            seeds::repeat_command(TEST, &seeds)
        );
    }
}

#[test]
fn every_game_keeps_its_secrets_on_the_wire() {
    let games = garnet_match::Catalogue::of(garnet_games::all());
    let mut scenarios = vec![];
    for seed in seeds::to_run(&[0]) {
        for listing in games.entries().map(|game| game.listing()) {
            let game = listing.id.clone();
            let seats = listing.variants[0].fewest_seats();
            scenarios.push(Scenario { seed, game, seats, people: seats.min(3), tempo: Tempo::Evening });
        }
    }
    run_all("every_game_keeps_its_secrets_on_the_wire", &scenarios);
}

#[test]
#[ignore = "run by `cargo xtask soak`"]
fn the_aired_seasons_keep_their_secrets_on_the_wire() {
    let mut scenarios = vec![];
    for seed in seeds::to_run(&[0]) {
        for game in ["season-1", "season-2", "fan-season"] {
            scenarios.push(Scenario {
                seed,
                game: game.to_owned(),
                seats: 13,
                people: 13,
                tempo: Tempo::Evening,
            });
        }
    }
    let counts = run_all("the_aired_seasons_keep_their_secrets_on_the_wire", &scenarios);
    for (scenario, counts) in scenarios.iter().zip(counts) {
        println!("{}, seed {}: {counts:?}", scenario.game, scenario.seed);
    }
}

#[test]
fn a_failure_gives_its_seed_its_cause_and_the_command_that_repeats_it() {
    let scenario = Scenario { game: "no-such-game".to_owned(), ..drawn_season(17) };
    let failure = run("some_test", &scenario).unwrap_err();
    for part in ["Seed 17 failed", "There is no game", "GARNET_SEEDS=17 cargo test", "--lib some_test"] {
        assert!(failure.contains(part), "{failure}");
    }
}
