//! A whole room as one file, to take to another server.
//!
//! The file is a [`RoomExport`] as JSON, with its fields in their order, and then a `digest`: the SHA-256 of every byte
//! before that field. It can be far larger than a server's memory, so it is written and read a part at a time.

mod checks;
mod export;
mod import;
mod in_memory;
mod json_stream;
mod play_again;

use garnet_core::message::as_data;
use garnet_core::{Message, Seed, message};
use serde::Serialize;

pub use self::export::ExportWriter;
pub use self::import::{Imported, ImportedPart, Importer};
pub use self::in_memory::RoomExport;
use crate::stored::{AlertAddresses, ChatChannel, Openness, OrderIds};
use crate::{ChatLine, HostError, Key, Room, RoomConfig, RoomError, RoomState};

impl Room {
    /// Refuses an export to anyone who may not have the room's secrets, and tells the players of anyone who may.
    pub fn allow_export(&mut self, key: &Key) -> Result<(), RoomError> {
        let host = self.host(key)?.name.clone();
        match self.state {
            RoomState::Lobby => return Err(HostError::NothingToExport.into()),
            RoomState::Playing(_) if self.has_seat(key) => return Err(HostError::ExportWhilePlaying.into()),
            RoomState::Playing(_) => {
                self.notify(message!("room-exported", host = Message::person(host)));
            }
            RoomState::Finished(_) => {}
        }
        Ok(())
    }
}

/// JSON as it is stored, with its messages as data.
fn stored_json(value: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    as_data(|| serde_json::to_vec(value))
}

impl ChatLine {
    /// No host may read a private room, so its lines stay out of the file.
    fn is_exported(&self) -> bool {
        self.channel != ChatChannel::Private
    }
}

impl RoomConfig {
    /// Puts the host with `key` first, and takes out every way into the room or to its people.
    fn prepare_export(&mut self, key: &Key) {
        if let Some(hosting) = &mut self.hosting {
            hosting.hosts.sort_by_key(|host| !host.holder.is(key));
        }
        self.invite_all_afresh(Seed::default());
    }

    /// Pauses the room, and leaves no way into it but by new invitations, and no way to reach its people.
    fn invite_all_afresh(&mut self, secret: Seed) {
        let Some(hosting) = &mut self.hosting else { return };
        hosting.secret = secret;
        hosting.invitations = 0;
        hosting.order_ids = OrderIds::default();
        hosting.is_paused = true;
        self.rematch = None;
        self.webhook = None;
        self.openness = Openness::Private;
        self.rung = None;
        for person in &mut self.people {
            person.contact = AlertAddresses::default();
            person.muted_names.clear();
            if !person.is_bot() {
                person.holder = hosting.invite();
            }
        }
        for at in 0..hosting.hosts.len() {
            hosting.hosts[at].holder = hosting.invite();
            hosting.hosts[at].sees_secrets = false;
        }
    }
}
