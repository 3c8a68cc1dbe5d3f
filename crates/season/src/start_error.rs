//! Why a season, or one of its matches, cannot start.

use garnet_core::{Reason, SetupError, reasons};

#[reasons]
pub(crate) enum StartError {
    NoGamesFit,
    OnlyHonourGames,
    TooFewHelpers { needed: usize, available: usize },
}

impl From<StartError> for SetupError {
    fn from(error: StartError) -> Self {
        let key = match error {
            StartError::NoGamesFit | StartError::TooFewHelpers { .. } => "seats",
            StartError::OnlyHonourGames => "honour-games",
        };
        Self::new(key, error.message())
    }
}
