//! Who sits where. A season numbers its seats once, and each of its games numbers its own from the first.

use garnet_core::{Audience, BySeat, Seat, Seats, Viewer};

/// Converts between a contest's seats and those of the game on its table.
///
/// People who are not at the table get the numbers after the table's. So a promise that names one of them can be
/// converted and converted back.
#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    /// The contest's seat for each number.
    outer: Vec<Seat>,
    /// The number for each of the contest's seats.
    numbers: BySeat<Seat>,
    table_size: usize,
}

impl Seating {
    /// `at_table` lists the contest's seats in the game's order. The contest has `size` seats in all.
    pub fn new(at_table: &[Seat], size: usize) -> Self {
        let mut outer = at_table.to_vec();
        outer.extend(Seat::range(size).filter(|seat| !at_table.contains(seat)));
        assert_eq!(outer.len(), size, "a table seats different people, all from its contest");
        let mut numbers = BySeat::filled(size, Seat::FIRST);
        for (number, &seat) in Seat::range(size).zip(&outer) {
            numbers[seat] = number;
        }
        Self { outer, numbers, table_size: at_table.len() }
    }

    /// The seating of a single game, whose seats are the contest's.
    pub fn everyone(size: usize) -> Self {
        Self::new(&Vec::from_iter(Seat::range(size)), size)
    }

    /// The contest's seats that are at the table, in the game's order.
    pub fn at_table(&self) -> &[Seat] {
        &self.outer[..self.table_size]
    }

    /// The contest's seat for one of the game's, or for a number from [`Self::number`].
    pub fn outer(&self, seat: Seat) -> Seat {
        self.outer[seat.at()]
    }

    pub fn outer_set(&self, seats: Seats) -> Seats {
        seats.iter().map(|seat| self.outer(seat)).collect()
    }

    pub fn outer_audience(&self, audience: Audience) -> Audience {
        match audience {
            Audience::Everyone => Audience::Everyone,
            Audience::Only(seats) => self.outer_set(seats).into(),
        }
    }

    /// The game's seat for one of the contest's, if that person is at the table.
    pub fn inner(&self, seat: Seat) -> Option<Seat> {
        self.numbers.get(seat).copied().filter(|number| number.at() < self.table_size)
    }

    /// The game's seats for those of these people who are at the table.
    pub fn inner_set(&self, seats: Seats) -> Seats {
        seats.iter().filter_map(|seat| self.inner(seat)).collect()
    }

    /// People who are not at the table watch the game as spectators.
    pub fn inner_viewer(&self, viewer: Viewer) -> Viewer {
        match viewer {
            Viewer::Seat(seat) => self.inner(seat).map_or(Viewer::Spectator, Viewer::Seat),
            Viewer::Spectator | Viewer::Host => viewer,
        }
    }

    /// The game's seat for one of the contest's, or else a number after the table's.
    pub fn number(&self, seat: Seat) -> Seat {
        self.numbers[seat]
    }
}
