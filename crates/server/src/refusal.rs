//! The reasons for which the server itself refuses a request that is well formed.

use garnet_core::Reason;
use garnet_core::words::quote;
use thiserror::Error;

#[derive(Clone, Debug, Error)]
pub(crate) enum ServerRefusal {
    #[error("Spectators can only watch.")]
    Spectator,
    #[error("A new token is 64 random hex digits.")]
    BadNewToken,

    #[error("This server does not send to that browser's push service.")]
    UnknownPushService,
    #[error("These are not the keys of a push subscription.")]
    BadPushKeys,
    /// With the library's own account of it.
    #[error("The push cannot be encrypted: {0}.")]
    PushNotEncrypted(String),
    #[error("A Discord webhook's address looks like https://discord.com/api/webhooks/ID/TOKEN.")]
    BadWebhook,
    /// With the library's own account of it.
    #[error("The post is not a valid request: {0}.")]
    BadPost(String),

    #[error("Give both column and skip. Leave skip empty if every line is a person.")]
    ColumnWithoutSkip,
    #[error("In skip, {} is not a line's number.", quote(.0))]
    BadSkippedLine(String),
    #[error("Line {line} is not UTF-8 text. Save the file as UTF-8, or as \"CSV UTF-8\".")]
    NotText { line: usize },

    #[error("One match of an exported room is at most {mib} MiB packed.")]
    ImportedMatchTooLarge { mib: u64 },
    #[error("An imported room takes at most {mib} MiB on disk, plus {growth} times its file.")]
    ImportedRoomTooLarge { mib: u64, growth: u64 },
}

impl Reason for ServerRefusal {}
