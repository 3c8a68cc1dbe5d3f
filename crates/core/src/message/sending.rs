//! How a message is serialised: as words for a client, and as data for the disk.
//!
//! Serde gives a value no context, and messages lie deep inside scenes and listings. So the choice is made for the
//! length of one call, on its thread.

use std::cell::RefCell;
use std::mem;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{Content, Label, Message, Reader};

/// The most levels in a stored message. Garnet's own have under ten.
const DEEPEST: usize = 16;

/// The key of the object that holds a message inside a game's view or event.
const EMBEDDED: &str = "$message";

enum SerialForm {
    Words(Reader),
    Data,
    /// Data, in an object by which it can be found again.
    Embedded,
}

thread_local! {
    static FORM: RefCell<SerialForm> = RefCell::new(SerialForm::Words(Reader::default()));
}

/// Puts the earlier form back, even after a panic.
struct Restore(SerialForm);

impl Drop for Restore {
    fn drop(&mut self) {
        FORM.set(mem::replace(&mut self.0, SerialForm::Data));
    }
}

fn in_form<T>(form: SerialForm, serialise: impl FnOnce() -> T) -> T {
    let _restore = Restore(FORM.replace(form));
    serialise()
}

/// Runs `serialise`, in which messages are written as data. Anything that is stored must be written so.
pub fn as_data<T>(serialise: impl FnOnce() -> T) -> T {
    in_form(SerialForm::Data, serialise)
}

/// Runs `serialise` for JSON that is kept as text, and whose messages [`with_words`] is to word later.
pub(crate) fn embedded<T>(serialise: impl FnOnce() -> T) -> T {
    in_form(SerialForm::Embedded, serialise)
}

/// The JSON with its embedded messages worded, if it has some and they are being serialised as words.
pub(crate) fn with_words(json: &str) -> Option<Value> {
    if !json.contains(EMBEDDED) {
        return None;
    }
    let reader = Reader::current()?;
    let mut value = json.parse().ok()?;
    word_within(&mut value, &reader);
    Some(value)
}

fn word_within(value: &mut Value, reader: &Reader) {
    if let Some(Ok(message)) = value.get(EMBEDDED).map(Message::deserialize) {
        *value = reader.word(&message).into();
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| word_within(item, reader)),
        Value::Object(fields) => fields.values_mut().for_each(|field| word_within(field, reader)),
        _ => {}
    }
}

impl Reader {
    /// The one that messages are being serialised for, unless they are being kept as data.
    pub(crate) fn current() -> Option<Self> {
        FORM.with_borrow(
            |form| if let SerialForm::Words(reader) = form { Some(reader.clone()) } else { None },
        )
    }

    /// Runs `serialise`, in which messages are written as this reader's words.
    pub fn sending<T>(&self, serialise: impl FnOnce() -> T) -> T {
        in_form(SerialForm::Words(self.clone()), serialise)
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(text) = self.as_verbatim() {
            return serializer.serialize_str(text);
        }
        if let Some(reader) = Reader::current() {
            serializer.serialize_str(&reader.word(self))
        } else if FORM.with_borrow(|form| matches!(form, SerialForm::Embedded)) {
            as_data(|| serializer.collect_map([(EMBEDDED, &self.0)]))
        } else {
            self.0.serialize(serializer)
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
