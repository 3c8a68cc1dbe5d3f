//! The languages' files.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::rules::Rule;

const FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

pub(crate) static LANGUAGES: LazyLock<Vec<TypedLanguage>> = LazyLock::new(|| {
    FILES.iter().map(|file| toml::from_str(file).expect("a test reads every language")).collect()
});

/// How people type one language.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct TypedLanguage {
    /// Its tag in the catalogues, such as `en`.
    pub(crate) tag: String,
    /// Whether a phrase is found only as whole words. Otherwise it is found inside words too.
    pub(crate) whole_words: bool,
    /// The endings that are taken off a game's own words.
    pub(crate) suffixes: Vec<String>,
    /// The tag that an unknown word gets for its ending, such as `past` for "ed".
    #[serde(default)]
    pub(crate) endings: BTreeMap<String, String>,
    pub(crate) rules: Vec<Rule>,
    /// The phrases for each number.
    pub(crate) numbers: BTreeMap<String, String>,
    /// The phrases that have each tag.
    pub(crate) words: BTreeMap<String, String>,
}

/// Each phrase of a list with commas, where `{a|b}c` stands for `ac` and `bc`.
pub(crate) fn phrases(list: &str) -> Vec<String> {
    let listed = list.split(',').map(str::trim).filter(|phrase| !phrase.is_empty());
    listed.flat_map(spelled_out).map(|phrase| phrase.replace("COMMA", ",")).collect()
}

fn spelled_out(phrase: &str) -> Vec<String> {
    let Some((before, rest)) = phrase.split_once('{') else { return vec![phrase.trim().to_owned()] };
    let (choices, after) = rest.split_once('}').expect("a test reads every language");
    choices.split('|').flat_map(|choice| spelled_out(&format!("{before}{choice}{after}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sentence::TAGS_FROM_CODE;

    #[test]
    fn every_tag_in_a_rule_is_one_that_a_token_can_have() {
        for language in LANGUAGES.iter() {
            for tag in language.rules.iter().flat_map(Rule::tags) {
                assert!(
                    language.words.contains_key(tag)
                        || language.endings.contains_key(tag)
                        || TAGS_FROM_CODE.contains(&tag),
                    "{tag}"
                );
            }
        }
    }

    #[test]
    fn braces_multiply_out() {
        assert_eq!(
            phrases("team{|s} {up|on}, ally,"),
            ["team up", "team on", "teams up", "teams on", "ally"]
        );
    }
}
