//! What players are told of a game before they choose it.

use std::borrow::Cow;

use garnet_bots::GameDefinition;
use garnet_core::notation::Verb;
use garnet_core::options::Control;
use garnet_core::schema::JsonSchema;
use garnet_core::{ByDay, Language, Message, Millis, Reader, Setup, SetupError, Stakes, VariantListing};
use serde::Serialize;

/// What players are told of a game before they choose it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Listing {
    pub id: String,
    pub name: Message,
    /// Its name in every language, for a search.
    pub names: Vec<String>,
    /// The rules in three lines.
    pub summary: Vec<Message>,
    pub revision: u32,
    pub stakes: Stakes,
    pub minutes: u32,
    pub on_your_honour: bool,
    /// In a death match, how many matches in a hundred the genius bot wins against the casual one. Otherwise 50.
    pub edge: u8,
    /// Null for a season.
    pub by_day: Option<ByDay>,
    /// The first is the default.
    pub variants: Vec<VariantListing>,
    pub moves: &'static [Verb],
    pub facts: &'static [Verb],
    /// The rule page's own text, in Markdown.
    #[serde(skip)]
    pub page: Message,
}

impl Listing {
    pub(crate) fn of(game: &GameDefinition) -> Self {
        let info = game.info;
        let name = Message::game_name(&game.id);
        Self {
            id: game.id.clone(),
            names: Self::names_of(&name),
            name,
            summary: Message::game_summary(&game.id),
            revision: info.revision,
            stakes: info.stakes,
            minutes: info.minutes,
            on_your_honour: info.on_your_honour,
            edge: game.edge,
            by_day: Some(info.by_day),
            variants: info
                .variants
                .iter()
                .map(|variant| VariantListing::new(info, variant, game.options()))
                .collect(),
            moves: game.moves,
            facts: game.facts,
            page: Message::rule_page(&game.id),
        }
    }

    /// For [`Self::names`].
    pub fn names_of(name: &Message) -> Vec<String> {
        let mut names: Vec<String> =
            Language::all().map(|language| Reader::new(language, None).word(name)).collect();
        names.dedup();
        names
    }

    /// The summary, with the numbers that are in force under a set-up's variant and options.
    pub fn summary_with(&self, setup: &Setup) -> Vec<Message> {
        let options = self.changed_numbers(setup);
        self.summary.iter().map(|line| line.with_options(&options)).collect()
    }

    /// The numbers and lengths of time that a set-up does not leave as the rule page has them.
    pub(crate) fn changed_numbers(&self, setup: &Setup) -> Vec<(Cow<'static, str>, Message)> {
        let Ok(variant) = self.variant(setup) else { return vec![] };
        let mut changed = vec![];
        for spec in &variant.options {
            let value = setup.options.get(spec.key).unwrap_or(&spec.default);
            if self.variants[0].options.iter().any(|usual| usual.key == spec.key && usual.default == *value) {
                continue;
            }
            let value = match spec.control {
                Control::Number { .. } => value.trim().parse::<i64>().ok().map(Message::from),
                Control::Duration => value.parse::<Millis>().ok().map(Message::from),
                _ => None,
            };
            changed.extend(value.map(|value| (spec.key.into(), value)));
        }
        changed
    }

    /// The variant that a set-up asks for.
    pub fn variant(&self, setup: &Setup) -> Result<&VariantListing, SetupError> {
        Ok(&self.variants[setup.variant_among(self.variants.iter().map(|variant| variant.id.as_str()))?])
    }
}
