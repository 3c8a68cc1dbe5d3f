//! Times the genius bot at every move of a few casual matches of each variant, and prints each game's slowest.

use std::time::{Duration, Instant};

use garnet_core::{Bot, Catalogue, Chance, Relationships, Setup, TextInput, conformance};

/// One at each of a variant's usual, least and greatest sizes.
const MATCHES: u32 = 3;
const MOST_MOVES: usize = 150;

fn slowest(catalogue: &Catalogue, setup: &Setup) -> Result<Duration, String> {
    let (_, inputs) = conformance::playthrough(catalogue, setup, Bot::Casual)?;
    let mut contest = catalogue.start(setup).map_err(|error| error.cause)?;
    let (mut chance, mut slowest) = (Chance::new(setup.seed), Duration::ZERO);
    for (at, input) in inputs.iter().enumerate() {
        if let TextInput::Move(seat, _) = *input
            && at % inputs.len().div_ceil(MOST_MOVES) == 0
        {
            let started = Instant::now();
            let thought = contest.thought(seat, Bot::Genius, Relationships::default());
            std::hint::black_box(thought.map(|thought| thought(&mut chance)));
            slowest = slowest.max(started.elapsed());
        }
        // A playthrough keeps the moves that were refused.
        let _ = contest.apply(input);
    }
    Ok(slowest)
}

fn main() -> Result<(), String> {
    let catalogue = garnet_games::catalogue();
    println!("The genius bot's slowest move, on one core.");
    for listing in catalogue.entries().map(|entry| entry.listing()) {
        let mut worst = Duration::ZERO;
        for variant in &listing.variants {
            for number in 0..MATCHES {
                worst = worst.max(slowest(&catalogue, &conformance::sample_setup(listing, variant, number))?);
            }
        }
        println!("{} {} ms", listing.id, worst.as_millis());
    }
    Ok(())
}
