//! Inviting people to seats and to host, and giving the places to those who come.

use garnet_core::{Message, Millis, Seat, check_name, message};
use garnet_match::Bot;
use garnet_protocol::Substitute;

use crate::limits::MOST_HOSTS;
use crate::stored::{AlertAddresses, Holder, Host, Hosting};
use crate::{HostError, Key, Room, RoomError};

/// How many hex digits an invitation has.
const INVITATION_LENGTH: usize = 32;

impl Hosting {
    /// Makes a new invitation, and gives the holder of the place that is kept for it.
    pub(crate) fn invite(&mut self) -> Holder {
        self.invitations += 1;
        Holder::Invited(self.invitations)
    }

    /// The invitation that claims a place, if the place is still open.
    pub(super) fn invitation_for(&self, holder: &Holder) -> Option<String> {
        let Holder::Invited(number) = holder else { return None };
        let digits = self.secret.derive(&format!("invitation {number}")).to_string();
        Some(digits[..INVITATION_LENGTH].to_owned())
    }
}

/// What an invitation is for.
enum InvitedPlace {
    Seat(Seat),
    /// The place of the host with this index.
    Host(usize),
}

impl Room {
    /// Gives an invitation's place to `key`. It then gives nothing, but asking again with the same key does no harm.
    pub fn claim(&mut self, invitation: &str, key: Key) -> Result<(), RoomError> {
        let hosting = self.config.hosting.as_ref().ok_or(HostError::InvitationSpent)?;
        let is_known = self.knows(&key);
        match self.find_invited_place(hosting, invitation) {
            None if is_known => {}
            None => return Err(HostError::InvitationSpent.into()),
            Some(InvitedPlace::Seat(seat)) => {
                // A host can take a seat as well, before there is any secret to have seen.
                if is_known && (self.has_seat(&key) || !self.is_in_lobby()) {
                    return Err(HostError::AlreadyInRoom.into());
                }
                self.person_mut(seat).holder = Holder::Person(key);
                self.save_config();
                if !self.is_in_lobby() {
                    self.notify(message!(
                        "invitation-taken",
                        name = Message::person(&self.person(seat).name)
                    ));
                }
            }
            Some(InvitedPlace::Host(_)) if is_known => return Err(HostError::AlreadyInRoom.into()),
            Some(InvitedPlace::Host(at)) => {
                let host = &mut self.hosting_mut().hosts[at];
                host.holder = Holder::Person(key);
                let notice = message!("host-joined", host = Message::person(&host.name));
                self.save_config();
                self.notify(notice);
            }
        }
        Ok(())
    }

    fn find_invited_place(&self, hosting: &Hosting, invitation: &str) -> Option<InvitedPlace> {
        // Hashes are compared, so that the time taken says nothing of how much of a guess was right.
        let hash = Key::of(invitation);
        let is_invited =
            |holder: &Holder| hosting.invitation_for(holder).is_some_and(|open| Key::of(&open) == hash);
        if let Some(seat) = self.find_seat(|person| is_invited(&person.holder)) {
            return Some(InvitedPlace::Seat(seat));
        }
        hosting.hosts.iter().position(|host| is_invited(&host.holder)).map(InvitedPlace::Host)
    }

    pub(super) fn invite_host(&mut self, name: &str) -> Result<(), RoomError> {
        let hosting = self.hosting_mut();
        if hosting.hosts.len() >= MOST_HOSTS {
            return Err(HostError::TooManyHosts.into());
        }
        let taken = hosting.hosts.iter().map(|host| host.name.as_str());
        let name = check_name(name, taken).map_err(RoomError::BadName)?;
        let holder = hosting.invite();
        hosting.hosts.push(Host { name, holder, sees_secrets: false });
        Ok(())
    }

    pub(super) fn dismiss_host(&mut self, key: &Key, name: &str) -> Result<(), HostError> {
        let hosts = &mut self.hosting_mut().hosts;
        let own_place = hosts.iter().position(|host| host.holder.is(key)).expect("only a host gives orders");
        match hosts.iter().position(|host| host.name == name) {
            Some(place) if place > own_place => {
                hosts.remove(place);
                Ok(())
            }
            _ => Err(HostError::CannotDismiss),
        }
    }

    pub(crate) fn substitute(&mut self, seat: Seat, by: Substitute, now: Millis) {
        let holder = match by {
            Substitute::Person => self.hosting_mut().invite(),
            Substitute::Bot => Holder::Bot(Bot::Casual),
        };
        let person = self.person_mut(seat);
        person.holder = holder;
        person.is_muted = false;
        person.muted_names.clear();
        person.contact = AlertAddresses::default();
        let bot = person.bot();
        if let Some(live) = self.live_mut() {
            live.reseat(seat, bot, now);
        }
        self.update_pause(now);
    }
}
