//! A host's game as a season's file has it, and as the catalogue lists it.

use garnet_bots::GameDefinition;
use garnet_match::{Catalogue, GameEntry};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BOARD, Own};
use crate::plan::Plan;

/// In characters.
pub(crate) const LONGEST_RULES: usize = 10_000;

const SUMMARY: [&str; 3] = [
    "This game is the host's own invention.",
    "The host can send you private notes, ask for sealed answers, and make draws that you can check.",
    "The host enters the result.",
];

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Invention {
    pub(crate) name: String,
    /// In Markdown.
    pub(crate) rules: String,
}

impl Plan {
    /// The host's games come first, so that no game of a later release can take one's place.
    pub(crate) fn with_own(&self, games: &Catalogue) -> Catalogue {
        self.own.iter().fold(games.clone(), |games, (id, Invention { name, rules })| {
            let mut entry = GameEntry::from(GameDefinition::of::<Own>(BOARD, ""));
            entry.listing.id.clone_from(id);
            entry.listing.name.clone_from(name);
            entry.listing.summary = SUMMARY.map(str::to_owned).to_vec();
            entry.listing.page = format!("# {name}\n\n{rules}\n\n---\n\n{}", include_str!("rules.md"));
            games.with_first(entry)
        })
    }
}
