//! Moves and facts in plain words, as a client gets them to build a promise from.

use garnet_core::Reader;
use serde_json::{Value, json};

/// The special cases of a verb's reading.
fn cases(language: &str, game: &str, usage: &str) -> Value {
    let game = garnet_games::all().into_iter().find(|each| each.id == game).unwrap();
    let verb = game.moves.iter().chain(game.facts).find(|verb| verb.usage.starts_with(usage)).unwrap();
    Reader::new(language.parse().unwrap(), None).sending(|| json!(verb))["cases"].take()
}

#[test]
fn a_singular_is_sent_only_in_a_language_that_has_one() {
    assert_eq!(cases("en", "zombie", "cures"), json!([{ "values": ["1"], "reads": "I have 1 cure" }]));
    assert_eq!(cases("ko", "zombie", "cures"), Value::Null);
}

#[test]
fn slots_that_are_left_open_have_words_of_their_own() {
    let both_open = |language| {
        let cases = cases(language, "abundance-and-famine", "buy");
        let case = cases.as_array().unwrap().iter().find(|case| case["values"] == json!(["any", "any"]));
        case.unwrap()["reads"].clone()
    };
    assert_eq!(both_open("en"), "buy any tickets to either land");
    assert_eq!(both_open("ko"), "아무 땅 티켓 구매하기");
}
