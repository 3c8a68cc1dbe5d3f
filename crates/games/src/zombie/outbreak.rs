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

#[derive(Clone, Copy, PartialEq)]
enum Health {
    Human,
    Bitten(Millis),
    Incurable,
}

pub(super) struct Outbreak {
    health: BySeat<Health>,
    pub(super) points: BySeat<u8>,
    /// The zombies at each bell.
    pub(super) counts: Vec<u8>,
}

impl Outbreak {
    pub(super) fn after(seats: usize, first: Seats, deeds: &[(Millis, Incident)], cure_time: Millis) -> Self {
        let health =
            BySeat::from_fn(
                seats,
                |seat| if first.contains(seat) { Health::Incurable } else { Health::Human },
            );
        let mut outbreak = Self { health, points: BySeat::filled(seats, 0), counts: vec![] };
        let mut touched = Seats::EMPTY;
        for &(now, deed) in deeds {
            let humans = outbreak.health.such_that(|&health| health == Health::Human);
            match deed {
                Incident::Touch(a, b) => {
                    let pair: Seats = [a, b].into_iter().collect();
                    touched = touched | pair;
                    match (pair & humans).only() {
                        Some(victim) => outbreak.health[victim] = Health::Bitten(now),
                        None => (pair & humans).iter().for_each(|seat| outbreak.points[seat] += 1),
                    }
                }
                Incident::Cure(seat) => {
                    if matches!(outbreak.health[seat], Health::Bitten(then) if now - then <= cure_time) {
                        outbreak.health[seat] = Health::Human;
                    }
                }
                Incident::Bell => {
                    (humans - std::mem::take(&mut touched))
                        .iter()
                        .for_each(|seat| outbreak.health[seat] = Health::Incurable);
                    outbreak.counts.push(outbreak.zombies().len() as u8);
                }
            }
        }
        outbreak
    }

    pub(super) fn zombies(&self) -> Seats {
        self.health.such_that(|&health| health != Health::Human)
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
