//! A person who goes for good: removed by the room's owner, or deleted at their own wish.

use garnet_core::{Message, Millis, Seat, Seats, Stakes, message};
use garnet_protocol::Substitute;

use crate::stored::AlertAddresses;
use crate::{Change, Key, Room, RoomError, RoomState};

impl Room {
    /// The two competitors of a death match. They have the first seats.
    pub(crate) fn duellists(&self) -> Option<Seats> {
        let is_crowd = self.variant().roles.len() == 1 && self.config.people.len() > 2;
        (self.listing().stakes == Stakes::DeathMatch && !is_crowd).then_some(Seats::DUEL)
    }

    pub(crate) fn removable_by(&self, seat: Seat) -> Seats {
        if !self.person(seat).is_owner {
            return Seats::EMPTY;
        }
        let others = self.everyone().without(seat).filter(|other| !self.person(other).is_bot());
        match self.state {
            RoomState::Lobby => others,
            // Otherwise an owner could get out of any duel that they were losing.
            RoomState::Playing(_) => others - self.duellists().unwrap_or(Seats::EMPTY),
            RoomState::Finished(_) => Seats::EMPTY,
        }
    }

    /// Hosts have orders of their own for this.
    pub(crate) fn remove_from_match(&mut self, key: &Key, name: &str, now: Millis) -> Result<(), RoomError> {
        let owner = self.seat(key)?;
        if !self.person(owner).is_owner {
            return Err(RoomError::NeedsOwner);
        }
        self.require_live()?;
        let seat = self.other_person(owner, name)?;
        if !self.removable_by(owner).contains(seat) {
            return Err(RoomError::CannotRemoveRival);
        }
        self.hand_to_bot(seat, now);
        let owner = Message::person(&self.person(owner).name);
        self.notify(message!("removed-by-owner", owner, name = Message::person(name)));
        Ok(())
    }

    /// Takes out of the room what was only the business of a player who has deleted themselves. If they were its only
    /// person, that is the whole room.
    pub fn forget(&mut self, key: &Key, now: Millis) {
        if self.is_alone(key) {
            self.changes.push(Change::Deleted);
            return;
        }
        if self.is_host(key) && self.has_other_host(key) {
            self.hosting_mut().hosts.retain(|host| !host.holder.is(key));
            self.save_config();
        }
        let Ok(seat) = self.seat(key) else { return };
        let person = self.person_mut(seat);
        person.contact = AlertAddresses::default();
        person.muted_names.clear();
        // Among aliases nothing may show, or the seat could be matched with a profile that has just gone.
        if !self.is_hosted() {
            if self.is_in_lobby() {
                self.unseat(seat);
            } else if self.live().is_some() {
                self.hand_to_bot(seat, now);
                self.notify(message!("left-for-good", name = Message::person(&self.person(seat).name)));
            }
        }
        self.save_config();
        self.collect_from_match();
    }

    /// Whether other people would be left in an unfinished room with nobody to run it.
    pub fn needs_host(&self, key: &Key) -> bool {
        let is_finished = matches!(self.state, RoomState::Finished(_));
        self.is_host(key) && !self.has_other_host(key) && !self.is_alone(key) && !is_finished
    }

    fn is_alone(&self, key: &Key) -> bool {
        self.knows(key) && self.config.keys().all(|held| held == key)
    }

    fn has_other_host(&self, key: &Key) -> bool {
        self.config.hosts().iter().filter_map(|host| host.holder.key()).any(|other| other != key)
    }

    fn hand_to_bot(&mut self, seat: Seat, now: Millis) {
        self.substitute(seat, Substitute::Bot, now);
        self.person_mut(seat).is_owner = false;
        self.ensure_owner();
        self.save_config();
    }
}
