//! Portraits, and which characters a room seats.

use std::collections::BTreeSet;

use garnet_core::{Millis, Seed};
use garnet_match::Bot;
use garnet_protocol::{Action, LobbyChange, PersonView, RoomTerms};
use garnet_room::{Key, Room, RoomError};
use serde_json::{Value, json};

use crate::rig::{Rig, services};

/// A room that Ann opens with a request that has these fields too.
fn open(game: &str, seed: &str, mut request: Value) -> Rig {
    request["game"] = game.into();
    request["name"] = "Ann".into();
    let request = serde_json::from_value(request).unwrap();
    Rig::of(Room::create(services(), request, Key::of("Ann"), Seed::from_text(seed), Millis::ZERO).unwrap())
}

fn people(room: &Room) -> Vec<PersonView> {
    room.view(None).unwrap().people
}

fn pick(portrait: &str) -> Action {
    Action::Portrait { portrait: portrait.to_owned() }
}

#[test]
fn a_person_gets_the_portrait_that_they_ask_for_unless_it_is_taken() {
    let mut rig = open("season-1", "1", json!({ "portrait": "beanie" }));
    rig.room.join_with_portrait("Bo", Key::of("Bo"), Some("beanie")).unwrap();
    let refusal = rig.room.join_with_portrait("Cy", Key::of("Cy"), Some("jade")).unwrap_err();
    assert!(refusal.to_string().contains("bandana, beanie"), "{refusal}");
    for name in (3..=13).map(|number| format!("Player {number}")) {
        rig.room.join(&name, Key::of(&name)).unwrap();
    }
    let people = people(&rig.room);
    assert_eq!(people[0].portrait, "beanie");
    assert_eq!(BTreeSet::from_iter(people.iter().map(|person| &person.portrait)).len(), 13);
}

#[test]
fn a_portrait_can_be_changed_during_a_match_to_a_free_one() {
    let mut rig = Rig::start("black-and-white", &["Ann", "Bo"], 0, RoomTerms::default());
    let [anns, bos] = [0, 1].map(|at| people(&rig.room)[at].portrait.clone());
    let free = ["bob", "crop", "curls"].into_iter().find(|id| *id != anns && *id != bos).unwrap();
    let mut refusal = |id| rig.room.act(&Key::of("Ann"), "a", pick(id), Millis::ZERO).unwrap_err();
    assert_eq!(refusal(&bos), RoomError::PortraitTaken);
    assert!(matches!(refusal("onyx"), RoomError::UnknownPortrait { .. }));
    rig.act("Ann", pick(free)).unwrap();
    // A request that is sent again is no fault.
    rig.act("Ann", pick(free)).unwrap();
    rig.restart();
    assert_eq!(people(&rig.room)[0].portrait, free);
}

#[test]
fn a_bot_has_its_characters_portrait_and_a_person_of_that_name_does_not() {
    let rig = Rig::start("black-and-white", &["Onyx"], 1, RoomTerms::default());
    let [person, bot] = people(&rig.room).try_into().unwrap();
    assert!(person.character.is_none() && !["", "onyx"].contains(&person.portrait.as_str()));
    assert_eq!((bot.character.as_deref(), bot.portrait.as_str()), (Some("jade"), "jade"));
}

#[test]
fn any_character_can_be_drawn_as_a_rival_and_a_rematch_keeps_them() {
    let duel = |seed: u32| {
        open("wishing-well", &seed.to_string(), json!({ "against": "casual", "draws_bots": true }))
    };
    let rivals =
        BTreeSet::from_iter((0..150).map(|seed| people(&duel(seed).room)[1].character.clone().unwrap()));
    assert_eq!(rivals.len(), 16);

    let mut rig = duel(0);
    rig.play("Ann: resign");
    let rematch = rig.room.rematch(&Key::of("Ann"), Seed::from_text("another")).unwrap();
    let faces = |room| Vec::from_iter(people(room).into_iter().map(|person| (person.name, person.portrait)));
    assert_eq!(faces(&rematch), faces(&rig.room));
}

#[test]
fn a_korean_room_draws_bots_under_korean_names_and_none_that_a_person_has() {
    let mut rig = open("season-1", "1", json!({ "lang": "ko", "draws_bots": true }));
    for name in ["Jade", "오닉스", "Opal", "루비"] {
        rig.room.join(name, Key::of(name)).unwrap();
    }
    rig.change("Ann", LobbyChange::Fill { seats: 13, bot: Bot::Casual }).unwrap();
    let bots = &people(&rig.room)[5..];
    assert!(
        bots.iter().all(|bot| bot.name.chars().all(|letter| ('가'..='힣').contains(&letter))),
        "{bots:?}"
    );
    let drawn = BTreeSet::from_iter(bots.iter().map(|bot| bot.character.as_deref().unwrap()));
    assert_eq!(drawn.len(), 8);
    assert!(drawn.is_disjoint(&["jade", "onyx", "opal", "ruby"].into()), "{drawn:?}");
    rig.change("Ann", LobbyChange::Start).unwrap();
}
