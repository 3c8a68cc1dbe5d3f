//! The flags of `garnet serve` that add a language model.

use std::time::Duration;

use anyhow::{Context, Error, Result};
use clap::Args;
use garnet_completions::{ChatEndpoint, completions_url, read_key};
use garnet_core::Millis;
use garnet_server::{ModelBudget, ModelConfig};
use serde_json::{Map, Value};

const KEY_VARIABLE: &str = "GARNET_MODEL_KEY";

#[derive(Args)]
#[command(next_help_heading = "Language model")]
pub(crate) struct ModelFlags {
    /// An OpenAI-compatible endpoint that rewords bots' lines and reads players' words, such as
    /// http://127.0.0.1:11434/v1. Its key, if it needs one, is taken from GARNET_MODEL_KEY.
    #[arg(long, value_name = "URL", requires = "model")]
    model_url: Option<String>,
    /// The model's name at that endpoint.
    #[arg(long, value_name = "NAME", requires = "model_url")]
    model: Option<String>,
    /// How long a line waits for the model, up to 30s.
    #[arg(long, value_name = "TIME", default_value = "3s", value_parser = timeout, requires = "model_url")]
    model_timeout: Duration,
    /// The most tokens that the server uses in a day.
    #[arg(long, value_name = "TOKENS", default_value_t = 2_000_000, requires = "model_url")]
    model_budget: u64,
    /// The most tokens that one room uses in a day.
    #[arg(long, value_name = "TOKENS", default_value_t = 200_000, requires = "model_url")]
    model_room_budget: u64,
    /// Fields that go into each request as they are.
    #[arg(long, value_name = "JSON", default_value = r#"{"max_tokens":150}"#, value_parser = fields, requires = "model_url")]
    model_request: Map<String, Value>,
}

impl ModelFlags {
    /// `None` if no model is asked for.
    pub(crate) fn config(self) -> Result<Option<ModelConfig>> {
        let (Some(url), Some(model)) = (self.model_url, self.model) else { return Ok(None) };
        // Clap is not given this to parse, since its error would repeat any password.
        let url = completions_url(&url)
            .context("write --model-url like http://127.0.0.1:11434/v1, with no password in it")?;
        let key = std::env::var_os(KEY_VARIABLE).map(|_| read_key(KEY_VARIABLE).map_err(Error::msg));
        Ok(Some(ModelConfig {
            endpoint: ChatEndpoint { url, model, timeout: self.model_timeout, request: self.model_request },
            key: key.transpose()?,
            budget: ModelBudget { server: self.model_budget, room: self.model_room_budget },
        }))
    }
}

fn timeout(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(Millis(length @ 1..=30_000)) => Ok(Duration::from_millis(length)),
        _ => Err("write a time from 1ms to 30s, such as 3s"),
    }
}

fn fields(text: &str) -> Result<Map<String, Value>, String> {
    serde_json::from_str(text).map_err(|error| format!("write a JSON object ({error})"))
}
