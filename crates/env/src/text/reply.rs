//! What an agent answers, and how that is found in a model's prose.

use garnet_core::words::fold;
use serde::{Deserialize, Serialize};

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub to: Vec<String>,
    /// Takes the place of the seat's private notes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<String>,
}

impl Reply {
    /// In characters. Anything longer is cut.
    pub const LONGEST_SPEECH: usize = 500;
    pub const LONGEST_NOTES: usize = 1500;

    pub fn moving(action: &str) -> Self {
        Self { action: Some(action.to_owned()), ..Self::default() }
    }

    /// Reads lines labelled `MOVE:`, `SAY:`, `TO:` and `NOTES:`, or a JSON object. Without a label, the move is the last
    /// thing in square brackets, or else the whole text. A reply with nothing that could be a move has an empty one.
    pub fn read(text: &str) -> Self {
        let text = text.rsplit("</think>").next().unwrap_or_default().trim();
        let unfenced = text.trim_matches('`').trim_start_matches("json");
        if let Some(reply) = serde_json::from_str(unfenced).ok().filter(|_| unfenced.trim().starts_with('{'))
        {
            return reply;
        }
        let (mut reply, mut prose) = (Self::default(), String::new());
        for line in text.lines() {
            let (label, rest) = line.split_once(':').unwrap_or_default();
            let rest = rest.trim_matches(|c: char| c.is_whitespace() || c == '*');
            match label.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase().as_str() {
                "move" => reply.action = Some(bare(rest)),
                "say" => reply.say = Some(rest.trim_matches('"').to_owned()),
                "to" => reply.to = rest.split(',').map(bare).filter(|name| !name.is_empty()).collect(),
                "notes" | "note" => reply.notes = Some(rest.to_owned()),
                _ => prose.extend([line, "\n"]),
            }
        }
        let bracketed = prose.rsplit_once(']').and_then(|(before, _)| before.rsplit_once('['));
        match bracketed {
            _ if reply.action.is_some() => {}
            Some((_, action)) => reply.action = Some(bare(action)),
            None if reply.say.is_some() => {}
            None => {
                reply.action = Some(if prose.trim().contains('\n') { String::new() } else { bare(&prose) })
            }
        }
        reply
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

    /// The move, unless it is to wait.
    pub fn to_play(&self) -> Option<&str> {
        self.action.as_deref().filter(|action| !action.eq_ignore_ascii_case("wait"))
    }
}

/// Without the marks that models put around a move.
fn bare(text: &str) -> String {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '`' | '*' | '"' | '[' | ']' | '.'))
        .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_move_is_found_however_a_model_dresses_it() {
        for text in [
            "play 4",
            "`play 4`.",
            "I lead high.\nMOVE: play 4",
            "**Move:** `play 4`",
            "- move: [play 4]\r\n",
            "Not [play 3], so\n[play 4]",
            "<think>MOVE: play 1</think>\nplay 4",
            "MOVE: play 2\nOn second thoughts:\nMOVE: play 4",
            "```json\n{\"move\": \"play 4\"}\n```",
        ] {
            assert_eq!(Reply::read(text), Reply::moving("play 4"), "{text}");
        }
    }

    #[test]
    fn speech_is_never_taken_for_the_move() {
        let reply = Reply::read("SAY: I will [play 8], trust me\nTO: Jade, Opal\nNOTES: a bluff");
        assert_eq!(reply.action, None);
        assert_eq!(reply.say.as_deref(), Some("I will [play 8], trust me"));
        assert_eq!((reply.to, reply.notes), (vec!["Jade".into(), "Opal".into()], Some("a bluff".into())));
    }

    #[test]
    fn a_deal_keeps_its_colon() {
        assert_eq!(Reply::read("promise Bo: vote Cy"), Reply::moving("promise Bo: vote Cy"));
        assert_eq!(Reply::read("MOVE: promise Bo: vote Cy"), Reply::moving("promise Bo: vote Cy"));
    }
}
