//! What an agent answers, and how that is found in a model's prose.

mod labels;
mod reader;
mod spoken;
mod tags;
#[cfg(test)]
mod tests;
mod unlabelled;

use garnet_core::words::fold;
use serde::{Deserialize, Deserializer, Serialize};

use self::unlabelled::bare;
use super::line::{cut, disarmed};

/// A move, and apart from it any speech and notes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reply {
    /// In the script notation. `wait`, or none, lets the chance go by.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub say: Option<String>,
    /// A channel's name, or players' names. By default, the first channel that the seat can speak in.
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "one_or_several")]
    pub to: Vec<String>,
    /// Takes the place of the seat's private notes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<String>,
}

impl Reply {
    /// In characters. Anything longer is cut.
    pub(crate) const LONGEST_SPEECH: usize = 500;
    pub(crate) const LONGEST_NOTES: usize = 1500;

    pub fn moving(action: &str) -> Self {
        Self { action: Some(action.to_owned()), ..Self::default() }
    }

    /// Reads parts labelled `MOVE:`, `SAY:`, `TO:` and `NOTES:`, or a JSON object, or a move that stands by itself.
    /// Nothing in the model's reasoning or notes is played or spoken.
    pub fn read(text: &str) -> Self {
        let untagged = tags::strip(text);
        if untagged.is_cut_off {
            return Self::moving("");
        }
        reader::read(&untagged.text)
    }

    /// Whether a model's text stops inside its reasoning, so that it holds no reply yet.
    pub fn is_cut_off(text: &str) -> bool {
        tags::strip(text).is_cut_off
    }

    /// Within the limits, and with nothing that could pass for the referee's words.
    pub fn tidied(self) -> Self {
        let tidy = |text: Option<String>, longest| text.map(|text| cut(&disarmed(&text), longest));
        Self {
            // One past the limit, so that the referee still refuses it.
            action: tidy(self.action, garnet_core::notation::LONGEST_MOVE + 1),
            say: tidy(self.say, Self::LONGEST_SPEECH).filter(|text| !text.is_empty()),
            notes: tidy(self.notes, Self::LONGEST_NOTES),
            to: self
                .to
                .into_iter()
                .take(garnet_core::Seat::LIMIT)
                .filter_map(|name| tidy(Some(name), 40))
                .collect(),
        }
    }

    /// The place among `channels` of the one that it speaks in, unless it speaks to players by name.
    pub fn channel<'a>(&self, mut channels: impl Iterator<Item = &'a str>) -> Option<usize> {
        let name = match &self.to[..] {
            [] => "all".to_owned(),
            [name] => fold(name),
            _ => return None,
        };
        channels.position(|channel| [fold(channel).as_str(), "all", "everyone"].contains(&name.as_str()))
    }

    /// The move, unless it is to wait. Where a seat cannot be ready, to say so is only to wait.
    pub fn to_play(&self, can_rest: bool) -> Option<&str> {
        self.action.as_deref().filter(|action| match fold(action).split(' ').next() {
            Some("wait") => false,
            Some("ready" | "here") => can_rest,
            _ => true,
        })
    }
}

fn names(text: &str) -> Vec<String> {
    let names = text.split(',').flat_map(|part| part.split(" and ")).map(bare);
    names.filter(|name| !["", "none", "n/a"].contains(&fold(name).as_str())).collect()
}

fn one_or_several<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "to is a name, or a list of names")]
    enum Hearers {
        One(Option<String>),
        Several(Vec<String>),
    }
    Ok(match Hearers::deserialize(deserializer)? {
        Hearers::One(text) => names(&text.unwrap_or_default()),
        Hearers::Several(names) => names,
    })
}
