//! The tokens that one request used, and what their count shows about the prompt.

use garnet_env::text::ModelPrompt;
use serde_json::Value;

use crate::agent::TokenCount;

/// The estimate for a server that reports no usage.
const CHARACTERS_A_TOKEN: usize = 4;
/// No context window is smaller. A lower count is a placeholder, or leaves out what was cached.
const SMALLEST_WINDOW: u64 = 1024;
/// A server that shortens a prompt keeps up to this many of its first tokens as well.
const KEPT_TOKENS: u64 = 4;

fn estimate(characters: usize) -> u64 {
    characters.div_ceil(CHARACTERS_A_TOKEN) as u64
}

/// Some servers send 0 for what they do not count.
fn reported(count: &Value) -> Option<u64> {
    count.as_u64().filter(|&count| count > 0).map(|count| count.min(u32::MAX.into()))
}

pub(super) fn prompt_tokens(response: &Value) -> Option<u64> {
    reported(&response["usage"]["prompt_tokens"])
}

/// Reasoning counts as completion, wherever the server reports it. What it does not report is estimated.
pub(super) fn count(response: &Value, prompt: &ModelPrompt) -> TokenCount {
    let usage = &response["usage"];
    let read = prompt_tokens(response).unwrap_or_else(|| estimate(prompt.system.len() + prompt.user.len()));
    let completion = reported(&usage["completion_tokens"]);
    let reasoning = reported(&usage["completion_tokens_details"]["reasoning_tokens"]).unwrap_or(0);
    if let Some(total) = reported(&usage["total_tokens"]) {
        // OpenAI's completion includes the reasoning. xAI and Gemini add it only to the total.
        let written = total.saturating_sub(read).max(completion.unwrap_or(0));
        let read = prompt_tokens(response).unwrap_or(total.saturating_sub(written));
        return TokenCount { prompt: read, completion: written };
    }
    let written = match completion {
        Some(completion) if reasoning > completion => completion + reasoning,
        Some(completion) => completion,
        None => estimate(characters_written(response)).max(reasoning),
    };
    TokenCount { prompt: read, completion: written }
}

fn characters_written(response: &Value) -> usize {
    let length = |value: &Value| match value {
        Value::Null => 0,
        Value::String(text) => text.len(),
        parts => parts.to_string().len(),
    };
    let messages = response["choices"].as_array().into_iter().flatten().map(|choice| &choice["message"]);
    // Servers name the reasoning in either way, and some send it under both names.
    let reasoning =
        |message: &Value| length(&message["reasoning"]).max(length(&message["reasoning_content"]));
    messages.map(|message| length(&message["content"]) + reasoning(message)).sum()
}

/// Whether a count of the prompt's tokens looks like the size of a context window, and not like that of the prompt.
/// A whole prompt has more tokens than words, and a window is most often a power of two.
pub(super) fn may_be_shortened(read: u64, prompt: &ModelPrompt) -> bool {
    if read < SMALLEST_WINDOW {
        return false;
    }
    let words = prompt.system.split_whitespace().count() + prompt.user.split_whitespace().count();
    read < words as u64 || (read - KEPT_TOKENS..=read + 1).any(u64::is_power_of_two)
}
