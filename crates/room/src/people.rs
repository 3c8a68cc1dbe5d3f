//! Who is in a room, and what a key gives its holder there.

use garnet_core::{Message, Millis, Seat, Seats, Viewer, message};

use crate::stored::{Holder, Person};
use crate::{Key, Room, RoomError};

impl Room {
    pub(crate) fn everyone(&self) -> Seats {
        Seat::range(self.config.people.len()).collect()
    }

    pub(crate) fn person(&self, seat: Seat) -> &Person {
        &self.config.people[seat.at()]
    }

    pub(crate) fn person_mut(&mut self, seat: Seat) -> &mut Person {
        &mut self.config.people[seat.at()]
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.config.people.iter().map(|person| person.name.clone()).collect()
    }

    pub(crate) fn find_seat(&self, test: impl Fn(&Person) -> bool) -> Option<Seat> {
        self.everyone().iter().find(|&seat| test(self.person(seat)))
    }

    /// The seat that a key holds.
    pub fn seat(&self, key: &Key) -> Result<Seat, RoomError> {
        self.find_seat(|person| person.holder.is(key)).ok_or(RoomError::UnknownToken)
    }

    /// The name on the seat that a key holds.
    pub fn seat_name(&self, key: &Key) -> Option<&str> {
        Some(&self.person(self.seat(key).ok()?).name)
    }

    pub(crate) fn has_seat(&self, key: &Key) -> bool {
        self.seat(key).is_ok()
    }

    /// Whether a key has a seat in a match that is going on.
    pub(crate) fn is_playing(&self, key: &Key) -> bool {
        self.has_seat(key) && self.live().is_some()
    }

    /// Whether a key has a seat or is a host's.
    pub(crate) fn knows(&self, key: &Key) -> bool {
        self.has_seat(key) || self.is_host(key)
    }

    pub(crate) fn seat_named(&self, name: &str) -> Result<Seat, RoomError> {
        self.find_seat(|person| person.name == name)
            .ok_or_else(|| RoomError::UnknownPlayer { name: name.to_owned(), known: self.names() })
    }

    /// A host who does not play sees the room as a spectator does.
    pub fn viewer(&self, key: Option<&Key>) -> Result<Viewer, RoomError> {
        let Some(key) = key else { return Ok(Viewer::Spectator) };
        match self.seat(key) {
            Ok(seat) => Ok(Viewer::Seat(seat)),
            Err(_) if self.is_host(key) => Ok(Viewer::Spectator),
            Err(error) => Err(error),
        }
    }

    pub(crate) fn require_owner(&self, key: &Key) -> Result<(), RoomError> {
        let is_owner = self.seat(key).is_ok_and(|seat| self.person(seat).is_owner);
        if is_owner || self.is_host(key) { Ok(()) } else { Err(RoomError::NeedsOwner) }
    }

    /// Moves a seat or a host to a new key. The old one stops working, and everyone is told. Asking again does nothing.
    pub fn transfer(&mut self, old: &Key, new: Key) -> Result<(), RoomError> {
        if self.knows(&new) {
            return Ok(());
        }
        let notice = match self.viewer(Some(old))?.seat() {
            Some(seat) => message!("seat-moved", name = Message::person(&self.person(seat).name)),
            None => message!("host-moved", host = Message::person(&self.host(old)?.name)),
        };
        self.replace_key(old, new);
        self.save_config();
        self.notify(notice);
        Ok(())
    }

    pub(crate) fn replace_key(&mut self, old: &Key, new: Key) {
        for person in self.config.people.iter_mut().filter(|person| person.holder.is(old)) {
            person.holder = Holder::Person(new.clone());
            person.contact.devices.clear();
        }
        if let Ok(host) = self.host_mut(old) {
            host.holder = Holder::Person(new);
        }
    }

    /// Says who is connected.
    pub fn set_online(&mut self, keys: Vec<Key>, now: Millis) {
        self.online = keys;
        self.start_rematch_if_all_came(now);
        self.update_pause(now);
        self.collect_from_match();
    }

    pub(crate) fn is_online(&self, person: &Person) -> bool {
        matches!(&person.holder, Holder::Person(key) if self.online.contains(key))
    }

    /// Pauses or resumes the match, after a change in who is online or in a host's pause.
    pub(crate) fn update_pause(&mut self, now: Millis) {
        let online = self.everyone().filter(|seat| self.is_online(self.person(seat)));
        if let Some(live) = self.live_mut() {
            live.update_pause(online, now);
        }
    }
}
