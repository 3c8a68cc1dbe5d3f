//! Putting rooms' jobs to the operator's language model, within a time-out and a budget.

mod budget;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use garnet_completions::{ChatClient, ChatEndpoint, ChatPrompt, RequestFault, RequestFaultKind};
use garnet_room::{ModelJob, ModelReply};
use tokio::runtime::Handle;
use tokio::sync::Semaphore;

pub use self::budget::ModelBudget;
use self::budget::ModelSpending;
use crate::metrics::Metrics;
use crate::threads;

/// How many requests can be under way at once. Waiting for a turn counts against the time-out.
const MOST_REQUESTS: usize = 4;

/// The language model that rewords bots' lines and reads players' words.
pub struct ModelConfig {
    pub endpoint: ChatEndpoint,
    pub key: Option<String>,
    pub budget: ModelBudget,
}

pub(crate) struct LanguageModel {
    client: ChatClient,
    timeout: Duration,
    turns: Arc<Semaphore>,
    spending: Mutex<ModelSpending>,
    metrics: Arc<Metrics>,
}

/// Why a job has no text.
enum NoAnswer {
    OverBudget,
    Paused,
    Slow,
    Failed,
}

impl LanguageModel {
    /// Gives a reply within the time-out, whatever goes wrong, and what to count it as if the room does not use it.
    pub(crate) async fn run(self: Arc<Self>, code: String, job: ModelJob) -> (ModelReply, &'static str) {
        let timeout = self.timeout;
        let request = self.ask(code, job.system.clone(), job.user.clone());
        let answer = tokio::time::timeout(timeout, request).await.unwrap_or(Err(NoAnswer::Slow));
        let outcome_if_unused = match answer {
            Ok(_) => "rejected",
            Err(NoAnswer::OverBudget) => "over_budget",
            Err(NoAnswer::Paused) => "paused",
            Err(NoAnswer::Slow) => "slow",
            Err(NoAnswer::Failed) => "failed",
        };
        (job.answer(answer.ok()), outcome_if_unused)
    }

    pub(crate) fn new(config: ModelConfig, metrics: Arc<Metrics>) -> Self {
        Self {
            timeout: config.endpoint.timeout,
            client: ChatClient::new(config.endpoint, config.key),
            turns: Arc::new(Semaphore::new(MOST_REQUESTS)),
            spending: Mutex::new(ModelSpending::new(config.budget, Instant::now())),
            metrics,
        }
    }

    fn spending(&self) -> MutexGuard<'_, ModelSpending> {
        self.spending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn ask(self: &Arc<Self>, room: String, system: String, user: String) -> Result<String, NoAnswer> {
        self.check_can_ask(&room)?;
        let turn = self.turns.clone().acquire_owned().await.expect("the semaphore is never closed");
        // The requests before this one may have spent the budget, or failed.
        self.check_can_ask(&room)?;
        let model = self.clone();
        // A request that is no longer waited for still keeps its turn, and is still paid for.
        let request = move || {
            let _turn = turn;
            model.request(&room, ChatPrompt { system: &system, user: &user })
        };
        threads::run_blocking(&Handle::current(), request).await.flatten().ok_or(NoAnswer::Failed)
    }

    fn check_can_ask(&self, room: &str) -> Result<(), NoAnswer> {
        let now = Instant::now();
        let mut spending = self.spending();
        if !spending.has_budget(room, now) {
            return Err(NoAnswer::OverBudget);
        }
        if spending.is_paused(now) { Err(NoAnswer::Paused) } else { Ok(()) }
    }

    fn request(&self, room: &str, prompt: ChatPrompt) -> Option<String> {
        let exchange = self.client.send(prompt);
        if let Some(tokens) = exchange.tokens {
            self.spending().spend(room, tokens.total());
            self.metrics.model_tokens.inc_by(tokens.total());
        }
        let fault = match exchange.response {
            Ok(response) => match response.text() {
                Ok(text) => {
                    self.spending().note_success();
                    return Some(text);
                }
                // A player's words can bring these about, and must not pause the model for everyone.
                Err(RequestFault { cause, kind: RequestFaultKind::CutOff }) => {
                    tracing::warn!(cause, "the language model failed");
                    return None;
                }
                Err(RequestFault { kind: RequestFaultKind::Flagged, .. }) => {
                    return None;
                }
                // The endpoint's own complaint could quote a player's words, which the log never has.
                Err(fault) => RequestFault {
                    cause: format!("The endpoint answered {} with no completion.", response.status()),
                    ..fault
                },
            },
            Err(fault) => fault,
        };
        tracing::warn!(cause = self.client.without_key(&fault.cause), "the language model failed");
        let asked_for =
            if let RequestFaultKind::Temporary(pause) = fault.kind { pause } else { Duration::ZERO };
        self.spending().note_failure(asked_for, Instant::now());
        None
    }
}
