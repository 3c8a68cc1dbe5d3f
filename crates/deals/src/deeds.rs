//! The decisions that a seat can be asked about, each with its true reason.

use garnet_contest::{Act, Motive};
use garnet_core::Seat;
use serde::{Deserialize, Serialize};

/// How many of its own decisions a seat keeps in mind.
const RECALLED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deed {
    pub(crate) by: Seat,
    pub(crate) kind: DeedKind,
    pub(crate) on: Seat,
    pub(crate) episode: Option<usize>,
    /// Why a bot in that seat would have done it. Only that seat's bot ever reads it.
    pub(crate) motive: Motive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DeedKind {
    Spared,
    /// Picked for the death match, or voted for.
    Sent,
    /// Lied to, or let down.
    Failed,
    /// Attacked or robbed within a game.
    Hurt,
}

impl Deed {
    /// Whether it was done in this episode or the last.
    pub(crate) fn is_recent(self, episode: Option<usize>) -> bool {
        self.episode.map(|then| then + 1) >= episode
    }

    /// Owning up to it.
    pub(crate) fn act(self) -> Act {
        match self.kind {
            DeedKind::Spared => Act::Spared(self.on),
            DeedKind::Sent => Act::Sent(self.on),
            DeedKind::Failed => Act::Failed(self.on),
            DeedKind::Hurt => Act::Hurt(self.on),
        }
    }
}

/// Oldest first. Each is known to the seat that it was done to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Deeds(Vec<Deed>);

impl Deeds {
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Deed> {
        self.0.iter()
    }

    pub(crate) fn push(&mut self, deed: Deed) {
        let own: Vec<usize> = (0..self.0.len()).filter(|&at| self.0[at].by == deed.by).collect();
        if own.len() >= RECALLED {
            self.0.remove(own[0]);
        }
        self.0.push(deed);
    }
}
