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
use prometheus_client::registry::{Metric, Registry};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<[(&'static str, String); 2], Counter>,
    model_jobs: Family<[(&'static str, &'static str); 1], Counter>,
    pub(crate) model_tokens: Counter,
    pub(crate) acknowledged: Counter,
    pub(crate) refused: Counter,
    pub(crate) finished: Counter,
    pub(crate) panics: Counter,
    pub(crate) failed_commits: Counter,
    pub(crate) commits: Histogram,
    pub(crate) sleeping_rooms: Gauge,
    pub(crate) open_rooms: Gauge,
    pub(crate) sockets: Gauge,
    pub(crate) space_left: Gauge,
}

/// Adds one to a gauge until it is dropped.
pub(crate) struct GaugeGuard(Gauge);

impl Drop for GaugeGuard {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl GaugeGuard {
    pub(crate) fn new(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

fn register<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

fn counter(registry: &mut Registry, name: &str, help: &str) -> Counter {
    register(registry, name, help, Counter::default())
}

fn gauge(registry: &mut Registry, name: &str, help: &str) -> Gauge {
    register(registry, name, help, Gauge::default())
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut registry = Registry::with_prefix("garnet");
        let all = &mut registry;
        let seconds = Histogram::new(exponential_buckets(0.00025, 2.0, 14));
        Self {
            requests: register(all, "http_requests", "Requests, by route and status", Family::default()),
            model_jobs: register(
                all,
                "model_jobs",
                "Jobs for the language model, by outcome",
                Family::default(),
            ),
            model_tokens: counter(all, "model_tokens", "Tokens that the language model has read and written"),
            acknowledged: counter(
                all,
                "acts_acknowledged",
                "Moves, lines of chat and orders that were taken",
            ),
            refused: counter(all, "acts_refused", "Messages on sockets that were refused"),
            finished: counter(all, "matches_finished", "Matches and seasons that have ended"),
            panics: counter(all, "matches_halted", "Matches that a fault in Garnet has stopped"),
            failed_commits: counter(all, "commit_failures", "Groups of changes that could not be stored"),
            commits: register(all, "commit_seconds", "The time to store a group of changes", seconds),
            sleeping_rooms: gauge(all, "sleeping_rooms", "Rooms that wait on disk for a deadline"),
            open_rooms: gauge(all, "open_rooms", "Rooms in memory"),
            sockets: gauge(all, "sockets", "Connected clients"),
            space_left: gauge(all, "space_left_bytes", "What new rooms can still take"),
            registry,
        }
    }

    /// `route` is the pattern, so that it holds no room's code.
    pub(crate) fn count_request(&self, route: &str, status: u16) {
        self.requests.get_or_create(&[("route", route.to_owned()), ("status", status.to_string())]).inc();
    }

    pub(crate) fn count_model_job(&self, outcome: &'static str) {
        self.model_jobs.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub(crate) fn router(self: Arc<Self>) -> Router {
        let scrape = async move || {
            let mut text = String::new();
            encode(&mut text, &self.registry).expect("writing to a string cannot fail");
            ([(header::CONTENT_TYPE, OPEN_METRICS)], text)
        };
        Router::new().route("/metrics", get(scrape))
    }
}
