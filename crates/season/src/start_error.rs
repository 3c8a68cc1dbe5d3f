//! Why a season, or one of its matches, cannot start.

use garnet_core::SetupError;
use thiserror::Error;

#[derive(Clone, Copy, Debug, Error)]
pub(crate) enum StartError {
    #[error("No games in this season fit that many players.")]
    NoGamesFit,
    #[error("honour-games: The picker has no other games.")]
    OnlyHonourGames,
    #[error("This game needs {needed} helpers, and there are {available}.")]
    TooFewHelpers { needed: usize, available: usize },
}

impl From<StartError> for SetupError {
    fn from(error: StartError) -> Self {
        let key = match error {
            StartError::NoGamesFit | StartError::TooFewHelpers { .. } => "seats",
            StartError::OnlyHonourGames => "honour-games",
        };
        Self::new(key, error.to_string())
    }
}
