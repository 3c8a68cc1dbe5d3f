//! A host's own season, and what can be taken away from it.

use garnet_core::{Language, Millis, Placing, Seat, Seed, Tempo};
use garnet_match::Bot;
use garnet_protocol::{HostOrder, LobbyChange, RoomTerms, Status};
use garnet_room::{Change, Key, ReportFormat, Room, RoomError, RoomExport};
use serde_json::{Value, json};

use crate::rig::{Rig, services};
use crate::terms;

const INVENTED: &str = include_str!("../../../season/tests/seasons/invented.toml");
const NAMES: [&str; 4] = ["Ann", "@Bo", "-[b]Cy*", "Di"];

fn plan(file: &str) -> RoomTerms {
    terms(None, Tempo::Rules, &[("plan", file)])
}

fn import(file: &str) -> Result<Room, RoomError> {
    Room::import_file(services(), file.as_bytes(), Key::of("Kim"), Seed::from_text("elsewhere"), Millis::ZERO)
}

fn placing(winner: usize, loser: usize) -> Placing {
    let seat = |at| Seat::range(4).nth(at).unwrap();
    Placing { winners: seat(winner).into(), losers: seat(loser).into() }
}

impl Rig {
    fn close(&mut self) {
        self.order("Kim", HostOrder::Close { prompt: self.console().prompt }).unwrap();
    }

    fn enter(&mut self, placing: Placing, reason: &str) {
        let stage = self.console().result.unwrap().stage;
        self.order("Kim", HostOrder::Result { stage, placing, reason: reason.to_owned() }).unwrap();
    }
}

/// A host's own season, in its Main Match.
pub(crate) fn season() -> Rig {
    let mut rig = Rig::open("custom", "Kim", plan(INVENTED), true);
    for name in NAMES {
        rig.room.join(name, Key::of(name)).unwrap();
    }
    rig.change("Kim", LobbyChange::Start).unwrap();
    rig.pass(Millis::minutes(1));
    rig.close();
    rig
}

/// A season in which Ann has won the Main Match, and Di has beaten Cy.
fn after_the_death_match() -> Rig {
    let mut rig = season();
    rig.enter(placing(0, 3), "");
    rig.close();
    rig.play("Ann: spare @Bo");
    rig.close();
    rig.enter(placing(3, 2), "");
    rig
}

#[test]
fn a_result_is_corrected_and_put_back_until_the_next_match_starts() {
    let mut rig = season();
    rig.enter(placing(0, 3), "");
    rig.enter(placing(1, 3), "a miscount");
    rig.restart();
    assert_eq!(rig.heard(Some("Di")), ["Kim corrects the result of Lowest Number: a miscount"]);
    assert_eq!(rig.view("Di").scene.unwrap().verdict.unwrap().winners, placing(1, 3).winners);
    rig.order("Kim", HostOrder::Reverse { correction: 0 }).unwrap();
    assert_eq!(rig.console().result.unwrap().entered, Some(placing(0, 3)));

    rig.enter(placing(2, 3), "another");
    while rig.console().result.unwrap().entered.is_some() {
        rig.close();
    }
    assert!(
        rig.order("Kim", HostOrder::Reverse { correction: 2 })
            .unwrap_err()
            .to_string()
            .contains("next match has started")
    );
}

