//! Matches by the day. The clock starts on Monday 1 March 2027, at 08:00 in London.

use garnet_core::{Millis, Tempo};
use garnet_match::DayPhase;
use garnet_match::script::Script;
use garnet_protocol::{Action, Calendar, HostOrder, RoomTerms, Status};
use garnet_room::{CalendarError, Key, Room, Stored};
use jiff::Timestamp;

use crate::rig::{Rig, services};
use crate::{reason, terms};

const FOUR: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];

pub(crate) fn by_day(options: &[(&str, &str)], closes_early: bool) -> RoomTerms {
    let hours = vec!["09:00".to_owned(), "21:00".to_owned()];
    let calendar = Some(Calendar { zone: "Europe/London".to_owned(), hours, closes_early });
    RoomTerms { calendar, ..terms(None, Tempo::Daily, options) }
}

pub(crate) fn hours(count: u64) -> Millis {
    Millis::minutes(60 * count)
}

pub(crate) fn in_zone(date: Millis, zone: &str) -> jiff::Zoned {
    Timestamp::from_millisecond(date.0 as i64).unwrap().in_tz(zone).unwrap()
}

fn deadline(rig: &Rig) -> String {
    in_zone(rig.view("Ann").countdown.unwrap().date.unwrap(), "Europe/London")
        .strftime("%a %H:%M")
        .to_string()
}

fn phase(rig: &Rig) -> DayPhase {
    rig.view("Ann").scene.unwrap().day.unwrap().phase
}

fn beans(closes_early: bool) -> Rig {
    Rig::start("beans-dilemma", &FOUR, 0, by_day(&[("red", "Ann, Bo")], closes_early))
}

const ALL_IN: &str = "Ann: beans 1\nBo: beans 1\nCy: beans 0\nDi: beans 0";

#[test]
fn a_round_waits_for_its_hour_and_is_never_shorter_than_a_whole_one() {
    let mut rig = beans(false);
    assert_eq!(deadline(&rig), "Mon 21:00", "09:00 is only an hour away");
    rig.play(ALL_IN);
    rig.pass(hours(13) - Millis::seconds(1));
    let told = rig.events_text(None);
    rig.play("Ann: beans 2");
    assert_eq!(rig.events_text(None), told);
    rig.pass(Millis::seconds(2));
    assert_ne!(rig.events_text(None), told);
    assert_eq!(deadline(&rig), "Tue 09:00");
}

#[test]
fn closing_early_moves_no_later_deadline() {
    let mut rig = beans(true);
    for next in ["Tue 09:00", "Tue 21:00"] {
        rig.play(ALL_IN);
        rig.pass(Millis::minutes(1));
        assert_eq!(deadline(&rig), next);
    }
}

#[test]
fn after_downtime_a_deadline_keeps_its_hour_and_players_get_three_hours() {
    // It is down from 17:00.
    for (minutes, expected) in [(59, "Mon 21:00"), (61, "Tue 09:00"), (14 * 60, "Tue 21:00")] {
        let mut rig = beans(false);
        rig.pass(hours(9));
        rig.outage(Millis::minutes(minutes));
        rig.restart();
        assert_eq!(deadline(&rig), expected);
        assert_eq!(rig.heard(None).iter().any(|line| line.contains("put off")), minutes > 60);
    }
    let mut rig = beans(false);
    rig.pass(hours(13) - Millis::minutes(1));
    rig.outage(Millis::minutes(5));
    rig.pass(Millis::seconds(1));
    assert!(rig.events_text(None).contains("Ann is out of time"), "a quick restart puts nothing off");
}

#[test]
fn a_stored_calendar_that_cannot_be_read_is_an_error_and_not_utc() {
    let export = beans(false).read_back();
    let config = serde_json::to_string(&export.config).unwrap().replace("Europe/London", "Atlantis");
    let stored = Stored {
        config: serde_json::from_str(&config).unwrap(),
        log: export.log,
        segments: vec![],
        chat_blocks: vec![],
        chat: vec![],
        archive: None,
    };
    let error = Room::restore(services(), stored, Millis::ZERO).err();
    assert_eq!(error, Some(CalendarError::UnknownZone("Atlantis".to_owned()).into()));
}

/// A duel that is booked for Tuesday at 13:00.
fn booked() -> Rig {
    let mut rig = Rig::start("black-and-white", &["Ann", "Bo"], 0, by_day(&[("first", "Ann")], false));
    rig.play("Ann: available 2 3 15 16\nBo: available 10 16 17");
    assert!(reason(rig.act("Ann", rig.move_action("Ann", "play 4"))).contains("has not begun"));
    assert!(rig.view("Ann").scene.unwrap().view.is_null());
    rig.pass(hours(14));
    assert_eq!((phase(&rig), deadline(&rig).as_str()), (DayPhase::Booked { hour: 16 }, "Tue 12:45"));
    assert!(
        rig.heard(None).contains(&"The match is booked for Tue 2 Mar at 13:00 (Europe/London).".to_owned())
    );
    rig
}

