//! What bots say in a room.

use std::collections::BTreeMap;

use garnet_core::{Chance, Millis, Seed, Tempo};
use garnet_protocol::{ChannelKind, ChatItem, Status, TalkPlace};
use garnet_room::Key;

use crate::rig::Rig;
use crate::terms;

fn season_alone() -> Rig {
    Rig::start("season-1", &["Ann"], 12, terms(None, Tempo::Show, &[]))
}

fn chat(rig: &Rig, name: Option<&str>) -> Vec<ChatItem> {
    rig.subscribe(name).1.chat
}

fn speaker(line: &ChatItem) -> String {
    line.from.as_ref().map(ToString::to_string).unwrap_or_default()
}

fn bots(rig: &Rig) -> Vec<String> {
    rig.view("Ann")
        .people
        .into_iter()
        .filter(|person| person.bot.is_some())
        .map(|person| person.name)
        .collect()
}

#[test]
fn every_bot_answers_a_question_within_seconds_in_its_own_words() {
    let mut rig = season_alone();
    let mut answers = vec![];
    for name in bots(&rig) {
        let before = chat(&rig, Some("Ann")).len();
        rig.play(&format!("Ann: talk {name}: ask why"));
        rig.pass(Millis::seconds(3));
        let lines = chat(&rig, Some("Ann")).split_off(before);
        assert_eq!(
            (speaker(&lines[0]), lines[0].text.to_string()),
            ("Ann".into(), "Why did you do that?".into())
        );
        let answer =
            lines.iter().find(|line| speaker(line) == name && line.channel_kind == ChannelKind::Private);
        answers.push(answer.unwrap_or_else(|| panic!("{name} did not answer")).text.to_string());
    }
    answers.sort();
    answers.dedup();
    assert_eq!(answers.len(), 12, "{answers:?}");
    assert!(chat(&rig, None).iter().all(|line| line.channel_kind == ChannelKind::Hall));
}

#[test]
fn a_bot_does_not_repeat_itself_after_a_restart() {
    let mut rig = Rig::start("black-and-white", &["Ann"], 1, terms(None, Tempo::Rules, &[("first", "Ann")]));
    let rival = bots(&rig).remove(0);
    for _ in 0..4 {
        rig.play(&format!("Ann: talk {rival}: mumble"));
        rig.pass(Millis::seconds(5));
        rig.restart();
    }
    let lines = chat(&rig, Some("Ann"));
    let answers =
        lines.iter().filter(|line| speaker(line) == rival && line.channel_kind == ChannelKind::Private);
    let mut answers = Vec::from_iter(answers.map(|line| line.text.to_string()));
    assert_eq!(answers.len(), 4);
    answers.sort();
    answers.dedup();
    assert_eq!(answers.len(), 4, "{answers:?}");
}

#[test]
fn an_alliance_has_a_room_that_only_its_members_hear() {
    let mut rig = Rig::start("election", &["Ann", "Bo", "Cy"], 0, terms(None, Tempo::Show, &[]));
    assert!(rig.say("Ann", "Alliance", "Anyone?").is_err());
    rig.play("Ann: talk Bo: ally as Two of Us\nBo: talk Ann: join");
    rig.say("Ann", "Alliance", "Cy must not win.").unwrap();
    assert!(rig.heard(Some("Bo")).contains(&"Cy must not win.".to_owned()));
    assert_eq!(rig.heard(Some("Cy")), [""; 0]);
    assert!(rig.view("Cy").channels.iter().all(|channel| channel.kind != ChannelKind::Alliance));
    rig.play("Bo: huddle: leave");
    assert!(rig.say("Ann", "Alliance", "Hello?").is_err());
}

#[test]
fn a_bot_that_has_promised_not_to_take_an_offer_turns_it_down() {
    let mut rig =
        Rig::start("zombie", &["Ann", "Bo"], 3, terms(None, Tempo::Show, &[("garnets", "30 each")]));
    let mut promised = vec![];
    for name in bots(&rig) {
        rig.play(&format!("Bo: deal {name}: 8 garnets for not touch Ann"));
        rig.pass(Millis::seconds(4));
        let records = rig.view("Bo").scene.unwrap().deals.unwrap().records;
        promised
            .extend(records.iter().any(|record| record.from == name && record.is_promise).then_some(name));
    }
    assert!(!promised.is_empty());
    for name in &promised {
        rig.play(&format!("Ann: touch {name}"));
        rig.pass(Millis::seconds(8));
        let prompt = rig.view("Ann").scene.unwrap().prompt.unwrap();
        assert!(prompt.moves.iter().all(|form| form.verb != "withdraw"), "{name} has not answered");
    }
}

