//! Why a host's order is refused.

use garnet_core::{Message, message, reasons};

use super::ChatError;
use crate::limits::{LONGEST_EXTENSION_IN_HOURS, MOST_CORRECTIONS, MOST_HOSTS};

/// Why a host's order, an invitation or an export is refused.
#[reasons]
#[derive(PartialEq, Eq)]
pub enum HostError {
    WouldSeeSecrets,
    #[say(message!("host-error-extension-too-long", most = LONGEST_EXTENSION_IN_HOURS))]
    ExtensionTooLong,

    #[say(message!("host-error-too-many-hosts", most = MOST_HOSTS))]
    TooManyHosts,
    CannotDismiss,
    InvitationSpent,
    AlreadyInRoom,

    #[say(message!("host-error-bad-reason", cause = value.message()))]
    BadReason(ChatError),
    #[say(message!("host-error-too-many-corrections", most = MOST_CORRECTIONS))]
    TooManyCorrections,
    EmptyCorrection,
    GarnetsInPlay,
    ResultStands,
    NothingToReverse,
    #[say(message!("host-error-garnets-spent", name = Message::person(name), given, held))]
    GarnetsSpent {
        name: String,
        given: i32,
        held: u32,
    },
    CorrectedAgain,

    NothingToExport,
    ExportWhilePlaying,
}
