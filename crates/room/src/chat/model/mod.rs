//! What a room asks of the optional language model: to reword a bot's line, and to read words that the built-in reader
//! could not. The room does no I/O, so each question leaves as a [`ModelJob`] and comes back as a [`ModelReply`].

mod faithful;
mod reading;
mod rewording;

use std::collections::BTreeMap;

use garnet_core::{Language, Millis, Seat};

use self::reading::{ChosenReading, ReadingQuestion};
use self::rewording::RewordingQuestion;
use crate::{Key, Room};

/// A prompt for the model. Every job must be [answered](Self::answer) soon, since lines of chat wait for it.
pub struct ModelJob {
    pub system: String,
    pub user: String,
    question: ModelQuestion,
}

/// What the model wrote, which has not yet been checked.
pub struct ModelReply {
    question: ModelQuestion,
    text: Option<String>,
}

enum ModelQuestion {
    Rewording(RewordingQuestion),
    Reading(ReadingQuestion),
}

impl ModelJob {
    /// `text` is `None` if the model could not be asked, or did not answer.
    pub fn answer(self, text: Option<String>) -> ModelReply {
        ModelReply { question: self.question, text }
    }
}

/// None of this is stored.
#[derive(Default)]
pub(crate) struct ModelState {
    is_enabled: bool,
    /// The language of each connection that has a key.
    languages: Vec<(Key, Language)>,
    /// For [`Room::take_model_jobs`].
    jobs: Vec<ModelJob>,
    /// Each seat's latest reading, until its words are said.
    readings: BTreeMap<Seat, ChosenReading>,
}

impl Room {
    /// From now on the room makes [`ModelJob`]s.
    pub fn enable_model(&mut self) {
        self.model.is_enabled = true;
    }

    /// Says in which language each connected key reads. Lines are reworded only for those who are there to read them.
    pub fn set_languages(&mut self, languages: Vec<(Key, Language)>) {
        self.model.languages = languages;
    }

    pub fn take_model_jobs(&mut self) -> Vec<ModelJob> {
        std::mem::take(&mut self.model.jobs)
    }

    /// Returns whether the model's text passed the checks.
    pub fn take_model_reply(&mut self, reply: ModelReply, now: Millis) -> bool {
        match reply.question {
            ModelQuestion::Rewording(question) => self.take_rewording(&question, reply.text.as_deref()),
            ModelQuestion::Reading(question) => self.take_reading(question, reply.text.as_deref(), now),
        }
    }

    /// The seats that are connected, each with the language in which it reads.
    fn connected_readers(&self) -> impl Iterator<Item = (Seat, Language)> {
        self.model.languages.iter().filter_map(|(key, language)| Some((self.seat(key).ok()?, *language)))
    }
}
