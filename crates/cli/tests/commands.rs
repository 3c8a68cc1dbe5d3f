//! The commands other than `serve`, run as a user runs them.
#![cfg(test)]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn garnet(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_garnet"));
    let piped = command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn json_of(arguments: &str, input: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&garnet(arguments, input).out).unwrap()
}

const WISHES: &str = "# A comment.\ngame: wishing-well\nseats: Ann, Bo\ngarnets: 3, 7\nseed: 7\n---\nAnn: add 30\nBo: add 45\n";

#[test]
fn referee_prints_the_standing_as_json() {
    let expected = json!({
        "finished": false, "winners": [], "losers": [], "scores": { "Ann": 30, "Bo": 0 },
        "garnets": { "Ann": 3, "Bo": 7 }, "refused": [],
    });
    let untidy = format!(
        "\u{feff}{}",
        WISHES
            .replace('\n', "  \r\n\r\n")
            .replace("Ann: add 30", "\tANN ：Add  ３０")
            .replace("Bo: add 45", "Bo:add45")
    );
    let utf16: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for script in [
        WISHES.as_bytes(),
        untidy.as_bytes(),
        &utf16,
        WISHES.replace("---", "—").replace('\n', "\r").as_bytes(),
    ] {
        assert_eq!(json_of("referee - --json", script), expected);
    }
    assert_eq!(garnet("referee -", WISHES).status, 0);
}

/// Bo's wish to reduce is granted along with Ann's to add, which leaves her past the target.
#[test]
fn referee_gives_a_finished_matchs_reasons_in_the_language_asked_for() {
    let script = "game: wishing-well\nseats: Ann, Bo\ntarget: 100\n---\nAnn: add 86\nBo: reduce 26\n";
    let english = json_of("referee - --json", script);
    assert_eq!(english["cause"], "Ann went past the target of 74 with 86, which loses at once.");
    let reasons = json!({
        "Ann": "Ann scored 86 from one granted wish, which is past the target of 74.",
        "Bo": "Bo had no wish to add granted, and so scored 0 against a target of 74.",
    });
    assert_eq!(english["reasons"], reasons);
    let korean = json_of("referee - --json --lang ko", script);
    assert_eq!(korean["cause"], "Ann이 86점으로 목표 74를 넘겨 바로 패배했습니다.");
    assert!(korean["reasons"]["Ann"].as_str().unwrap().contains("목표 74를 넘겼습니다"));
    let story = garnet("referee - --as Bo", script).out;
    assert!(story.ends_with(
        "against a target of 74.\nAnn scored 86 from one granted wish, which is past the target of 74.\n"
    ));
    assert!(story.contains("which loses at once.\nYou had no wish"));
}

#[test]
fn a_refused_line_is_reported_and_skipped() {
    let script =
        format!("{WISHES}Anne: add 1\nAnn: redcue 5\nhello\nwait soon\nAnn: ready\nAnn: resign\nBo: add 1\n");
    let result = json_of("referee - --json", &script);
    let refused = result["refused"].as_array().unwrap();
    assert_eq!(
        refused.iter().map(|each| each["line"].as_u64().unwrap()).collect::<Vec<_>>(),
        [9, 10, 11, 12, 15]
    );
    assert_eq!(refused[0]["reason"], "There is no seat \"Anne\". Did you mean \"Ann\"?");
    assert_eq!(refused[1]["reason"], "There is no move \"redcue\". Did you mean \"reduce\"?");
    assert_eq!(result["winners"], json!(["Bo"]));
    assert_eq!(garnet("referee -", &script).status, 1);
}

