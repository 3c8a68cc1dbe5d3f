//! A host's game as a season's file has it, and as the catalogue lists it.

use garnet_core::{Catalogue, Entry, GameEntry, Listing, Match, Setup, SetupError};
use schemars::{JsonSchema, Schema};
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

struct Invented {
    listing: Listing,
    game: GameEntry<Own>,
}

impl Plan {
    /// The host's games come first, so that no game of a later release can take one's place.
    pub(crate) fn with_own(&self, games: &Catalogue) -> Catalogue {
        self.own.iter().fold(games.clone(), |games, (id, Invention { name, rules })| {
            let game = GameEntry::<Own>::new(id, "");
            let listing = Listing {
                name: name.clone(),
                summary: SUMMARY.map(str::to_owned).to_vec(),
                page: format!("# {name}\n\n{rules}\n\n---\n\n{}", include_str!("rules.md")),
                ..game.listing().clone()
            };
            games.with_first(Invented { listing, game })
        })
    }
}

impl Entry for Invented {
    fn listing(&self) -> &Listing {
        &self.listing
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Match>, SetupError> {
        self.game.start(&Setup { game: BOARD.to_owned(), ..setup.clone() })
    }

    fn schemas(&self) -> Vec<(String, Schema)> {
        vec![]
    }
}
