//! Why a host's order is refused.

use garnet_core::words::count;
use thiserror::Error;

use super::ChatError;
use crate::limits::{LONGEST_EXTENSION_IN_HOURS, MOST_CORRECTIONS, MOST_HOSTS};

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
