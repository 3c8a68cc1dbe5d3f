//! Counts for Prometheus. None of them names a room or a person.

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<[(&'static str, String); 2], Counter>,
    pub(crate) acknowledged: Counter,
    pub(crate) refused: Counter,
    pub(crate) finished: Counter,
    pub(crate) panics: Counter,
    pub(crate) failed_commits: Counter,
    pub(crate) commits: Histogram,
    pub(crate) sleeping_rooms: Gauge,
    rooms: Gauge,
    pub(crate) sockets: Gauge,
}

/// Counts in a gauge until it is dropped.
pub(crate) struct Counted(Gauge);

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Counted {
    pub(crate) fn new(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Metrics {
    pub(crate) fn new() -> Self {
        fn add<M: prometheus_client::registry::Metric + Clone>(
            to: &mut Registry,
            metric: M,
            [name, help]: [&str; 2],
        ) -> M {
            to.register(name, help, metric.clone());
            metric
        }
        let mut all = Registry::with_prefix("garnet");
        let (to, count, gauge) = (&mut all, Counter::default, Gauge::default);
        let seconds = Histogram::new(exponential_buckets(0.00025, 2.0, 14));
        Self {
            requests: add(to, Family::default(), ["http_requests", "Requests, by route and status"]),
            acknowledged: add(
                to,
                count(),
                ["acts_acknowledged", "Moves, lines of chat and orders that were taken"],
            ),
            refused: add(to, count(), ["acts_refused", "Messages on sockets that were refused"]),
            finished: add(to, count(), ["matches_finished", "Matches and seasons that have ended"]),
            panics: add(to, count(), ["matches_halted", "Matches that a fault in Garnet has stopped"]),
            failed_commits: add(
                to,
                count(),
                ["commit_failures", "Groups of changes that could not be stored"],
            ),
            commits: add(to, seconds, ["commit_seconds", "The time to store a group of changes"]),
            sleeping_rooms: add(to, gauge(), ["sleeping_rooms", "Rooms that wait on disk for a deadline"]),
            rooms: add(to, gauge(), ["open_rooms", "Rooms in memory"]),
            sockets: add(to, gauge(), ["sockets", "Connected clients"]),
            registry: all,
        }
    }

    pub(crate) fn open_room(&self) -> Counted {
        Counted::new(&self.rooms)
    }

    /// `route` is the pattern, so that it holds no room's code.
    pub(crate) fn count_request(&self, route: &str, status: u16) {
        self.requests.get_or_create(&[("route", route.to_owned()), ("status", status.to_string())]).inc();
    }

    pub(crate) fn router(self: Arc<Self>) -> Router {
        let scrape = async move || {
            let mut text = String::new();
            // Writing to a string cannot fail.
            let _ = encode(&mut text, &self.registry);
            ([(header::CONTENT_TYPE, OPEN_METRICS)], text)
        };
        Router::new().route("/metrics", get(scrape))
    }
}
