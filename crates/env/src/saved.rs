//! States as versioned JSON, for pickles.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::LoadError;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    state: T,
}

pub(crate) fn write(state: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { version: VERSION, state }).expect("a state is plain data")
}

pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    // The version is read first, since a later release's state may not fit `T`.
    let saved: Versioned<serde_json::Value> = serde_json::from_str(text).map_err(LoadError::Json)?;
    if saved.version > VERSION {
        return Err(LoadError::LaterRelease);
    }
    serde_json::from_value(saved.state).map_err(LoadError::Json)
}
