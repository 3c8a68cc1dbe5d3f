//! How bots answer questions about the game that is on.

use garnet_core::{Chance, Seat, Seed, Viewer};
use garnet_match::script::Script;
use garnet_match::{Bot, TextInput};
use garnet_testkit::bot_move;

/// What Bo's bot says after these lines, in a match in which Ann is the only person.
fn answer(header: &str, lines: &str) -> String {
    let text = format!("{header}\nseats: Ann, Bo, Cy, Di, Ed, Flo\nbots: Bo, Cy, Di, Ed, Flo\n---\n{lines}");
    let (played, steps) = Script::read(&text).unwrap().referee(&crate::catalogue()).unwrap();
    assert!(steps.iter().all(|step| step.result.is_ok()), "{text}");
    let bo = played.cast().find("Bo").unwrap();
    bot_move(&played, bo, Bot::Casual, &mut Chance::new(Seed::default())).unwrap()
}

const BEANS: &str = "game: beans-dilemma\nred: Ann, Bo, Cy";
const ALLIES: &str = "Bo: talk Ann: ally\nAnn: talk Bo: join\n";

#[test]
fn a_bot_tells_an_ally_what_it_has_sealed_but_not_in_the_hall() {
    let sealed = format!("{ALLIES}Bo: beans 4\n");
    assert_eq!(answer(BEANS, &format!("{sealed}Ann: talk Bo: ask move")), "talk Ann: intend: beans 4");
    assert_eq!(answer(BEANS, &format!("{sealed}Ann: huddle Bo: ask move")), "huddle Ann: intend: beans 4");
    assert!(!answer(BEANS, &format!("{sealed}Ann: aloud Bo: ask move")).contains("beans 4"));
}

#[test]
fn a_bot_advises_a_member_of_its_plan_to_do_their_part() {
    let lines = "Bo: talk Ann: propose plan\nAnn: talk Bo: follow plan\nAnn: talk Bo: ask advice";
    assert_eq!(
        answer("game: one-two-three", &format!("{ALLIES}{lines}")),
        "talk Ann: advise: play 1 against Bo"
    );
}

#[test]
fn a_bot_denies_a_harm_that_it_has_not_done() {
    let text = "Ann: talk Bo: protest";
    assert_eq!(answer(BEANS, text), "talk Ann: deny");
}

#[test]
fn a_bot_trades_a_clue_with_a_person_who_has_had_all_the_approaches_of_the_phase() {
    let text = "game: horse-race\nseats: Ann, Bo, Cy, Di, Ed, Flo\nbots: Bo, Cy, Di, Ed, Flo\n---\n\
                Cy: talk Ann: ally\nDi: talk Ann: ally\nEd: talk Ann: ally\nAnn: tell Bo: horse 1 places";
    let (mut played, _) = Script::read(text).unwrap().referee(&crate::catalogue()).unwrap();
    let bo = played.cast().find("Bo").unwrap();
    let mut chance = Chance::new(Seed::default());
    let mut said = vec![];
    // It has other things to say first.
    while let Some(text) = bot_move(&played, bo, Bot::Casual, &mut chance).filter(|text| text != "ready") {
        played.apply_text(&TextInput::Move(bo, text.clone())).unwrap();
        said.push(text);
    }
    assert!(said.iter().any(|text| text.starts_with("tell Ann: ")), "{said:?}");
}

#[test]
fn a_plan_that_its_leader_can_no_longer_lead_is_no_longer_on_offer() {
    let is_on_offer = |nominations: &str| {
        let text = format!(
            "game: election\nseats: Ann, Bo, Cy, Di\n---\nBo: talk Ann: propose plan\nruling close\n\
             Cy: stand\nDi: stand\n{nominations}\nruling close\nAnn: talk Bo: follow plan"
        );
        let (_, steps) = Script::read(&text).unwrap().referee(&crate::catalogue()).unwrap();
        let (answer, earlier) = steps.split_last().unwrap();
        assert!(earlier.iter().all(|step| step.result.is_ok()), "{text}");
        answer.result.is_ok()
    };
    assert!(is_on_offer("Bo: stand"));
    assert!(!is_on_offer(""));
}

#[test]
fn a_plan_keeps_its_last_place_for_a_person() {
    // Zombie's circle has four places.
    let text = "game: zombie\nseats: Ann, Bo, Cy, Di, Ed, Flo\nbots: Bo, Cy, Di, Ed, Flo\n---\n\
                Bo: aloud: propose plan\nCy: talk Bo: follow plan\nDi: talk Bo: follow plan\n\
                Ed: talk Bo: follow plan\nAnn: talk Bo: follow plan";
    let (played, _) = Script::read(text).unwrap().referee(&crate::catalogue()).unwrap();
    let plan = played.scene(Viewer::Seat(Seat::FIRST)).deals.unwrap().plan.unwrap();
    assert_eq!(plan.members, ["Ann", "Bo", "Cy", "Di"]);
}
