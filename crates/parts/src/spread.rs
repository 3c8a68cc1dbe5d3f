use garnet_core::{BySeat, Chance, Seat, Seats};

/// Guesses who is behind a published total: each unit goes to one of `among` who has `room` left for it.
/// Units for which nobody has room go to any of them, so that the total holds.
pub fn spread(
    total: u32,
    among: Seats,
    seats: usize,
    room: impl Fn(Seat) -> u32,
    chance: &mut Chance,
) -> BySeat<u32> {
    let mut shares = BySeat::filled(seats, 0);
    for _ in 0..total {
        let with_room = chance.weighted(among.iter(), |&seat| room(seat).saturating_sub(shares[seat]));
        if let Some(seat) = with_room.or_else(|| chance.among(among)) {
            shares[seat] += 1;
        }
    }
    shares
}
