//! States as versioned JSON, for pickles.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Error;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    version: u32,
    state: T,
}

pub(crate) fn write(state: &impl Serialize) -> String {
    serde_json::to_string(&Saved { version: VERSION, state }).expect("a state is plain data")
}

pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let Saved::<serde_json::Value> { version, state } = serde_json::from_str(text).map_err(unreadable)?;
    if version > VERSION {
        return Err(unreadable("a later release saved it. Upgrade Garnet."));
    }
    serde_json::from_value(state).map_err(unreadable)
}

pub(crate) fn unreadable(cause: impl ToString) -> Error {
    Error::Saved(cause.to_string())
}
