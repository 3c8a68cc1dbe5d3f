//! How many requests can be under way at once. Those over a limit wait, so a burst costs the memory of a few
//! requests and is still all answered.

use std::net::IpAddr;

use garnet_core::label;

use crate::keyed_semaphore::KeyedSemaphore;

pub(crate) struct ConcurrencyLimits {
    /// Requests of any kind, for each client's address.
    pub(super) requests: KeyedSemaphore<IpAddr>,
    /// Exports and imports, for each client's address.
    pub(super) files: KeyedSemaphore<IpAddr>,
    /// Responses that can be as large as their room, for each room's code.
    pub(super) room_reads: KeyedSemaphore<String>,
}

impl ConcurrencyLimits {
    pub(crate) fn new() -> Self {
        Self {
            requests: KeyedSemaphore::new(32, label!("address-busy")),
            files: KeyedSemaphore::new(2, label!("files-busy")),
            room_reads: KeyedSemaphore::new(1, label!("room-busy")),
        }
    }
}
