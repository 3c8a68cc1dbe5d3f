//! Who sits where. A season numbers its seats once, and each of its matches numbers its own from the first.

use garnet_core::{MapSeats, Seat, Seats, Viewer};
use serde::{Deserialize, Serialize};

/// A value whose seats are numbered as one match numbers them. Outside a match, a bare [`Seat`] is always the season's,
/// so the two cannot be mixed up. [`Seating`] converts between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct InMatch<T>(T);

/// A seat in one match.
pub type MatchSeat = InMatch<Seat>;

impl<T> InMatch<T> {
    /// Marks a value that has come from a match.
    pub fn new(value: T) -> Self {
        Self(value)
    }

    /// The value as the match numbers it. This is for handing it to that match, or for reading a part with no seats.
    pub fn unconverted(self) -> T {
        self.0
    }

    pub fn as_ref(&self) -> InMatch<&T> {
        InMatch(&self.0)
    }

    pub fn as_mut(&mut self) -> InMatch<&mut T> {
        InMatch(&mut self.0)
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> InMatch<U> {
        InMatch(change(self.0))
    }
}

/// Converts between a season's seats and those of one of its matches. It is stored as the list of those at the table.
///
/// People who are not at the table get the numbers after the table's. So a promise that names one of them can be
/// converted and converted back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Seat>", into = "Vec<Seat>")]
pub struct Seating {
    /// The season's seat for each of the match's numbers.
    in_season: [Seat; Seat::LIMIT],
    /// The match's number for each of the season's seats.
    in_match: [Seat; Seat::LIMIT],
    table_size: usize,
}

impl Seating {
    /// `at_table` lists the season's seats in the match's order.
    pub fn new(at_table: &[Seat]) -> Self {
        assert!(are_distinct(at_table), "a table seats different people");
        let others = Seat::range(Seat::LIMIT).filter(|seat| !at_table.contains(seat));
        let mut in_season = [Seat::FIRST; Seat::LIMIT];
        let mut in_match = [Seat::FIRST; Seat::LIMIT];
        for (number, seat) in Seat::range(Seat::LIMIT).zip(at_table.iter().copied().chain(others)) {
            in_season[number.at()] = seat;
            in_match[seat.at()] = number;
        }
        Self { in_season, in_match, table_size: at_table.len() }
    }

    /// The seating of a match with no season round it, which keeps everyone's number.
    pub fn everyone(size: usize) -> Self {
        Self::new(&Vec::from_iter(Seat::range(size)))
    }

    /// The season's seats that are at the table, in the match's order.
    pub fn at_table(&self) -> &[Seat] {
        &self.in_season[..self.table_size]
    }

    pub fn to_season<T: MapSeats>(&self, value: InMatch<T>) -> T {
        value.0.map_seats(&|seat| self.in_season[seat.at()])
    }

    /// Anybody whom the value names and who is not at the table gets a number after the table's.
    pub fn to_match<T: MapSeats>(&self, value: &T) -> InMatch<T> {
        InMatch(value.map_seats(&|seat| self.in_match[seat.at()]))
    }

    /// Somebody's seat in the match, if they are at the table.
    pub fn seat_of(&self, seat: Seat) -> Option<MatchSeat> {
        let number = *self.in_match.get(seat.at())?;
        (number.at() < self.table_size).then_some(InMatch(number))
    }

    /// The seats in the match of those of these people who are at the table.
    pub fn seats_of(&self, seats: Seats) -> InMatch<Seats> {
        InMatch(seats.iter().filter_map(|seat| self.seat_of(seat)).map(InMatch::unconverted).collect())
    }

    /// People who are not at the table watch the match as spectators.
    pub fn viewer_of(&self, viewer: Viewer) -> InMatch<Viewer> {
        match viewer {
            Viewer::Seat(seat) => match self.seat_of(seat) {
                Some(seat) => seat.map(Viewer::Seat),
                None => InMatch(Viewer::Spectator),
            },
            Viewer::Spectator | Viewer::Host => InMatch(viewer),
        }
    }
}

fn are_distinct(seats: &[Seat]) -> bool {
    let all = Seat::range(Seat::LIMIT);
    all.filter(|seat| seats.contains(seat)).count() == seats.len()
}

impl TryFrom<Vec<Seat>> for Seating {
    type Error = &'static str;

    fn try_from(at_table: Vec<Seat>) -> Result<Self, Self::Error> {
        if are_distinct(&at_table) {
            Ok(Self::new(&at_table))
        } else {
            Err("a table lists a seat twice, or one that cannot be")
        }
    }
}

impl From<Seating> for Vec<Seat> {
    fn from(seating: Seating) -> Self {
        seating.at_table().to_vec()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seat(number: usize) -> Seat {
        Seat::range(Seat::LIMIT).nth(number).unwrap()
    }

    #[test]
    fn a_duel_numbers_its_players_first_and_everyone_else_comes_back_unchanged() {
        let seating = Seating::new(&[seat(7), seat(2)]);
        assert_eq!(seating.seat_of(seat(7)), Some(InMatch(Seat::FIRST)));
        assert_eq!(seating.to_season(InMatch(Seat::SECOND)), seat(2));
        assert_eq!(seating.seat_of(seat(0)), None);
        assert_eq!(seating.viewer_of(Viewer::Seat(seat(0))), InMatch(Viewer::Spectator));
        for person in Seat::range(Seat::LIMIT) {
            assert_eq!(seating.to_season(seating.to_match(&person)), person);
        }
    }

    #[test]
    fn it_is_stored_as_the_list_of_those_at_the_table() {
        let seating = Seating::new(&[seat(7), seat(2)]);
        assert_eq!(serde_json::to_string(&seating).unwrap(), "[7,2]");
        assert_eq!(serde_json::from_str::<Seating>("[7,2]").unwrap(), seating);
        assert!(serde_json::from_str::<Seating>("[7,7]").is_err());
        assert!(serde_json::from_str::<Seating>("[40]").is_err());
    }
}
