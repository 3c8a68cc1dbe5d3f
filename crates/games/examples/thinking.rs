//! Times the genius bot at every move of a few casual matches of each variant, and prints each game's slowest.

use std::time::{Duration, Instant};

use garnet_core::log::Mover;
use garnet_core::{Chance, Seats, Setup, SetupError};
use garnet_match::sim::playthrough;
use garnet_match::{Bot, Catalogue, TextInput};
use garnet_testkit::sample_setup;

/// One at each of a variant's usual, least and greatest sizes.
const MATCHES: u32 = 3;
const MOST_MOVES: usize = 150;

fn slowest(catalogue: &Catalogue, setup: &Setup) -> Result<Duration, SetupError> {
    let (_, inputs) = playthrough(catalogue, setup, Bot::Casual)?;
    let mut contest = catalogue.start(setup)?;
    let mut chance = Chance::new(setup.seed);
    let mut slowest = Duration::ZERO;
    for (at, input) in inputs.iter().enumerate() {
        if let TextInput::Move(seat, _) = *input
            && at % inputs.len().div_ceil(MOST_MOVES) == 0
        {
            let started = Instant::now();
            let task = contest.bot_task(seat, Bot::Genius, Mover::Player, Seats::EMPTY);
            std::hint::black_box(task.map(|task| task(&mut chance)));
            slowest = slowest.max(started.elapsed());
        }
        // A playthrough keeps the moves that were refused.
        let _ = contest.apply_text(input);
    }
    Ok(slowest)
}

fn main() -> Result<(), SetupError> {
    let catalogue = Catalogue::of(garnet_games::all());
    println!("The genius bot's slowest move, on one core.");
    for listing in catalogue.entries().map(|entry| entry.listing()) {
        let mut worst = Duration::ZERO;
        for variant in &listing.variants {
            for number in 0..MATCHES {
                worst = worst.max(slowest(&catalogue, &sample_setup(listing, variant, number))?);
            }
        }
        println!("{} {} ms", listing.id, worst.as_millis());
    }
    Ok(())
}