#[test]
fn an_unreadable_script_names_its_line_and_cause() {
    for (from, to, complaint) in [
        (
            "wishing-well",
            "wishing-wel",
            "line 2: There is no game \"wishing-wel\". Did you mean \"wishing-well\"?",
        ),
        ("seed: 7", "taget: 50", "line 5: There is no option \"taget\". Did you mean \"target\"?"),
        ("seed: 7", "target: 5", "line 5: target: It must be from 20 to 1000."),
        ("seed: 7", "garnets: 1, 1", "line 5: \"garnets\" is already set on line 4."),
        ("seed: 7", "revision: 99", "line 5: This match used revision 99"),
        ("3, 7", "3", "line 4: Give garnets for each of the 2 seats"),
        ("Ann, Bo", "Ann, ann", "line 3: The name \"ann\" is taken."),
        ("seats", "saets", "line 3: The header needs a line such as \"seats: Ann, Bo\"."),
        ("---\n", "", "line 6: This looks like a move."),
    ] {
        let run = garnet("referee -", WISHES.replace(from, to));
        assert!(run.status == 2 && run.err.contains(&format!("standard input, {complaint}")), "{}", run.err);
    }
    assert!(
        garnet("referee -", b"game: wishing-well\nseats: Ren\xe9e, Bo")
            .err
            .contains("line 2: This is not UTF-8")
    );
    assert!(garnet("referee missing.match", "").err.contains("missing.match"));
}

#[test]
fn referee_as_a_seat_keeps_the_other_seats_secrets() {
    let script = "game: black-and-white\nseats: Ann, Bo\nfirst: Ann\n---\nAnn: play 4\nBo: play 1\nAnn: play 4\nAnn the 4\n";
    let (all, bos) = (garnet("referee -", script).out, garnet("referee - --as bo", script).out);
    assert!(all.contains("Ann's tile is the 4") && all.contains("already played your 4"));
    assert!(bos.contains("Your tile is the 1") && !bos.contains("the 4") && !bos.contains("your 4"));
}

#[test]
fn one_seed_gives_one_simulation_on_any_number_of_threads() {
    let run = |flags: &str| {
        let mut report =
            json_of(&format!("sim indian-poker --bots casual,random --matches 1500 --json {flags}"), "");
        report["seconds"].take().as_f64().unwrap();
        report
    };
    let report = run("--seed 1 --threads 1");
    assert_eq!(report, run("--seed 1 --threads 3"));
    assert_ne!(report, run("--seed 2 --threads 1"));
    assert_eq!(report["finished"], 1500);
    let rates = ["casual", "random"].map(|bot| report["win_rate"][bot].as_f64().unwrap());
    assert!((rates[0] + rates[1] - 1.0).abs() < 1e-9);
    assert!(
        json_of("sim indian-poker --set hand-cap=1 --set chips=500 --matches 50 --json", "")["capped"]
            .as_u64()
            > Some(40)
    );
}

#[test]
fn every_listed_game_has_rules_and_slips_get_the_nearest_spelling() {
    for game in json_of("games --json", "").as_array().unwrap() {
        let page = garnet(&format!("rules {}", game["id"].as_str().unwrap()), "").out;
        assert!(
            page.starts_with(&format!("# {}", game["name"].as_str().unwrap())) && page.contains("## Moves")
        );
    }
    for (arguments, advice) in [
        ("rules poker", "\"indian-poker\"?"),
        ("sim indian-poker --variant s1e99", "\"s1e9\"?"),
        ("sim indian-poker --bots causal", "\"casual\"?"),
        ("play indian-poker --set chip=3", "\"chips\"?"),
    ] {
        let run = garnet(arguments, "");
        assert!(run.status == 2 && run.err.contains(advice), "{}", run.err);
    }
}

#[test]
fn a_match_played_in_the_terminal_is_saved_as_a_script() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.match").display().to_string();
    let run = garnet(
        &format!("play wishing-well --name Ann --set rounds=2 --save {path}"),
        "help\nadd 500\nadd 1\nadd 2\nresign\n",
    );
    assert!(run.out.contains("AMOUNT must be 1 to 100") && run.out.contains("Round 2: you wish to add 2"));
    assert!(
        run.out.contains("You scored") || run.out.contains("You had no wish to add granted"),
        "{}",
        run.out
    );
    assert_eq!(json_of(&format!("referee {path} --json"), "")["finished"], true);
    assert!(std::fs::read_to_string(path).unwrap().contains("\nrevision: 2\n"));
}

