use garnet_core::{Chance, Seat, Seats};

/// The candidates with the most votes.
pub fn most_voted(candidates: Seats, votes: impl Iterator<Item = Seat> + Clone) -> Seats {
    candidates.highest(|candidate| votes.clone().filter(|&vote| vote == candidate).count())
}

/// The candidate with the most votes. A tie goes to lot.
pub fn plurality(
    candidates: Seats,
    votes: impl Iterator<Item = Seat> + Clone,
    chance: &mut Chance,
) -> Option<Seat> {
    chance.among(most_voted(candidates, votes))
}
