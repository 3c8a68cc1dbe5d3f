//! Rules that an example script cannot pin, and what the first revision did in their place.

use garnet_core::{Chance, Seat, Seed, Setup, Viewer, stand_in_names};
use garnet_match::script::Script;
use garnet_match::{Bot, Match};
use garnet_testkit::{advice_on, bot_move};

use crate::catalogue;

fn play(script: &str) -> Match {
    let (contest, steps) = Script::read(script).unwrap().referee(&catalogue()).unwrap();
    assert_eq!(steps.iter().find_map(|step| step.result.clone().err()), None);
    contest
}

#[test]
fn blackouts_chair_cannot_see_who_has_moved_in_the_dark() {
    let dark = "game: blackout\nvariant: s2e6\nseats: Ann, Bo, Cy, Di, Ed, Flo\ngarnets: 1, 0, 0, 0, 0, 0\n---\n\
        Ann: choose Cy\nBo: choose Di\nAnn: choose Ed\nruling close\n";
    let (still, crossed) = (play(dark), play(&format!("{dark}Di: cross")));
    for viewer in [Viewer::Seat(Seat::FIRST), Viewer::Spectator] {
        assert_eq!(still.scene(viewer), crossed.scene(viewer));
    }
    let di = crossed.cast().find("Di").unwrap();
    assert!(!crossed.scene(Viewer::Seat(di)).awaited.contains(di));
}

#[test]
fn elevator_for_three_has_two_losers() {
    let losers = |revision, seed: u32| {
        let setup = Setup::new("elevator", stand_in_names(6, &[]));
        let setup = Setup { revision: Some(revision), seed: Seed::from_text(&seed.to_string()), ..setup };
        let (contest, _) = garnet_match::sim::playthrough(&catalogue(), &setup, Bot::Casual).unwrap();
        contest.overview().outcome.unwrap().losers.len()
    };
    assert!((0..5).all(|seed| losers(2, seed) == 2));
    assert!((0..5).any(|seed| losers(1, seed) == 1));
}

#[test]
fn the_image_game_deals_the_same_pictures_again() {
    let pictures_held = |revision| {
        let setup = Setup { revision: Some(revision), ..Setup::new("image-game", stand_in_names(6, &[])) };
        let (_, inputs) = garnet_match::sim::playthrough(&catalogue(), &setup, Bot::Casual).unwrap();
        let mut contest = catalogue().start(&setup).unwrap();
        let mut held = std::collections::BTreeSet::new();
        for input in &inputs {
            let view = contest.scene(Viewer::Host).view.value();
            for player in view["players"].as_array().unwrap() {
                held.extend(player["hand"].as_array().unwrap().iter().map(ToString::to_string));
            }
            contest.apply_text(input).unwrap();
        }
        held.len()
    };
    assert_eq!(pictures_held(2), 36);
    assert!(pictures_held(1) > 36);
}

#[test]
fn onlookers_who_can_wager_get_garnets_to_do_it_with() {
    for id in ["tactical-yutnori", "sun-moon-star"] {
        let (setup, _) =
            catalogue().complete(Setup { game: id.to_owned(), ..Setup::default() }, None).unwrap();
        let contest = catalogue().start(&setup).unwrap();
        assert!(contest.cast().members().values().all(|member| member.garnets > 0), "{id}");
    }
}

/// On 63 of 102, adding 23 loses to any reduction from 17 to 38.
#[test]
fn the_wishing_wells_coach_sees_that_a_large_wish_can_be_sunk() {
    let contest = play("game: wishing-well\nseats: Ann, Bo\ntarget: 103\n---\nAnn: add 63\nBo: reduce 1");
    let chance_after = |text| {
        let advice = advice_on(&contest, Seat::FIRST, text, &mut Chance::new(Seed::default()));
        advice.unwrap().asked.unwrap().chance.unwrap()
    };
    // The loss from which the site lists a move among the mistakes.
    const LEAST_MISTAKE: f64 = 0.04;
    // No reply beats adding 1. The other loses to 22 of the 38 reductions, and a quarter of replies are any reduction.
    let (safe, rash) = (chance_after("add 1"), chance_after("add 23"));
    assert!(rash + LEAST_MISTAKE < safe && rash < 1.0 - 0.25 * 22.0 / 38.0, "{rash} beside {safe}");
}

#[test]
fn a_move_reads_as_a_phone_or_a_word_processor_sets_it() {
    play(
        "game: election\nseats: O'Neil, Ann ❤\u{fe0f}, Any One\ngarnets: 2 each\n---\n\
        O’Neil: give 1 to Ann ❤\nAnn ❤: promise O’Neil: vote Any One\nruling garnets –1 for O’Neil",
    );
    play(
        "game: open-pass\nseats: Ann, Bo, Cy\n---\nruling close\n\
        Ann: deck 0 1 2 3 4 5 6 7 8 9 + + − – − × × ÷ ÷ ÷ flip nothing",
    );
}

#[test]
fn a_line_from_a_chats_export_is_refused_for_its_time() {
    let script = Script::read("game: wishing-well\nseats: Ann, Bo\n---\n[9:41 pm] Ann: add 3").unwrap();
    let (_, steps) = script.referee(&catalogue()).unwrap();
    assert!(steps[1].result.clone().unwrap_err().to_string().contains("begins with a time"));
}

#[test]
fn a_bots_refusal_does_not_show_what_it_has_spent_in_secret() {
    let header = "game: zombie\nseats: Ann, Bo, Cy, Di\ngarnets: 0, 5, 0, 0\n---\n";
    for price in 1..=5 {
        let [rich, spent] = ["", "Bo: buy\n"].map(|purchase| {
            let contest = play(&format!("{header}{purchase}Ann: deal Bo: touch Cy for {price} garnets"));
            bot_move(&contest, Seat::SECOND, Bot::Casual, &mut Chance::new(Seed::default()))
        });
        assert!(rich.as_ref().unwrap().starts_with("refuse Ann: "));
        assert_eq!(rich, spent);
    }
}
