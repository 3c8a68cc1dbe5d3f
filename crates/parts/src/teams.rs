use garnet_core::{Chance, Seat, Seats};

/// Splits everyone into two sides. The first is `named` by the set-up, or else is `size` seats drawn by lot.
pub fn split(everyone: Seats, named: &[Seat], size: usize, chance: &mut Chance) -> [Seats; 2] {
    let first = if named.is_empty() { chance.some(everyone, size) } else { named.iter().copied().collect() };
    [first, everyone - first]
}