/// Plays a season as a sociable player would, and gives what was heard in each phase.
fn play_sociably(rig: &mut Rig) -> BTreeMap<u32, Vec<ChatItem>> {
    let mut chance = Chance::new(Seed::default());
    let (mut subscriber, _) = rig.subscribe(Some("Ann"));
    let mut heard: BTreeMap<u32, Vec<ChatItem>> = BTreeMap::new();
    while rig.view("Ann").status == Status::Playing {
        let scene = rig.view("Ann").scene.unwrap();
        let step = scene.prompt.as_ref().map_or(0, |prompt| prompt.id);
        let is_new = !heard.contains_key(&step);
        let deals = scene.deals.clone().unwrap_or_default();
        let invitation = deals
            .proposals
            .iter()
            .filter(|_| deals.plan.is_none())
            .find_map(|proposal| proposal.accept.clone());
        let is_interval = scene.programme.as_ref().is_some_and(|season| season.is_interval);
        let mut texts = vec![];
        if is_new && is_interval {
            rig.pass(Millis::seconds(30));
            let place =
                TalkPlace { to: chance.pick(&bots(rig)).into_iter().cloned().collect(), channel: None };
            let options = rig.room.talk_options(&Key::of("Ann"), &place).unwrap();
            texts.extend(chance.pick(&options.suggested).map(|option| option.text.clone()));
        } else {
            texts.extend(invitation.or_else(|| scene.draw_move(&mut chance)));
        }
        for text in texts {
            // The phase can have moved on, and a random move can be a wrong one.
            let _ = rig.act("Ann", rig.move_action("Ann", &text));
        }
        rig.pass(Millis::seconds(3));
        let lines = rig.room.poll(&mut subscriber, rig.now).unwrap().map(|update| update.chat);
        heard.entry(step).or_default().extend(lines.unwrap_or_default());
    }
    heard
}

#[test]
fn in_a_whole_season_bots_speak_up_and_no_line_is_heard_over_three_times() {
    let mut rig = season_alone();
    let lines: Vec<ChatItem> = play_sociably(&mut rig).into_values().flatten().collect();
    let mut hearings: BTreeMap<String, usize> = BTreeMap::new();
    for line in lines.iter().filter(|line| !["", "Ann"].contains(&speaker(line).as_str())) {
        for key in line.text.parts().iter().filter_map(|sentence| sentence.key()) {
            *hearings.entry(key.to_owned()).or_default() += 1;
        }
    }
    assert!(hearings.len() > 100, "{hearings:?}");
    assert_eq!(hearings.iter().find(|(_, times)| **times > 3), None);
    let confessions = lines.iter().filter(|line| line.channel_kind == ChannelKind::Confessional);
    assert!(confessions.count() >= 5);
}

#[test]
fn a_silent_player_is_approached_at_most_three_times_in_a_phase() {
    let mut rig = Rig::start("election", &["Ann"], 11, terms(None, Tempo::Show, &[("garnets", "9 each")]));
    let (mut subscriber, _) = rig.subscribe(Some("Ann"));
    let mut counts: BTreeMap<u32, [usize; 2]> = BTreeMap::new();
    while let Some(prompt) = rig.view("Ann").scene.unwrap().prompt {
        rig.pass(rig.room.next_tick().unwrap() - rig.now);
        for line in
            rig.room.poll(&mut subscriber, rig.now).unwrap().into_iter().flat_map(|update| update.chat)
        {
            let [private, hall] = counts.entry(prompt.id).or_default();
            *private += usize::from(line.from.is_some() && line.channel_kind == ChannelKind::Private);
            *hall += usize::from(line.channel_kind == ChannelKind::Hall);
        }
    }
    let most = |at: usize| counts.values().map(|count| count[at]).max().unwrap();
    assert!((1..=3).contains(&most(0)), "{counts:?}");
    assert!((1..=5).contains(&most(1)), "{counts:?}");
}
