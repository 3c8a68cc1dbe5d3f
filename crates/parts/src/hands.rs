use garnet_core::values::{Atom, Bag};
use garnet_core::{BySeat, Chance, Seat, Seats};

/// Deals the `unseen` seats' hands afresh among themselves. Each keeps its size, and the cards that it is
/// `known` to hold.
pub fn redeal_hands<T: Atom>(
    hands: &mut BySeat<Bag<T>>,
    unseen: Seats,
    known: impl Fn(Seat) -> Bag<T>,
    chance: &mut Chance,
) {
    // A bag has no order, so pooling the cards forgets who held which.
    let pool = unseen.iter().fold(Bag::EMPTY, |pool, seat| pool + hands[seat] - known(seat));
    let mut pool: Vec<T> = pool.iter().collect();
    chance.shuffle(&mut pool);
    for seat in unseen.iter() {
        let kept = known(seat);
        let hidden = hands[seat].len() - kept.len();
        hands[seat] = kept + pool.drain(..hidden).collect();
    }
}
