use crate::{Chance, Outcome, Seat, Seats};

/// The candidate with the most votes. A tie goes to lot.
pub fn plurality(
    candidates: Seats,
    votes: impl Iterator<Item = Seat> + Clone,
    chance: &mut Chance,
) -> Option<Seat> {
    chance.among(
        Outcome::by(candidates, |candidate| votes.clone().filter(|&vote| vote == candidate).count()).winners,
    )
}
