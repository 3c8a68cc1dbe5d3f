//! Who is told what, while they are not looking.

use garnet_core::{Millis, Tempo};
use garnet_match::season_view::EpisodePart;
use garnet_protocol::{AlertChange, Device, HostOrder, Substitute};
use garnet_room::{Alert, Key};

use crate::days::{by_day, hours};
use crate::records::season;
use crate::rig::Rig;
use crate::terms;

const ANNS_ID: &str = "123456789012345678";

impl Rig {
    pub(crate) fn ask(&mut self, name: &str, change: AlertChange) {
        self.room.change_alerts(&Key::of(name), change).unwrap();
    }

    /// Connects a webhook, and takes its greeting.
    pub(crate) fn connect_discord(&mut self, name: &str) {
        self.ask(name, AlertChange::Webhook { url: Some("hook".to_owned()) });
        self.alerts();
    }

    fn subscribe_device(&mut self, name: &str) {
        let device =
            Device { endpoint: name.to_owned(), p256dh: String::new(), auth: String::new(), lang: None };
        self.ask(name, AlertChange::Subscribe { device });
    }

    pub(crate) fn alerts(&mut self) -> Vec<String> {
        let line = |alert| match alert {
            Alert::Push { device, title, .. } => format!("{}: {title}", device.endpoint),
            Alert::Post { text, mentions, .. } => format!("{text} {mentions:?}"),
        };
        for job in self.room.tick(self.now) {
            self.room.take_reply(job.run(), self.now);
        }
        self.room.take_alerts().into_iter().map(line).collect()
    }
}

#[test]
fn a_long_round_calls_those_who_are_away_and_nudges_those_who_are_late() {
    let mut rig = season();
    rig.ask("Kim", AlertChange::Webhook { url: Some("hook".to_owned()) });
    rig.ask("Ann", AlertChange::Mention { user: Some(ANNS_ID.to_owned()) });
    for name in ["Ann", "@Bo", "Di"] {
        rig.subscribe_device(name);
    }
    rig.room.set_looking(vec![Key::of("Di")]);
    rig.alerts();

    rig.order(
        "Kim",
        HostOrder::Rule { prompt: rig.console().prompt, text: "ask for 1440 minutes Well?".to_owned() },
    )
    .unwrap();
    assert_eq!(rig.alerts(), ["Ann: Your move", "@Bo: Your move"]);
    rig.play("@Bo: submit a secret");
    rig.restart();
    rig.pass(Millis::minutes(21 * 60 - 1));
    assert_eq!(rig.alerts(), [""; 0], "opening the room again calls nobody twice");
    rig.pass(Millis::minutes(2));
    let mention = format!("3 hours left to move, <@{ANNS_ID}>. [\"{ANNS_ID}\"]");
    assert_eq!(rig.alerts(), ["Ann: 3 hours left for your move", "Di: 3 hours left for your move", &mention]);

    rig.order("Kim", HostOrder::Announce { text: format!("<@{ANNS_ID}> **hurry**") }).unwrap();
    assert_eq!(rig.alerts(), [format!("Kim announces: \\<@\u{200b}{ANNS_ID}\\> \\*\\*hurry\\*\\* []")]);
}

#[test]
fn a_link_in_a_post_is_not_escaped() {
    let mut rig = season();
    rig.connect_discord("Kim");
    for (text, posted) in [
        ("_see_ https://a-b.example/@c_d?e=f&g#h.", r"\_see\_ <https://a-b.example/@c_d?e=f&g#h>."),
        (
            "(http://a.example/b_c) https://a.example/b_(c)",
            "(<http://a.example/b_c>) <https://a.example/b_(c)>",
        ),
        ("[here](https://a.example/b_c)**now**", r"\[here\](<https://a.example/b_c>)\*\*now\*\*"),
        ("https://[a_b] http_c", r"https://\[a\_b\] http\_c"),
    ] {
        rig.order("Kim", HostOrder::Announce { text: text.to_owned() }).unwrap();
        assert_eq!(rig.alerts(), [format!("Kim announces: {posted} []")]);
    }
}

#[test]
fn a_booking_names_the_duellists() {
    let mut rig = Rig::start("black-and-white", &["Ann", "Bo"], 0, by_day(&[], false));
    rig.connect_discord("Ann");
    rig.play("Ann: available 16\nBo: available 16");
    rig.pass(hours(14));
    let posts = rig.alerts();
    assert!(posts.len() == 1 && posts[0].starts_with("Ann against Bo. The match is booked"), "{posts:?}");
}

#[test]
fn each_death_match_is_posted_with_its_duellists_once() {
    let mut rig = Rig::start("test-season", &["Ann"], 3, terms(None, Tempo::Evening, &[]));
    rig.connect_discord("Ann");
    rig.room.set_online(vec![Key::of("Ann")], rig.now);
    let mut expected = vec![];
    let mut posts = vec![];
    while rig.room.next_tick().is_some() {
        rig.pass(Millis::seconds(1));
        posts.extend(rig.alerts());
        let programme = rig.view("Ann").scene.unwrap().programme.unwrap();
        if programme.act == EpisodePart::DeathMatch {
            let names = Vec::from_iter(programme.playing.iter().map(|seat| programme.names[seat].clone()));
            expected.push(format!("{} against {}. []", names[0], names[1]));
        }
    }
    expected.dedup();
    assert_eq!(expected.len(), 2);
    posts.retain(|post| post.contains(" against "));
    let named = Vec::from_iter(posts.iter().map(|post| post.split_once(", death match: ").unwrap().1));
    assert_eq!(
        named,
        [format!("Black and White.\n{}", expected[0]), format!("Indian Poker.\n{}", expected[1])]
    );
}

#[test]
fn a_quick_game_calls_an_absent_player_once() {
    let mut rig = Rig::start("wishing-well", &["Ann", "Bo"], 0, terms(None, Tempo::Evening, &[]));
    rig.alerts();
    rig.subscribe_device("Bo");
    rig.room.set_looking(vec![Key::of("Bo")]);
    rig.alerts();
    rig.room.set_looking(vec![]);
    assert_eq!(rig.alerts(), [""; 0], "he has seen this round");
    rig.pass(Millis::minutes(2));
    assert_eq!(rig.alerts(), ["Bo: Your move"]);
}

#[test]
fn a_seats_addresses_go_neither_to_its_substitute_nor_into_an_export() {
    let mut rig = season();
    rig.ask("Kim", AlertChange::Webhook { url: Some("the-hook".to_owned()) });
    for name in ["Ann", "Di"] {
        rig.ask(name, AlertChange::Mention { user: Some(ANNS_ID.to_owned()) });
    }
    rig.order("Kim", HostOrder::Substitute { name: "Ann".to_owned(), by: Substitute::Person }).unwrap();
    rig.claim(0, "Eve").unwrap();
    let shown = [
        serde_json::to_string(&rig.view("Eve")),
        serde_json::to_string(&rig.read_back().for_host(&Key::of("Kim"))),
    ];
    assert!(
        shown
            .into_iter()
            .map(Result::unwrap)
            .all(|text| !text.contains(ANNS_ID) && !text.contains("the-hook"))
    );
}
