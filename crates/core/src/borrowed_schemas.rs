//! Types that are sent in the form of another type, and so have its schema.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;

use crate::values::{Bag, Set};
use crate::{Json, Label, Message};

macro_rules! sent_as {
    ($sent:ident $(<$item:ident>)?, $form:ty) => {
        impl $(<$item: JsonSchema>)? JsonSchema for $sent $(<$item>)? {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                <$form>::schema_name()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                <$form>::json_schema(generator)
            }
        }
    };
}

sent_as!(Set<T>, Vec<T>);
sent_as!(Bag<T>, Vec<T>);
sent_as!(Json, Value);
// Clients are sent only words.
sent_as!(Message, String);
sent_as!(Label, String);
