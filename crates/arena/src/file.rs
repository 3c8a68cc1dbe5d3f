//! A tournament's TOML file.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::time::Duration;

use garnet_completions::{ChatEndpoint, completions_url};
use garnet_core::{Millis, Seed, Setup, words};
use garnet_env::EnvConfig;
use garnet_env::text::Limits;
use garnet_match::{Bot, Catalogue};
use garnet_season::{OptionValue, typed_toml};
use serde::Deserialize;
use toml::Spanned;

use crate::ArenaError;
use crate::agent::{ArenaEntrant, ChatModel, EntrantKind, Program};

const MOST_AGENTS: usize = 32;
const DEALS: RangeInclusive<u32> = 1..=10_000;

/// Which entrants play which games, and how.
pub struct Tournament {
    pub title: String,
    /// The three bots, and then the file's agents.
    pub entrants: Vec<ArenaEntrant>,
    pub limits: Limits,
    pub(crate) catalogue: Catalogue,
    pub(crate) games: Vec<TournamentGame>,
    pub(crate) seed: Seed,
    pub(crate) parallel: usize,
    /// The bot that fills the seats that no entrant takes.
    pub(crate) field: Bot,
    /// The most turns that an agent gets under one clock.
    pub laps: u32,
    pub(crate) keeps_prompts: bool,
}

