//! The portraits that people can have. The site draws them from the same file.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::de::IgnoredAny;

/// Their ids, in alphabetical order. No character's portrait is among them, so nobody can pass for a bot.
pub fn portraits_for_people() -> &'static [String] {
    static IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let portraits: BTreeMap<String, IgnoredAny> =
            toml::from_str(include_str!("portraits.toml")).expect("a test reads the portraits");
        portraits.into_keys().collect()
    });
    &IDS
}
