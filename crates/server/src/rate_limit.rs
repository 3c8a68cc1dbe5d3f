//! A limit on how often each address can make a request.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use axum::http::StatusCode;
use garnet_core::Message;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::error::ApiError;

/// Addresses are forgotten once this many are known, if they are within their limits.
const MOST_ADDRESSES: usize = 10_000;

pub(crate) struct RateLimit {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    /// How many are allowed in the limit's period.
    most: u32,
    /// Makes the refusal, from that number.
    refusal: fn(u32) -> Message,
}

pub(crate) const fn quota(per_second: u32, burst: u32) -> Quota {
    let per_second = NonZeroU32::new(per_second).expect("a rate is not zero");
    Quota::per_second(per_second).allow_burst(NonZeroU32::new(burst).expect("a burst is not zero"))
}

impl RateLimit {
    pub(crate) fn new(per_second: u32, burst: u32, refusal: fn(u32) -> Message) -> Self {
        Self { limiter: RateLimiter::keyed(quota(per_second, burst)), most: per_second, refusal }
    }

    /// A whole day's allowance can be used at once, and it comes back evenly.
    pub(crate) fn daily(most: u32, refusal: fn(u32) -> Message) -> Self {
        let burst = NonZeroU32::new(most).expect("a rate is not zero");
        let quota = Quota::with_period(Duration::from_hours(24) / most).expect("a day is not empty");
        Self { limiter: RateLimiter::keyed(quota.allow_burst(burst)), most, refusal }
    }

    pub(crate) fn check(&self, address: IpAddr) -> Result<(), ApiError> {
        if self.limiter.len() > MOST_ADDRESSES {
            self.limiter.retain_recent();
        }
        self.limiter
            .check_key(&address)
            .map_err(|_| ApiError::new(StatusCode::TOO_MANY_REQUESTS, (self.refusal)(self.most)))
    }
}