#[test]
fn own_games_and_fixed_secrets_need_hosts_who_do_not_play() {
    let mut rig = Rig::open("custom", "Ann", RoomTerms::default(), false);
    assert!(
        rig.change("Ann", LobbyChange::Terms { terms: plan(INVENTED) })
            .unwrap_err()
            .to_string()
            .contains("needs a host")
    );
    let ordinary = include_str!("../../../season/tests/seasons/token.toml");
    let buried = ordinary.replace("black-and-white", "treasure-map").replace("tiles = 3", "treasure = 'C6'");
    for (options, cause) in [
        (&[("plan", buried.as_str())][..], "fixes a secret"),
        (&[("plan", ordinary), ("hiding-place", "safe in library")], "fixes a secret"),
        (&[("plan", ordinary), ("real-token", "yes")], "needs a host"),
        (&[("plan", include_str!("../../../season/tests/seasons/burglar.toml"))], "cannot name a player"),
    ] {
        let refusal = rig.change("Ann", LobbyChange::Terms { terms: terms(None, Tempo::Rules, options) });
        assert!(refusal.unwrap_err().to_string().contains(cause), "{cause}");
    }

    let mut rig = Rig::open("treasure-map", "Kim", terms(None, Tempo::Rules, &[("treasure", "C6")]), true);
    for name in ["Ann", "Kim"] {
        rig.room.join(name, Key::of(name)).unwrap();
    }
    assert_eq!(rig.view("Ann").terms.options["treasure"], "(fixed)");
    assert_eq!(rig.view("Ann").problem.unwrap().to_string(), "The hosts are still setting up.");
    assert!(rig.change("Kim", LobbyChange::Start).unwrap_err().to_string().contains("no host can play"));
    rig.change("Kim", LobbyChange::Remove { name: "Kim".to_owned() }).unwrap();
    rig.room.join("Bo", Key::of("Bo")).unwrap();
    rig.change("Kim", LobbyChange::Start).unwrap();
    assert_eq!(rig.heard(Some("Bo")), ["The hosts have fixed what is usually left to chance: Treasure."]);
}

#[test]
fn the_records_outlast_a_restart_and_keep_names_as_text() {
    let mut rig = after_the_death_match();
    rig.restart();
    rig.close();
    rig.restart();
    let report = |format| rig.room.report(format, Language::ENGLISH).unwrap();
    assert_eq!(
        report(ReportFormat::Standings),
        "\u{feff}Place,Name,Garnets,Status,Episode 1\r\n1,Di,2,champion,survived\r\n2,Ann,1,runner-up,won\r\n\
         2,'@Bo,1,runner-up,spared\r\n4,'-[b]Cy*,0,out in episode 1,eliminated\r\n"
    );
    assert!(
        report(ReportFormat::Ledger).ends_with(
            ",,(bank),Di,1,to start with\r\n1,Lowest Number,'-[b]Cy*,Di,1,after the death match\r\n"
        )
    );
    assert!(report(ReportFormat::Markdown).contains("- Eliminated: \\-\\[b\\]Cy\\*\n"));
    assert!(
        report(ReportFormat::BbCode)
            .contains("[*]Spared: @\u{200b}Bo\n[*]Survived Lowest Number: Di\n[*]Eliminated: -［b］Cy*")
    );
}

#[test]
fn an_imported_season_goes_on_with_its_sealed_answers_and_new_invitations() {
    let mut rig = season();
    rig.order(
        "Kim",
        HostOrder::Rule { prompt: rig.console().prompt, text: "ask for 5 minutes Well?".to_owned() },
    )
    .unwrap();
    rig.play("Ann: submit seventeen");
    rig.whisper("Ann", &["Di"], "between us").unwrap();
    rig.pass(Millis::minutes(1));
    assert!(rig.room.allow_export(&Key::of("Ann")).is_err());
    rig.room.allow_export(&Key::of("Kim")).unwrap();
    let file = String::from_utf8(rig.read_back().export(&Key::of("Kim")).unwrap()).unwrap();
    assert!(!file.contains("between us") && !file.contains(&serde_json::to_string(&Key::of("Ann")).unwrap()));

    assert!(import(&file.replacen("\"name\":\"Ann\"", "\"name\":\"Eve\"", 1)).is_err());
    let mut moved = Rig::of(import(&file).unwrap());
    moved.restart();
    assert!(moved.room.view(Some(&Key::of("Ann"))).is_err() && moved.view("Kim").is_paused);
    moved.claim(0, "phone").unwrap();
    moved.claim(3, "tablet").unwrap();
    moved.order("Kim", HostOrder::Pause { on: false }).unwrap();
    assert!(moved.view("phone").scene.unwrap().description.to_string().contains("seventeen"));
    moved.pass(Millis::minutes(6));
    assert!(moved.events_text(None).contains("The round is closed."));
}

