//! The real keeper, room and database under a seeded run of crashes, failed writes, and lost, late and doubled
//! messages. A failure names its seed, and `GARNET_SEEDS=17..18` runs that one again.

mod audit;
mod client;
mod world;

use garnet_core::{Chance, Seed, Tempo};
use rayon::prelude::*;

use self::world::{Scenario, Toll, World};

/// Runs a scenario to its end, and checks all that must hold.
fn run(scenario: &Scenario) -> Toll {
    let played = std::panic::catch_unwind(|| {
        let mut world = World::new(scenario);
        world.play();
        audit::check(&world);
        world.toll
    });
    played.unwrap_or_else(|_| panic!("It failed in {scenario:?}"))
}

/// A season drawn for three to six, with some bots, at either tempo that has clocks.
fn season(seed: u64) -> Scenario {
    let mut chance = Chance::new(Seed::from_text(&seed.to_string()));
    let (seats, tempo) =
        (chance.between(3, 6), if chance.percent(20) { Tempo::Daily } else { Tempo::Evening });
    Scenario { seed, game: "party", seats: seats as usize, people: chance.between(2, seats) as usize, tempo }
}

#[test]
fn seasons_end_and_lose_nothing_under_faults() {
    let asked = std::env::var("GARNET_SEEDS").unwrap_or_else(|_| "0..4".to_owned());
    let (first, end) = asked.split_once("..").expect("write GARNET_SEEDS like 0..100");
    let seeds = first.parse().unwrap()..end.parse::<u64>().unwrap();
    let toll = seeds.clone().into_par_iter().map(|seed| run(&season(seed))).reduce(Toll::default, Toll::plus);
    println!("Seeds {seeds:?}: {toll:?}");
    let Toll { acknowledged, crashes, failed_writes, lost, doubled } = toll;
    assert!(
        seeds.count() < 4
            || [acknowledged, crashes, failed_writes, lost, doubled].iter().all(|&count| count > 0)
    );
}

#[test]
fn every_game_keeps_its_secrets_on_the_wire() {
    let games = garnet_games::catalogue();
    let listings = Vec::from_iter(games.entries().map(|game| game.listing().clone()));
    listings.par_iter().for_each(|listing| {
        let (game, seats) = (listing.id.clone().leak(), listing.variants[0].fewest_seats());
        run(&Scenario { seed: 0, game, seats, people: seats.min(3), tempo: Tempo::Evening });
    });
}

#[test]
#[ignore = "run by `cargo xtask soak`"]
fn so_do_the_seasons_as_they_aired() {
    ["season-1", "season-2", "fan-season"].par_iter().for_each(|game| {
        let toll = run(&Scenario { seed: 0, game, seats: 13, people: 13, tempo: Tempo::Evening });
        println!("{game}: {toll:?}");
    });
}
