//! Rooms driven as a server would drive them.
#![cfg(test)]

mod alerts;
mod alone;
mod days;
mod faces;
mod hearing;
mod host;
mod languages;
mod limits;
mod model;
mod options;
mod races;
mod records;
mod relay;
mod rig;
mod season;
mod talk;
mod weeks;

use garnet_core::{Chance, Millis, Seed, Tempo};
use garnet_match::script::Script;
use garnet_protocol::{Action, LobbyChange, RoomTerms, Status};
use garnet_room::{Key, MOST_LAG};

use self::rig::{Rig, services};

fn terms(variant: Option<&str>, tempo: Tempo, options: &[(&str, &str)]) -> RoomTerms {
    let options = options.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
    RoomTerms { variant: variant.map(str::to_owned), tempo, options, calendar: None }
}

fn reason(result: Result<(), impl ToString>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn a_two_episode_season_with_a_promise_runs_through_the_ordinary_room() {
    let mut rig = Rig::start("test-season", &["Ann", "Bo", "Cy", "Di"], 0, RoomTerms::default());
    rig.play("Ann: ready\nBo: ready\nCy: ready\nDi: ready");
    // Bo throws two hands to Ann, for her promise of the spare immunity. Cy and Di tie on zero.
    rig.play(
        "Ann: promise Bo: spare Bo
         Ann: play 3 against Bo\nBo: play 2 against Ann
         Ann: play 2 against Bo\nBo: play 1 against Ann
         Bo: play 3 against Ann\nAnn: play 1 against Bo",
    );
    rig.pass(Millis::minutes(11));
    let recap = rig.view("Di").scene.unwrap();
    assert_eq!(recap.verdict.unwrap().immune, garnet_core::Seat::FIRST.into());
    assert_eq!(recap.seats.values().map(|seat| seat.gain).collect::<Vec<_>>(), [1, 0, 0, 0]);
    rig.play("Ann: ready\nBo: ready\nCy: ready\nDi: ready");
    assert_eq!(rig.view("Di").scene.unwrap().game, "ceremony");
    rig.play("Ann: spare Cy");
    rig.restart();
    rig.play("Ann: ready\nBo: ready\nCy: ready\nDi: ready");
    // That leaves Di as the only loser exposed, and Bo as the only opponent.
    let scene = rig.view("Ann").scene.unwrap();
    assert_eq!(
        (scene.game.as_str(), scene.you, scene.prompt.unwrap().moves),
        ("black-and-white", None, vec![])
    );
    assert_eq!(reason(rig.act("Ann", rig.move_action("Di", "play 1"))), "You are not in this match.");
    let (first, second) = if scene.awaited.first().unwrap().at() == 0 { ("Di", "Bo") } else { ("Bo", "Di") };
    let tile = |name| if name == "Di" { 1 } else { 0 };
    rig.play(&format!(
        "{first}: play {}\n{second}: play {}\nDi: play 2\nBo: play 1",
        tile(first),
        tile(second)
    ));
    assert!(rig.events_text(None).contains("Bo hands Di 1 garnet after the death match.\nBo is eliminated."));
    assert_eq!(
        rig.view("Ann").scene.unwrap().seats.values().map(|seat| seat.gain).collect::<Vec<_>>(),
        [1, -1]
    );
    rig.play("Ann: ready\nBo: ready\nCy: ready\nDi: ready\nAnn: ready\nCy: ready\nDi: ready");
    assert!(reason(rig.say("Bo", "Hall", "Traitor!")).contains("cannot speak"));
    assert!(
        rig.events_text(Some("Bo")).contains("Ann broke")
            && !rig.events_text(Some("Cy")).contains("a promise")
    );

    rig.play(
        "Ann: play 3 against Cy\nCy: play 1 against Ann
         Ann: trade 1 2 for nothing with Cy\nCy: trade nothing for 1 2 with Ann
         Ann: ready\nCy: ready\nDi: ready
         Ann: ready\nCy: ready\nDi: ready\nAnn: nominate Cy
         Ann: ready\nCy: ready\nDi: ready",
    );
    assert_eq!(rig.view("Ann").scene.unwrap().game, "indian-poker");
    rig.play("Cy: resign\nAnn: ready\nDi: ready");

    let view = rig.view("Bo");
    let scene = view.scene.unwrap();
    assert_eq!(view.status, Status::Finished);
    assert_eq!(scene.seats.values().map(|seat| seat.garnets).collect::<Vec<_>>(), [4, 0, 0, 3]);
    assert_eq!(scene.verdict.unwrap().winners.iter().map(|seat| seat.at()).collect::<Vec<_>>(), [0]);
    assert!(
        rig.events_text(None)
            .ends_with("Ann broke a promise to Bo: give Bo the spare immunity at episode 1's ceremony.\n")
    );
    let (season, steps) = Script::read(&rig.replay().script).unwrap().referee(&services().catalogue).unwrap();
    assert!(steps.iter().all(|step| step.result.is_ok()));
    assert_eq!(season.overview().garnets.all().values().copied().collect::<Vec<_>>(), [4, 0, 0, 3]);
}

#[test]
fn a_late_tap_never_lands_in_the_next_round_and_a_resend_counts_once() {
    let mut rig = Rig::start("wishing-well", &["Ann", "Bo"], 0, RoomTerms::default());
    let first = rig.move_action("Ann", "add 5");
    let change_of_mind = rig.move_action("Ann", "add 6");
    rig.send("Ann", "first", first.clone(), Millis::ZERO).unwrap();
    rig.play("Bo: add 9");
    assert!(reason(rig.act("Ann", change_of_mind)).contains("too late"));
    rig.restart();
    rig.send("Ann", "first", first, Millis::ZERO).unwrap();
    assert_eq!(rig.view("Ann").scene.unwrap().awaited.len(), 2);
}

#[test]
fn nobody_can_tell_from_their_traffic_that_others_deal_or_talk() {
    let mut rig = Rig::start("one-two-three", &["Ann", "Bo", "Cy"], 0, RoomTerms::default());
    let mut bystanders = [Some("Cy"), None].map(|name| rig.subscribe(name).0);
    rig.play("Bo: ready");
    for bystander in &mut bystanders {
        rig.room.poll(bystander, rig.now).unwrap();
    }
    rig.pass(Millis::seconds(7));
    rig.play("Ann: trade 1 for 2 with Bo\nBo: trade 2 for 1 with Ann\nAnn: promise Bo: play 1 against Bo");
    for bystander in &mut bystanders {
        assert!(rig.room.poll(bystander, rig.now).unwrap().is_none());
    }
    rig.play("Ann: play 1 against Bo\nBo: play 3 against Ann");
    assert_eq!(rig.room.poll(&mut bystanders[0], rig.now).unwrap().unwrap().events[0].n, 1);

    let mut rig =
        Rig::start("indian-poker", &["Ann", "Bo", "Cy", "Di"], 0, terms(Some("s1e9"), Tempo::Rules, &[]));
    assert!(reason(rig.say("Cy", "Hall", "Ann, you have a 10")).contains("cannot speak"));
    rig.say("Cy", "Advisers", "She has a 10").unwrap();
    rig.say("Bo", "Hall", "Feeling lucky?").unwrap();
    let heard = |name| {
        rig.subscribe(name).1.chat.into_iter().map(|line| (line.n, line.text.to_string())).collect::<Vec<_>>()
    };
    assert_eq!(heard(Some("Ann")), [(1, "Feeling lucky?".to_owned())]);
    assert_eq!(heard(None), heard(Some("Ann")));
    assert_eq!(heard(Some("Di")).len(), 2);
}

#[test]
fn a_move_is_timed_less_its_lag_up_to_a_bound() {
    let gyul_after = |delay: u64, lag: u64| {
        let mut rig =
            Rig::start("gyul-hap", &["Ann", "Bo"], 0, terms(None, Tempo::Rules, &[("first", "Ann")]));
        let action = rig.move_action("Ann", "gyul");
        rig.pass(Millis(delay));
        rig.send("Ann", "call", action, Millis(lag)).is_ok()
    };
    assert!(gyul_after(9_999, 0) && gyul_after(10_200, 300));
    assert!(!gyul_after(10_000, 0) && !gyul_after(10_200, 100) && !gyul_after(10_000 + MOST_LAG.0, 5_000));
}

#[test]
fn refused_moves_neither_end_a_rivals_turn_nor_reach_the_disk() {
    let mut rig = Rig::start("gyul-hap", &["Ann", "Bo"], 0, terms(None, Tempo::Rules, &[("first", "Ann")]));
    let action = rig.move_action("Ann", "gyul");
    rig.room.take_changes();
    for _ in 0..101 {
        rig.pass(Millis(100));
        assert!(rig.act("Bo", rig.move_action("Bo", "nonsense")).is_err());
    }
    assert!(rig.room.take_changes().is_empty());
    rig.send("Ann", "call", action, Millis(300)).unwrap();
}

#[test]
fn neither_the_briefing_nor_a_reveal_eats_a_clock() {
    let mut rig =
        Rig::lobby("black-and-white", &["Ann", "Bo"], terms(None, Tempo::Evening, &[("first", "Ann")]));
    let left = |rig: &Rig| rig.view("Ann").countdown.unwrap().ends_at - rig.now;
    rig.change("Ann", LobbyChange::Start).unwrap();
    rig.act("Ann", Action::Begin).unwrap();
    rig.pass(Millis::seconds(20));
    rig.restart();
    assert!(rig.view("Ann").scene.unwrap().view.is_null(), "the board is covered while Bo reads");
    assert!(reason(rig.act("Ann", rig.move_action("Ann", "play 1"))).contains("begins once everyone"));
    rig.act("Bo", Action::Begin).unwrap();
    assert_eq!(left(&rig), Millis::seconds(45));
    rig.play("Ann: play 1\nBo: play 0");
    assert_eq!(left(&rig), Millis::seconds(45) + rig.view("Ann").beat);
}

#[test]
fn a_duel_that_nobody_plays_is_forfeited_and_a_season_goes_on_without_its_players() {
    let mut rig = Rig::start("indian-poker", &["Ann", "Bo"], 0, terms(None, Tempo::Evening, &[]));
    rig.pass(Millis::minutes(30));
    assert!(rig.events_text(None).contains("forfeits, by lot"));

    let mut rig = Rig::start("test-season", &["Ann", "Bo"], 2, terms(None, Tempo::Evening, &[]));
    rig.pass(Millis::minutes(24 * 60));
    assert_eq!(rig.view("Ann").status, Status::Finished);
}

#[test]
fn a_bot_minds_an_absent_seat_in_a_group_until_its_player_is_back() {
    let mut rig = Rig::start("relay", &["Ann", "Bo", "Cy"], 0, terms(None, Tempo::Evening, &[]));
    let time_outs = |rig: &Rig| rig.events_text(None).matches("Ann is out of time").count();
    for lap in 1..=5 {
        rig.pass(Millis::seconds(if lap <= 3 { 46 } else { 2 }));
        rig.play("Bo: run\nCy: run");
        rig.restart();
    }
    assert_eq!(time_outs(&rig), 3);
    rig.play("Ann: run\nBo: run\nCy: run");
    rig.pass(Millis::seconds(44));
    assert_eq!(rig.view("Ann").scene.unwrap().description.to_string(), "Ann");
}

#[test]
fn a_bot_that_fails_does_not_strand_the_match() {
    let mut rig = Rig::start("relay", &["Ann"], 2, terms(None, Tempo::Rules, &[("turns", "3")]));
    rig.play("Ann: run");
    rig.pass(Millis::seconds(30));
    assert_eq!(rig.view("Ann").status, Status::Finished);
}

#[test]
fn what_is_shown_once_does_not_come_back_before_the_end() {
    let mut rig = Rig::lobby("relay", &["Ann", "Bo", "Cy"], terms(None, Tempo::Rules, &[("turns", "1")]));
    rig.change("Ann", LobbyChange::Start).unwrap();
    let (mut present, _) = rig.subscribe(Some("Ann"));
    for name in ["Ann", "Bo", "Cy"] {
        rig.act(name, Action::Begin).unwrap();
    }
    assert!(
        rig.room.poll(&mut present, rig.now).unwrap().unwrap().events[0]
            .text
            .to_string()
            .contains("swordfish")
    );
    assert!(!rig.events_text(Some("Ann")).contains("swordfish"));
    rig.play("Ann: run");
    assert!(rig.events_text(Some("Ann")).contains("swordfish"));
}

#[test]
fn the_lobby_refuses_what_would_be_unfair_or_unplayable() {
    let mut rig = Rig::lobby("indian-poker", &["Ann"], RoomTerms::default());
    let set = |rig: &mut Rig, key, value| {
        rig.change("Ann", LobbyChange::Terms { terms: terms(None, Tempo::Show, &[(key, value)]) })
    };
    assert!(reason(rig.change("Ann", LobbyChange::Start)).contains("1 more player"));
    assert!(reason(rig.room.join(" ANN ", Key::of("x"))).contains("is taken"));
    assert!(reason(rig.room.join("\u{3164}", Key::of("x"))).contains("cannot be empty"));
    rig.room.join("Bo", Key::of("Bo")).unwrap();
    assert!(reason(rig.room.join("Cy", Key::of("Cy"))).contains("Every seat is taken"));
    assert!(reason(rig.change("Bo", LobbyChange::Start)).contains("owner"));
    assert!(reason(set(&mut rig, "deck", "1, 2")).contains("fixes a secret"));
    assert!(reason(set(&mut rig, "seed", "7")).contains("no option"));
    set(&mut rig, "chips", "lots").unwrap();
    assert_eq!(rig.view("Bo").problem.unwrap().to_string(), "chips: \"lots\" is not a whole number.");
    rig.change("Ann", LobbyChange::Remove { name: "Ann".to_owned() }).unwrap();
    assert!(rig.view("Bo").people[0].is_owner);
}

/// Three people and three bots play the floor while the room crashes, and requests are sent twice.
#[test]
fn crashes_and_duplicates_lose_nothing_that_was_acknowledged() {
    const PEOPLE: [&str; 3] = ["Ann", "Bo", "Cy"];
    for seed in 0..8 {
        let mut chance = Chance::new(Seed::from_text(&seed.to_string()));
        let mut rig = Rig::start("one-two-three", &PEOPLE, 3, terms(None, Tempo::Evening, &[]));
        let mut acknowledged: Vec<(&str, String, String)> = vec![];
        for number in 0..60 {
            let name = PEOPLE[chance.below(3) as usize];
            let rival = chance.pick(&["Ann", "Bo", "Cy", "Onyx"]).unwrap();
            let id = format!("move {number}");
            let text = format!("play {} against {rival}", chance.between(1, 3));
            if rig.send(name, &id, rig.move_action(name, &text), Millis(chance.below(900).into())).is_ok() {
                acknowledged.push((name, id, text));
            }
            if chance.percent(20) {
                let before = (rig.view(name), rig.events_text(Some(name)));
                rig.restart();
                assert_eq!((rig.view(name), rig.events_text(Some(name))), before, "seed {seed}");
            }
            if let Some((name, id, text)) = chance.pick(&acknowledged) {
                assert_eq!(
                    rig.send(name, id, rig.move_action(name, text), Millis::ZERO),
                    Ok(()),
                    "seed {seed}"
                );
            }
            rig.pass(Millis(chance.below(5_000).into()));
        }
        rig.pass(Millis::minutes(20));
        let script = rig.replay().script;
        let recorded =
            script.lines().filter(|line| PEOPLE.iter().any(|name| line.starts_with(&format!("{name}: "))));
        assert!(
            recorded.eq(acknowledged.iter().map(|(name, _, text)| format!("{name}: {text}"))),
            "seed {seed}"
        );
        let (contest, _) = Script::read(&script).unwrap().referee(&services().catalogue).unwrap();
        assert_eq!(
            contest.scene(garnet_core::Viewer::Host).verdict,
            rig.view("Ann").scene.unwrap().verdict,
            "seed {seed}"
        );
    }
}

#[test]
fn rematches_keep_a_tally_of_wins() {
    let mut rig = Rig::start("wishing-well", &["Ann", "Bo"], 0, RoomTerms::default());
    for loser in ["Bo", "Ann", "Bo"] {
        rig.play(&format!("{loser}: resign"));
        rig.room = rig.room.rematch(&Key::of("Ann"), Seed::default()).unwrap();
        rig.change("Ann", LobbyChange::Start).unwrap();
    }
    assert_eq!(rig.view("Bo").people.iter().map(|person| person.wins).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn the_same_people_can_go_on_to_another_game() {
    let mut rig =
        Rig::start("election", &["Ann", "Bo", "Cy"], 2, terms(None, Tempo::Show, &[("garnets", "9 each")]));
    rig.play("Ann: resign\nBo: resign\nCy: resign");
    rig.pass(Millis::minutes(600));
    let next = |game| {
        let mut room = rig.room.rematch(&Key::of("Bo"), Seed::default()).unwrap();
        room.change_game(game).map(|()| room.view(Some(&Key::of("Cy"))).unwrap())
    };
    let lobby = next("one-two-three").unwrap();
    let people = lobby.people.iter().map(|person| (person.name.as_str(), person.is_owner));
    assert_eq!(people.collect::<Vec<_>>(), [("Ann", false), ("Bo", true), ("Cy", false)]);
    assert_eq!(
        (lobby.game.as_str(), lobby.terms.tempo, lobby.terms.options.len()),
        ("one-two-three", Tempo::Show, 0)
    );
    assert!(!lobby.is_rematch);
    assert!(reason(next("black-and-white").map(drop)).contains("too few seats for 3 people"));
    assert!(reason(next("no-such-game").map(drop)).contains("no-such-game"));
}
