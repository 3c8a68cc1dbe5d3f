//! One person among bots.

use garnet_core::notation::{Offered, SlotChoices};
use garnet_core::{Millis, Seed, Stakes, Tempo};
use garnet_match::Bot;
use garnet_protocol::{Action, LobbyChange, RoomView, Status};

use crate::rig::{Rig, services};
use crate::terms;

/// The move with the first choice in each slot.
fn first_of(form: &Offered) -> String {
    let mut words = form.slots.iter().map(|slot| match &slot.choices {
        SlotChoices::Range { low, .. } => low.to_string(),
        SlotChoices::Among { values: all } | SlotChoices::Text { candidates: all, .. } => all[0].clone(),
        SlotChoices::Several { fewest: 0, .. } => "nothing".to_owned(),
        SlotChoices::Several { from, fewest, .. } => from[..usize::from(*fewest)].join(" "),
    });
    let fill = |word: &str| {
        if word.starts_with(char::is_uppercase) { words.next().unwrap() } else { word.to_owned() }
    };
    form.usage.split(' ').map(fill).collect::<Vec<_>>().join(" ")
}

/// Plays whenever asked, and returns the longest time for which nothing came.
fn longest_silence(mut rig: Rig) -> Millis {
    let (mut subscriber, _) = rig.subscribe(Some("Ann"));
    let mut last_update = rig.now;
    let mut longest = Millis::ZERO;
    while rig.view("Ann").status == Status::Playing {
        let scene = rig.view("Ann").scene.unwrap();
        let ask = scene.prompt.unwrap();
        if scene.awaited.contains(scene.you.unwrap()) {
            let forms = if ask.moves.is_empty() { &ask.house } else { &ask.moves };
            rig.play(&format!("Ann: {}", first_of(&forms[0])));
        } else if ask.house.iter().any(|form| form.verb == "ready") {
            rig.play("Ann: ready");
        } else {
            rig.pass(rig.room.next_tick().expect("something is due") - rig.now);
        }
        if rig.room.poll(&mut subscriber, rig.now).unwrap().is_some() {
            longest = longest.max(rig.now - last_update);
            last_update = rig.now;
        }
    }
    longest
}

/// The rig's clock is made up, so this times nothing real. A race's own clock is up to ten seconds.
#[test]
fn no_game_leaves_a_lone_player_in_an_empty_wait() {
    let catalogue = services().catalogue;
    let games = catalogue.entries().map(|entry| entry.listing());
    let mut slow = vec![];
    for listing in games.filter(|listing| listing.stakes != Stakes::Season && listing.id != "relay") {
        for variant in &listing.variants {
            let rig = Rig::start(
                &listing.id,
                &["Ann"],
                variant.usual_seats() - 1,
                terms(Some(&variant.id), Tempo::Show, &[]),
            );
            let silence = longest_silence(rig);
            if silence > Millis::seconds(11) {
                slow.push(format!("{} {}: {silence}", listing.id, variant.id));
            }
        }
    }
    assert_eq!(slow, [""; 0]);
}

#[test]
fn a_bot_with_a_secret_choice_is_ready_no_later_for_it() {
    let mut rig = Rig::start("food-chain", &["Ann"], 12, terms(None, Tempo::Show, &[]));
    rig.play("Ann: ready");
    rig.pass(Millis::seconds(10));
    rig.play("Ann: resign");
    rig.pass(Millis::minutes(600));
    let script = rig.replay().script;
    let lines = Vec::from_iter(script.lines());
    let choices =
        lines.windows(2).filter(|pair| pair[0].contains(": disguise ") || pair[0].contains(": predict "));
    let choices = Vec::from_iter(choices);
    assert!(!choices.is_empty() && choices.iter().all(|pair| !pair[1].starts_with("wait")), "{choices:?}");
}

