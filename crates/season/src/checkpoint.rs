//! A season between two matches, as it is stored. Changing a type that is held here changes the stored format.

use garnet_contest::{Scene, Seating};
use garnet_core::{Balances, BySeat, SetupError};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use thiserror::Error;

use crate::current_match::MatchOffset;
use crate::progress::SeasonProgress;
use crate::state::SeasonState;
use crate::step::SeasonStep;

const VERSION: u64 = 1;

#[derive(Debug, Error)]
#[error("it is from a newer Garnet")]
struct UnknownCheckpointVersion;

/// A finished match with its secrets shown. It is on show in the interval that follows it, and again if its result is corrected.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RecapScene {
    pub(crate) scene: Scene,
    #[serde(rename = "seats")]
    pub(crate) seating: Seating,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SeasonCheckpoint {
    version: u64,
    /// It holds the schedule, so that a change to a season's file or pool never changes one in play.
    pub(crate) progress: SeasonProgress,
    garnets: BySeat<u32>,
    /// An interval that has just begun.
    pub(crate) step: SeasonStep,
    #[serde(rename = "start")]
    pub(crate) offset: MatchOffset,
    pub(crate) recap: Option<RecapScene>,
}

impl SeasonCheckpoint {
    pub(crate) fn write(
        state: &SeasonState,
        step: &SeasonStep,
        offset: MatchOffset,
        recap: Option<RecapScene>,
    ) -> Value {
        let checkpoint = Self {
            version: VERSION,
            progress: state.progress.clone(),
            garnets: state.garnets.all(),
            step: step.clone(),
            offset,
            recap,
        };
        serde_json::to_value(checkpoint).expect("a checkpoint can be written as JSON")
    }

    pub(crate) fn read(stored: &Value) -> Result<Self, SetupError> {
        if stored["version"].as_u64() != Some(VERSION) {
            return Err(SetupError::checkpoint(UnknownCheckpointVersion));
        }
        Self::deserialize(stored).map_err(SetupError::checkpoint)
    }

    pub(crate) fn garnets(&self) -> Balances {
        Balances::new(&self.garnets)
    }
}
