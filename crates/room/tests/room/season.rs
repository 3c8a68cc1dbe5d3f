//! What a room adds to a season: private talk, checkpoints, and waiting for a lone player.

use garnet_core::{Language, Millis, Reader, Tempo};
use garnet_protocol::{RoomTerms, Status};
use garnet_room::Key;

use crate::rig::Rig;
use crate::{reason, terms};

const READY: &str = "Ann: ready\nBo: ready\nCy: ready\nDi: ready";

fn four_people() -> Rig {
    Rig::start("test-season", &["Ann", "Bo", "Cy", "Di"], 0, RoomTerms::default())
}

#[test]
fn a_private_room_is_unseen_by_others_and_obeys_the_phase() {
    let mut rig = four_people();
    let mut bystanders = [Some("Di"), None].map(|name| rig.subscribe(name).0);
    rig.whisper("Ann", &["Bo", "Cy"], "an alliance?").unwrap();
    rig.say("Bo", "Confessional", "I trust neither").unwrap();
    rig.play("Ann: deal Bo: spare Bo for spare Ann\nBo: deal Ann: spare Ann for spare Bo");
    assert!(bystanders.iter_mut().all(|bystander| rig.room.poll(bystander, rig.now).unwrap().is_none()));
    assert_eq!(rig.subscribe(Some("Cy")).1.chat[0].members, ["Ann", "Bo", "Cy"]);
    assert_eq!(rig.heard(Some("Cy")), ["an alliance?"]);
    assert!(reason(rig.whisper("Ann", &["Ann"], "hm")).contains("someone else"));
    assert!(reason(rig.whisper("Ann", &["Bob"], "hm")).contains("Did you mean \"Bo\""));

    let mut rig =
        Rig::start("indian-poker", &["Ann", "Bo", "Cy", "Di"], 0, terms(Some("s1e9"), Tempo::Rules, &[]));
    assert!(reason(rig.whisper("Cy", &["Di", "Ann"], "you have a 10")).contains("cannot all talk"));
    assert!(reason(rig.whisper("Ann", &["Cy"], "what have I got?")).contains("cannot all talk"));
    rig.whisper("Cy", &["Di"], "she has a 10").unwrap();
}

#[test]
fn confessions_come_out_once_at_the_end() {
    let mut rig = four_people();
    rig.say("Bo", "Confessional", "I trust nobody").unwrap();
    rig.play("Ann: resign\nBo: resign\nCy: resign");
    assert!(rig.heard(Some("Di")).is_empty() && rig.heard(None).is_empty());
    rig.play("Di: resign");
    rig.restart();
    assert_eq!(
        (rig.view("Di").status, rig.heard(None)),
        (Status::Finished, vec!["I trust nobody".to_owned()])
    );
}

#[test]
fn a_seasons_finished_match_is_never_run_again() {
    let mut rig = four_people();
    rig.play(READY);
    rig.play("Ann: play 3 against Bo\nBo: play 2 against Ann");
    rig.pass(Millis::minutes(11));
    rig.play("Ann: ready");
    let before = (rig.view("Bo"), rig.events_text(Some("Bo")));
    rig.spoil_stored_moves();
    rig.restart();
    assert_eq!((rig.view("Bo"), rig.events_text(Some("Bo"))), before);
    assert!(before.1.contains("Ann's 3 meets Bo's 2"));
}

#[test]
fn a_season_alone_stands_still_while_its_player_is_away() {
    let mut rig = Rig::start("test-season", &["Ann"], 3, terms(None, Tempo::Evening, &[]));
    let left = |rig: &Rig| rig.view("Ann").countdown.map(|countdown| countdown.ends_at - rig.now);
    let here = |rig: &mut Rig, is_here: bool| {
        let online = if is_here { vec![Key::of("Ann")] } else { vec![] };
        rig.room.set_online(online, rig.now);
    };
    here(&mut rig, true);
    rig.pass(Millis::seconds(20));
    here(&mut rig, false);
    let events = rig.events_text(Some("Ann"));
    rig.pass(Millis::minutes(600));
    rig.restart();
    rig.pass(Millis::minutes(600));
    assert!(rig.view("Ann").is_paused && !rig.room.is_restless());
    here(&mut rig, true);
    assert_eq!((left(&rig), rig.events_text(Some("Ann"))), (Some(Millis::seconds(70)), events));

    rig.play("Ann: resign");
    here(&mut rig, false);
    rig.pass(Millis::minutes(1));
    assert_eq!(rig.view("Ann").status, Status::Finished);
    assert!(rig.replay().script.contains("\nfor Ann: play "));
}

