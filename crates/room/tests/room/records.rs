//! A host's own season, and what can be taken away from it.

use garnet_core::{Millis, Placing, Seat, Seed, Tempo};
use garnet_room::protocol::{LobbyChange, Order, Terms};
use garnet_room::{Dossier, Format, Key, Room};

use crate::rig::{Rig, venue};
use crate::terms;

const INVENTED: &str = include_str!("../../../season/tests/seasons/invented.toml");
const NAMES: [&str; 4] = ["Ann", "@Bo", "-[b]Cy*", "Di"];

fn plan(file: &str) -> Terms {
    terms(None, Tempo::Rules, &[("plan", file)])
}

fn placing(winner: usize, loser: usize) -> Placing {
    let [winners, losers] = [winner, loser].map(|at| Seat::range(4).nth(at).unwrap().into());
    Placing { winners, losers }
}

impl Rig {
    fn close(&mut self) {
        self.order("Kim", Order::Close { prompt: self.console().prompt }).unwrap();
    }

    fn enter(&mut self, placing: Placing, reason: &str) {
        let stage = self.console().result.unwrap().stage;
        self.order("Kim", Order::Result { stage, placing, reason: reason.to_owned() }).unwrap();
    }
}

/// In the Main Match.
pub(crate) fn season() -> Rig {
    let mut rig = Rig::open("custom", "Kim", plan(INVENTED), true);
    NAMES.iter().for_each(|name| rig.room.join(name, Key::of(name)).unwrap());
    rig.change("Kim", LobbyChange::Start).unwrap();
    rig.pass(Millis::minutes(1));
    rig.close();
    rig
}

/// Ann has won, and Di has beaten Cy.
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
    rig.order("Kim", Order::Reverse { correction: 0 }).unwrap();
    assert_eq!(rig.console().result.unwrap().entered, Some(placing(0, 3)));

    rig.enter(placing(2, 3), "another");
    while rig.console().result.unwrap().entered.is_some() {
        rig.close();
    }
    assert!(
        rig.order("Kim", Order::Reverse { correction: 2 })
            .unwrap_err()
            .to_string()
            .contains("next match has started")
    );
}

#[test]
fn own_games_and_fixed_secrets_need_hosts_who_do_not_play() {
    let mut rig = Rig::open("custom", "Ann", Terms::default(), false);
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
    ["Ann", "Kim"].iter().for_each(|name| rig.room.join(name, Key::of(name)).unwrap());
    assert_eq!(rig.view("Ann").terms.options["treasure"], "(fixed)");
    assert_eq!(rig.view("Ann").problem.unwrap(), "The hosts are still setting up.");
    assert!(rig.change("Kim", LobbyChange::Start).unwrap_err().to_string().contains("no host can play"));
    rig.change("Kim", LobbyChange::Remove { name: "Kim".to_owned() }).unwrap();
    rig.room.join("Bo", Key::of("Bo")).unwrap();
    rig.change("Kim", LobbyChange::Start).unwrap();
    assert_eq!(rig.heard(Some("Bo")), ["The hosts have fixed what is usually left to chance: treasure."]);
}

#[test]
fn the_records_outlast_a_restart_and_keep_names_as_text() {
    let mut rig = after_the_death_match();
    rig.restart();
    rig.close();
    rig.restart();
    let report = |format| rig.room.report(format).unwrap();
    assert_eq!(
        report(Format::Standings),
        "\u{feff}Place,Name,Garnets,Status,Episode 1\r\n1,Di,2,champion,survived\r\n2,Ann,1,runner-up,won\r\n\
         2,'@Bo,1,runner-up,spared\r\n4,'-[b]Cy*,0,out in episode 1,eliminated\r\n"
    );
    assert!(
        report(Format::Ledger).ends_with(
            ",,(bank),Di,1,to start with\r\n1,Lowest Number,'-[b]Cy*,Di,1,after the death match\r\n"
        )
    );
    assert!(report(Format::Markdown).contains("- Eliminated: \\-\\[b\\]Cy\\*\n"));
    assert!(
        report(Format::BbCode)
            .contains("[*]Spared: @\u{200b}Bo\n[*]Survived Lowest Number: Di\n[*]Eliminated: -［b］Cy*")
    );
}

#[test]
fn an_imported_season_goes_on_with_its_sealed_answers_and_new_invitations() {
    let mut rig = season();
    rig.order(
        "Kim",
        Order::Rule { prompt: rig.console().prompt, text: "ask for 5 minutes Well?".to_owned() },
    )
    .unwrap();
    rig.play("Ann: submit seventeen");
    rig.whisper("Ann", &["Di"], "between us").unwrap();
    rig.pass(Millis::minutes(1));
    assert!(rig.room.allow_export(&Key::of("Ann")).is_err());
    rig.room.allow_export(&Key::of("Kim")).unwrap();
    let file = serde_json::to_string(&rig.dossier().for_host(&Key::of("Kim"))).unwrap();
    assert!(!file.contains("between us") && !file.contains(&serde_json::to_string(&Key::of("Ann")).unwrap()));

    let import = |file: &str| {
        let dossier: Dossier = serde_json::from_str(file).unwrap();
        Room::import(venue(), dossier, Key::of("Kim"), Seed::from_text("elsewhere"), Millis::ZERO)
    };
    assert!(import(&file.replacen("\"name\":\"Ann\"", "\"name\":\"Eve\"", 1)).is_err());
    let mut moved = Rig::of(import(&file).unwrap());
    moved.restart();
    assert!(moved.room.view(Some(&Key::of("Ann"))).is_err() && moved.view("Kim").is_paused);
    moved.claim(0, "phone").unwrap();
    moved.claim(3, "tablet").unwrap();
    moved.order("Kim", Order::Pause { on: false }).unwrap();
    assert!(moved.view("phone").scene.unwrap().description.contains("seventeen"));
    moved.pass(Millis::minutes(6));
    assert!(moved.story(None).contains("The round is closed."));
}
