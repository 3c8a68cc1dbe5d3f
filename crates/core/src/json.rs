//! A game's view or event, whatever its type.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::message::{embedded, with_words};

/// JSON that is kept as text. It is mostly compared, copied and sent on, which a tree would make many times dearer.
/// Any messages in it are worded as it is sent.
#[derive(Clone, Debug, Default)]
pub struct Json(Option<Arc<RawValue>>);

impl Json {
    pub fn of(value: &impl Serialize) -> Self {
        Self::written_by(&|| to_raw_value(value))
    }

    /// The part of [`Self::of`] that need not be compiled for each type.
    fn written_by(write: &dyn Fn() -> serde_json::Result<Box<RawValue>>) -> Self {
        let text = embedded(write).expect("views and events are plain data");
        Self((text.get() != "null").then(|| text.into()))
    }

    pub fn is_null(&self) -> bool {
        self.0.is_none()
    }

    pub fn value(&self) -> Value {
        serde_json::to_value(self).expect("the text was written as JSON")
    }

    fn text(&self) -> &str {
        self.0.as_deref().map_or("null", RawValue::get)
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match with_words(self.text()) {
            Some(worded) => worded.serialize(serializer),
            None => self.0.serialize(serializer),
        }
    }
}

/// By way of a tree, since raw text cannot be read inside a tagged enum.
impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Value::deserialize(deserializer).map(|value| Self::of(&value))
    }
}