#[test]
fn a_bot_answers_within_seconds_and_its_answer_stands() {
    let mut rig = Rig::start("winning-streak", &["Ann"], 12, terms(None, Tempo::Show, &[("first", "Ann")]));
    let names: Vec<String> = rig.view("Ann").people.into_iter().skip(2).map(|person| person.name).collect();
    let ask = |rig: &mut Rig| {
        for name in &names {
            rig.play(&format!("Ann: deal {name}: nothing for throw paper against Ann"));
        }
        // A bot can make a counter-offer first.
        rig.pass(Millis::seconds(6));
        names
            .iter()
            .map(|name| rig.events_text(Some("Ann")).matches(&format!("{name} refuses Ann")).count())
            .collect::<Vec<_>>()
    };
    let first = ask(&mut rig);
    let second = ask(&mut rig);
    assert!(first.contains(&0) && first.contains(&1), "{first:?}");
    assert_eq!(second, first.iter().map(|refusals| 2 * refusals).collect::<Vec<_>>());
    assert!(rig.view("Ann").scene.unwrap().deals.unwrap().offers.iter().all(|offer| offer.from != "Ann"));
}

#[test]
fn a_bot_does_not_lend_or_pay_twice_for_one_promise() {
    let mut rig = Rig::start("election", &["Ann"], 2, terms(None, Tempo::Show, &[("garnets", "9 each")]));
    rig.play("Ann: deal Onyx: 5 garnets later for 1 garnet");
    rig.pass(Millis::seconds(3));
    assert!(rig.events_text(Some("Ann")).contains("I don't lend"));
    rig.play("Ann: ready");
    rig.pass(Millis::seconds(100));
    let garnets = |rig: &Rig| rig.view("Ann").scene.unwrap().seats[garnet_core::Seat::FIRST].garnets;
    rig.play("Ann: ready");
    rig.pass(Millis::seconds(2));
    rig.play("Ann: ready");
    rig.pass(Millis::seconds(2));
    let mut balances = vec![];
    for _ in 0..3 {
        rig.play("Ann: deal Onyx: vote Onyx for 1 garnet");
        rig.pass(Millis::seconds(3));
        balances.push(garnets(&rig));
    }
    assert_eq!(balances, [10, 10, 10]);
}

#[test]
fn a_lone_player_can_skip_the_rivals_run() {
    let mut rig = Rig::start("winning-streak", &["Ann"], 12, terms(None, Tempo::Show, &[("first", "Onyx")]));
    rig.play("Ann: ready");
    assert!(!rig.view("Ann").can_hurry);
    rig.pass(Millis::seconds(16));
    let is_wanted = |rig: &Rig| rig.view("Ann").scene.unwrap().awaited.contains(garnet_core::Seat::FIRST);
    assert!(rig.view("Ann").can_hurry && !is_wanted(&rig));
    rig.act("Ann", garnet_protocol::Action::Hurry).unwrap();
    rig.pass(Millis(10));
    assert!(is_wanted(&rig) && !rig.view("Ann").can_hurry);
}

#[test]
fn a_briefing_waits_for_a_lone_player_who_is_out() {
    let mut rig = Rig::start("test-season", &["Ann"], 3, terms(None, Tempo::Show, &[]));
    rig.room.set_online(vec![Key::of("Ann")], rig.now);
    let programme = |rig: &Rig| rig.view("Ann").scene.unwrap().programme.unwrap();
    // She plays no card and threatens everyone, so she is sent to the death match, and concedes it by missing her moves.
    rig.play("Ann: aloud: target Onyx\nAnn: aloud: target Jade\nAnn: aloud: target Opal");
    while programme(&rig).episode == 0 {
        rig.pass(Millis::seconds(5));
    }
    assert_eq!(programme(&rig).eliminated, [garnet_core::Seat::FIRST]);
    let stage = |rig: &Rig| rig.view("Ann").scene.unwrap().stage;
    let briefing = stage(&rig);
    rig.play("Ann: predict Onyx");
    rig.pass(Millis::minutes(4));
    assert_eq!(stage(&rig), briefing);
    assert!(rig.view("Ann").scene.unwrap().ready.is_empty());
    rig.play("Ann: ready");
    rig.pass(Millis::seconds(5));
    assert!(stage(&rig) > briefing);
}

#[test]
fn a_promise_speaks_of_its_viewer_as_you() {
    let mut rig = four_people();
    rig.play("Ann: promise Bo: spare Bo");
    let words = |name| {
        let record = rig.view(name).scene.unwrap().deals.unwrap().records.remove(0);
        Reader::new(Language::ENGLISH, Some(name)).word(&record.words)
    };
    assert_eq!(
        [words("Ann"), words("Bo")],
        ["Bo", "you"].map(|whom| format!("give {whom} the spare immunity at episode 1's ceremony"))
    );
}