#[test]
fn a_duel_begins_once_both_have_checked_in_and_then_runs_on_the_clock() {
    let mut rig = booked();
    assert!(reason(rig.act("Ann", rig.move_action("Ann", "here"))).contains("Check-in opens"));
    rig.pass(hours(15));
    rig.play("Ann: here");
    rig.restart();
    rig.pass(Millis::minutes(14));
    rig.play("Bo: here\nAnn: play 4");
    assert_eq!(
        rig.view("Bo").countdown.map(|clock| (clock.length, clock.date)),
        Some((Millis::minutes(2), None))
    );
    rig.play("Bo: resign");
    let (replayed, steps) =
        Script::read(&rig.replay().script).unwrap().referee(&services().catalogue).unwrap();
    assert!(steps.iter().all(|step| step.result.is_ok()));
    assert_eq!(replayed.scene(garnet_core::Viewer::Host).verdict, rig.view("Ann").scene.unwrap().verdict);
}

#[test]
fn a_no_show_forfeits_when_the_grace_is_over() {
    let mut rig = booked();
    rig.pass(hours(15));
    rig.play("Bo: here");
    rig.pass(Millis::minutes(16));
    assert_eq!(rig.view("Ann").status, Status::Finished);
    assert!(rig.events_text(None).contains("Ann has not checked in, and forfeits.\nBo wins."));
}

#[test]
fn a_sitting_that_downtime_takes_is_held_at_the_same_hour_on_the_next_day() {
    let mut rig = booked();
    rig.outage(hours(16));
    assert_eq!(deadline(&rig), "Wed 12:45");

    let mut rig = booked();
    rig.pass(hours(15));
    rig.play("Ann: here\nBo: here");
    rig.outage(hours(2));
    assert!(reason(rig.act("Ann", rig.move_action("Ann", "play 4"))).contains("Wed 3 Mar at 12:45"));
    rig.pass(hours(21) + Millis::minutes(46));
    assert!(!rig.events_text(None).contains("out of time"));
    rig.play("Ann: play 4");
}

#[test]
fn a_host_adds_one_closing_and_a_pause_costs_no_round() {
    let mut rig = Rig::open("beans-dilemma", "Kim", by_day(&[], false), true);
    for name in FOUR {
        rig.room.join(name, Key::of(name)).unwrap();
    }
    rig.change("Kim", garnet_protocol::LobbyChange::Start).unwrap();
    let prompt = rig.view("Kim").console.unwrap().prompt;
    rig.act("Kim", Action::Host { order: HostOrder::Extend { prompt, by: Millis::minutes(1) } }).unwrap();
    assert_eq!(deadline(&rig), "Tue 09:00");
    rig.act("Kim", Action::Host { order: HostOrder::Pause { on: true } }).unwrap();
    rig.pass(hours(30));
    rig.act("Kim", Action::Host { order: HostOrder::Pause { on: false } }).unwrap();
    assert_eq!((deadline(&rig).as_str(), rig.view("Kim").console.unwrap().prompt), ("Tue 21:00", prompt));
}

#[test]
fn a_bot_minds_a_silent_seat_until_its_player_is_back() {
    let mut rig = Rig::start("one-two-three", &FOUR[..2], 4, by_day(&[], false));
    for _ in 0..4 {
        assert!(rig.view("Ann").minded.is_empty());
        rig.play("Ann: ready");
        rig.pass(rig.view("Ann").countdown.unwrap().ends_at + Millis::seconds(1) - rig.now);
    }
    assert_eq!(rig.view("Ann").minded.iter().map(|seat| seat.at()).collect::<Vec<_>>(), [1]);
    rig.play("Bo: here");
    assert!(rig.view("Ann").minded.is_empty());
}

#[test]
fn a_helper_can_leave_one_match_to_a_bot() {
    let mut rig =
        Rig::start("indian-poker", &FOUR[..3], 0, terms(Some("s1e9"), Tempo::Rules, &[("first", "Ann")]));
    assert!(rig.act("Ann", rig.move_action("Ann", "away")).is_err());
    rig.play("Cy: away");
    rig.pass(Millis::seconds(10));
    rig.play("Ann: fold\nCy: here");
    rig.pass(Millis::seconds(10));
    assert_eq!(rig.view("Cy").scene.unwrap().awaited.iter().map(|seat| seat.at()).collect::<Vec<_>>(), [2]);
}