#[test]
fn the_terminal_hears_a_players_own_words_and_shows_a_binding_reading_as_a_move() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.match").display().to_string();
    let typed = "@Jade want to team up?\n@Jade can we trust opal\nsay hello all\n@Nobody hi\nexit\n";
    let run = garnet(&format!("play election --name Ann --seed 1 --save {path}"), typed);
    assert!(run.out.contains("type: talk Jade: ally") && run.out.contains("\"nobody\""), "{}", run.out);
    let script = std::fs::read_to_string(path).unwrap();
    assert!(
        script.contains("Ann: talk Jade: ask about Opal") && script.contains("Ann: aloud: greet"),
        "{script}"
    );
    assert!(!script.contains("Ann: talk Jade: ally"), "{script}");
}

#[test]
fn a_seasons_file_is_played_under_its_own_name() {
    let run = garnet("play ../season/tests/seasons/two-episodes.toml", "exit\n");
    assert!(run.status == 0 && run.out.starts_with("Test season\n"), "{}{}", run.out, run.err);
}

#[test]
fn bots_finish_a_season_that_the_terminals_player_has_quit() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.match").display().to_string();
    garnet(&format!("play season-1 --seed 1 --save {path}"), "resign\n");
    let result = json_of(&format!("referee {path} --json"), "");
    assert_eq!((&result["finished"], &result["refused"]), (&json!(true), &json!([])));
}

#[test]
fn check_names_a_mistakes_line_and_sim_plays_a_sound_file() {
    let sound = garnet_season::shipped("custom").unwrap();
    let utf16: Vec<u8> = format!("\u{feff}{sound}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(garnet("check -", utf16).out.starts_with("A Short Season: 5 players, 3 episodes and a final"));
    let Run { status, out, .. } = garnet("check -", sound.replace("wishing-well", "wishing-wel"));
    assert_eq!(status, 1);
    assert!(
        out.starts_with("standard input, line 13: Episode 2: There is no game \"wishing-wel\"."),
        "{out}"
    );
    assert_eq!(json_of("sim ../season/tests/seasons/five.toml --matches 3 --json", "")["finished"], 3);
}

/// Matching pennies, where heads on both sides pays double. Each plays heads 2 times in 5, and the value is 1/5.
const PENNIES: &str = r#"EFG 2 R "Pennies" { "A" "B" } ""
p "" 1 1 "" { "H" "T" } 0
p "" 2 1 "" { "H" "T" } 0
t "" 1 "" { 2, -2 }
t "" 2 "" { -1, 1 }
p "" 2 1 "" { "H" "T" } 0
t "" 3 "" { -1, 1 }
t "" 4 "" { 1, -1 }
"#;

#[test]
fn solve_finds_a_files_equilibrium_and_writes_it() {
    let folder = tempfile::tempdir().unwrap();
    let policy = folder.path().join("policy.json");
    let report =
        json_of(&format!("solve - --exploitability 1e-6 --json --policy {}", policy.display()), PENNIES);
    assert!((report["value"].as_f64().unwrap() - 0.2).abs() < 1e-5);
    assert!(report["exploitability"].as_f64().unwrap() <= 1e-6);
    let policy: Value = serde_json::from_slice(&std::fs::read(policy).unwrap()).unwrap();
    for (player, decision) in [1, 2].into_iter().zip(policy.as_array().unwrap()) {
        assert_eq!((&decision["player"], &decision["infoset"]), (&json!(player), &json!(1)));
        assert!((decision["probabilities"][0].as_f64().unwrap() - 0.4).abs() < 1e-4);
    }
}

#[test]
fn a_game_that_solve_writes_reads_back_with_the_same_value() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.efg");
    let ours = json_of(&format!("solve black-and-white --set tiles=4 --json --efg {}", file.display()), "");
    assert_eq!(ours["value"], json_of(&format!("solve {} --json", file.display()), "")["value"]);
}

#[test]
fn solve_says_why_it_cannot() {
    for (arguments, input, cause) in [
        ("solve zombie", "", "no model to solve. These do: black-and-white, indian-poker, indian-holdem."),
        ("solve black-and-white", "", "at most 7 tiles"),
        ("solve missing.efg", "", "missing.efg"),
        ("solve -", &PENNIES[..PENNIES.len() - 22], "standard input, line"),
        ("solve indian-poker --exploitability NaN", "", "give a number"),
    ] {
        let run = garnet(arguments, input);
        assert!(run.status == 2 && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}