/// The room's file, with its replay's frames.
fn export(rig: &mut Rig) -> String {
    let export = RoomExport::of(rig.stored().to_vec()).unwrap();
    String::from_utf8(export.export(&Key::of("Kim")).unwrap()).unwrap()
}

/// The file as the first release wrote it, with no digest to show an edit.
fn without_digest(rig: &mut Rig) -> Value {
    let mut file: Value = export(rig).parse().unwrap();
    file.as_object_mut().unwrap().shift_remove("digest").unwrap();
    file["version"] = json!(1);
    file
}

fn import_edited(file: &Value, pointer: &str, value: Value) -> Result<Room, RoomError> {
    let mut file = file.clone();
    *file.pointer_mut(pointer).unwrap_or_else(|| panic!("there is no {pointer}")) = value;
    import(&file.to_string())
}

fn refusal(result: Result<Room, RoomError>) -> String {
    result.map_or_else(|why| why.to_string(), |_| "It was imported.".to_owned())
}

/// A season in the recap of the Main Match, after a promise and a correction.
fn in_a_recap() -> Rig {
    let mut rig = season();
    rig.play("Ann: promise Di: 1 garnet later");
    rig.say("Ann", "Hall", "Trust me").unwrap();
    rig.enter(placing(0, 3), "");
    rig.enter(placing(1, 3), "a miscount");
    rig
}

fn last_checkpoint(file: &Value) -> String {
    format!("/chapters/{}/0/checkpoint", file["chapters"].as_array().unwrap().len() - 1)
}

