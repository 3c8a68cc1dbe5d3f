//! A room with a host, Kim.

use garnet_core::{Language, Millis, Placing, Refusal, Seat, Seed, Tempo};
use garnet_protocol::{Action, Console, HostOrder, LobbyChange, Status, Substitute};
use garnet_room::{Key, RoomError};

use crate::rig::Rig;
use crate::terms;

impl Rig {
    pub(crate) fn order(&mut self, name: &str, order: HostOrder) -> Result<(), Refusal> {
        self.act(name, Action::Host { order })
    }

    pub(crate) fn console(&self) -> Console {
        *self.view("Kim").console.unwrap()
    }

    pub(crate) fn claim(&mut self, seat: usize, token: &str) -> Result<(), RoomError> {
        self.room.claim(&self.console().cast[seat].invitation.clone().unwrap(), Key::of(token))
    }

    fn garnets(&self, name: &str) -> u32 {
        self.view("Kim").scene.unwrap().seats.values().find(|seat| seat.name == name).unwrap().garnets
    }
}

/// A lobby in which Kim has invited these people.
fn cast(game: &str, names: &str) -> Rig {
    let mut rig = Rig::open(game, "Kim", terms(None, Tempo::Evening, &[("garnets", "3 each")]), true);
    rig.room.add_cast(&Key::of("Kim"), names, None).unwrap();
    rig
}

/// A duel under way, in which Ann's and Bo's seats have gone to these tokens.
pub(crate) fn duel(tokens: [&str; 2]) -> Rig {
    let mut rig = cast("wishing-well", "Ann\nBo");
    for (seat, token) in tokens.into_iter().enumerate() {
        rig.claim(seat, token).unwrap();
    }
    rig.change("Kim", LobbyChange::Start).unwrap();
    for token in tokens {
        rig.act(token, Action::Begin).unwrap();
    }
    rig
}

fn bo() -> String {
    "Bo".to_owned()
}

#[test]
fn an_invitation_works_once_and_only_hosts_know_who_is_behind_an_alias() {
    let mut rig = cast("election", "Annabel = Fox\nBo");
    let invitation = rig.console().cast[0].invitation.clone().unwrap();
    rig.restart();
    for _ in 0..2 {
        rig.room.claim(&invitation, Key::of("phone")).unwrap();
    }
    assert!(rig.room.claim(&invitation, Key::of("thief")).is_err() && rig.claim(1, "phone").is_err());
    assert_eq!(rig.console().cast[0].real_name.as_deref(), Some("Annabel"));
    let seen = serde_json::to_string(&rig.view("phone")).unwrap();
    assert!(
        seen.contains("Fox")
            && !seen.contains("Annabel")
            && !seen.contains(&rig.console().cast[1].invitation.clone().unwrap())
    );
    let refusal = rig.room.add_cast(&Key::of("Kim"), "Cy\nbo", None).unwrap_err().to_string();
    assert!(refusal.starts_with("Line 2") && rig.console().cast.len() == 2, "{refusal}");
}

#[test]
fn every_order_is_refused_to_a_player_and_a_stranger() {
    let mut rig = duel(["Ann", "Bo"]);
    let text = || "text".to_owned();
    let prompt = rig.console().prompt;
    for order in [
        HostOrder::InviteHost { name: text() },
        HostOrder::DismissHost { name: text() },
        HostOrder::Pause { on: true },
        HostOrder::Extend { prompt, by: Millis(1) },
        HostOrder::Close { prompt },
        HostOrder::Rule { prompt, text: text() },
        HostOrder::Announce { text: text() },
        HostOrder::Answer { name: bo(), text: text() },
        HostOrder::Mute { name: bo(), on: true },
        HostOrder::Substitute { name: bo(), by: Substitute::Bot },
        HostOrder::Remove { name: bo() },
        HostOrder::Correct { name: bo(), change: 1, reason: text() },
        HostOrder::Result {
            stage: 0,
            placing: Placing { winners: Seat::FIRST.into(), losers: Seat::SECOND.into() },
            reason: text(),
        },
        HostOrder::Reverse { correction: 0 },
        HostOrder::Secrets { on: true },
    ] {
        assert_eq!(rig.order("Ann", order.clone()), Err(garnet_room::RoomError::NeedsHost.into()));
        assert!(rig.order("stranger", order).is_err());
    }
    assert!(rig.view("Ann").console.is_none() && rig.room.view(None).unwrap().console.is_none());
}

