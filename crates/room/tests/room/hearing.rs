//! What bots make of a person's own words.

use garnet_core::{Millis, Tempo};
use garnet_match::DealsView;
use garnet_protocol::{Action, TalkPlace};
use garnet_room::Key;

use crate::rig::Rig;
use crate::terms;

fn election() -> Rig {
    Rig::start("election", &["Ann"], 5, terms(None, Tempo::Show, &[("garnets", "9 each")]))
}

fn deals(rig: &Rig) -> DealsView {
    rig.view("Ann").scene.unwrap().deals.unwrap()
}

#[test]
fn a_whisper_is_answered() {
    for (text, is_answered) in [(None, false), (Some("오팔 어떻게 생각해?"), true)] {
        let mut rig = election();
        if let Some(text) = text {
            rig.whisper("Ann", &["Jade"], text).unwrap();
        }
        rig.pass(Millis::seconds(8));
        let chat = rig.subscribe(Some("Ann")).1.chat;
        let mut jades =
            chat.iter().filter(|line| line.from.as_ref().is_some_and(|from| from.to_string() == "Jade"));
        assert_eq!(jades.any(|line| line.text.mentions("Opal")), is_answered);
    }
}

#[test]
fn nothing_typed_binds_without_a_move() {
    let mut rig = election();
    for text in ["heres 2 garnets", "you have my vote", "2 garnets for your vote", "team up?", "ok"] {
        rig.whisper("Ann", &["Jade"], text).unwrap();
        let deals = deals(&rig);
        assert_eq!((deals.purse, &deals.alliance), (9, &None), "{text}");
        assert!(deals.offers.iter().all(|offer| offer.from != "Ann"), "{text}");
        assert!(deals.proposals.iter().all(|open| open.from != "Ann"), "{text}");
        assert!(deals.records.iter().all(|record| record.from != "Ann"), "{text}");
        rig.pass(Millis::seconds(5));
    }
}

#[test]
fn words_bind_with_the_move_that_they_were_read_as() {
    let mut rig = election();
    let place = TalkPlace { to: vec!["Jade".to_owned()], channel: None };
    let text = "you have my vote";
    let reading = rig.room.understand(&Key::of("Ann"), &place, text).unwrap();
    assert!(reading.is_binding);
    let whisper =
        Action::Whisper { to: vec!["Jade".to_owned()], text: text.to_owned(), meaning: reading.text };
    rig.act("Ann", whisper).unwrap();
    assert!(deals(&rig).records.iter().any(|record| record.from == "Ann" && record.text == "vote Jade"));
}
