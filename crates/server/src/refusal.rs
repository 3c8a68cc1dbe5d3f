//! The reasons for which the server itself refuses a request that is well formed.

use garnet_core::words::quote;
use garnet_core::{message, reasons};

#[reasons]
pub(crate) enum ServerRefusal {
    Spectator,
    BadNewToken,

    UnknownPushService,
    BadPushKeys,
    /// With the library's own account of it.
    PushNotEncrypted(String),
    BadWebhook,
    /// With the library's own account of it.
    BadPost(String),

    ColumnWithoutSkip,
    #[say(message!("server-refusal-bad-skipped-line", typed = quote(&value)))]
    BadSkippedLine(String),
    NotText {
        line: usize,
    },

    ImportedMatchTooLarge {
        mib: u64,
    },
    ImportedRoomTooLarge {
        mib: u64,
        growth: u64,
    },
}
