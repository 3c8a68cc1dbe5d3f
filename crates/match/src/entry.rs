//! One game or season in a catalogue.

use garnet_bots::GameDefinition;
use garnet_contest::{Contest, GameContest};
use garnet_core::notation::Verb;
use garnet_core::options::Control;
use garnet_core::{Message, Setup, SetupError};
use serde_json::Value;

use crate::listing::Listing;
use crate::word_list;

/// A game or a season that can be started.
pub trait CatalogueEntry: Send + Sync {
    fn listing(&self) -> &Listing;

    /// Starts it without deals. [`Catalogue::start`](crate::Catalogue::start) adds them.
    fn start(&self, setup: &Setup) -> Result<Box<dyn Contest>, SetupError>;

    /// Goes on from one of the contest's checkpoints, made by this release or an earlier one.
    fn resume(&self, _setup: &Setup, _checkpoint: &Value) -> Result<Box<dyn Contest>, SetupError> {
        Err(SetupError::checkpoint("only a season has one"))
    }

    /// Checks any file in a set-up, such as a host's own season or a word list, and puts it in the form in which it is kept.
    fn prepare(&self, setup: &mut Setup) -> Result<CheckedEntry, SetupError>;

    /// The `type` of each kind of event that it has of its own.
    fn event_types(&self) -> Vec<&'static str>;

    /// The verbs of all the moves and facts that it has of its own.
    fn verbs(&self) -> Vec<&'static Verb> {
        self.listing().moves.iter().chain(self.listing().facts).collect()
    }

    /// Itself, if it is one game and not a season.
    fn as_game(&self) -> Option<&GameEntry> {
        None
    }
}

/// What one set-up makes of an entry.
#[derive(Clone, Debug, Default)]
pub struct CheckedEntry {
    /// The entry's own listing, and then those of any games that it brings along. Empty if the catalogue's holds.
    pub listings: Vec<Listing>,
    /// The options inside it that fix a secret.
    pub secrets: Vec<Message>,
    /// Whether it cannot be played without a host's rulings.
    pub needs_host: bool,
}

/// The catalogue's entry for one game.
pub struct GameEntry {
    pub listing: Listing,
    pub definition: GameDefinition,
}

impl From<GameDefinition> for GameEntry {
    fn from(definition: GameDefinition) -> Self {
        Self { listing: Listing::of(&definition), definition }
    }
}

impl GameEntry {
    /// Starts the game, whatever the set-up's tempo.
    pub fn start_game(&self, setup: &Setup) -> Result<GameContest, SetupError> {
        let setup = Setup { game: self.definition.id.clone(), ..setup.clone() };
        Ok(GameContest::new(self.definition.start(&setup)?, self.definition.bots))
    }
}

impl CatalogueEntry for GameEntry {
    fn listing(&self) -> &Listing {
        &self.listing
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Contest>, SetupError> {
        Ok(garnet_daily::at_tempo(self.start_game(setup)?, setup))
    }

    fn prepare(&self, setup: &mut Setup) -> Result<CheckedEntry, SetupError> {
        let specs = self.listing.variants.iter().flat_map(|variant| &variant.options);
        for spec in specs.filter(|spec| spec.control == Control::Words) {
            if let Some(file) = setup.options.get_mut(spec.key) {
                *file = word_list::read(file)
                    .map_err(|cause| SetupError::new(spec.key, format!("{}: {cause}", spec.key)))?;
            }
        }
        Ok(CheckedEntry::default())
    }

    fn event_types(&self) -> Vec<&'static str> {
        self.definition.event_types.to_vec()
    }

    fn as_game(&self) -> Option<&GameEntry> {
        Some(self)
    }
}
