//! Programs on standard streams, well and badly behaved.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::{Arena, KEY, TILES};

/// Reads turns, and runs `REPLY` for each with its `$id` and its lowest `$tile`.
const LOOP: &str = r#"while read -r line; do
  case $line in '{"type":"end"'*) echo over >> ended; exit;; esac
  id=${line#*'"id":'}; id=${id%%,*}; tile=${line#*'TILE: '}; tile=$(printf %.1s "$tile")
  REPLY
done"#;
const PLAYS: &str = r#"echo "{\"id\":$id,\"move\":\"play $tile\"}""#;

fn file(arena: &Arena, start: &str, reply: &str) -> String {
    fs::write(arena.0.path().join("agent.sh"), LOOP.replace("REPLY", reply)).unwrap();
    format!("{start}[agents.mine]\ncommand = ['sh', 'agent.sh']\ntimeout = '2s'\n")
}

/// The program does this in its very first turn, and plays well after that. Gives the cause of the lost turn.
fn after_a_fault(arena: &Arena, fault: &str) -> String {
    let run =
        arena.run(&file(arena, TILES, &format!("if mkdir once 2>/dev/null; then {fault}; fi; {PLAYS}")));
    let mine = run.of("mine");
    assert_eq!(
        (run.status, &mine["overall"]["matches"], &mine["conduct"]["unanswered"]),
        (0, &json!(6), &json!(1))
    );
    arena.lines("no-reply")[0]["cause"].to_string()
}

fn is_running(arena: &Arena) -> bool {
    let id = fs::read_to_string(arena.0.path().join("pid")).unwrap();
    let state = Command::new("ps").args(["-o", "stat=", "-p", id.trim()]).output().unwrap().stdout;
    state.trim_ascii().first().is_some_and(|&state| state != b'Z')
}

#[test]
fn a_program_plays_and_is_told_the_end_but_no_models_key() {
    let arena = Arena::new();
    let file = file(&arena, TILES, &format!("echo thinking; echo \"key=$TEST_KEY.\" >&2; {PLAYS}"));
    let model = "[agents.chat]\nurl = 'http://127.0.0.1:1'\nmodel = 'm'\nkey-env = 'TEST_KEY'\nbudget = 0";
    let run = arena.run(&format!("{file}{model}"));
    assert_eq!([&run.of("mine")["clean"]["matches"], &run.of("mine")["conduct"]["illegal"]], [6, 0]);
    assert_eq!(fs::read_to_string(arena.0.path().join("ended")).unwrap().lines().count(), 6);
    let written = arena.files().iter().map(|path| fs::read_to_string(path).unwrap()).collect::<String>();
    assert!(written.contains("key=.") && !written.contains(KEY));
}

#[test]
fn one_that_hangs_loses_its_turn_and_is_killed_with_its_children() {
    let arena = Arena::new();
    assert!(after_a_fault(&arena, "sleep 60 & echo $! > pid; wait").contains("no reply within 2s"));
    assert!(!is_running(&arena));
}

#[test]
fn one_that_crashes_loses_its_turn() {
    assert!(after_a_fault(&Arena::new(), "exit 3").contains("It exited"));
}

#[test]
fn one_that_floods_loses_its_turn() {
    assert!(after_a_fault(&Arena::new(), "yes").contains("over 100 lines"));
    assert!(after_a_fault(&Arena::new(), "cat /dev/zero").contains("over 64 KiB"));
    let arena = Arena::new();
    after_a_fault(&arena, "head -c 9000000 /dev/zero >&2; exit");
    assert_eq!(arena.files().iter().map(|path| path.metadata().unwrap().len()).max(), Some(1 << 20));
}

#[test]
fn one_that_never_replies_has_no_rating_and_plays_again_once_mended() {
    let arena = Arena::new();
    let run = arena.run(&file(&arena, TILES, "exit 1"));
    assert_eq!(
        (run.status, &run.standings["finished"], &run.of("mine")["rating"]),
        (0, &json!(12), &json!(null))
    );
    assert!(arena.run(&file(&arena, TILES, PLAYS)).errors.contains("Playing 6 of the 12"));
}

#[test]
fn one_that_is_missing_is_left_out_with_the_reason() {
    let run = Arena::new().run(&format!("{TILES}[agents.mine]\ncommand = ['./gone']"));
    assert_eq!((run.status, &run.standings["finished"]), (1, &json!(6)));
    assert!(run.errors.contains("\"./gone\" did not start"), "{}", run.errors);
}

#[test]
fn a_stop_ends_the_programs_too() {
    let arena = Arena::new();
    let run = arena.run(&file(&arena, TILES, "echo $$ > pid; kill -INT $PPID; exec sleep 60"));
    assert!(run.status == 130 && run.errors.contains("The same command goes on"), "{}", run.errors);
    assert!((0..100).any(|_| !is_running(&arena)));
}

#[test]
fn promises_are_judged_by_the_moves_that_follow() {
    let arena = Arena::new();
    // It promises to lead or answer with the 0 and with the 1, and then plays the 0.
    let promise = r#"case $line in *'"you":"Onyx"'*) rival=Jade;; *) rival=Onyx;; esac
        if [ $id -le 2 ]; then echo "{\"id\":$id,\"move\":\"promise $rival: play $((id - 1))\"}"; continue; fi"#;
    let run = arena.run(&file(&arena, TILES, &format!("{promise}; {PLAYS}")));
    assert_eq!(run.of("mine")["word"], json!({ "kept": 6, "broken": 6, "truths": 0, "lies": 0 }));
}
