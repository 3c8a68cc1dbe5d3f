//! `garnet arena`, run as a user runs it. The programs are shell scripts.
#![cfg(test)]
#![cfg(unix)]

mod completions;
mod endpoint;
mod models;
mod programs;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const KEY: &str = "sk-test-0123456789";
/// With one agent, that is 12 matches: six pairs, each both ways round.
const TILES: &str =
    "deals = 1\nparallel = 1\ngames = [{ id = 'black-and-white', options = { tiles = 3 } }]\n";

struct Arena(TempDir);

struct Run {
    status: i32,
    standings: Value,
    errors: String,
}

impl Run {
    fn of(&self, name: &str) -> &Value {
        self.standings["entrants"].as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()
    }
}

impl Arena {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, file: &str) -> Command {
        fs::write(self.0.path().join("cup.toml"), file).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_garnet"));
        command.args(["arena", "cup.toml", "--json"]).current_dir(&self.0).env("TEST_KEY", KEY);
        command
    }

    fn run(&self, file: &str) -> Run {
        let output = self.command(file).output().unwrap();
        let standings = serde_json::from_slice(&output.stdout).unwrap_or_default();
        Run {
            status: output.status.code().unwrap(),
            standings,
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("cup-results").join(name)
    }

    fn files(&self) -> Vec<PathBuf> {
        let inside = |folder| fs::read_dir(self.path(folder)).unwrap().map(|entry| entry.unwrap().path());
        inside("").chain(inside("matches")).filter(|path| path.is_file()).collect()
    }

    fn transcripts(&self) -> Vec<Vec<Value>> {
        let is_transcript =
            |path: &PathBuf| path.starts_with(self.path("matches")) && path.extension().unwrap() == "jsonl";
        let lines =
            |path| fs::read_to_string(path).unwrap().lines().map(|line| line.parse().unwrap()).collect();
        self.files().into_iter().filter(is_transcript).map(lines).collect()
    }

    /// Every transcript's lines of one type.
    fn lines(&self, kind: &str) -> Vec<Value> {
        self.transcripts().into_iter().flatten().filter(|line| line["type"] == kind).collect()
    }
}

#[test]
fn each_deal_is_replayed_with_every_entrant_in_every_seat() {
    let arena = Arena::new();
    let run = arena.run("deals = 2\ngames = ['wishing-well', { id = 'minus-auction', seats = 5 }]");
    // Three pairs both ways round, and one table turned three times.
    assert_eq!((run.status, &run.standings["finished"]), (0, &json!(2 * (6 + 3))));
    let mut seatings = BTreeMap::<_, u32>::new();
    for lines in arena.transcripts() {
        let seed =
            lines.last().unwrap()["script"].as_str().unwrap().lines().find(|line| line.starts_with("seed"));
        for seat in lines[0]["seats"].as_array().unwrap().iter().filter(|seat| seat["field"].is_null()) {
            *seatings
                .entry((lines[0]["game"].to_string(), seed.unwrap().to_owned(), seat.to_string()))
                .or_default() += 1;
        }
    }
    assert_eq!(seatings.len(), 2 * (3 * 2 + 3 * 3));
    assert!(seatings.iter().all(|((game, ..), &count)| count == if game.contains("Well") { 2 } else { 1 }));
}

#[test]
fn the_ratings_put_the_random_bot_last_and_do_not_depend_on_the_threads() {
    let run =
        |parallel| Arena::new().run(&format!("deals = 8\nparallel = {parallel}\ngames = ['prime-9001']"));
    let (one, four) = (run(1), run(4));
    assert_eq!(one.standings, four.standings);
    let rating = |name, end: &str| one.of(name)["rating"][end].as_f64().unwrap();
    assert!(rating("random", "high") < rating("genius", "low"));
    assert!(
        (["random", "casual", "genius"].map(|name| rating(name, "value")).iter().sum::<f64>() - 3000.0).abs()
            < 1e-6
    );
}

#[test]
fn a_title_stays_text_in_a_report_that_fetches_nothing() {
    let arena = Arena::new();
    arena.run(&format!("title = '<script>alert(1)</script>'\n{TILES}"));
    let report = fs::read_to_string(arena.path("report.html")).unwrap();
    assert!(report.contains("<h1>&lt;script&gt;") && report.contains("Promises broken"));
    assert!(["<script", "src=", "href=", "url("].iter().all(|fetch| !report.contains(fetch)));
}

#[test]
fn a_mistake_in_the_file_is_named_with_its_line() {
    for (file, complaint) in [
        ("games = [\n'dog',\n'cat']", "line 3: There is no game \"cat\""),
        ("\ngames = [{ id = 'dog', seats = 3 }]", "line 2: This game takes 2 seats, not 3."),
        ("games = ['dog', 'dog']", "line 1: \"DOG\" is listed twice"),
        ("games = ['dog']\ndeals = 0", "line 2: deals must be from 1 to 10000."),
        ("games = ['gone.toml']", "gone.toml: No such file"),
        ("", "There are no games"),
        ("[agents.casual]\ncommand = ['true']", "That name is taken"),
        ("[agents.'../up']\ncommand = ['true']", "A name has up to 40 letters"),
        ("[agents.a]\nurl = 'http://127.0.0.1:1'", "either a command, or a url and a model"),
        (&format!("[agents.a]\nkey = '{KEY}'"), "line 2: The file cannot be read: unknown field `key`"),
        (
            &format!("[agents.a]\nurl = 'http://127.0.0.1:1'\nmodel = 'm'\nkey-env = '{KEY}'"),
            "not the key itself",
        ),
        (&format!("[agents.a]\nurl = 'http://me:{KEY}@127.0.0.1:1'\nmodel = 'm'"), "no password"),
    ] {
        let run = Arena::new().run(file);
        assert!(
            run.status == 2 && run.errors.contains(complaint) && !run.errors.contains(KEY),
            "{}",
            run.errors
        );
    }
}
