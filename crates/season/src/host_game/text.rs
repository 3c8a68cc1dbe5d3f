//! A host's game as a season's file has it, and as the catalogue lists it.

use garnet_bots::GameDefinition;
use garnet_core::schema::JsonSchema;
use garnet_core::{Message, message};
use garnet_match::{GameEntry, Listing};
use serde::{Deserialize, Serialize};

use super::HostGame;
use crate::ids;

/// The most characters that a game's rules can have.
pub(crate) const LONGEST_RULES: usize = 10_000;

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
        let mut entry = GameEntry::from(GameDefinition::of::<HostGame>(ids::HOST_GAME));
        entry.listing.id = id.to_owned();
        entry.listing.name = name.into();
        entry.listing.names = Listing::names_of(&entry.listing.name);
        entry.listing.summary =
            vec![message!("summary-invented"), message!("summary-tools"), message!("summary-result")];
        entry.listing.page =
            Message::paragraphs([format!("# {name}\n\n{rules}\n\n---").into(), message!("how-it-is-run")]);
        entry
    }
}
