//! The characters whom bots play, and which of them a room seats.

use garnet_characters::Character;
use garnet_core::{Chance, Message, check_name, stand_in_names};
use garnet_protocol::{CharacterView, NamedGame};

use crate::Room;
use crate::stored::Person;

/// Every character, as clients are shown them.
pub fn characters() -> Vec<CharacterView> {
    let named = |ids: &[String]| {
        ids.iter().map(|id| NamedGame { id: id.clone(), name: Message::game_name(id) }).collect()
    };
    let views = Character::all().iter().map(|character| CharacterView {
        id: character.id.clone(),
        name: character.name(),
        calling: character.calling(),
        about: character.about(),
        good_at: named(character.good_at()),
        bad_at: named(character.bad_at()),
    });
    views.collect()
}

impl Person {
    /// The character whose seat this is. A bot that has taken a person's place keeps their portrait, and is none.
    pub(crate) fn character(&self) -> Option<&'static Character> {
        if self.is_bot() && self.portrait.is_none() { Character::named(&self.name) } else { None }
    }
}

impl Room {
    /// The name of the next bot to be seated.
    pub(crate) fn next_bot_name(&self) -> String {
        let taken = self.names();
        let drawn = if self.config.draws_bots { self.draw_character(&taken) } else { None };
        drawn.unwrap_or_else(|| stand_in_names(1, &taken).remove(0))
    }

    /// The name, in the room's language, of a character whom nobody in the room could be mistaken for.
    fn draw_character(&self, taken: &[String]) -> Option<String> {
        let is_absent = |character: &&Character| {
            taken.iter().filter_map(|name| Character::named(name)).all(|other| other.id != character.id)
        };
        // Everyone sees who is drawn, so the draw has a one-way hash of the seed.
        let order = Chance::new(self.config.setup.seed.derive("characters")).shuffled(Character::all());
        let mut names =
            order.into_iter().filter(is_absent).map(|character| character.name_in(self.language()));
        names.find(|name| check_name(name, taken.iter().map(String::as_str)).is_ok())
    }
}
