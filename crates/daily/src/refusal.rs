use garnet_core::Reason;
use thiserror::Error;

use crate::state::{GRACE_MINUTES, MOST_KEPT};

/// Why play by the day refuses a command.
#[derive(Clone, Copy, Debug, Error)]
pub enum DayRefusal {
    #[error("You can seal at most {MOST_KEPT} moves for one closing.")]
    TooManySealed,
    #[error("You can have at most {MOST_KEPT} standing orders.")]
    TooManyOrders,
    #[error("Check-in opens {GRACE_MINUTES} minutes before the booked hour.")]
    CheckInNotOpen,
    #[error("The match has not begun.")]
    NotBegun,
}

impl Reason for DayRefusal {}
