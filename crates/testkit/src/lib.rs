//! The one conformance suite that every game and variant passes, and the checker of example scripts.

/// Fails the check with this complaint, unless something holds.
macro_rules! ensure {
    ($holds:expr, $($complaint:tt)+) => {
        if !$holds {
            return Err(format!($($complaint)+));
        }
    };
}

mod by_hand;
mod examples;
pub mod plans;
mod positions;
mod practice_round;
mod promises;
mod reasons;
mod samples;
mod secrets;
pub mod social;
mod whole_matches;
mod wording;

use garnet_core::{Setup, Tempo};
use garnet_match::{Bot, Catalogue, CatalogueEntry, Listing, script, shared_verbs};

pub use self::by_hand::{advice_on, bot_move, try_text};
pub use self::examples::check_example;
pub use self::practice_round::check_practice_round;
pub use self::promises::{Promises, count_promises};
pub use self::samples::sample_setup;
use self::whole_matches::{check_playthrough, check_silence, check_time_limits};

/// How many of a genius bot's moves are checked in a match. Each takes up to a second.
const GENIUS_MOVES: usize = 2;

/// Checks every variant of a game over `matches` seeds. A failure names the set-up that repeats it.
pub fn check(catalogue: &Catalogue, id: &str, matches: u32) -> Result<(), String> {
    let entry = catalogue.find(id).map_err(|error| error.to_string())?;
    let listing = entry.listing();
    check_listing(listing)?;
    wording::check_pages(listing)?;
    for variant in &listing.variants {
        wording::check_match(catalogue, &sample_setup(listing, variant, 0))?;
        for number in 0..matches {
            let setup = sample_setup(listing, variant, number);
            check_setup(catalogue, entry, &setup, number)
                .map_err(|complaint| format!("{complaint}\n\n{}", script::write_header(&setup)))?;
        }
    }
    Ok(())
}

/// The dearer checks are made of only some set-ups, by their `number`.
fn check_setup(
    catalogue: &Catalogue,
    entry: &dyn CatalogueEntry,
    setup: &Setup,
    number: u32,
) -> Result<(), String> {
    let bot = if number.is_multiple_of(2) { Bot::Random } else { Bot::Casual };
    check_playthrough(catalogue, setup, bot)?;
    check_silence(catalogue, &Setup { tempo: Tempo::Evening, ..setup.clone() })?;
    if number % 6 < 2 {
        let daily = Setup { tempo: Tempo::Daily, ..setup.clone() };
        let by_the_day = |complaint| format!("by the day, {complaint}");
        check_playthrough(catalogue, &daily, bot).map_err(by_the_day)?;
        check_silence(catalogue, &daily).map_err(by_the_day)?;
    }
    if let Some(game) = entry.as_game() {
        if game.definition.info.is_open_ended {
            check_time_limits(catalogue, setup)?;
        }
        positions::check(game, setup)?;
        if number % 6 < 3 {
            positions::check_genius(game, setup, GENIUS_MOVES)?;
        }
    }
    Ok(())
}

fn check_listing(listing: &Listing) -> Result<(), String> {
    ensure!(listing.summary.len() == 3, "the rule page must start with a title and three lines of summary");
    ensure!(listing.page.to_string().contains("House ruling"), "the rule page must mark its house rulings");
    for verb in listing.moves {
        let is_taken = verb.name() == "not" || shared_verbs().any(|shared| shared.name() == verb.name());
        ensure!(!is_taken, "\"{}\" is the name of a move that every game has", verb.name());
    }
    Ok(())
}
