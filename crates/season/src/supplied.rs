//! How a season passes typed options to the games that only it starts.

use std::fmt::Debug;

use garnet_core::SetupError;
use garnet_core::options::{OptionSet, OptionSpec, Settings};

/// Options that are supplied in code, and that nobody types. Reading a set-up leaves them unset.
#[derive(Clone, Debug)]
pub(crate) struct SuppliedOptions<T>(Option<T>);

impl<T> SuppliedOptions<T> {
    pub(crate) fn set(&mut self, options: T) {
        self.0 = Some(options);
    }

    pub(crate) fn get(&self) -> &T {
        self.0.as_ref().expect("a season supplies the options before it starts one of its own games")
    }
}

impl<T: Clone + Debug + Send + Sync + 'static> OptionSet for SuppliedOptions<T> {
    fn specs() -> Vec<OptionSpec> {
        vec![]
    }

    fn read(_: &Settings) -> Result<Self, SetupError> {
        Ok(Self(None))
    }
}
