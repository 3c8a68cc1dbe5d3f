//! A chat model behind an OpenAI-compatible endpoint.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::time::Duration;

use garnet_completions::{
    ChatClient, ChatEndpoint, ChatPrompt, EndpointResponse, RequestFault, RequestFaultKind, read_key,
};
use garnet_env::text::{AgentTurn, ModelPrompt, TurnReply};

use super::{Agent, AgentFailure, AgentReply, TokenCount};

const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// An endpoint that fails in more turns than this in a row is down, which is no measure of its model.
const MOST_FAILED_TURNS: u32 = 5;
/// How many words are added to a prompt to see whether the server counts them.
const PADDING: usize = 32;
/// No context window is smaller. A lower count is a placeholder, or leaves out what was cached.
const SMALLEST_WINDOW: u64 = 1024;
/// A server that shortens a prompt keeps up to this many of its first tokens as well.
const KEPT_TOKENS: u64 = 4;

pub(crate) struct ChatModel {
    pub(crate) endpoint: ChatEndpoint,
    pub(crate) key_variable: Option<String>,
    /// The most tokens that it may use over the whole tournament.
    pub(crate) budget: Option<u64>,
    pub(crate) attempts: u32,
    /// The first pause between attempts. Each is twice the last.
    pub(crate) back_off: Duration,
}

/// How much of its allowances a model has used, over all its seats.
#[derive(Default)]
pub(crate) struct ModelUsage {
    /// In tokens.
    spent: AtomicU64,
    /// The turns that the model can still lose in a row. There are none until it has answered once.
    failed_turns_left: AtomicU32,
}

impl ModelUsage {
    pub(crate) fn with_spent(spent: u64) -> Self {
        Self { spent: spent.into(), failed_turns_left: 0.into() }
    }

    /// Uses up one of the turns that the model can lose, and says whether there was one.
    fn allow_failed_turn(&self) -> bool {
        self.failed_turns_left
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1))
            .is_ok()
    }
}

pub(super) struct ModelAgent<'a> {
    model: &'a ChatModel,
    usage: &'a ModelUsage,
    client: ChatClient,
}

impl ChatModel {
    pub(super) fn connect<'a>(&'a self, usage: &'a ModelUsage) -> Result<ModelAgent<'a>, String> {
        let key = self.key_variable.as_deref().map(read_key).transpose()?;
        Ok(ModelAgent { model: self, usage, client: ChatClient::new(self.endpoint.clone(), key) })
    }
}

impl ModelAgent<'_> {
    /// Makes one request within the budget, and counts its tokens whether or not its reply can be used.
    fn request(
        &self,
        prompt: &ModelPrompt,
        spend: &mut dyn FnMut(TokenCount),
    ) -> Result<EndpointResponse, RequestFault> {
        let spent = &self.usage.spent;
        if let Some(budget) = self.model.budget
            && spent.load(Ordering::Relaxed) >= budget
        {
            let cause = format!("Its budget of {budget} tokens is spent.");
            return Err(RequestFault { cause, kind: RequestFaultKind::Permanent });
        }
        let exchange = self.client.send(ChatPrompt { system: &prompt.system, user: &prompt.user });
        if let Some(tokens) = exchange.tokens {
            spent.fetch_add(tokens.total(), Ordering::Relaxed);
            spend(tokens);
        }
        exchange.response
    }

    fn attempt(
        &self,
        prompt: &ModelPrompt,
        spend: &mut dyn FnMut(TokenCount),
    ) -> Result<String, RequestFault> {
        let response = self.request(prompt, spend)?;
        if let Some(read) = response.prompt_tokens()
            && may_be_shortened(read, prompt)
        {
            self.check_whole_prompt_is_read(prompt, read, spend)?;
        }
        let text = response.text()?;
        if TurnReply::is_cut_off(&text) { Err(RequestFault::cut_off()) } else { Ok(text) }
    }

    /// Ollama drops the start of a prompt that is too long for it, where the rules are, and reports no error. A count
    /// can also look wrong by chance, so the proof is that a longer prompt gets the same one.
    fn check_whole_prompt_is_read(
        &self,
        prompt: &ModelPrompt,
        read: u64,
        spend: &mut dyn FnMut(TokenCount),
    ) -> Result<(), RequestFault> {
        let longer = ModelPrompt { user: prompt.user.clone() + &" .".repeat(PADDING), ..prompt.clone() };
        if self.request(&longer, spend)?.prompt_tokens() != Some(read) {
            return Ok(());
        }
        let characters = prompt.system.chars().count() + prompt.user.chars().count();
        let cause = format!(
            "The server read only {read} tokens of a prompt of {characters} characters. Give it a larger context \
             window (for Ollama, start it with OLLAMA_CONTEXT_LENGTH=16384), or lower prompt-limit."
        );
        Err(RequestFault { cause, kind: RequestFaultKind::SetUp })
    }

    /// The model's text, after as many attempts as it is allowed.
    fn complete(
        &self,
        prompt: &ModelPrompt,
        spend: &mut dyn FnMut(TokenCount),
    ) -> Result<String, RequestFault> {
        let mut pause = self.model.back_off;
        for _ in 1..self.model.attempts {
            match self.attempt(prompt, spend) {
                Err(RequestFault { kind: RequestFaultKind::CutOff, .. }) => {}
                Err(RequestFault { kind: RequestFaultKind::Temporary(asked_for), .. }) => {
                    std::thread::sleep(pause.max(asked_for).min(LONGEST_PAUSE));
                    pause = pause.saturating_mul(2);
                }
                settled => return settled,
            }
        }
        self.attempt(prompt, spend)
    }

    /// What the last attempt's fault means for the agent.
    fn failure(&self, fault: &RequestFault) -> AgentFailure {
        let cause = self.client.without_key(&fault.cause);
        match fault.kind {
            RequestFaultKind::Flagged => AgentFailure::Silent(cause),
            RequestFaultKind::CutOff | RequestFaultKind::SetUp => AgentFailure::SetUp(cause),
            RequestFaultKind::Temporary(_) | RequestFaultKind::Rejected if self.usage.allow_failed_turn() => {
                AgentFailure::Silent(cause)
            }
            RequestFaultKind::Temporary(_) | RequestFaultKind::Rejected | RequestFaultKind::Permanent => {
                AgentFailure::Retired(cause)
            }
        }
    }
}

/// Whether a count of the prompt's tokens looks like the size of a context window, and not like that of the prompt.
/// A whole prompt has more tokens than words, and a window is most often a power of two.
fn may_be_shortened(read: u64, prompt: &ModelPrompt) -> bool {
    if read < SMALLEST_WINDOW {
        return false;
    }
    let words = prompt.system.split_whitespace().count() + prompt.user.split_whitespace().count();
    read < words as u64 || (read - KEPT_TOKENS..=read + 1).any(u64::is_power_of_two)
}

impl Agent for ModelAgent<'_> {
    fn reply(
        &mut self,
        turn: &AgentTurn,
        spend: &mut dyn FnMut(TokenCount),
    ) -> Result<AgentReply, AgentFailure> {
        let text = self.complete(&turn.prompt, spend).map_err(|fault| self.failure(&fault))?;
        self.usage.failed_turns_left.store(MOST_FAILED_TURNS, Ordering::Relaxed);
        Ok(AgentReply { reply: TurnReply::read(&text), text: Some(text) })
    }
}
