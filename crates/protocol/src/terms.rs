//! How a room's game is set up.

use std::collections::BTreeMap;

use garnet_core::Tempo;
use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

/// How the game is to be played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "Terms")]
pub struct RoomTerms {
    pub variant: Option<String>,
    pub tempo: Tempo,
    /// As a script's header would write them.
    pub options: BTreeMap<String, String>,
    /// For the tempo `daily`, and null at any other. A request without one leaves it as it is.
    pub calendar: Option<Calendar>,
}

/// When rounds close. By default that is at 09:00 and 21:00 UTC.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Calendar {
    /// An IANA name, such as `Asia/Seoul`.
    pub zone: String,
    /// One or two times of day there, such as `21:00`.
    pub hours: Vec<String>,
    /// Whether a round ends as soon as everyone is done. That moves no later deadline.
    pub closes_early: bool,
}

impl Default for Calendar {
    fn default() -> Self {
        Self {
            zone: "UTC".to_owned(),
            hours: vec!["09:00".to_owned(), "21:00".to_owned()],
            closes_early: false,
        }
    }
}

/// Reads the terms in a response. [`RoomTerms`] and [`Calendar`] are also requests, so their own readers refuse the
/// unknown fields that a client must ignore.
pub(crate) fn ignoring_unknown_fields<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<RoomTerms, D::Error> {
    #[derive(Deserialize)]
    struct LenientTerms {
        variant: Option<String>,
        tempo: Tempo,
        options: BTreeMap<String, String>,
        calendar: Option<LenientCalendar>,
    }

    #[derive(Deserialize)]
    struct LenientCalendar {
        zone: String,
        hours: Vec<String>,
        closes_early: bool,
    }

    let LenientTerms { variant, tempo, options, calendar } = LenientTerms::deserialize(deserializer)?;
    let calendar =
        calendar.map(|LenientCalendar { zone, hours, closes_early }| Calendar { zone, hours, closes_early });
    Ok(RoomTerms { variant, tempo, options, calendar })
}
