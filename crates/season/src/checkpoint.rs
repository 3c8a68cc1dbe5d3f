//! A season between two matches, as it is stored. Changing a type that is held here changes the stored format.

use garnet_core::{Balances, BySeat, SetupError};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::flow::Step;
use crate::run::Recap;
use crate::show::{Progress, Show};
use crate::stage::Start;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    version: u64,
    /// It holds the schedule, so that a change to a season's file or pool never changes one in play.
    pub(crate) progress: Progress,
    garnets: BySeat<u32>,
    /// An interval that has just begun.
    pub(crate) step: Step,
    pub(crate) start: Start,
    pub(crate) recap: Option<Recap>,
}

impl Checkpoint {
    pub(crate) fn write(show: &Show, step: &Step, start: Start, recap: Option<Recap>) -> Option<Value> {
        let (progress, garnets) = (show.progress.clone(), show.garnets.all());
        serde_json::to_value(Self { version: VERSION, progress, garnets, step: step.clone(), start, recap })
            .ok()
    }

    pub(crate) fn read(stored: &Value) -> Result<Self, SetupError> {
        match stored["version"].as_u64() {
            Some(VERSION) => Self::deserialize(stored).map_err(SetupError::checkpoint),
            _ => Err(SetupError::checkpoint("it is from a newer Garnet")),
        }
    }

    pub(crate) fn garnets(&self) -> Balances {
        Balances::new(&self.garnets)
    }
}
