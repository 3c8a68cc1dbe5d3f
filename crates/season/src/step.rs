//! Where a season is in its cycle of matches and intervals.

use garnet_contest::InMatch;
use garnet_contest::season_view::EpisodePart;
use garnet_core::{Outcome, Seat};
use serde::{Deserialize, Serialize};

/// One of the matches of a season.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SeasonMatch {
    /// The current episode's Main Match.
    Main,
    /// The current episode's death match, with its competitors. Those who lost the Main Match come first. The list is
    /// empty until the ceremony has named them.
    Death(Vec<Seat>),
    /// One of the final's games, counted from 0.
    Final(usize),
}

impl SeasonMatch {
    /// What it scores to predict this match's winner.
    pub(crate) fn prediction_points(&self) -> u32 {
        match self {
            Self::Main => 3,
            Self::Death(_) | Self::Final(_) => 1,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SeasonStep {
    /// The match's players are choosing its game.
    Picking(SeasonMatch),
    Briefing(SeasonMatch),
    Playing(SeasonMatch),
    /// A Main Match seats the players who are left, in the season's order.
    Recap(SeasonMatch, InMatch<Outcome>),
    /// Holds the Main Match's outcome. The ceremony seats the players as that match did.
    Ceremony(InMatch<Outcome>),
    ItemsBriefing,
    Items,
    ItemsRecap,
    Over,
}

impl SeasonStep {
    /// The match that this step leads to, plays or looks back on.
    pub(crate) fn season_match(&self) -> Option<&SeasonMatch> {
        match self {
            Self::Picking(season_match)
            | Self::Briefing(season_match)
            | Self::Playing(season_match)
            | Self::Recap(season_match, _) => Some(season_match),
            Self::Ceremony(_) | Self::ItemsBriefing | Self::Items | Self::ItemsRecap | Self::Over => None,
        }
    }

    /// Whether the match that has just ended stays on show during this step.
    pub(crate) fn is_recap(&self) -> bool {
        matches!(self, Self::Recap(..) | Self::ItemsRecap)
    }

    /// Whether this step is a briefing or a recap.
    pub(crate) fn is_interval(&self) -> bool {
        self.is_recap() || matches!(self, Self::Briefing(_) | Self::ItemsBriefing)
    }

    pub(crate) fn act(&self) -> EpisodePart {
        match self {
            Self::Picking(season_match)
            | Self::Briefing(season_match)
            | Self::Playing(season_match)
            | Self::Recap(season_match, _) => match season_match {
                SeasonMatch::Main => EpisodePart::MainMatch,
                SeasonMatch::Death(_) => EpisodePart::DeathMatch,
                SeasonMatch::Final(_) => EpisodePart::Final,
            },
            Self::Ceremony(_) => EpisodePart::Ceremony,
            Self::ItemsBriefing | Self::Items | Self::ItemsRecap => EpisodePart::Items,
            Self::Over => EpisodePart::Over,
        }
    }
}
