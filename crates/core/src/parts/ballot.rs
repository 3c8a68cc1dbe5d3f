use crate::{Chance, Seat, Seats};

/// The candidate with the most votes. A tie goes to lot.
pub fn plurality(
    candidates: Seats,
    votes: impl Iterator<Item = Seat> + Clone,
    chance: &mut Chance,
) -> Option<Seat> {
    chance.among(candidates.highest(|candidate| votes.clone().filter(|&vote| vote == candidate).count()))
}
