use std::fmt::Debug;

use garnet_core::SetupError;
use garnet_core::options::{OptionSet, OptionSpec, Settings};

/// The options of one of the season's own games. The season hands them over in code, and nobody types them.
#[derive(Clone, Debug)]
pub(crate) struct Handed<T>(pub(crate) Option<T>);

impl<T: Clone + Debug + Send + Sync + 'static> OptionSet for Handed<T> {
    fn specs() -> Vec<OptionSpec> {
        vec![]
    }

    fn read(_: &Settings) -> Result<Self, SetupError> {
        Ok(Self(None))
    }
}
