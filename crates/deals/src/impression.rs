//! What talk has made one seat think of another. Like the rest of a reputation, it rests only on what its holder has
//! been told.

use garnet_contest::Feeling;
use serde::{Deserialize, Serialize};

/// The most that hearsay can count against a seat, and for it.
const HEARSAY: (i32, i32) = (-6, 3);
/// Small talk soon stops adding anything.
const MOST_RAPPORT: i32 = 2;

/// "They" are the seat that it is about. A checkpoint holds one for each pair of seats, so defaults are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Impression {
    /// What others have said of them, weighed by the holder's trust in each teller.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) hearsay: i32,
    /// One for each episode in which they have spoken to the holder, or the holder to them.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) rapport: i32,
    #[serde(skip_serializing_if = "is_default")]
    has_spoken_this_episode: bool,
    /// How sure the holder is that they mean to pick it at the next ceremony, from 0 to 6.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) fear: i32,
    /// Whether the holder has agreed with somebody to send them to the next death match.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) is_agreed_target: bool,
    /// Whether they are known to have allies, of whom the holder is not one.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) has_other_allies: bool,
    /// Whether they have been found to promise the same thing to several people.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) is_two_faced: bool,
    /// Whether they were loyal to an alliance of the holder's that somebody else broke up.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) was_loyal_ally: bool,
    /// How many of their betrayals the holder has forgiven.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) forgiven: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) has_apologised: bool,
    /// The episode in which the holder last asked them to be allies.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) invited_in: Option<usize>,
    /// The episode in which the holder last left an alliance with them.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) left_in: Option<usize>,
    /// How the holder seemed to feel when the two last had to do with each other. This is all that they are shown,
    /// since any change in between would tell them that others had been talking.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) shown_feeling: Option<Feeling>,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Impression {
    pub(crate) fn hear(&mut self, weight: i32) {
        self.hearsay = self.hearsay.saturating_add(weight).clamp(HEARSAY.0, HEARSAY.1);
    }

    pub(crate) fn note_conversation(&mut self) {
        if !self.has_spoken_this_episode {
            self.has_spoken_this_episode = true;
            self.rapport = self.rapport.saturating_add(1).min(MOST_RAPPORT);
        }
    }

    /// Rumours fade, and whatever was said about the last ceremony is over.
    pub(crate) fn begin_episode(&mut self) {
        self.hearsay = self.hearsay * 2 / 3;
        self.has_spoken_this_episode = false;
        self.fear = 0;
        self.is_agreed_target = false;
    }
}
