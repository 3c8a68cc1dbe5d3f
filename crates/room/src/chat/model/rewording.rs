//! Having the model say a bot's written line in other words.
//!
//! The written line is stored at once, and only held back from its hearers. So a room that closes while the model is
//! writing has lost nothing, and shows the written line when it opens again.

use garnet_characters::Character;
use garnet_core::{Language, Message, Reader, Seat, Viewer};

use super::faithful::{Script, WrittenLine};
use super::{ModelJob, ModelQuestion};
use crate::stored::Rewording;
use crate::{ChatLine, Room};

pub(super) struct RewordingQuestion {
    /// The line's place in the room's chat.
    index: usize,
    /// The line as it is stored.
    stored: Message,
    /// What the model was given to reword.
    written: String,
    /// The `@name` before it, if there is one.
    mention: Option<String>,
    /// Whom it was worded for. The name is given only if the line speaks of them.
    reader: Reader,
}

impl Room {
    /// Adds a seat's spoken line to the chat. If it can be reworded, its hearers wait for the model.
    pub(in crate::chat) fn add_spoken_line(&mut self, speaker: Seat, line: ChatLine) {
        let job = self.rewording_job(speaker, &line);
        self.add_line(line);
        if let Some(job) = job {
            self.chat.hold_last();
            self.model.jobs.push(job);
        }
    }

    fn rewording_job(&self, speaker: Seat, line: &ChatLine) -> Option<ModelJob> {
        if !self.model.is_enabled || !self.person(speaker).is_bot() {
            return None;
        }
        let character = Character::in_seat(&self.person(speaker).name);
        let mention = line.text.parts().first()?.as_verbatim().filter(|text| text.starts_with('@'));
        let sentences = &line.text.parts()[usize::from(mention.is_some())..];
        if !sentences.iter().all(|sentence| can_be_reworded(sentence, character)) {
            return None;
        }
        let reader = self.reader_without_chosen_names(line)?;
        let script = Script::of(reader.language)?;
        let written = reader.word(&Message::spaced(sentences.to_vec()));
        if !(WrittenLine { text: &written, script, names: &self.known_names() }).can_be_checked() {
            return None;
        }
        let system = instructions(character, reader.language, script);
        let question = RewordingQuestion {
            index: self.chat.len(),
            stored: line.text.clone(),
            written: written.clone(),
            mention: mention.map(str::to_owned),
            reader,
        };
        Some(ModelJob { system, user: written, question: ModelQuestion::Rewording(question) })
    }

    /// A connected hearer for whom the line has no name that a player chose, since those are users' text. So it names
    /// only characters, or else that hearer, who reads "you".
    fn reader_without_chosen_names(&self, line: &ChatLine) -> Option<Reader> {
        let named = self.everyone().filter(|seat| {
            let person = self.person(seat);
            let is_character = person.is_bot() && Character::named(&person.name).is_some();
            !is_character && line.text.mentions(&person.name)
        });
        let (seat, language) = self.connected_readers().find(|&(seat, _)| {
            line.audience.includes(Viewer::Seat(seat)) && named.without(seat).is_empty()
        })?;
        Some(Reader::new(language, named.contains(seat).then_some(self.person(seat).name.as_str())))
    }

    /// The names that a rewording must not add or drop.
    fn known_names(&self) -> Vec<String> {
        let seated = self.everyone().iter().map(|seat| self.person(seat).name.clone());
        seated.chain(Character::all().iter().flat_map(Character::names)).collect()
    }

    /// Lets the line's hearers have it, in the model's words if those pass the checks. Returns whether they did.
    pub(super) fn take_rewording(&mut self, question: &RewordingQuestion, reply: Option<&str>) -> bool {
        let Reader { language, name } = &question.reader;
        let checked = reply.zip(Script::of(*language)).and_then(|(reply, script)| {
            WrittenLine { text: &question.written, script, names: &self.known_names() }.check(reply)
        });
        let rewording = checked.map(|text| Rewording {
            language: language.tag().to_owned(),
            reader: name.as_deref().map(str::to_owned),
            text: match &question.mention {
                Some(mention) => format!("{mention} {text}"),
                None => text,
            },
        });
        let change = self.chat.release(question.index, &question.stored, rewording);
        let is_reworded = change.is_some();
        self.changes.extend(change);
        is_reworded
    }
}

/// Whether a sentence is a speech act or a motive whose only arguments are players. Any other can hold the terms of a
/// deal or a plan, which must stay exact, or words that a user chose, such as an alliance's name.
fn can_be_reworded(sentence: &Message, character: &Character) -> bool {
    let Some((catalogue, key)) = sentence.key().and_then(|key| key.split_once('.')) else { return false };
    (catalogue == "speech" || catalogue == character.id)
        && (key.starts_with("act-") || key.starts_with("because-"))
        && !key.starts_with("act-ally-as")
}

fn instructions(character: &Character, language: Language, script: Script) -> String {
    let name = Reader::new(language, None).word(&character.name());
    format!(
        "You write dialogue for {name}, a contestant in a game show of alliances and betrayal.\n\
         Calling: {calling}\n\
         Way of speaking: {manner}\n\
         The next message is a line that {name} is about to say. Do not answer it. Say the same thing in slightly \
         different words, in {language}, as {name} would. Keep its meaning, names and numbers, keep a question a \
         question, and add no facts, promises or compliments. Reply with the new line alone, about as long as the old.",
        calling = character.calling(),
        manner = character.manner,
        language = script.language_name(),
    )
}
