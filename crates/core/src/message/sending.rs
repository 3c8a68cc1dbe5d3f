//! How a message is serialised: as words for a client, and as data for the disk.
//!
//! Serde gives a value no context, and messages lie deep inside scenes and listings. So the choice is made for the
//! length of one call, on its thread.

use std::borrow::Cow;
use std::cell::RefCell;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Content, Label, Message, Reader};

/// The most levels in a stored message. Garnet's own have under ten.
const DEEPEST: usize = 16;

thread_local! {
    /// Who messages are being serialised for, or `None` while they are being stored.
    static READER: RefCell<Option<Reader>> = RefCell::new(Some(Reader::default()));
}

/// Puts the earlier choice back, even after a panic.
struct Restore(Option<Reader>);

impl Drop for Restore {
    fn drop(&mut self) {
        READER.set(self.0.take());
    }
}

/// Runs `serialise`, in which messages are written as data. Anything that is stored must be written so.
pub fn as_data<T>(serialise: impl FnOnce() -> T) -> T {
    let _restore = Restore(READER.replace(None));
    serialise()
}

impl Reader {
    /// The one that messages are being serialised for.
    pub(crate) fn current() -> Self {
        READER.with_borrow(Option::clone).unwrap_or_default()
    }

    /// Runs `serialise`, in which messages are written as this reader's words.
    pub fn sending<T>(&self, serialise: impl FnOnce() -> T) -> T {
        let _restore = Restore(READER.replace(Some(self.clone())));
        serialise()
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(text) = self.as_verbatim() {
            return serializer.serialize_str(text);
        }
        match READER.with_borrow(|reader| Some(reader.as_ref()?.word(self))) {
            Some(words) => serializer.serialize_str(&words),
            None => self.0.serialize(serializer),
        }
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Message::from(*self).serialize(serializer)
    }
}

/// Words are read as a verbatim message.
impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let message = Self(Content::deserialize(deserializer)?);
        if message.depth() > DEEPEST {
            return Err(D::Error::custom(format!("a message has at most {DEEPEST} levels")));
        }
        Ok(message)
    }
}

impl Message {
    fn depth(&self) -> usize {
        let below = match &self.0 {
            Content::Key(_, args) => args.iter().map(|(_, arg)| arg.depth()).max(),
            Content::List(_, items) => items.iter().map(Self::depth).max(),
            _ => None,
        };
        1 + below.unwrap_or(0)
    }
}

/// Clients are sent only words.
macro_rules! schema_is_a_string {
    ($($sent:ty),*) => {$(
        impl JsonSchema for $sent {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                String::schema_name()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                String::json_schema(generator)
            }
        }
    )*};
}

schema_is_a_string!(Message, Label);
