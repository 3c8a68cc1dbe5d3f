//! What players are told of a game before they choose it.

use garnet_bots::GameDefinition;
use garnet_core::notation::Verb;
use garnet_core::{ByDay, Setup, SetupError, Stakes, VariantListing};
use schemars::JsonSchema;
use serde::Serialize;

/// What players are told of a game before they choose it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Listing {
    pub id: String,
    pub name: String,
    /// The rules in three lines.
    pub summary: Vec<String>,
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
    pub page: String,
}

impl Listing {
    pub(crate) fn of(game: &GameDefinition) -> Self {
        let info = game.info;
        let mut lines = game.page.lines().filter(|line| !line.is_empty());
        let title = lines.next().and_then(|line| line.strip_prefix("# "));
        Self {
            id: game.id.clone(),
            name: title.unwrap_or(&game.id).to_owned(),
            summary: lines.map_while(|line| line.strip_prefix("- ")).map(str::to_owned).collect(),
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
            page: game.page.to_owned(),
        }
    }

    /// The variant that a set-up asks for.
    pub fn variant(&self, setup: &Setup) -> Result<&VariantListing, SetupError> {
        Ok(&self.variants[setup.variant_among(self.variants.iter().map(|variant| variant.id.as_str()))?])
    }
}
