//! JSON schemas. Only `garnet-schema` needs them, so without the feature `schemas` deriving one does nothing.

#[cfg(not(feature = "schemas"))]
pub use garnet_macros::NoSchema as JsonSchema;
#[cfg(feature = "schemas")]
pub use schemars::JsonSchema;
