//! Whom a room's words are for: each person in their own language, or everyone in the room's.

use garnet_core::{Language, Reader};

use crate::{Key, Room, RoomError};

/// The language that a client's tag asks for. It is English if there is none, or Garnet does not speak it.
pub fn language_or_english(tag: Option<&str>) -> Language {
    tag.and_then(Language::nearest).unwrap_or_default()
}

impl Room {
    /// The holder of `key` as a reader. Only someone with a seat is spoken to as "you".
    pub fn reader(&self, key: Option<&Key>, language: Language) -> Reader {
        let seat = key.and_then(|key| self.seat(key).ok());
        Reader::new(language, seat.map(|seat| self.person(seat).name.as_str()))
    }

    /// The language of what everyone shares, such as the stage and Discord.
    pub(crate) fn language(&self) -> Language {
        language_or_english(self.config.language.as_deref())
    }

    pub(crate) fn change_language(&mut self, key: &Key, tag: &str) -> Result<(), RoomError> {
        self.require_owner(key)?;
        self.config.language = Some(tag_to_store(tag));
        self.save_config();
        Ok(())
    }
}

/// A client's tag can be of any length, so that of the language which it asks for is kept instead.
pub fn tag_to_store(tag: &str) -> String {
    language_or_english(Some(tag)).tag().to_owned()
}
