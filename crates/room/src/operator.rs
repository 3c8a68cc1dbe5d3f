//! What the server's operator can see of a room and do to it. They need no key.

use garnet_core::words::plain;
use garnet_core::{Message, message};

use crate::stored::{Holder, RoomConfig};
use crate::{Change, Key, Room, RoomError};

impl RoomConfig {
    pub fn game_id(&self) -> &str {
        &self.setup.game
    }

    /// The hosts, and then the seats that bots do not hold. An alias stays an alias.
    pub fn names_of_people(&self) -> Vec<String> {
        let mut names: Vec<String> = self.hosts().iter().map(|host| host.name.clone()).collect();
        for person in self.people.iter().filter(|person| !person.is_bot()) {
            if !names.contains(&person.name) {
                names.push(person.name.clone());
            }
        }
        names
    }
}

impl Room {
    pub fn delete_as_operator(&mut self) {
        self.changes.push(Change::Deleted);
    }

    /// Gives a person's seat, or else a host's place, to a new key. Their old key stops working, and everyone is told.
    pub fn reissue(&mut self, name: &str, key: Key) -> Result<(), RoomError> {
        let is_named = |own: &str| plain(own) == plain(name);
        let holder = Holder::Person(key.clone());
        let (name, old) =
            if let Some(seat) = self.find_seat(|person| !person.is_bot() && is_named(&person.name)) {
                let person = self.person_mut(seat);
                person.contact.devices.clear();
                (person.name.clone(), std::mem::replace(&mut person.holder, holder))
            } else if let Some(at) = self.config.hosts().iter().position(|host| is_named(&host.name)) {
                let host = &mut self.hosting_mut().hosts[at];
                (host.name.clone(), std::mem::replace(&mut host.holder, holder))
            } else {
                return Err(RoomError::UnknownPlayer {
                    name: name.to_owned(),
                    known: self.config.names_of_people(),
                });
            };
        // A host who also plays has one key for both.
        if let Holder::Person(old) = old {
            self.replace_key(&old, key);
        }
        self.save_config();
        self.notify(message!("link-reissued", name = Message::person(name)));
        Ok(())
    }
}
