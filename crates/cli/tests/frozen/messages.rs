//! The keys of messages, and their arguments. Rooms store these, and a later build words them.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use garnet_core::message::WordCatalogue;
use serde_json::json;

use crate::sample::Release;

const FILE: &str = "messages.json.gz";

/// Each key, with the arguments that it uses in any language.
type Keys = BTreeMap<String, BTreeSet<String>>;

fn add_keys(keys: &mut Keys, catalogue: &str, source: &str) {
    for entry in parser::parse_runtime(source).unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let arguments = keys.entry(format!("{catalogue}.{}", message.id.name)).or_default();
        let text = serializer::serialize(&Resource { body: vec![entry] });
        let ends_name = |next: char| !next.is_ascii_alphanumeric() && next != '_';
        let names = text.split('$').skip(1).filter_map(|rest| rest.split(ends_name).next());
        arguments.extend(names.map(str::to_owned));
    }
}

fn current_keys() -> Keys {
    let mut keys = Keys::new();
    for catalogue in WordCatalogue::all() {
        for file in catalogue.files {
            add_keys(&mut keys, catalogue.id, file.messages);
        }
    }
    keys
}

/// A new argument is a fault too, since no stored message has a value for it.
fn faults(released: &Keys, now: &Keys) -> Vec<String> {
    let fault = |(key, had): (&String, &BTreeSet<String>)| match now.get(key) {
        None => Some(format!("{key} is gone")),
        Some(has) if has != had => Some(format!("{key} took {had:?}, and takes {has:?}")),
        Some(_) => None,
    };
    released.iter().filter_map(fault).collect()
}

pub(crate) fn freeze(release: &Release) {
    release.write_json(FILE, &json!(current_keys()));
}

#[test]
fn every_released_key_is_kept_with_its_arguments() {
    let now = current_keys();
    // The first release stored words, so it has no keys.
    for release in Release::all().iter().filter(|release| release.path(FILE).exists()) {
        let released = serde_json::from_value(release.read_json(FILE)).unwrap();
        let faults = faults(&released, &now);
        assert!(
            faults.is_empty(),
            "Keep each message as it was, and give the new one a new key: {faults:#?}"
        );
    }
}

#[test]
fn the_record_has_the_keys_of_games_seasons_and_rooms() {
    let folder = tempfile::tempdir().unwrap();
    let release = Release::at(folder.path());
    freeze(&release);
    let record = release.read_json(FILE);
    assert_eq!(record["open-pass.event-opened"], json!(["face", "seat"]));
    assert_eq!(record["season.secret-in-game"], json!(["game", "option"]));
    assert_eq!(record["room.secrets-fixed"], json!(["options"]));
}

#[test]
fn new_words_and_keys_are_no_fault_but_a_lost_key_or_other_arguments_are() {
    let keys = |source| {
        let mut keys = Keys::new();
        add_keys(&mut keys, "game", source);
        keys
    };
    let faults_in = |source| faults(&keys("won = { $seat } won."), &keys(source));
    assert!(faults_in("# Not $this.\nwon = { POSSESSIVE($seat) } win.\nlost = Lost.").is_empty());
    assert_eq!(faults_in("lost = Lost."), ["game.won is gone"]);
    assert_eq!(faults_in("won = Won."), [r#"game.won took {"seat"}, and takes {}"#]);
    assert_eq!(
        faults_in("won = { $seat } won { $prize }."),
        [r#"game.won took {"seat"}, and takes {"prize", "seat"}"#]
    );
}