/// One of a tournament's games.
pub(crate) struct TournamentGame {
    pub(crate) label: String,
    pub(crate) setup: Setup,
    /// The set-up by which its matches are known. It has one fixed revision, so that a corrected rule has none of them
    /// played again.
    pub(crate) identity: Setup,
    pub(crate) competitors: usize,
    /// How many different seeds the game is played with.
    pub(crate) deals: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct TournamentFile {
    title: Option<String>,
    seed: Option<OptionValue>,
    deals: Option<Spanned<u32>>,
    parallel: Option<Spanned<u32>>,
    field: Option<Bot>,
    laps: Option<Spanned<u32>>,
    retries: Option<Spanned<u32>>,
    prompt_limit: Option<Spanned<u32>>,
    #[serde(default)]
    keep_prompts: bool,
    #[serde(default)]
    games: Vec<Spanned<toml::Value>>,
    #[serde(default)]
    agents: BTreeMap<String, Spanned<AgentTable>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a game's id, or a table with one")]
struct GameTable {
    id: String,
    label: Option<String>,
    variant: Option<String>,
    seats: Option<u8>,
    deals: Option<u32>,
    #[serde(default)]
    options: BTreeMap<String, OptionValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct AgentTable {
    command: Option<Vec<String>>,
    url: Option<String>,
    model: Option<String>,
    key_env: Option<String>,
    budget: Option<u64>,
    timeout: Option<String>,
    attempts: Option<u32>,
    back_off: Option<String>,
    request: Option<serde_json::Map<String, serde_json::Value>>,
}

impl Tournament {
    /// Reads a file that lies in `folder`. `read` gives the text of any season's file that it names.
    pub fn read(
        text: &str,
        folder: &Path,
        catalogue: &Catalogue,
        read: &dyn Fn(&Path) -> Result<String, String>,
    ) -> Result<Self, ArenaError> {
        let text = typed_toml::plain(text);
        let blame = |span: Range<usize>, cause: String| ArenaError::File {
            line: typed_toml::line_of(&text, span.start),
            cause,
        };
        let file: TournamentFile = typed_toml::read(&text)
            .map_err(|error| ArenaError::File { line: error.line, cause: error.to_string() })?;
        let number = |key, given: Option<Spanned<u32>>, usual, range| match given {
            Some(given) => within(key, *given.get_ref(), range).map_err(|cause| blame(given.span(), cause)),
            None => Ok(usual),
        };
        let deals = number("deals", file.deals, 2, DEALS)?;
        let mut games: Vec<TournamentGame> = vec![];
        for entry in file.games {
            let span = entry.span();
            let game = read_game(entry.into_inner(), deals, catalogue, &|name| read(&folder.join(name)));
            let game = game.map_err(|cause| blame(span.clone(), cause))?;
            if games.iter().any(|other| other.label == game.label) {
                let cause = format!("{} is listed twice. Give one a label.", words::quote(&game.label));
                return Err(blame(span, cause));
            }
            games.push(game);
        }
        let mut entrants = Vec::from(
            Bot::ALL.map(|bot| ArenaEntrant { name: bot.to_string(), kind: EntrantKind::Bot(bot) }),
        );
        let key_variables: Vec<String> =
            file.agents.values().filter_map(|agent| agent.get_ref().key_env.clone()).collect();
        // Agents keep the order in which the file lists them.
        let mut agents = Vec::from_iter(file.agents);
        agents.sort_by_key(|(_, agent)| agent.span().start);
        for (name, agent) in agents {
            let span = agent.span();
            let blame_agent = |cause| blame(span.clone(), format!("Agent {}: {cause}", words::quote(&name)));
            check_name(&name, &entrants).map_err(blame_agent)?;
            let kind = agent.into_inner().read(folder, &key_variables).map_err(blame_agent)?;
            entrants.push(ArenaEntrant { name, kind });
        }
        let title = file.title.map(|title| words::tidy(&title)).filter(|title| !title.is_empty());
        let usual = Limits::default();
        let prompts = *Limits::PROMPTS.start() as u32..=*Limits::PROMPTS.end() as u32;
        Ok(Self {
            title: title.unwrap_or_else(|| "Garnet arena".to_owned()),
            entrants,
            limits: Limits {
                retries: number("retries", file.retries, usual.retries, Limits::RETRIES)?,
                prompt: number("prompt-limit", file.prompt_limit, usual.prompt as u32, prompts)? as usize,
            },
            catalogue: catalogue.clone(),
            games,
            seed: Seed::from_text(&file.seed.map_or_else(|| "0".to_owned(), |seed| seed.text())),
            parallel: number("parallel", file.parallel, 4, 1..=64)? as usize,
            field: file.field.unwrap_or(Bot::Casual),
            laps: number("laps", file.laps, EnvConfig::LAPS, EnvConfig::LAPS_ALLOWED)?,
            keeps_prompts: file.keep_prompts,
        })
    }
}

fn within(key: &str, number: u32, range: RangeInclusive<u32>) -> Result<u32, String> {
    if !range.contains(&number) {
        return Err(format!("{key} must be from {} to {}.", range.start(), range.end()));
    }
    Ok(number)
}

/// Reads one of the file's `games`, which gets this many `deals` unless it says otherwise.
fn read_game(
    entry: toml::Value,
    deals: u32,
    catalogue: &Catalogue,
    read: &dyn Fn(&str) -> Result<String, String>,
) -> Result<TournamentGame, String> {
    let table: GameTable = match entry {
        toml::Value::String(id) => GameTable { id, ..GameTable::default() },
        table => table.try_into().map_err(|error: toml::de::Error| error.message().to_owned())?,
    };
    let mut setup = garnet_season::setup_for(&table.id, || read(&table.id))?;
    setup.variant = table.variant;
    for (key, value) in &table.options {
        setup = setup.with(key, value.text());
    }
    let complete =
        |setup| catalogue.complete(setup, table.seats.map(usize::from)).map_err(|error| error.to_string());
    let (identity, _) = complete(Setup { revision: Some(1), ..setup.clone() })?;
    let (setup, listings) = complete(setup)?;
    let checked_entry = catalogue.find(&setup.game).and_then(|entry| entry.prepare(&mut setup.clone()));
    if checked_entry.is_ok_and(|entry| entry.needs_host) {
        return Err(format!("{} needs a host's rulings, and an arena has no host.", listings[0].name));
    }
    let competitors = catalogue.start(&setup).map_err(|error| error.to_string())?.cast().competitors().len();
    let usual_label = || match &setup.variant {
        Some(variant) => format!("{} ({variant})", listings[0].name),
        None => listings[0].name.to_string(),
    };
    let label = table.label.map_or_else(usual_label, |label| words::tidy(&label));
    Ok(TournamentGame {
        label,
        setup,
        identity,
        competitors,
        deals: within("deals", table.deals.unwrap_or(deals), DEALS)?,
    })
}

fn check_name(name: &str, entrants: &[ArenaEntrant]) -> Result<(), String> {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.');
    if !(1..=40).contains(&name.chars().count()) || !name.chars().all(is_plain) {
        Err("A name has up to 40 letters, digits, dots, hyphens and underscores.".to_owned())
    } else if entrants.iter().any(|entrant| words::fold(&entrant.name) == words::fold(name)) {
        Err("That name is taken. The bots random, casual and genius always play.".to_owned())
    } else if entrants.len() >= Bot::ALL.len() + MOST_AGENTS {
        Err(format!("A tournament has at most {MOST_AGENTS} agents."))
    } else {
        Ok(())
    }
}

impl AgentTable {
    /// `key_variables` are the environment variables that hold models' keys, which no program is given.
    fn read(self, folder: &Path, key_variables: &[String]) -> Result<EntrantKind, String> {
        let timeout = duration("timeout", self.timeout.as_deref(), Program::TIMEOUT)?;
        let has_model_settings = self.key_env.is_some()
            || self.budget.is_some()
            || self.attempts.is_some()
            || self.back_off.is_some()
            || self.request.is_some();
        match (self.command, self.url, self.model) {
            (Some(command), None, None) if !command.is_empty() && !has_model_settings => {
                Ok(EntrantKind::Program(Program {
                    command,
                    folder: folder.to_owned(),
                    timeout,
                    hidden_variables: key_variables.to_vec(),
                }))
            }
            (Some(_), None, None) => {
                Err("A program takes a command with at least one word, and a timeout.".to_owned())
            }
            (None, Some(url), Some(name)) => Ok(EntrantKind::Model(ChatModel {
                endpoint: ChatEndpoint {
                    url: completions_url(&url)
                        .ok_or("Write url like http://127.0.0.1:8080/v1, with no password in it.")?,
                    model: name,
                    timeout,
                    request: self.request.unwrap_or_default(),
                },
                key_variable: self.key_env.map(check_variable_name).transpose()?,
                budget: self.budget,
                attempts: within("attempts", self.attempts.unwrap_or(5), 1..=20)?,
                back_off: duration("back-off", self.back_off.as_deref(), Duration::from_secs(1))?,
            })),
            _ => Err("Give either a command, or a url and a model.".to_owned()),
        }
    }
}

fn check_variable_name(name: String) -> Result<String, String> {
    let is_plain =
        !name.is_empty() && name.bytes().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == b'_');
    let advice =
        "key-env is the name of an environment variable, such as OPENAI_API_KEY, and not the key itself.";
    if is_plain { Ok(name) } else { Err(advice.to_owned()) }
}

fn duration(key: &str, text: Option<&str>, usual: Duration) -> Result<Duration, String> {
    match text.map(str::parse::<Millis>).transpose().map_err(|cause| format!("{key}: {cause}"))? {
        None => Ok(usual),
        Some(Millis(length @ 1..=3_600_000)) => Ok(Duration::from_millis(length)),
        Some(_) => Err(format!("{key} must be from 1ms to 1h.")),
    }
}
