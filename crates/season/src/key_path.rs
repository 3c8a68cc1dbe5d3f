//! Where a value is in a season's file.

use std::fmt;

use garnet_core::schema::JsonSchema;
use serde::Serialize;
use toml::de::{DeTable, DeValue};

/// The keys that lead to a value. It is written like `episodes.0.main`, and is empty for the file as a whole.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct KeyPath(Vec<PathKey>);

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
enum PathKey {
    Name(String),
    Index(usize),
}

impl KeyPath {
    const EPISODES: &str = "episodes";

    /// A key at the top of the file.
    pub(crate) fn top(name: &str) -> Self {
        Self::default().key(name)
    }

    /// An episode, from 0.
    pub(crate) fn of_episode(index: usize) -> Self {
        Self::top(Self::EPISODES).index(index)
    }

    pub(crate) fn key(&self, name: &str) -> Self {
        self.followed_by(PathKey::Name(name.to_owned()))
    }

    pub(crate) fn index(&self, index: usize) -> Self {
        self.followed_by(PathKey::Index(index))
    }

    fn followed_by(&self, key: PathKey) -> Self {
        let mut path = self.clone();
        path.0.push(key);
        path
    }

    /// The episode, from 0, that the path leads into.
    pub(crate) fn episode(&self) -> Option<usize> {
        match &self.0[..] {
            [PathKey::Name(name), PathKey::Index(index), ..] if name == Self::EPISODES => Some(*index),
            _ => None,
        }
    }

    /// The byte at which the value begins in a file. If the file lacks it, the nearest value around it stands in.
    pub(crate) fn offset_in(&self, file: &DeTable) -> Option<usize> {
        let [PathKey::Name(top), inner_keys @ ..] = &self.0[..] else { return None };
        let mut found = file.get(top.as_str())?;
        for key in inner_keys {
            let value: &DeValue = found.get_ref();
            let inner = match key {
                PathKey::Name(name) => value.get(name.as_str()),
                PathKey::Index(index) => value.get(*index),
            };
            let Some(inner) = inner else { break };
            found = inner;
        }
        Some(found.span().start)
    }
}

impl fmt::Display for KeyPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, key) in self.0.iter().enumerate() {
            if at > 0 {
                f.write_str(".")?;
            }
            match key {
                PathKey::Name(name) => f.write_str(name)?,
                PathKey::Index(index) => write!(f, "{index}")?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_written_with_dots_and_knows_its_episode() {
        let path = KeyPath::of_episode(2).key("main");
        assert_eq!(path.to_string(), "episodes.2.main");
        assert_eq!(path.episode(), Some(2));
        assert_eq!(KeyPath::top("episodes").episode(), None);
    }

    #[test]
    fn a_key_with_a_dot_in_it_is_found() {
        let text = "[rules]\nreal-token = true\n\"a.b\" = false\n";
        let file = DeTable::parse(text).unwrap();
        assert_eq!(KeyPath::top("rules").key("a.b").offset_in(file.get_ref()), text.find("false"));
    }
}
