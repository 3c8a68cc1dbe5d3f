use serde::Deserialize;

/// What a bot plays for, and what its word is worth. Each character has one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Temperament {
    #[default]
    Steady,
    /// Makes many pacts, and keeps its word at a price.
    Loyal,
    /// Plays to win, and hardly minds coming last.
    Bold,
    /// Plays for garnets.
    Greedy,
    /// Makes many pacts, and breaks one for very little.
    Ruthless,
}

impl Temperament {
    /// What it costs to come last in a Main Match, where a win is worth 1.
    pub fn caution(self) -> f64 {
        match self {
            Self::Bold => 0.2,
            Self::Loyal => 1.0,
            Self::Steady | Self::Greedy | Self::Ruthless => 0.6,
        }
    }

    /// What a garnet is worth, on the same scale.
    pub fn greed(self) -> f64 {
        if self == Self::Greedy { 0.06 } else { 0.025 }
    }

    /// What it must gain before it breaks its word, on the same scale.
    pub fn scruple(self) -> f64 {
        match self {
            Self::Ruthless => 0.03,
            Self::Loyal => 0.5,
            Self::Steady | Self::Bold | Self::Greedy => 0.15,
        }
    }

    /// How many friends it looks for within one game.
    pub fn friends_wanted(self) -> usize {
        match self {
            Self::Bold => 1,
            Self::Steady | Self::Greedy => 2,
            Self::Loyal | Self::Ruthless => 3,
        }
    }
}
