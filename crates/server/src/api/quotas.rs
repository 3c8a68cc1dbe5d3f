//! How much one address can add to the server's data in a day.

use garnet_core::message;

use crate::error::ApiError;
use crate::guard::ClientAddress;
use crate::rate_limit::RateLimit;

const ROOMS_A_DAY: u32 = 500;
const PLAYERS_A_DAY: u32 = 500;
const IMPORTED_MIB_A_DAY: u32 = 1024;

/// The server's own machine has none, since whoever is there is its operator.
pub(crate) struct DailyQuotas {
    rooms: RateLimit,
    players: RateLimit,
    imported_mib: RateLimit,
}

impl DailyQuotas {
    pub(crate) fn new() -> Self {
        Self {
            rooms: RateLimit::daily(ROOMS_A_DAY, |most| message!("too-many-rooms", most)),
            players: RateLimit::daily(PLAYERS_A_DAY, |most| message!("too-many-players", most)),
            imported_mib: RateLimit::daily(IMPORTED_MIB_A_DAY, |mib| message!("too-much-imported", mib)),
        }
    }

    pub(super) fn count_room(&self, client: ClientAddress) -> Result<(), ApiError> {
        count(&self.rooms, client)
    }

    pub(super) fn count_player(&self, client: ClientAddress) -> Result<(), ApiError> {
        count(&self.players, client)
    }

    pub(super) fn count_imported_mib(&self, client: ClientAddress) -> Result<(), ApiError> {
        count(&self.imported_mib, client)
    }
}

fn count(quota: &RateLimit, ClientAddress(address): ClientAddress) -> Result<(), ApiError> {
    if address.is_loopback() { Ok(()) } else { quota.check(address) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stranger_has_500_rooms_a_day_and_this_machine_has_any_number() {
        let quotas = DailyQuotas::new();
        let allowed = |address: &str| {
            (0..600).filter(|_| quotas.count_room(ClientAddress(address.parse().unwrap())).is_ok()).count()
        };
        assert_eq!(
            ["203.0.113.7", "203.0.113.7", "203.0.113.8", "127.0.0.1"].map(allowed),
            [500, 0, 500, 600]
        );
    }
}