#[test]
fn the_summary_waits_for_a_lone_player_and_counts_down_for_several() {
    let at_the_summary = |names: &[&str]| {
        let mut rig = Rig::lobby("animal-map", names, terms(None, Tempo::Evening, &[]));
        rig.change("Ann", LobbyChange::Fill { seats: 2, bot: Bot::Casual }).unwrap();
        rig.change("Ann", LobbyChange::Start).unwrap();
        rig
    };
    let mut alone = at_the_summary(&["Ann"]);
    alone.pass(Millis::minutes(30));
    alone.restart();
    assert!(alone.view("Ann").reading_time.is_none() && alone.events_text(Some("Ann")).is_empty());
    alone.act("Ann", Action::Begin).unwrap();
    let clock = alone.view("Ann").countdown.unwrap();
    assert_eq!(clock.ends_at - alone.now, clock.length);

    let mut pair = at_the_summary(&["Ann", "Bo"]);
    pair.pass(Millis::seconds(40));
    assert_eq!(pair.view("Bo").reading_time.unwrap().ends_at - pair.now, Millis::seconds(5));
    pair.pass(Millis::seconds(6));
    assert!(pair.view("Bo").reading.is_empty() && pair.view("Bo").reading_time.is_none());
}

#[test]
fn a_player_whom_a_bot_has_stood_in_for_is_told_what_it_did_and_can_return_in_a_later_step() {
    let plan = r#"name = "Short"
        seats = 5
        garnets = 1
        [[episodes]]
        main = { game = "catch-the-burglar" }
        death = { game = "black-and-white" }"#;
    let mut rig = Rig::start("custom", &["Ann", "Bo"], 3, terms(None, Tempo::Evening, &[("plan", plan)]));
    let is_minded_between_games = |view: RoomView| {
        view.minded.contains(view.you.unwrap()) && view.scene.unwrap().programme.unwrap().is_interval
    };
    while !is_minded_between_games(rig.view("Ann")) {
        assert_eq!(rig.view("Ann").status, Status::Playing);
        rig.pass(Millis::seconds(1));
    }
    assert!(rig.events_text(Some("Ann")).contains("A bot moves for Ann: "));
    assert!(
        rig.view("Ann").scene.unwrap().prompt.unwrap().house.iter().any(|offered| offered.verb == "here")
    );
    rig.play("Ann: here");
    assert!(!is_minded_between_games(rig.view("Ann")));
}

/// How long a short season takes somebody who thinks for 6 seconds about a move, and spends 30 on an open floor, a
/// briefing or a recap. They stay to the end if they are knocked out.
fn minutes_of_short_season(seed: u32) -> u64 {
    let terms = terms(Some("short"), Tempo::Rules, &[]);
    let mut rig = Rig::open_with_seed("party", "Ann", terms, false, Seed::from_text(&seed.to_string()));
    rig.change("Ann", LobbyChange::Fill { seats: 7, bot: Bot::Casual }).unwrap();
    rig.change("Ann", LobbyChange::Start).unwrap();
    rig.act("Ann", Action::Begin).unwrap();
    let next_move = |rig: &Rig| {
        let scene = rig.view("Ann").scene.unwrap();
        let ask = scene.prompt?;
        if scene.you.is_some_and(|you| scene.awaited.contains(you)) {
            return Some((6, first_of(ask.moves.first().unwrap_or(&ask.house[0]))));
        }
        ask.house.iter().any(|form| form.verb == "ready").then(|| (30, "ready".to_owned()))
    };
    while rig.view("Ann").status == Status::Playing {
        let Some((seconds, _)) = next_move(&rig) else {
            rig.pass(rig.room.next_tick().expect("something is due") - rig.now);
            continue;
        };
        rig.pass(Millis::seconds(seconds));
        if let Some((_, text)) = next_move(&rig) {
            rig.play(&format!("Ann: {text}"));
        }
    }
    rig.now.0 / 60_000
}

/// The rig's clock is made up, so this times nothing real.
#[test]
fn a_short_season_alone_takes_about_half_an_hour() {
    let minutes: Vec<u64> = (0..8).map(minutes_of_short_season).collect();
    println!("{minutes:?}");
    assert!((20..=40).contains(&(minutes.iter().sum::<u64>() / 8)), "{minutes:?}");
}
