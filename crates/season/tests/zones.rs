//! By the day, no time zone has the better of it. Equal bots look in once a round, always in the same order of zones.
#![cfg(test)]

use garnet_core::{Chance, Seat, Seats, Tempo};
use garnet_match::{Bot, Catalogue, DayPhase, Match, TextInput};

const ZONES: usize = 3;
/// In standard errors. Chance alone gives more about once in 2,000.
const MEASURABLE: f64 = 3.5;

fn play(contest: &mut Match, zones: [Seats; ZONES], chance: &mut Chance) -> Seats {
    loop {
        let overview = contest.overview();
        if let Some(outcome) = overview.outcome {
            return outcome.winners;
        }
        let is_together = overview.day.is_some_and(|phase| !DayPhase::is_by_calendar(phase));
        let mut moves = 0;
        for awake in if is_together { vec![contest.cast().everyone()] } else { zones.to_vec() } {
            // Those who are awake together can answer each other.
            for _ in 0..if is_together { 1 } else { 30 } {
                let before = moves;
                for seat in chance.shuffled(awake.iter()) {
                    let text = garnet_testkit::bot_move(contest, seat, Bot::Casual, chance);
                    moves += u32::from(
                        text.is_some_and(|text| contest.apply_text(&TextInput::Move(seat, text)).is_ok()),
                    );
                }
                if moves == before {
                    break;
                }
            }
        }
        let after = contest.overview();
        if let Some(due) = after.due.filter(|_| after.step == overview.step && (moves == 0 || !is_together)) {
            contest.apply_text(&TextInput::Wait(due - after.now)).unwrap();
        }
        contest.drain();
    }
}

/// The greatest lead of one zone's chance of winning over another's, in standard errors.
fn lead(catalogue: &Catalogue, id: &str, tempo: Tempo, matches: u32) -> f64 {
    let listing = catalogue.find(id).unwrap().listing();
    let shares = |number: u32| {
        let mut setup = garnet_testkit::sample_setup(listing, &listing.variants[0], 3 * number);
        setup.options.clear();
        setup.tempo = tempo;
        let mut chance = Chance::new(setup.seed.derive("zones"));
        let mut contest = catalogue.start(&setup.with_allowance(&listing.variants[0])).unwrap();
        let (mut zones, first) = ([Seats::EMPTY; ZONES], number as usize);
        let seats: Vec<Seat> = chance.shuffled(contest.cast().everyone().iter());
        (first..).zip(seats).for_each(|(at, seat)| zones[at % ZONES].insert(seat));
        let winners = play(&mut contest, zones, &mut chance);
        zones.map(|zone| (zone & winners).len() as f64 / zone.len() as f64)
    };
    let (results, size): (Vec<[f64; ZONES]>, _) = ((0..matches).map(shares).collect(), f64::from(matches));
    let mean = |of: &dyn Fn(&[f64; ZONES]) -> f64| results.iter().map(of).sum::<f64>() / size;
    let lead = |(a, b): (usize, usize)| {
        let gap = mean(&|shares| shares[a] - shares[b]);
        (gap / (mean(&|shares| (shares[a] - shares[b] - gap).powi(2)) / size).sqrt().max(1e-9)).abs()
    };
    let lead = [(0, 1), (0, 2), (1, 2)].map(lead).into_iter().fold(0.0, f64::max);
    println!("{id} at {tempo}: {:.3?}, lead {lead:.1}", [0, 1, 2].map(|zone| mean(&|shares| shares[zone])));
    lead
}

fn assert_level(catalogue: &Catalogue, ids: &[&str], matches: u32) {
    let uneven: Vec<_> =
        ids.iter().filter(|id| lead(catalogue, id, Tempo::Daily, matches) > MEASURABLE).collect();
    assert!(uneven.is_empty(), "{uneven:?}");
}

#[test]
fn being_awake_first_wins_no_race() {
    assert_level(&garnet_match::Catalogue::of(garnet_games::all()), &["zombie", "food-chain"], 90);
}

#[test]
#[ignore = "run by `cargo xtask soak`"]
fn no_zone_wins_more_of_any_game() {
    let catalogue = garnet_match::Catalogue::of(garnet_games::all());
    let listings = catalogue.entries().map(|entry| entry.listing());
    let in_rounds = listings.filter(|listing| listing.by_day.is_some_and(|form| !form.is_live));
    assert_level(&catalogue, &in_rounds.map(|listing| listing.id.as_str()).collect::<Vec<_>>(), 1500);
}

/// Without this, the others could pass for want of power.
#[test]
#[ignore = "run by `cargo xtask soak`"]
fn at_another_tempo_the_order_of_waking_does_count() {
    let catalogue = garnet_match::Catalogue::of(garnet_games::all());
    let leads = ["food-chain", "zombie", "monopoly", "seat-exchange"]
        .map(|id| lead(&catalogue, id, Tempo::Show, 1500));
    assert!(leads.iter().any(|&lead| lead > MEASURABLE));
}

#[test]
#[ignore = "run by `cargo xtask soak`"]
fn no_zone_wins_more_seasons() {
    let catalogue = garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all())).unwrap();
    assert_level(&catalogue, &["season-1", "season-2", "fan-season"], 300);
}
