//! Who is told what, while they are not looking.

use garnet_core::{Millis, Tempo};
use garnet_room::protocol::{AlertChange, Device, Order, Substitute};
use garnet_room::{Alert, Key};

use crate::records::season;
use crate::rig::Rig;
use crate::terms;

const ANNS_ID: &str = "123456789012345678";

impl Rig {
    fn ask(&mut self, name: &str, change: AlertChange) {
        self.room.change_alerts(&Key::of(name), change).unwrap();
    }

    fn install(&mut self, name: &str) {
        let device = Device { endpoint: name.to_owned(), p256dh: String::new(), auth: String::new() };
        self.ask(name, AlertChange::Subscribe { device });
    }

    fn alerts(&mut self) -> Vec<String> {
        let line = |alert| match alert {
            Alert::Push { device, title, .. } => format!("{}: {title}", device.endpoint),
            Alert::Post { text, mentions, .. } => format!("{text} {mentions:?}"),
        };
        self.room.tick(self.now);
        self.room.take_alerts().into_iter().map(line).collect()
    }
}

#[test]
fn a_long_round_calls_those_who_are_away_and_nudges_those_who_are_late() {
    let mut rig = season();
    rig.ask("Kim", AlertChange::Webhook { url: Some("hook".to_owned()) });
    rig.ask("Ann", AlertChange::Mention { user: Some(ANNS_ID.to_owned()) });
    ["Ann", "@Bo", "Di"].iter().for_each(|name| rig.install(name));
    rig.room.set_online(vec![Key::of("Di")], rig.now);
    rig.alerts();

    rig.order(
        "Kim",
        Order::Rule { prompt: rig.console().prompt, text: "ask for 1440 minutes Well?".to_owned() },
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

    rig.order("Kim", Order::Announce { text: format!("<@{ANNS_ID}> **hurry**") }).unwrap();
    assert_eq!(rig.alerts(), [format!("Kim announces: \\<@\u{200b}{ANNS_ID}\\> \\*\\*hurry\\*\\* []")]);
}

#[test]
fn a_quick_game_calls_an_absent_player_once() {
    let mut rig = Rig::start("wishing-well", &["Ann", "Bo"], 0, terms(None, Tempo::Evening, &[]));
    rig.alerts();
    rig.install("Bo");
    rig.room.set_online(vec![Key::of("Bo")], rig.now);
    rig.alerts();
    rig.room.set_online(vec![], rig.now);
    assert_eq!(rig.alerts(), [""; 0], "he has seen this round");
    rig.pass(Millis::minutes(2));
    assert_eq!(rig.alerts(), ["Bo: Your move"]);
}

#[test]
fn a_seats_addresses_go_neither_to_its_substitute_nor_into_an_export() {
    let mut rig = season();
    rig.ask("Kim", AlertChange::Webhook { url: Some("the-hook".to_owned()) });
    ["Ann", "Di"]
        .iter()
        .for_each(|name| rig.ask(name, AlertChange::Mention { user: Some(ANNS_ID.to_owned()) }));
    rig.order("Kim", Order::Substitute { name: "Ann".to_owned(), by: Substitute::Person }).unwrap();
    rig.claim(0, "Eve").unwrap();
    let shown = [
        serde_json::to_string(&rig.view("Eve")),
        serde_json::to_string(&rig.dossier().for_host(&Key::of("Kim"))),
    ];
    assert!(
        shown
            .into_iter()
            .map(Result::unwrap)
            .all(|text| !text.contains(ANNS_ID) && !text.contains("the-hook"))
    );
}
