//! Values that the rules fix and that the site needs, such as what each card shows.

use std::fmt::Display;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::values::Atom;

/// `cargo xtask generate` writes each of these under its name in a `constants.gen.ts`, so that the site need neither
/// repeat it nor work it out from a piece's spelling.
#[derive(Debug, Default, Serialize)]
pub struct Constants {
    values: Map<String, Value>,
    /// Each has an entry for every piece of one kind, under its spelling.
    tables: Map<String, Value>,
}

impl Constants {
    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        self.values.insert(name.to_owned(), plain(value));
        self
    }

    /// Adds the list of every `P`, from the lowest.
    pub fn with_every<P: Atom + Serialize>(self, name: &str) -> Self {
        self.with(name, P::every().collect::<Vec<_>>())
    }

    /// Adds a table in which to look up any `P`.
    pub fn with_table<P: Atom + Display, E: Serialize>(mut self, name: &str, entry: impl Fn(P) -> E) -> Self {
        let table = P::every().map(|piece| (piece.to_string(), plain(entry(piece)))).collect();
        self.tables.insert(name.to_owned(), table);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && self.tables.is_empty()
    }
}

fn plain(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("constants are plain data")
}
