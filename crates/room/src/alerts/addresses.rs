//! Where a room's alerts go: each person's devices and Discord id, and the room's webhook.

use garnet_core::{Viewer, message};
use garnet_protocol::{AlertChange, AlertsView};

use crate::language::tag_to_store;
use crate::stored::AlertAddresses;
use crate::{Key, Room, RoomError};

const MOST_DEVICES: usize = 4;

impl Room {
    /// The caller must have checked that the server may send requests to the address in the change.
    pub fn change_alerts(&mut self, key: &Key, change: AlertChange) -> Result<(), RoomError> {
        match change {
            AlertChange::Webhook { url } => {
                self.require_owner(key)?;
                if url.is_some() {
                    self.queue_for_discord(message!("webhook-set", game = self.listing().name.clone()));
                }
                self.config.webhook = url;
                self.alerts.discord.last_refusal = None;
            }
            AlertChange::Mention { user } => {
                if user.as_deref().is_some_and(|id| !is_discord_id(id)) {
                    return Err(RoomError::BadDiscordId);
                }
                self.addresses_mut(key)?.mention = user;
            }
            AlertChange::Subscribe { mut device } => {
                device.lang = device.lang.as_deref().map(tag_to_store);
                let addresses = self.addresses_mut(key)?;
                addresses.remove_device(&device.endpoint);
                addresses.devices.insert(0, device);
                addresses.devices.truncate(MOST_DEVICES);
            }
            AlertChange::Unsubscribe { endpoint } => self.addresses_mut(key)?.remove_device(&endpoint),
        }
        self.save_config();
        Ok(())
    }

    fn addresses_mut(&mut self, key: &Key) -> Result<&mut AlertAddresses, RoomError> {
        let seat = self.seat(key)?;
        Ok(&mut self.person_mut(seat).contact)
    }

    /// Drops a device or a webhook whose service says that it is gone.
    pub fn forget_address(&mut self, address: &str) {
        for person in &mut self.config.people {
            person.contact.remove_device(address);
        }
        if self.config.webhook.as_deref() == Some(address) {
            self.config.webhook = None;
            self.notify(message!("webhook-gone"));
        }
        self.save_config();
    }

    /// Sends later posts to the thread that has been opened for this room, unless its webhook has changed since.
    pub fn move_webhook(&mut self, from: &str, to: String) {
        if self.config.webhook.as_deref() == Some(from) {
            self.config.webhook = Some(to);
            self.save_config();
        }
    }

    pub(crate) fn alerts_view(&self, viewer: Viewer) -> AlertsView {
        let has_webhook = self.config.webhook.is_some();
        let Some(seat) = viewer.seat() else {
            return AlertsView { devices: vec![], mention: None, has_webhook };
        };
        let AlertAddresses { devices, mention } = &self.person(seat).contact;
        AlertsView {
            devices: devices.iter().map(|device| device.endpoint.clone()).collect(),
            mention: mention.clone(),
            has_webhook,
        }
    }
}

impl AlertAddresses {
    fn remove_device(&mut self, endpoint: &str) {
        self.devices.retain(|device| device.endpoint != endpoint);
    }
}

fn is_discord_id(id: &str) -> bool {
    (17..=20).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_digit())
}
