//! Which portrait each person has.

use garnet_characters::portraits_for_people;
use garnet_core::{Chance, Seat, Seed};

use crate::stored::{Holder, Person};
use crate::{Room, RoomError};

impl Person {
    pub(crate) fn shown_portrait(&self) -> String {
        let of_character = || self.character().map(|character| character.id.clone());
        self.portrait.clone().or_else(of_character).unwrap_or_default()
    }
}

impl Room {
    /// Seats a person, with the portrait that they would like if nobody has it.
    pub(crate) fn seat_with_portrait(
        &mut self,
        name: &str,
        holder: Holder,
        portrait: Option<&str>,
    ) -> Result<(), RoomError> {
        portrait.map(check_portrait).transpose()?;
        let free = portrait.filter(|portrait| self.count_with_portrait(portrait) == 0);
        let person = self.seat_person(name, holder)?;
        if let Some(portrait) = free {
            person.portrait = Some(portrait.to_owned());
        }
        Ok(())
    }

    pub(crate) fn change_portrait(&mut self, seat: Seat, portrait: String) -> Result<(), RoomError> {
        check_portrait(&portrait)?;
        if self.person(seat).portrait.as_ref() == Some(&portrait) {
            return Ok(());
        }
        if self.count_with_portrait(&portrait) > 0 {
            return Err(RoomError::PortraitTaken);
        }
        self.person_mut(seat).portrait = Some(portrait);
        self.save_config();
        Ok(())
    }

    /// Gives a portrait to anyone without one: a newcomer, or someone in a room that was stored with none.
    pub(crate) fn give_missing_portraits(&mut self) {
        for at in 0..self.config.people.len() {
            let person = &self.config.people[at];
            // An imported file can hold any text here.
            let has_one = person.portrait.as_deref().is_some_and(|portrait| check_portrait(portrait).is_ok());
            if has_one || person.character().is_some() {
                continue;
            }
            let order = portraits_for_name(&person.name);
            let least_used = order.into_iter().min_by_key(|portrait| self.count_with_portrait(portrait));
            self.config.people[at].portrait = least_used.cloned();
        }
    }

    fn count_with_portrait(&self, portrait: &str) -> usize {
        self.config.people.iter().filter(|person| person.portrait.as_deref() == Some(portrait)).count()
    }
}

/// Every portrait, in the order in which someone who has chosen none is offered them. The name alone decides it. So a
/// player looks the same in each room, and an alias gives nothing away.
pub fn portraits_for_name(name: &str) -> Vec<&'static String> {
    Chance::new(Seed::from_text(name)).shuffled(portraits_for_people())
}

/// Refuses an id that is not that of a portrait for people.
pub fn check_portrait(portrait: &str) -> Result<(), RoomError> {
    let known = portraits_for_people();
    if known.iter().any(|id| id == portrait) {
        return Ok(());
    }
    Err(RoomError::UnknownPortrait { known: known.join(", ") })
}
