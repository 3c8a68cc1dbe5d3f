//! What everyone has seen, and what would follow from it if a given player were the burglar.

use garnet_core::prelude::*;

/// Everyone's gold after a round, from the most to the least.
#[view]
#[serde(rename = "Tally")]
pub struct GoldTally {
    #[last(14)]
    pub gold: Vec<u32>,
}

#[view]
pub struct Record {
    /// The large village and the small, as they began.
    pub first: [Seats; 2],
    /// What each honest player began with.
    pub purse: u8,
    pub spares_exile: bool,
    /// Who left the large village and the small in each round.
    #[last(10)]
    pub exiles: Vec<[Seat; 2]>,
    /// One for every second round.
    #[last(5)]
    pub tallies: Vec<GoldTally>,
}

pub(super) fn swap([large, small]: [Seats; 2], [out, back]: [Seat; 2]) -> [Seats; 2] {
    [large.without(out) | Seats::one(back), small.without(back) | Seats::one(out)]
}

/// One round's thefts in the burglar's village.
pub(super) fn rob(gold: &mut BySeat<u32>, burglar: Seat, village: Seats, exile: Seat, spares_exile: bool) {
    let spared = if spares_exile { Seats::one(exile) } else { Seats::EMPTY };
    for victim in (village - spared).without(burglar).iter().filter(|_| exile != burglar) {
        let taken = gold[victim].min(1);
        gold[victim] -= taken;
        gold[burglar] += taken;
    }
}

impl Record {
    fn everyone(&self) -> Seats {
        self.first[0] | self.first[1]
    }

    pub(super) fn villages(&self) -> [Seats; 2] {
        self.exiles.iter().copied().fold(self.first, swap)
    }

    /// Everyone's gold after this many rounds.
    pub(super) fn gold(&self, burglar: Seat, rounds: usize) -> BySeat<u32> {
        let mut gold = BySeat::filled(self.everyone().len(), u32::from(self.purse));
        gold[burglar] = 0;
        let mut villages = self.first;
        for &exiles in &self.exiles[..rounds] {
            let home = usize::from(!villages[0].contains(burglar));
            rob(&mut gold, burglar, villages[home], exiles[home], self.spares_exile);
            villages = swap(villages, exiles);
        }
        gold
    }

    pub(super) fn tally(&self, burglar: Seat, rounds: usize) -> GoldTally {
        let mut gold: Vec<u32> = self.gold(burglar, rounds).values().copied().collect();
        gold.sort_short_by(|a, b| b.cmp(a));
        GoldTally { gold }
    }

    /// Those who could be the burglar, for all that the tallies show.
    pub(super) fn suspects(&self) -> Seats {
        let fits = |seat| (1..).zip(&self.tallies).all(|(at, tally)| self.tally(seat, 2 * at) == *tally);
        self.everyone().filter(fits)
    }
}
