//! A host's game as a season's file has it, and as the catalogue lists it.

use garnet_bots::GameDefinition;
use garnet_match::GameEntry;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::HostGame;
use crate::ids;

/// The most characters that a game's rules can have.
pub(crate) const LONGEST_RULES: usize = 10_000;

const SUMMARY: [&str; 3] = [
    "This game is the host's own invention.",
    "The host can send you private notes, ask for sealed answers, and make draws that you can check.",
    "The host enters the result.",
];

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "struct Invention")]
#[schemars(rename = "Invention")]
pub(crate) struct HostGameText {
    pub(crate) name: String,
    /// In Markdown.
    pub(crate) rules: String,
}

impl HostGameText {
    pub(crate) fn catalogue_entry(&self, id: &str) -> GameEntry {
        let Self { name, rules } = self;
        let mut entry = GameEntry::from(GameDefinition::of::<HostGame>(ids::HOST_GAME, ""));
        entry.listing.id = id.to_owned();
        entry.listing.name.clone_from(name);
        entry.listing.summary = SUMMARY.map(str::to_owned).to_vec();
        entry.listing.page = format!("# {name}\n\n{rules}\n\n---\n\n{}", include_str!("rules.md"));
        entry
    }
}
