//! How someone asks to be told what happens while they are away.

use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum AlertChange {
    /// Has this seat's alerts pushed to a browser.
    Subscribe {
        device: Device,
    },
    Unsubscribe {
        endpoint: String,
    },
    /// The Discord user id to mention when this seat's time is running out, or null for none.
    Mention {
        user: Option<String>,
    },
    /// For the owner or a host: the Discord webhook for the room's news, or null for none.
    Webhook {
        url: Option<String>,
    },
}

/// A browser's Web Push subscription. The keys are in unpadded base64url, as the browser gives them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Device {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    /// The language of its pushes, such as `ko`. Without one that Garnet speaks, it is English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lang: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AlertsView {
    /// The endpoints of the viewer's own devices.
    pub devices: Vec<String>,
    pub mention: Option<String>,
    /// Whether the room has a Discord webhook. Its address is a password, and is never sent back.
    pub has_webhook: bool,
}
