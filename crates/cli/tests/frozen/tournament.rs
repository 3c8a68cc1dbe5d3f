//! A finished tournament. Its matches may have been paid for, so running it again must play none.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::garnet;
use crate::sample::{Lists, Release, assert_kept, without};

const FILE: &str = "deals = 1\ngames = ['wishing-well', { id = 'minus-auction', seats = 4 }]\n";

fn run(folder: &Path) -> Value {
    garnet(&["arena", folder.join("cup.toml").to_str().unwrap(), "--json"]).parse().unwrap()
}

fn journal(folder: &Path) -> PathBuf {
    folder.join("cup-results/journal.jsonl")
}

pub(crate) fn freeze(release: &Release) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cup.toml"), FILE).unwrap();
    release.write("cup.toml.gz", FILE.as_bytes());
    // A fraction's last digits depend on the system's mathematics library.
    release.write_json("standings.json.gz", &without(&run(folder.path()), &|_, value| value.is_f64()));
    release.write("journal.jsonl.gz", &fs::read(journal(folder.path())).unwrap());
}

#[test]
fn a_finished_tournament_plays_nothing_again() {
    for release in Release::all() {
        let (folder, before) = (tempfile::tempdir().unwrap(), release.read("journal.jsonl.gz"));
        fs::write(folder.path().join("cup.toml"), release.read("cup.toml.gz")).unwrap();
        fs::create_dir(journal(folder.path()).parent().unwrap()).unwrap();
        fs::write(journal(folder.path()), &before).unwrap();
        let standings = run(folder.path());
        assert!(fs::read(journal(folder.path())).unwrap() == before, "matches were played again");
        assert_kept("the standings", &release.read_json("standings.json.gz"), &standings, Lists::Fixed);
    }
}
