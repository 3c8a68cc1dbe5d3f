//! A room's hosts, and what they can do.

mod cast;
mod console;
mod correction;
mod invitations;
mod orders;

use crate::stored::{Holder, Host, Hosting, OrderIds};
use crate::{Change, Key, Room, RoomError};

impl Room {
    /// Makes a new room a hosted one. Its seed becomes the source of invitations, of which this many have been made.
    pub(crate) fn begin_hosting(&mut self, hosts: Vec<Host>, invitations: u32) {
        let secret = self.config.setup.seed;
        self.config.setup.seed = secret.derive("match");
        self.config.hosting = Some(Hosting {
            hosts,
            secret,
            invitations,
            is_paused: false,
            corrections: vec![],
            order_ids: OrderIds::default(),
        });
    }

    pub fn is_hosted(&self) -> bool {
        self.config.hosting.is_some()
    }

    pub fn is_host(&self, key: &Key) -> bool {
        self.host(key).is_ok()
    }

    /// The host that a key belongs to.
    pub(crate) fn host(&self, key: &Key) -> Result<&Host, RoomError> {
        self.config.hosts().iter().find(|host| host.holder.is(key)).ok_or(RoomError::NeedsHost)
    }

    pub(crate) fn host_mut(&mut self, key: &Key) -> Result<&mut Host, RoomError> {
        let mut hosts = self.config.hosting.iter_mut().flat_map(|hosting| &mut hosting.hosts);
        hosts.find(|host| host.holder.is(key)).ok_or(RoomError::NeedsHost)
    }

    /// For use once a request is known to be a host's, or to match an invitation.
    pub(crate) fn hosting_mut(&mut self) -> &mut Hosting {
        self.config.hosting.as_mut().expect("only a hosted room has hosts and invitations")
    }

    fn host_has_seat(&self, host: &Host) -> bool {
        matches!(&host.holder, Holder::Person(key) if self.has_seat(key))
    }

    pub(crate) fn has_host_with_seat(&self) -> bool {
        self.config.hosts().iter().any(|host| self.host_has_seat(host))
    }

    pub(crate) fn has_host_without_seat(&self) -> bool {
        self.config.hosts().iter().any(|host| !self.host_has_seat(host))
    }

    pub fn delete(&mut self, key: &Key) -> Result<(), RoomError> {
        self.host(key)?;
        self.changes.push(Change::Deleted);
        Ok(())
    }
}