#[test]
fn any_edit_of_an_export_is_refused() {
    let file = export(&mut in_a_recap());
    import(&file).unwrap();
    assert!(refusal(import(&file.replace("Trust me", "Doubt me"))).contains("has been edited"));
    let (rest, _) = file.rsplit_once(r#","digest""#).unwrap();
    for damaged in [format!("{rest}}}"), rest.to_owned(), format!("{file}0"), String::new()] {
        assert!(refusal(import(&damaged)).contains("damaged"));
    }
}

#[test]
fn a_season_in_play_is_refused_for_what_its_inputs_could_not_have_led_to() {
    let file = without_digest(&mut in_a_recap());
    import(&file.to_string()).unwrap();
    let checkpoint = last_checkpoint(&file);
    for (pointer, value, part) in [
        (&*format!("{checkpoint}/inner/recap/seats/1"), json!(31), "checkpoint"),
        (&format!("{checkpoint}/inner/garnets/0"), json!(999), "checkpoint"),
        (&format!("{checkpoint}/inner/progress/eliminated"), json!([9]), "checkpoint"),
        (&checkpoint.replace("checkpoint", "inputs"), json!(9999), "checkpoint"),
        ("/chapters/0/0/minded", json!([9]), "checkpoint"),
        ("/chapters/0/0/feed/0/audience", json!({ "only": [9] }), "events"),
        ("/chapters/0/1/0/scene/you", json!(9), "replay"),
        ("/chapters/0/1/0/scene/seats/0/backs", json!(9), "replay"),
        ("/log", json!([]), "moves"),
        ("/log/0/input", json!({ "move": [200, "ready"] }), "moves"),
        ("/log/0/input", json!({ "ruling": { "garnets": [9, 1] } }), "moves"),
        ("/log/0/input", json!({ "wait": u64::MAX }), "moves"),
        ("/log/0/input", json!({ "move": [0, "dance"] }), "input 1"),
        ("/chat/0/audience", json!({ "only": [40] }), "chat"),
        ("/chat/0/text", json!("a".repeat(9000)), "chat"),
        ("/charter/hosting/corrections/0/amendment/from/losers", json!([9]), "corrections"),
        ("/charter/hosting/hosts", json!([]), "hosts"),
        ("/charter/people", json!([]), "cast"),
    ] {
        let why = refusal(import_edited(&file, pointer, value));
        assert!(why.contains(&format!("its {part} cannot")), "{pointer}: {why}");
    }
}

#[test]
fn a_checkpoints_words_and_verdicts_may_differ_and_are_worked_out_afresh() {
    let mut rig = in_a_recap();
    let file = without_digest(&mut rig);
    let checkpoint = last_checkpoint(&file);
    for (pointer, value) in [
        ("book/current/0/fate", json!("broken")),
        ("book/current/0/to", json!(31)),
        ("book/opinions", json!([])),
        ("inner/recap/scene/description", json!("In other words.")),
        ("inner/progress/settled/game", json!("another")),
    ] {
        let mut moved = Rig::of(import_edited(&file, &format!("{checkpoint}/{pointer}"), value).unwrap());
        assert_eq!(without_digest(&mut moved).pointer(&checkpoint), file.pointer(&checkpoint), "{pointer}");
    }
}

#[test]
fn a_finished_room_is_refused_for_a_seat_or_a_number_that_it_cannot_have() {
    let mut rig = after_the_death_match();
    rig.close();
    let file = without_digest(&mut rig);
    import(&file.to_string()).unwrap();
    for (pointer, value, part) in [
        ("0/scene/seats", json!([]), "result"),
        ("0/scene/verdict/winners", json!([9]), "result"),
        ("0/scene/programme/names", json!(vec!["Ann"; 70]), "result"),
        ("0/scene/programme/first_episode", json!(u64::MAX), "result"),
        ("0/scene/programme/champion", json!(9), "result"),
        ("0/scene/programme/episodes/0/namings/0/seat", json!(9), "result"),
        ("0/postings/0/to", json!(9), "ledger"),
        ("0/feed/0/audience", json!({ "only": [9] }), "events"),
        ("1/frames/0/scene/awaited", json!([9]), "replay"),
    ] {
        let why = refusal(import_edited(&file, &format!("/ending/{pointer}"), value));
        assert!(why.contains(&format!("its {part} cannot")), "{pointer}: {why}");
    }
    for view in [json!(vec![0; 250_001]), json!("a".repeat(8 << 20))] {
        assert!(
            refusal(import_edited(&file, "/ending/0/scene/view", view)).contains("8 MiB and 250000 values")
        );
    }
}

#[test]
fn an_import_takes_all_that_thirteen_seats_may_do_in_a_match_and_has_a_limit_beyond_that() {
    let file = without_digest(&mut season());
    // An input that only marks the time can be repeated.
    let mark = format!("{},", file["log"][0]);
    let padded = |inputs: usize| {
        let more = mark.repeat(inputs - file["log"].as_array().unwrap().len());
        import(&file.to_string().replacen(r#""log":["#, &format!(r#""log":[{more}"#), 1))
    };
    padded(13 * 10_000 * 2).unwrap();
    assert!(refusal(padded(500_001)).contains("at most 500000 moves and waits"));
}

#[test]
fn every_game_and_a_season_by_the_clock_or_by_the_day_import_in_play_and_at_the_end() {
    let catalogue = garnet_match::Catalogue::of(garnet_games::all());
    let games = catalogue.entries().map(|entry| entry.listing());
    let games = games.map(|game| (game.id.as_str(), game.variants[0].usual_seats(), Tempo::Evening));
    for (game, seats, tempo) in games.chain([("party", 5, Tempo::Evening), ("party", 4, Tempo::Daily)]) {
        let mut rig = Rig::open(game, "Kim", terms(None, tempo, &[]), true);
        rig.change("Kim", LobbyChange::Fill { seats, bot: Bot::Casual }).unwrap();
        rig.change("Kim", LobbyChange::Start).unwrap();
        let assert_imports = |rig: &mut Rig| {
            let moved = Rig::of(import(&export(rig)).unwrap_or_else(|why| panic!("{game}: {why}")));
            assert_eq!(rig.events_text(None), moved.events_text(None), "{game}");
        };
        let is_segment = |change: &&Change| matches!(change, Change::Segment(..));
        while game == "party" && rig.stored().iter().filter(is_segment).count() < 4 {
            rig.pass(rig.room.next_tick().unwrap() - rig.now);
        }
        assert_imports(&mut rig);
        rig.pass(Millis::LONGEST);
        assert_eq!(rig.view("Kim").status, Status::Finished, "{game}");
        assert_imports(&mut rig);
    }
}
