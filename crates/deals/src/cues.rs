//! What each seat has to answer or to remark on. A bot takes its cues in order, and a person's become suggestions.
//!
//! Cues change nothing in a match, so no checkpoint holds them.

use garnet_contest::{Act, Address, Motive, Speech};
use garnet_core::{BySeat, Seat};

use crate::deeds::Deed;

/// A seat forgets its oldest cue past this many. A person never answers most of theirs.
const MOST_CUES: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Cue {
    /// Where the answer is to be given. Whatever the seat next says there counts as the answer.
    pub(crate) address: Address,
    pub(crate) kind: CueKind,
    /// Whether it lasts into the next game or interval.
    pub(crate) is_lasting: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum CueKind {
    /// Something was said to the seat. It `was_moved` if that changed its mind.
    Heard { from: Seat, speech: Speech, was_moved: bool },
    /// A person has given the seat a favour, which is a promise or a gift, or else a fact.
    Given { from: Seat, is_favour: bool },
    /// One seat has accused another in this one's hearing.
    Quarrel { accused: Seat, was_moved: bool },
    /// The seat has done something that it may explain.
    Did(Deed),
    /// Something has happened that any seat would greet in the same way, such as a win or a betrayal.
    Remark(Act, Option<Motive>),
}

impl Cue {
    pub(crate) fn new(address: Address, kind: CueKind) -> Self {
        Self { address, kind, is_lasting: true }
    }

    /// A remark that would be out of place once this game or interval is over.
    pub(crate) fn passing(address: Address, act: Act) -> Self {
        Self { address, kind: CueKind::Remark(act, None), is_lasting: false }
    }

    /// The seat whose words it answers.
    pub(crate) fn asker(&self) -> Option<Seat> {
        if let CueKind::Heard { from, .. } | CueKind::Given { from, .. } = self.kind {
            Some(from)
        } else {
            None
        }
    }
}

pub(crate) struct Cues(BySeat<Vec<Cue>>);

impl Cues {
    pub(crate) fn new(seats: usize) -> Self {
        Self(BySeat::filled(seats, vec![]))
    }

    pub(crate) fn of(&self, seat: Seat) -> &[Cue] {
        &self.0[seat]
    }

    pub(crate) fn add(&mut self, seat: Seat, cue: Cue) {
        let cues = &mut self.0[seat];
        if cues.len() >= MOST_CUES {
            cues.remove(0);
        }
        cues.push(cue);
    }

    /// Removes the cue that a seat answers by speaking at this address.
    pub(crate) fn answer(&mut self, seat: Seat, address: Address) -> Option<Cue> {
        let at = self.0[seat].iter().position(|cue| cue.address == address)?;
        Some(self.0[seat].remove(at))
    }

    pub(crate) fn retain(&mut self, seat: Seat, keeps: impl FnMut(&Cue) -> bool) {
        self.0[seat].retain(keeps);
    }

    pub(crate) fn end_game(&mut self) {
        for cues in self.0.values_mut() {
            cues.retain_mut(|cue| std::mem::take(&mut cue.is_lasting));
        }
    }
}
