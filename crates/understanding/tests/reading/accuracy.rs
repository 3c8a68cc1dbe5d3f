//! How many labelled sentences are read as their kind of act.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::*;

/// The percentage of a file's sentences that are read as their label. It prints the others, unless they are held
/// out: whoever has seen those can no longer measure a change by them.
fn accuracy(file: &str) -> usize {
    let path = format!("{}/tests/sentences/{file}.tsv", env!("CARGO_MANIFEST_DIR"));
    let table = std::fs::read_to_string(path).unwrap();
    let rows = Vec::from_iter(table.lines().filter(|line| !line.starts_with('#')).skip(1));
    let mut matches = BTreeMap::new();
    let (mut right, mut with_command) = (0, 0);
    for row in &rows {
        let [game, label, text] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let played = matches.entry(game).or_insert_with(|| start(game));
        let read = understand(played, ANN, to_jade(played), text);
        if read.act == ActKind::deserialize(StrDeserializer::<Error>::new(label)).unwrap() {
            right += 1;
            with_command += usize::from(read.command.is_some());
        } else if !file.starts_with("unseen") {
            println!("{game}: {label} read as {:?}: {text}", read.act);
        }
    }
    println!("{file}: {right} of {}, and {with_command} of those give a move", rows.len());
    100 * right / rows.len()
}

#[test]
fn labelled_sentences_are_read_as_their_kind_of_act() {
    let scores = ["en", "ko"].map(accuracy);
    assert!(scores.iter().all(|&score| score >= 95), "{scores:?}");
}

#[test]
fn so_are_most_indirect_ones() {
    let scores = ["indirect-en", "indirect-ko"].map(accuracy);
    assert!(scores.iter().all(|&score| score >= 80), "{scores:?}");
}

#[test]
fn so_are_four_in_five_sentences_that_no_rule_was_fitted_to() {
    let scores = ["unseen-en", "unseen-ko"].map(accuracy);
    assert!(scores.iter().all(|&score| score >= 80), "{scores:?}");
}
