//! Checks the characters' files, which the build does not: their lines are looked up only as they are said.

#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use garnet_characters::{Character, portraits_for_people};
use garnet_core::message::WordCatalogue;
use garnet_core::{Language, Message, Reader, stand_in_names};
// These are linked for the catalogues that they register: the plain sentences, and each game's words.
use {garnet_contest as _, garnet_games as _};

const LANGUAGES: [&str; 2] = ["en", "ko"];
/// The keys that describe a character. All the others are their lines.
const PROFILE: [&str; 3] = ["name", "calling", "about"];

/// The text of each message of a catalogue, by its key.
fn messages(catalogue: &str, language: &str) -> BTreeMap<String, String> {
    let files = WordCatalogue::find(catalogue).unwrap().files;
    let file = files.iter().find(|file| file.language == language).unwrap();
    let mut messages = BTreeMap::new();
    for entry in parser::parse_runtime(file.messages).unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let key = message.id.name;
        // Translations of single words are no lines, and English needs none.
        if key.starts_with("word-") {
            continue;
        }
        let source = serializer::serialize(&Resource { body: vec![entry] });
        let text = source.split_once('=').unwrap().1.trim().to_owned();
        assert!(messages.insert(key.to_owned(), text).is_none(), "{catalogue} has {key} twice in {language}");
    }
    messages
}

fn lines(character: &Character, language: &str) -> BTreeMap<String, String> {
    let mut lines = messages(&character.id, language);
    lines.retain(|key, _| !PROFILE.contains(&key.as_str()));
    lines
}

fn arguments(text: &str) -> BTreeSet<&str> {
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    text.split('$').skip(1).filter_map(|rest| rest.split(|letter| !is_in_name(letter)).next()).collect()
}

#[test]
fn every_character_loads_with_a_profile_and_lines() {
    assert_eq!(BTreeSet::from_iter(Character::all().iter().map(|character| &character.id)).len(), 16);
    for character in Character::all() {
        let (id, english) = (&character.id, messages(&character.id, "en"));
        assert!(character.ambition <= 3, "{id}");
        assert!(PROFILE.iter().all(|key| english.contains_key(*key)), "{id} lacks one of {PROFILE:?}");
        assert!(!lines(character, "en").is_empty(), "{id} has no lines");
    }
}

#[test]
fn their_games_exist_and_none_is_both_good_and_bad() {
    let has_rule_page = |game: &str| WordCatalogue::find(game).is_some_and(|own| own.files[0].page.is_some());
    for character in Character::all() {
        for game in character.good_at().iter().chain(character.bad_at()) {
            assert!(has_rule_page(game), "{} names {game}, which is no game", character.id);
            assert_ne!(character.skill(game), 0, "{} is both good and bad at {game}", character.id);
        }
    }
}

#[test]
fn their_names_are_those_of_the_stand_ins_and_find_them_in_any_language() {
    let english = Character::all().iter().map(|character| character.name_in(Language::ENGLISH));
    assert_eq!(Vec::from_iter(english), stand_in_names(16, &[]));
    for character in Character::all() {
        for name in character.names() {
            assert_eq!(Character::named(&name).map(|found| &found.id), Some(&character.id), "{name}");
        }
    }
}

#[test]
fn both_languages_have_the_same_keys() {
    for Character { id, .. } in Character::all() {
        let [english, korean] =
            LANGUAGES.map(|language| BTreeSet::from_iter(messages(id, language).into_keys()));
        let unmatched = Vec::from_iter(english.symmetric_difference(&korean));
        assert!(unmatched.is_empty(), "{id} has these in one language alone: {unmatched:?}");
    }
}

#[test]
fn each_line_is_a_numbered_way_to_say_a_plain_sentence_with_its_arguments() {
    let mut faults = vec![];
    for language in LANGUAGES {
        let plain = messages("speech", language);
        for character in Character::all() {
            let lines = lines(character, language);
            for (key, text) in &lines {
                let (stem, number) = key.rsplit_once('-').unwrap_or_default();
                // A line after a gap in the numbers would never be said.
                let is_in_turn = number.parse().is_ok_and(|number: usize| {
                    number == 1 || lines.contains_key(&format!("{stem}-{}", number.saturating_sub(1)))
                });
                let fits = plain.get(stem).is_some_and(|sentence| arguments(sentence) == arguments(text));
                if !is_in_turn || !fits {
                    faults.push(format!("{}.{key} in {language}", character.id));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_line_is_shared() {
    let mut shared = vec![];
    for language in LANGUAGES {
        let mut first_keys = BTreeMap::new();
        for character in Character::all() {
            for (key, text) in lines(character, language) {
                let key = format!("{}.{key}", character.id);
                if let Some(first) = first_keys.insert(text.clone(), key.clone()) {
                    shared.push(format!("{first} and {key}: {text}"));
                }
            }
        }
    }
    assert!(shared.is_empty(), "{shared:#?}");
}

#[test]
fn people_have_sixteen_portraits_of_their_own() {
    assert_eq!(portraits_for_people().len(), 16);
    assert!(Character::all().iter().all(|character| !portraits_for_people().contains(&character.id)));
}

#[test]
fn a_korean_speaker_calls_the_hearer_by_name() {
    let hearer = Reader::new("ko".parse().unwrap(), Some("Ann"));
    let own_lines = Character::all().iter().map(|character| format!("{}.act-praise-1", character.id));
    for key in own_lines.chain(["speech.act-praise".to_owned()]) {
        let words = hearer.word(&Message::with_key(key, vec![("first".into(), Message::person("Ann"))]));
        assert!(words.contains("Ann"), "{words}");
    }
}
