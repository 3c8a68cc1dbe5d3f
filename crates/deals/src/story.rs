//! The record of who did what to whom, from which flashbacks are chosen.

use garnet_contest::{Motive, StoryKind};
use garnet_core::{Audience, Message, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::deeds::Deed;

/// How many moments a flashback has at most, and how many of them can be of one kind.
pub(crate) const MOST_MOMENTS: usize = 3;
const MOST_OF_A_KIND: usize = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Incident {
    pub(crate) kind: StoryKind,
    pub(crate) episode: Option<usize>,
    pub(crate) by: Seat,
    pub(crate) on: Seats,
    pub(crate) text: Message,
    pub(crate) known_to: Audience,
    /// How much it matters in itself.
    pub(crate) weight: u8,
    /// How much more it matters, for having happened to those who ended up in the death match.
    #[serde(default)]
    pub(crate) consequence: u8,
    /// Why a bot did it. Nobody knows why a person did.
    pub(crate) true_reason: Option<Reason>,
    /// The reason that its doer has given, and who has heard that.
    pub(crate) given_reason: Option<(Reason, Audience)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reason {
    pub(crate) motive: Motive,
    /// Whom the motive speaks of.
    pub(crate) about: Seat,
}

/// Oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Story {
    pub(crate) incidents: Vec<Incident>,
    /// The votes of a ceremony's ballot, until they are counted.
    #[serde(skip)]
    pub(crate) votes: Vec<Deed>,
}

impl Incident {
    fn importance(&self) -> u8 {
        self.weight + self.consequence
    }

    /// Whether the two tell of one thing, as a pick does and the betrayal that it was.
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        let is_same_deed = self.by == other.by && !(self.on & other.on).is_empty();
        let is_same_deal = self.kind == StoryKind::Deal
            && other.kind == StoryKind::Deal
            && self.on.contains(other.by)
            && other.on.contains(self.by);
        self.episode == other.episode && (is_same_deed || is_same_deal)
    }
}

impl Story {
    /// Of two incidents of one kind between the same seats in an episode, only the heavier is kept.
    pub(crate) fn add(&mut self, new: Incident) {
        let is_alike = |old: &&mut Incident| {
            (old.episode, old.kind, old.by, old.on) == (new.episode, new.kind, new.by, new.on)
        };
        match self.incidents.iter_mut().find(is_alike) {
            Some(old) if old.weight < new.weight => *old = new,
            Some(_) => {}
            None => self.incidents.push(new),
        }
    }

    /// The places of the few most important incidents that pass a test, in the order in which they happened.
    pub(crate) fn most_important(&self, most: usize, is_wanted: impl Fn(&Incident) -> bool) -> Vec<usize> {
        let all = &self.incidents;
        let mut candidates: Vec<usize> = (0..all.len()).filter(|&at| is_wanted(&all[at])).collect();
        candidates.sort_by_key(|&at| std::cmp::Reverse(all[at].importance()));
        let mut chosen: Vec<usize> = vec![];
        for at in candidates {
            let of_its_kind = chosen.iter().filter(|&&other| all[other].kind == all[at].kind).count();
            let is_told = chosen.iter().any(|&other| all[other].overlaps(&all[at]));
            if chosen.len() < most && of_its_kind < MOST_OF_A_KIND && !is_told {
                chosen.push(at);
            }
        }
        chosen.sort_unstable();
        chosen
    }

    /// Drops all of an episode but its most important incidents, so that a checkpoint stays small.
    pub(crate) fn trim(&mut self, episode: usize) {
        let kept = self.most_important(MOST_MOMENTS, |incident| incident.episode == Some(episode));
        let incidents = std::mem::take(&mut self.incidents).into_iter().enumerate();
        let staying =
            incidents.filter(|(at, incident)| incident.episode != Some(episode) || kept.contains(at));
        self.incidents = staying.map(|(_, incident)| incident).collect();
    }

    /// Every seat that it speaks of.
    pub(crate) fn seats(&self) -> Seats {
        let mut seats = Seats::EMPTY;
        for incident in &self.incidents {
            seats = seats | incident.on | incident.by.into();
            let given = incident.given_reason.map(|(reason, _)| reason);
            for reason in incident.true_reason.into_iter().chain(given) {
                seats.insert(reason.about);
            }
        }
        seats
    }
}
