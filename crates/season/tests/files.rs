//! Seasons' files as hosts write and build them.
#![cfg(test)]

use garnet_core::{Chance, Placing, Seats, Seed, Setup, Viewer, stand_in_names};
use garnet_match::season_view::EpisodeResult;
use garnet_match::{Bot, Catalogue, Ruling, TextInput};
use garnet_season::{ScheduleReview, Season};
use serde_json::{Value, json};

const PLAN: &str = include_str!("seasons/two-episodes.toml");

fn faults(plan: &str) -> String {
    Season::read(plan, &garnet_match::Catalogue::of(garnet_games::all()))
        .err()
        .expect("the plan is faulty")
        .to_string()
}

fn review(plan: &str, games: &Catalogue) -> Value {
    serde_json::to_value(ScheduleReview::of(plan, games).unwrap()).unwrap()
}

#[test]
fn a_review_lists_the_variants_that_a_room_would_have() {
    let games = Catalogue::of(garnet_games::all());
    let catalogue = garnet_season::with_seasons(games.clone()).unwrap();
    for id in ["season-1", "season-2", "fan-season"] {
        let listed = json!(catalogue.find(id).unwrap().listing().variants);
        assert_eq!(review(garnet_season::shipped(id).unwrap(), &games)["variants"], listed, "{id}");
    }
    assert_eq!(review(&PLAN.replace("seats = 4", "seats = 3"), &games)["variants"], json!([]));
}

#[test]
fn a_review_gives_each_switch_as_true_or_false() {
    let games = Catalogue::of(garnet_games::all());
    let mut plan = review(PLAN, &games)["plan"].take();
    plan["rules"] = json!({ "destroy-garnets": "no" });
    plan["episodes"][0]["main"] =
        json!({ "game": "seat-exchange", "options": { "wrap": "On", "ring": "no" } });
    let plan = review(&plan.to_string(), &games)["plan"].take();
    assert_eq!(plan["rules"], json!({ "destroy-garnets": false }));
    assert_eq!(plan["episodes"][0]["main"]["options"], json!({ "wrap": true, "ring": "no" }));
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let line = |text: &str| 1 + PLAN.lines().position(|line| line.contains(text)).unwrap();
    for (from, to, cause) in [
        ("s1e9", "s1e8", "Episode 2: There is no variant \"s1e8\""),
        ("seats = 4", "seats = 40", "A season has 3 to 16 seats."),
        ("seats = 4", "seats = 3", "One leaves in each episode, so 2 episodes need 4 seats or more."),
        ("garnets", "garnet", "unknown field `garnet`"),
        ("black-and-white", "black-and-whit", "Did you mean \"black-and-white\"?"),
        ("black-and-white", "election", "is not a death match."),
        ("copies = 1", "copies = 1.5", "An option is a whole number"),
        ("copies = 1", "copies = 99", "copies: It must be from"),
        ("\"s1e9\"", "“s1e9”", "Use straight quotation marks"),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let all = faults(&format!("\u{feff}{}", PLAN.replacen(from, to, 1).replace('\n', ending)));
            let is_named =
                |fault: &str| fault.starts_with(&format!("line {}: ", line(from))) && fault.contains(cause);
            assert!(all.lines().any(is_named), "{to}: {all}");
        }
    }
}

#[test]
fn a_shipped_season_survives_being_saved_and_loaded() {
    let games = garnet_match::Catalogue::of(garnet_games::all());
    for id in ["season-1", "season-2", "fan-season", "custom"] {
        let first = review(garnet_season::shipped(id).unwrap(), &games);
        assert_eq!(first["faults"], json!([]));
        assert_eq!(review(first["toml"].as_str().unwrap(), &games), first);
        assert_eq!(review(&first["plan"].to_string(), &games), first);
    }
}

/// Whatever the builder offers can be played, even by a host who changes every result.
#[test]
fn any_schedule_of_games_that_fit_reaches_a_champion() {
    let catalogue = garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all())).unwrap();
    for number in 0..28 {
        let (mut chance, seats) = (Chance::new(Seed::from_text(&number.to_string())), 3 + number % 14);
        let blank = json!({ "main": { "game": "" }, "death": { "game": "" } });
        let mut plan = json!({ "name": "Any", "seats": seats, "garnets": 2, "token-until": 5, "episodes": vec![blank; seats - 2] });
        let offered = review(&plan.to_string(), &catalogue);
        let mut pick = |from: &Value| chance.pick(from.as_array().unwrap()).unwrap().clone();
        for at in 0..seats - 2 {
            plan["episodes"][at] =
                json!({ "main": pick(&offered["mains"][at]), "death": pick(&offered["duels"][at]) });
        }
        plan["final"] = json!({ "games": ([(); 3].map(|()| pick(&offered["duels"][seats - 2]))) });
        let setup = Setup::new("custom", stand_in_names(seats, &[])).with("plan", &plan);
        let mut season = catalogue.start(&setup).unwrap();
        while season.overview().outcome.is_none() {
            let ruling =
                match season.open_result().filter(|open| open.entered.is_none() || chance.percent(25)) {
                    Some(open) => {
                        let order = chance.shuffled(open.competitors.iter());
                        let placing = Placing { winners: order[0].into(), losers: order[1].into() };
                        if open.entered == Some(placing) { Ruling::Close } else { Ruling::Result(placing) }
                    }
                    None => Ruling::Close,
                };
            season.apply_text(&TextInput::Ruling(ruling)).unwrap();
            if let Some(checkpoint) = season.checkpoint().filter(|_| chance.percent(10)) {
                season = catalogue.resume(&setup, &checkpoint).unwrap();
            }
            let story: Vec<_> = season.drain().into_iter().collect();
            assert!(
                story.iter().all(|told| !told.text.to_string().contains("cannot go on")),
                "{story:?}\n{plan}"
            );
        }
        let (overview, postings) = (season.overview(), season.postings());
        let champion = overview.outcome.unwrap().winners.only().unwrap();
        assert_eq!(overview.scores[champion], Some(seats as i32 - 1), "{plan}");
        for episode in season.scene(Viewer::Spectator).programme.unwrap().episodes {
            let named: Seats = episode.namings.iter().map(|naming| naming.seat).collect();
            let duellists = episode
                .marks
                .such_that(|mark| matches!(mark, Some(EpisodeResult::Survived | EpisodeResult::Eliminated)));
            assert_eq!((named, episode.namings.len()), (duellists, duellists.len()), "{plan}");
        }
        for (seat, &garnets) in overview.garnets.all().iter() {
            let sum = |side: fn(&garnet_core::Posting) -> _| {
                postings
                    .iter()
                    .filter(|posting| side(posting) == Some(seat))
                    .map(|posting| posting.amount)
                    .sum::<u32>()
            };
            assert_eq!(2 + sum(|posting| posting.to) - sum(|posting| posting.from), garnets);
        }
        if seats < 6 {
            assert!(
                garnet_match::sim::playthrough(&catalogue, &setup, Bot::Random)
                    .unwrap()
                    .0
                    .overview()
                    .outcome
                    .is_some()
            );
        }
    }
}
