//! What an agent answers, and how that is found in a model's prose.

mod labels;
mod reader;
mod spoken;
mod tags;
#[cfg(test)]
mod tests;
mod unlabelled;

use garnet_core::words::fold;
use garnet_match::HouseMove;
use serde::{Deserialize, Deserializer, Serialize};

use self::unlabelled::bare;
use super::line::{cut, quotable};

/// A move, and apart from it any speech and notes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "struct Reply")]
pub struct TurnReply {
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

impl TurnReply {
    /// The most characters of speech and of notes. Anything longer is cut.
    pub(crate) const LONGEST_SPEECH: usize = 500;
    pub(crate) const LONGEST_NOTES: usize = 1500;
    /// The most characters in one of the names in `to`.
    const LONGEST_HEARER: usize = 40;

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

    /// The same reply within the limits, and with nothing that could pass for the referee's words.
    pub fn tidied(self) -> Self {
        let tidy = |text: Option<String>, longest| text.map(|text| cut(&quotable(&text), longest));
        let hearers = self.to.iter().take(garnet_core::Seat::LIMIT);
        Self {
            // A move that is too long is cut to one character past the limit, so that the referee still refuses it.
            action: tidy(self.action, garnet_core::notation::LONGEST_MOVE + 1),
            say: tidy(self.say, Self::LONGEST_SPEECH).filter(|text| !text.is_empty()),
            notes: tidy(self.notes, Self::LONGEST_NOTES),
            to: hearers.map(|name| cut(&quotable(name), Self::LONGEST_HEARER)).collect(),
        }
    }

    /// The index of the channel that the reply speaks in. `None` if it speaks to players by name.
    pub fn channel<'a>(&self, mut channels: impl Iterator<Item = &'a str>) -> Option<usize> {
        let name = match &self.to[..] {
            [] => None,
            [name] => Some(fold(name)),
            _ => return None,
        };
        match name.as_deref() {
            None | Some("all" | "everyone") => channels.next().is_some().then_some(0),
            Some(name) => channels.position(|channel| fold(channel) == name),
        }
    }

    /// The text to give the referee, or `None` if the agent waits. `ready` and `here` also mean waiting, unless the
    /// seat `can_say_ready`.
    pub fn to_play(&self, can_say_ready: bool) -> Option<&str> {
        let action = self.action.as_deref()?;
        let folded = fold(action);
        let first_word = folded.split(' ').next().unwrap_or_default();
        let says_ready = [HouseMove::READY, HouseMove::HERE].iter().any(|verb| verb.name() == first_word);
        let waits = first_word == "wait" || (says_ready && !can_say_ready);
        if waits { None } else { Some(action) }
    }
}

fn names(text: &str) -> Vec<String> {
    let names = text.split(',').flat_map(|part| part.split(" and ")).map(bare);
    names.filter(|name| !["", "none", "n/a"].contains(&fold(name).as_str())).collect()
}

fn one_or_several<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "to is a name, or a list of names")]
    enum OneOrSeveral {
        One(Option<String>),
        Several(Vec<String>),
    }
    Ok(match OneOrSeveral::deserialize(deserializer)? {
        OneOrSeveral::One(text) => names(&text.unwrap_or_default()),
        OneOrSeveral::Several(names) => names,
    })
}