#[test]
fn a_pause_holds_the_clock_across_a_restart_and_an_extension_adds_to_it() {
    let mut rig = duel(["Ann", "Bo"]);
    rig.pass(Millis::seconds(15));
    rig.order("Kim", HostOrder::Pause { on: true }).unwrap();
    rig.restart();
    rig.pass(Millis::minutes(30));
    assert!(rig.act("Ann", rig.move_action("Ann", "add 1")).unwrap_err().to_string().contains("paused"));
    let prompt = rig.console().prompt;
    rig.order("Kim", HostOrder::Extend { prompt, by: Millis::minutes(1) }).unwrap();
    rig.order("Kim", HostOrder::Pause { on: false }).unwrap();
    assert_eq!(rig.view("Ann").countdown.unwrap().ends_at - rig.now, Millis::seconds(45 - 15 + 60));
    rig.order("Kim", HostOrder::Close { prompt }).unwrap();
    assert!(rig.order("Kim", HostOrder::Close { prompt }).unwrap_err().to_string().contains("too late"));
}

#[test]
fn a_substitute_gets_the_seats_secrets_and_the_old_link_nothing() {
    let mut rig = duel(["Ann", "Bo"]);
    rig.play("Bo: add 37");
    rig.order("Kim", HostOrder::Substitute { name: bo(), by: Substitute::Person }).unwrap();
    assert!(rig.room.view(Some(&Key::of("Bo"))).is_err() && rig.claim(1, "Kim").is_err());
    rig.claim(1, "Cy").unwrap();
    assert!(
        rig.events_text(Some("Cy")).contains("add 37") && !rig.events_text(Some("Kim")).contains("add 37")
    );
    assert!(rig.heard(Some("Ann")).contains(&"Kim hands Bo's seat to someone else.".to_owned()));

    rig.order("Kim", HostOrder::Substitute { name: "Ann".to_owned(), by: Substitute::Bot }).unwrap();
    rig.pass(Millis::seconds(3));
    assert!(rig.events_text(None).contains("37"), "the bot has made its wish, and both are shown");
}

#[test]
fn secrets_are_behind_an_announced_switch_and_never_open_to_a_host_who_plays() {
    let mut rig = duel(["Ann", "Bo"]);
    rig.play("Bo: add 37");
    let sent = |rig: &Rig| serde_json::to_string(&rig.subscribe(Some("Kim")).1).unwrap();
    assert!(!sent(&rig).contains("add 37"));
    rig.order("Kim", HostOrder::Secrets { on: true }).unwrap();
    assert!(sent(&rig).contains("add 37") && rig.heard(Some("Ann")) == ["Kim can now see the secrets."]);

    let mut rig = duel(["Kim", "Bo"]);
    let ways_in = [
        HostOrder::Secrets { on: true },
        HostOrder::InviteHost { name: "Me".to_owned() },
        HostOrder::Substitute { name: bo(), by: Substitute::Person },
        HostOrder::Rule { prompt: rig.console().prompt, text: "unseal".to_owned() },
    ];
    assert!(
        ways_in.into_iter().all(|order| rig
            .order("Kim", order)
            .unwrap_err()
            .to_string()
            .contains("who plays"))
    );
    assert!(rig.room.allow_export(&Key::of("Kim")).is_err() && rig.say("Bo", "Host", "Is 37 wise?").is_err());
    assert!(
        rig.order("Kim", HostOrder::Correct { name: bo(), change: -1, reason: "to see".to_owned() }).is_err()
    );
}

#[test]
fn a_playing_host_loses_sight_of_open_invitations_at_the_start() {
    let mut rig = cast("wishing-well", "Ann\nBo");
    rig.claim(0, "Kim").unwrap();
    rig.change("Kim", LobbyChange::Start).unwrap();
    assert_eq!(rig.console().cast[1].invitation, None);
}

