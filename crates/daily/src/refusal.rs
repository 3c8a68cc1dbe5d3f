use garnet_core::{message, reasons};

use crate::state::{GRACE_MINUTES, MOST_KEPT};

/// Why play by the day refuses a command.
#[reasons]
#[derive(Copy)]
pub enum DayRefusal {
    #[say(message!("day-refusal-too-many-sealed", most = MOST_KEPT))]
    TooManySealed,
    #[say(message!("day-refusal-too-many-orders", most = MOST_KEPT))]
    TooManyOrders,
    #[say(message!("day-refusal-check-in-not-open", minutes = GRACE_MINUTES))]
    CheckInNotOpen,
    NotBegun,
}
