//! A finished game without its types, which is what a catalogue lists.

use garnet_core::notation::{Notation, Verb};
use garnet_core::options::{OptionSet, OptionSpec};
use garnet_core::{GameEvent, Info, Setup, SetupError};
use garnet_referee::{Referee, TypedReferee};

use crate::any_bots::{AnyBots, bots_of};
use crate::level::Bot;
use crate::model::Model;
use crate::sim::{self, SimBatch, Tally};
use crate::traits::Bots;

type ReadModel = fn(&Setup) -> Result<Option<Box<dyn Model>>, SetupError>;

/// A game's rules and bots. Its rule page is in the catalogue of words with the same id.
#[derive(Clone)]
pub struct GameDefinition {
    pub id: String,
    pub info: &'static Info,
    pub moves: &'static [Verb],
    pub facts: &'static [Verb],
    pub event_types: &'static [&'static str],
    pub bots: &'static dyn AnyBots,
    /// In a death match, how many matches in a hundred the genius bot wins against the casual one. It picks and bans
    /// games by this. It is 50 for any other game, and for one that `cargo xtask strength` has not measured.
    pub edge: u8,
    /// The script of its practice round. Every listed game has one, and a game that a host invents has none.
    pub practice_script: Option<&'static str>,
    options: fn() -> Vec<OptionSpec>,
    start: fn(&Setup) -> Result<Box<Referee>, SetupError>,
    play_at_random: fn(&SimBatch) -> Result<Tally, SetupError>,
    model: ReadModel,
}

impl GameDefinition {
    pub fn of<G: Bots>(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            info: &G::INFO,
            moves: G::Move::VERBS,
            facts: G::Fact::VERBS,
            event_types: G::Event::types(),
            bots: bots_of::<G>(),
            edge: 50,
            practice_script: None,
            options: G::Options::specs,
            start: |setup| Ok(TypedReferee::<G>::start(setup)?),
            play_at_random: sim::play_at_random::<G>,
            model: model_of::<G>,
        }
    }

    /// The game's own options, without the house's.
    pub fn options(&self) -> Vec<OptionSpec> {
        (self.options)()
    }

    pub fn start(&self, setup: &Setup) -> Result<Box<Referee>, SetupError> {
        (self.start)(setup)
    }

    /// Plays a batch of matches between bots, without deals.
    pub fn simulate(&self, batch: &SimBatch) -> Result<Tally, SetupError> {
        if batch.challenger == Bot::Random && batch.field == Bot::Random {
            return (self.play_at_random)(batch);
        }
        Ok(sim::play_with_bots(batch, self.start(&batch.setup_of(batch.matches.start))?, self.bots))
    }

    /// What `garnet solve` works on, if the game has a model.
    pub fn model(&self, setup: &Setup) -> Result<Option<Box<dyn Model>>, SetupError> {
        (self.model)(setup)
    }
}

fn model_of<G: Bots>(setup: &Setup) -> Result<Option<Box<dyn Model>>, SetupError> {
    let checked = setup.check(&G::INFO, G::Options::specs())?;
    Ok(G::model(&G::Options::read(&checked.settings())?))
}