#[test]
fn a_correction_counts_once_and_its_reversal_keeps_later_moves() {
    let mut rig = duel(["Ann", "Bo"]);
    let fine =
        || Action::Host { order: HostOrder::Correct { name: bo(), change: -5, reason: "a fine".to_owned() } };
    for _ in 0..2 {
        rig.send("Kim", "fine", fine(), Millis::ZERO).unwrap();
        rig.restart();
    }
    assert_eq!(rig.heard(Some("Ann")), ["Kim takes 3 garnets from Bo: a fine"]);
    rig.play("Ann: add 30\nBo: add 45");
    rig.order("Kim", HostOrder::Reverse { correction: 0 }).unwrap();
    assert!((0..2).all(|correction| rig.order("Kim", HostOrder::Reverse { correction }).is_err()));
    rig.restart();
    assert_eq!(rig.garnets("Bo"), 3);
    assert!(rig.view("Bo").scene.unwrap().description.to_string().contains("Ann 30"));
}

#[test]
fn corrections_that_are_all_reversed_leave_the_garnets_as_they_were_and_their_reasons_in_the_ledger() {
    let mut rig = duel(["Ann", "Bo"]);
    for (change, reason) in [(4, "a bonus"), (-6, "a fine")] {
        rig.order("Kim", HostOrder::Correct { name: bo(), change, reason: reason.to_owned() }).unwrap();
    }
    let refusal = rig.order("Kim", HostOrder::Reverse { correction: 0 }).unwrap_err();
    assert!(refusal.to_string().contains("only 1 garnet"), "{refusal}");
    for correction in [1, 0] {
        rig.order("Kim", HostOrder::Reverse { correction }).unwrap();
    }
    assert_eq!(rig.garnets("Bo"), 3);
    let ledger = rig.room.report(garnet_room::ReportFormat::Ledger, Language::ENGLISH).unwrap();
    assert!(ledger.contains("(bank),Bo,4,by the host's ruling: a bonus"), "{ledger}");
    assert!(ledger.contains("Bo,(bank),6,by the host's ruling: a fine"), "{ledger}");
}

#[test]
fn a_muted_player_can_still_ask_the_hosts_in_private() {
    let mut rig = duel(["Ann", "Bo"]);
    rig.order("Kim", HostOrder::InviteHost { name: "Lee".to_owned() }).unwrap();
    rig.room.claim(&rig.console().hosts[1].invitation.clone().unwrap(), Key::of("Lee")).unwrap();
    rig.order("Lee", HostOrder::Mute { name: bo(), on: true }).unwrap();
    assert!(rig.say("Bo", "Hall", "Boo").is_err() && rig.whisper("Bo", &["Ann"], "Boo").is_err());
    rig.say("Bo", "Host", "May I wish for 0?").unwrap();
    assert_eq!(rig.console().questions[0].text.to_string(), "May I wish for 0?");
    rig.order("Kim", HostOrder::Answer { name: bo(), text: "No.".to_owned() }).unwrap();
    assert_eq!(rig.heard(Some("Bo"))[2..], ["May I wish for 0?", "No."]);
    assert_eq!(rig.heard(Some("Ann")), ["Lee is now a host.", "Lee mutes Bo."]);
    assert!(rig.order("Lee", HostOrder::DismissHost { name: "Kim".to_owned() }).is_err());
    rig.order("Kim", HostOrder::DismissHost { name: "Lee".to_owned() }).unwrap();
    assert!(rig.room.view(Some(&Key::of("Lee"))).is_err());
}

#[test]
fn removing_a_player_ends_a_duel_and_its_rematch_keeps_the_host() {
    let mut rig = duel(["Ann", "Bo"]);
    rig.order("Kim", HostOrder::Remove { name: bo() }).unwrap();
    assert_eq!(rig.view("Ann").status, Status::Finished);
    let rematch = rig.room.rematch(&Key::of("Bo"), Seed::default()).unwrap();
    assert!(
        rematch.is_host(&Key::of("Kim"))
            && rematch.view(None).unwrap().people.iter().all(|person| !person.is_owner)
    );
}
