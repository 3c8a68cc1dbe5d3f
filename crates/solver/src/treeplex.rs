//! One player's decisions, on flat arrays.
//!
//! A sequence is an action at an information set. Sequence 0 stands for having done nothing yet.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::TreeError;

#[derive(Clone, Copy, Debug)]
pub(crate) struct InfoSet {
    /// The player's last action on the way here.
    pub(crate) parent: u32,
    first: u32,
    actions: u32,
}

impl InfoSet {
    #[inline]
    pub(crate) fn sequences(self) -> Range<usize> {
        self.first as usize..(self.first + self.actions) as usize
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Treeplex {
    /// The information sets. Each comes after the set that holds its parent.
    pub(crate) sets: Vec<InfoSet>,
    /// The key of each of `sets`.
    pub(crate) keys: Vec<u64>,
    places: FxHashMap<u64, u32>,
}

impl Treeplex {
    pub(crate) fn sequences(&self) -> usize {
        self.sets.last().map_or(1, |set| set.sequences().end)
    }

    pub(crate) fn find(&self, key: u64) -> Option<InfoSet> {
        Some(self.sets[*self.places.get(&key)? as usize])
    }

    /// The information set with this key, which is added if it is new.
    pub(crate) fn find_or_add(
        &mut self,
        player: usize,
        key: u64,
        parent: u32,
        actions: usize,
    ) -> Result<InfoSet, TreeError> {
        match self.find(key) {
            Some(set) if set.actions as usize != actions => Err(TreeError::Ragged { player, set: key }),
            Some(set) if set.parent != parent => Err(TreeError::Forgetful { player, set: key }),
            Some(set) => Ok(set),
            None => {
                let set = InfoSet { parent, first: self.sequences() as u32, actions: actions as u32 };
                self.places.insert(key, self.sets.len() as u32);
                self.sets.push(set);
                self.keys.push(key);
                Ok(set)
            }
        }
    }

    /// Turns each action's probability into that of the whole sequence that it ends.
    pub(crate) fn realise(&self, plan: &mut [f64]) {
        plan[0] = 1.0;
        for set in &self.sets {
            let reach = plan[set.parent as usize];
            for chance in &mut plan[set.sequences()] {
                *chance *= reach;
            }
        }
    }

    /// The most that can be earned. Each sequence's earnings come to include the best play after it.
    pub(crate) fn best_earnings(&self, earnings: &mut [f64]) -> f64 {
        for set in self.sets.iter().rev() {
            earnings[set.parent as usize] +=
                earnings[set.sequences()].iter().copied().fold(f64::MIN, f64::max);
        }
        earnings[0]
    }
}
