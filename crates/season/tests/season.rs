#![cfg(test)]

use garnet_core::{Bot, Catalogue, Setup, Viewer, conformance, script, stand_in_names};
use garnet_season::Season;

const PLAN: &str = include_str!("two-episodes.toml");

fn refusal(plan: &str) -> String {
    Season::read(plan, &garnet_games::catalogue()).err().expect("the plan is faulty").to_string()
}

#[test]
fn a_season_passes_the_same_suite_as_a_game() {
    let season = Season::read(PLAN, &garnet_games::catalogue()).unwrap();
    if let Err(complaint) = conformance::check(&Catalogue::default().with(season), "test-season", 30) {
        panic!("{complaint}");
    }
}

#[test]
fn a_faulty_plan_names_the_episode_and_the_cause() {
    assert!(refusal(&PLAN.replace("s1e9", "s1e8")).starts_with("Episode 2: There is no variant \"s1e8\""));
    assert!(
        refusal(&PLAN.replace("seats = 4", "seats = 40"))
            .contains("Episode 1: This game takes 3 to 16 seats")
    );
    assert!(refusal(&PLAN.replace("seats = 4", "seats = 3")).contains("at least 4 seats"));
    assert!(refusal(&PLAN.replace("garnets", "garnet")).contains("unknown field `garnet`"));
}

#[test]
fn the_shipped_seasons_pass_it_too() {
    let catalogue = garnet_season::with_seasons(garnet_games::catalogue()).unwrap();
    for (id, matches) in [("season-1", 2), ("party", 6)] {
        if let Err(complaint) = conformance::check(&catalogue, id, matches) {
            panic!("{complaint}");
        }
    }
}

#[test]
fn season_1_gives_the_eliminated_the_guests_seats_and_one_champion_every_garnet() {
    let catalogue = garnet_season::with_seasons(garnet_games::catalogue()).unwrap();
    let setup = Setup::new("season-1", stand_in_names(13, &[]));
    let (_, inputs) = conformance::playthrough(&catalogue, &setup, Bot::Casual).unwrap();
    let (mut season, mut casts) = (catalogue.start(&setup).unwrap(), Vec::<(String, usize)>::new());
    let mut step = None;
    for input in &inputs {
        season.apply(input).unwrap();
        if step.replace(season.standing().step) != step {
            let scene = season.scene(Viewer::Spectator);
            casts.push((scene.game, scene.seats.len()));
        }
    }
    casts.dedup();
    casts.retain(|(game, _)| !["briefing", "ceremony", "season-1"].contains(&game.as_str()));
    let seats: Vec<usize> = casts.iter().map(|&(_, seats)| seats).collect();
    // Each episode's Main Match and death match, as the rulings' table casts them, and then the items.
    let expected = [13, 13, 12, 12, 11, 11, 10, 10, 9, 13, 8, 2, 7, 2, 6, 6, 5, 5, 8, 6, 13, 2, 13];
    assert_eq!(seats[..23], expected, "{casts:?}");
    assert_eq!(casts[24], ("gyul-hap".to_owned(), 13));

    let standing = season.standing();
    let champion = standing.outcome.unwrap().winners.only().unwrap();
    let programme = season.scene(Viewer::Spectator).programme.unwrap();
    let all: u32 = standing.ledger.balances().values().sum();
    assert_eq!((standing.ledger.balance(champion), programme.prize), (all, u64::from(all) * 1_000_000));
}

#[test]
fn the_examples_pin_the_seasons_rules() {
    let games = garnet_games::catalogue();
    let read = |plan| Season::read(plan, &games).unwrap();
    let catalogue = games.clone().with(read(PLAN)).with(read(include_str!("with-a-final.toml")));
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples")).unwrap() {
        let path = file.unwrap().path();
        if let Err(error) = script::check_example(&std::fs::read_to_string(&path).unwrap(), &catalogue) {
            panic!("{}, {error}", path.display());
        }
    }
}
