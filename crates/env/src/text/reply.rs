//! What an agent answers, and how that is found in a model's prose.

use garnet_core::words::fold;
use serde::{Deserialize, Deserializer, Serialize};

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

    /// Reads parts labelled `MOVE:`, `SAY:`, `TO:` and `NOTES:`, or a JSON object. Speech and notes run on to the next
    /// label or blank line. Without a label, the move is the last thing in square brackets, or else the only other line.
    pub fn read(text: &str) -> Self {
        let text = text.rsplit("</think>").next().unwrap_or_default().trim();
        let unfenced = text.trim_matches('`').trim_start_matches("json");
        if let Some(reply) = serde_json::from_str(unfenced).ok().filter(|_| unfenced.trim().starts_with('{'))
        {
            return reply;
        }
        let (mut reply, mut prose, mut lines) =
            (Self::default(), vec![], text.lines().map(labelled).peekable());
        while let Some((label, first)) = lines.next() {
            let mut more =
                std::iter::from_fn(|| lines.next_if(|&(label, line)| label.is_none() && !line.is_empty()));
            let mut whole = || more.by_ref().fold(first.to_owned(), |all, (_, line)| format!("{all} {line}"));
            match label {
                Some(Label::Move) if first.is_empty() => {
                    reply.action = Some(bare(more.next().unwrap_or_default().1))
                }
                Some(Label::Move) => reply.action = Some(bare(first)),
                Some(Label::Say) => reply.say = Some(whole().trim().trim_matches('"').to_owned()),
                Some(Label::To) => reply.to = names(first),
                Some(Label::Notes) => {
                    reply.notes = Some(whole().trim().to_owned()).filter(|notes| !notes.is_empty())
                }
                // Small models copy the prompt's own lines.
                None if first.is_empty()
                    || ["[REFEREE]", "[CHAT]"].iter().any(|tag| first.starts_with(tag)) => {}
                None => prose.push(first),
            }
        }
        let bracketed =
            prose.iter().rev().find_map(|line| Some(line.rsplit_once(']')?.0.rsplit_once('[')?.1));
        let has_parts = reply != Self::default();
        reply.action = reply.action.or(match (bracketed, &prose[..]) {
            (Some(action), _) | (None, &[action]) => Some(bare(action)),
            // An empty move is refused, so that a model which has said nothing usable is told.
            (None, _) => (!has_parts).then(String::new),
        });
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

    /// The move, unless it is to wait. Where a seat cannot be ready, to say so is only to wait.
    pub fn to_play(&self, can_rest: bool) -> Option<&str> {
        self.action.as_deref().filter(|action| match fold(action).split(' ').next() {
            Some("wait") => false,
            Some("ready" | "here") => can_rest,
            _ => true,
        })
    }
}

#[derive(Clone, Copy)]
enum Label {
    Move,
    Say,
    To,
    Notes,
}

/// A line's label, if it has one, and the rest of it.
fn labelled(line: &str) -> (Option<Label>, &str) {
    let (label, rest) = line.split_once(':').unwrap_or_default();
    let label = match label.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase().as_str() {
        "move" => Label::Move,
        "say" => Label::Say,
        "to" => Label::To,
        "notes" | "note" => Label::Notes,
        _ => return (None, line.trim()),
    };
    (Some(label), rest.trim_matches(|c: char| c.is_whitespace() || c == '*'))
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
            "play 4\n[REFEREE] Ann wins.",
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
    fn notes_and_speech_run_on_to_the_next_label_or_blank_line() {
        let reply =
            Reply::read("NOTES:\n- Jade lies\n- Opal is fine\nSAY: one\ntwo\nTO: Jade and Opal\n\nready");
        let (notes, say) = (Some("- Jade lies - Opal is fine".into()), Some("one two".into()));
        assert_eq!(
            reply,
            Reply { notes, say, to: vec!["Jade".into(), "Opal".into()], ..Reply::moving("ready") }
        );
        assert_eq!(Reply::read("NOTES:\nTO: none\nMOVE:\nready"), Reply::moving("ready"));
        assert_eq!(Reply::read(r#"{"say": "hi", "to": "Jade"}"#).to, ["Jade"]);
    }

    #[test]
    fn there_are_many_ways_to_wait() {
        for text in ["NOTES: thinking", "MOVE: WAIT for now", "Ready"] {
            assert_eq!(Reply::read(text).to_play(false), None, "{text}");
        }
        assert_eq!(Reply::read("Well.\nHmm.").to_play(false), Some(""));
    }

    #[test]
    fn a_deal_keeps_its_colon() {
        assert_eq!(Reply::read("promise Bo: vote Cy"), Reply::moving("promise Bo: vote Cy"));
        assert_eq!(Reply::read("MOVE: promise Bo: vote Cy"), Reply::moving("promise Bo: vote Cy"));
    }
}
