//! What the site's types for one board are generated from.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};

use crate::constants::Constants;
use crate::game::Game;
use crate::notation::{Notation, Verb};

pub struct BoardSchema {
    pub id: String,
    /// The JSON schema of an object that holds the game's `view` and `event`.
    pub types: Schema,
    pub moves: &'static [Verb],
    pub facts: &'static [Verb],
    pub constants: Constants,
}

impl BoardSchema {
    pub fn of<G: Game<View: JsonSchema, Event: JsonSchema>>(id: &str) -> Self {
        let generator = SchemaSettings::draft07().for_serialize().into_generator();
        Self {
            id: id.to_owned(),
            types: generator.into_root_schema_for::<BoardTypes<G::View, G::Event>>(),
            moves: G::Move::VERBS,
            facts: G::Fact::VERBS,
            constants: G::constants(),
        }
    }
}

/// A game's own types.
#[derive(JsonSchema)]
#[schemars(rename = "Types")]
#[expect(dead_code, reason = "it exists for its schema")]
struct BoardTypes<V, E> {
    view: V,
    event: E,
}
