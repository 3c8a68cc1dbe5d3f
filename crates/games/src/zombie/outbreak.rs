//! Who is a zombie, worked out from what has been done.

use garnet_core::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Incident {
    Touch(Seat, Seat),
    Cure(Seat),
    /// The end of a period.
    Bell,
}

impl Incident {
    pub(super) fn partner_of(self, seat: Seat) -> Option<Seat> {
        match self {
            Self::Touch(a, b) if a == seat => Some(b),
            Self::Touch(a, b) if b == seat => Some(a),
            _ => None,
        }
    }
}

pub(super) struct Outbreak {
    zombies: Seats,
    pub(super) points: BySeat<u8>,
    /// The zombies at each bell.
    pub(super) counts: Vec<u8>,
}

impl Outbreak {
    pub(super) fn after(seats: usize, first: Seats, deeds: &[(Millis, Incident)], cure_time: Millis) -> Self {
        let mut points = BySeat::filled(seats, 0);
        let everyone = points.seats();
        let mut humans = everyone - first;
        // When each zombie was bitten. Those who became one in another way cannot be cured.
        let mut bitten_at = [None; Seat::LIMIT];
        let mut touched = Seats::EMPTY;
        let mut counts = vec![];
        for &(now, deed) in deeds {
            match deed {
                Incident::Touch(a, b) => {
                    let pair = Seats::one(a) | Seats::one(b);
                    touched = touched | pair;
                    if let Some(victim) = (pair & humans).only() {
                        humans.remove(victim);
                        bitten_at[victim.at()] = Some(now);
                    } else if humans.contains(a) {
                        points[a] += 1;
                        points[b] += 1;
                    }
                }
                Incident::Cure(seat) => {
                    if bitten_at[seat.at()].take_if(|then| now - *then <= cure_time).is_some() {
                        humans.insert(seat);
                    }
                }
                Incident::Bell => {
                    humans = humans & std::mem::take(&mut touched);
                    counts.push((everyone - humans).len() as u8);
                }
            }
        }
        Self { zombies: everyone - humans, points, counts }
    }

    pub(super) fn zombies(&self) -> Seats {
        self.zombies
    }
}

/// The deeds with a guess at when some of `others` took their one cure, and who did.
pub(super) fn with_cures(
    deeds: &[(Millis, Incident)],
    others: Seats,
    chance: &mut Chance,
) -> (Vec<(Millis, Incident)>, Seats) {
    let (mut guessed, mut takers) = (vec![], Seats::EMPTY);
    for &(time, deed) in deeds {
        guessed.push((time, deed));
        for seat in (others - takers).iter().filter(|&seat| deed.partner_of(seat).is_some()) {
            if chance.percent(25) {
                guessed.push((time, Incident::Cure(seat)));
                takers.insert(seat);
            }
        }
    }
    (guessed, takers)
}
