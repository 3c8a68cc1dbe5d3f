#![cfg(test)]

use garnet_core::{Catalogue, conformance};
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
