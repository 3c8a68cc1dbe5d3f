//! A room's hosts, and what they can do.

mod cast;
mod console;
mod correction;
mod invitations;
mod orders;

use garnet_core::words::count;
use thiserror::Error;

pub(crate) use self::correction::MOST_CORRECTIONS;
pub(crate) use self::invitations::MOST_HOSTS;
use self::orders::LONGEST_EXTENSION_IN_HOURS;
use crate::stored::{Holder, Host, Hosting, OrderIds};
use crate::{Change, ChatError, Key, Room, RoomError};

/// Why a host's order, an invitation or an export is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum HostError {
    #[error("A host who plays cannot do that, since it would open other players' secrets.")]
    WouldSeeSecrets,
    #[error("Add at most {LONGEST_EXTENSION_IN_HOURS} hours at a time.")]
    ExtensionTooLong,

    #[error("A room has at most {MOST_HOSTS} hosts.")]
    TooManyHosts,
    #[error("You can dismiss only a host who came after you.")]
    CannotDismiss,
    #[error("This invitation has been used or withdrawn. Ask the host for a new one.")]
    InvitationSpent,
    #[error("This browser already has a place in the room. Open the link on its own device.")]
    AlreadyInRoom,

    #[error("Give a reason. {0}")]
    BadReason(ChatError),
    #[error("A room has at most {MOST_CORRECTIONS} corrections.")]
    TooManyCorrections,
    #[error("A correction moves at least one garnet.")]
    EmptyCorrection,
    #[error("Take these garnets once this match is over.")]
    GarnetsInPlay,
    #[error("That result stands, because the next match has started.")]
    ResultStands,
    #[error("There is no such correction to reverse.")]
    NothingToReverse,
    #[error(
        "That gave {name} {given}, and they now have only {}. Reverse any later correction first.",
        count(.held, "garnet")
    )]
    GarnetsSpent { name: String, given: i32, held: u32 },
    #[error("That result has been corrected again. Reverse the later correction first.")]
    CorrectedAgain,

    #[error("There is nothing to export before the start.")]
    NothingToExport,
    #[error("A host who plays cannot export until the end, since the file holds the secrets.")]
    ExportWhilePlaying,
}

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
    fn hosting_mut(&mut self) -> &mut Hosting {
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
