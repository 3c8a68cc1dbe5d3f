//! Each person reads the room in their own language, and is spoken to.

use garnet_core::{Language, Tempo};
use garnet_protocol::{Action, AlertChange, Device, HostOrder};
use garnet_room::{Key, ReportFormat};

use crate::host::duel;
use crate::records::season;
use crate::rig::Rig;
use crate::{reason, terms};

fn korean() -> Language {
    "ko".parse().unwrap()
}

fn change_language(tag: &str) -> Action {
    Action::Language { lang: tag.to_owned() }
}

#[test]
fn a_stored_notice_is_worded_for_each_reader() {
    let mut rig = duel(["Ann", "Bo"]);
    rig.order("Kim", HostOrder::Mute { name: "Bo".to_owned(), on: true }).unwrap();
    rig.restart();
    let last_line = |name, language| {
        let line = rig.subscribe(Some(name)).1.chat.pop().unwrap();
        rig.room.reader(Some(&Key::of(name)), language).word(&line.text)
    };
    assert_eq!(last_line("Kim", Language::ENGLISH), "Kim mutes Bo.");
    assert_eq!(last_line("Bo", Language::ENGLISH), "Kim mutes you.");
    assert_eq!(last_line("Bo", korean()), "Kim이 내 채팅을 금지했습니다.");
}

#[test]
fn only_the_owner_changes_the_rooms_language_which_is_stored() {
    let mut rig = Rig::lobby("wishing-well", &["Ann", "Bo"], terms(None, Tempo::Evening, &[]));
    assert_eq!(rig.view("Bo").lang, "en");
    assert!(reason(rig.act("Bo", change_language("ko"))).contains("owner"));
    rig.act("Ann", change_language("ko-KR")).unwrap();
    rig.restart();
    assert_eq!(rig.view("Bo").lang, "ko");
}

#[test]
fn discord_has_the_rooms_language_and_a_push_has_its_devices() {
    let mut rig = season();
    rig.act("Kim", change_language("ko")).unwrap();
    for (name, lang) in [("Ann", None), ("Di", Some("ko".to_owned()))] {
        let device = Device { endpoint: name.to_owned(), p256dh: String::new(), auth: String::new(), lang };
        rig.ask(name, AlertChange::Subscribe { device });
    }
    rig.connect_discord("Kim");

    let text = "ask for 1440 minutes Well?".to_owned();
    rig.order("Kim", HostOrder::Rule { prompt: rig.console().prompt, text }).unwrap();
    assert_eq!(rig.alerts(), ["Ann: Your move", "Di: 행동할 차례입니다"]);
    rig.order("Kim", HostOrder::Pause { on: true }).unwrap();
    assert_eq!(rig.alerts(), ["Kim이 게임을 일시 정지했습니다. []"]);
}

#[test]
fn a_record_is_in_the_language_that_is_asked_for() {
    let standings = season().room.report(ReportFormat::Standings, korean()).unwrap();
    assert!(standings.starts_with("\u{feff}순위,이름,가넷,상태,1회전"), "{standings}");
}
