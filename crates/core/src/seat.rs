//! Seats, and values kept for each of them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::schema::JsonSchema;
use crate::values::{Atom, AtomKind, Set};

/// A place at the table, apart from whoever fills it. Competitors come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Seat(u8);

/// A set of seats.
pub type Seats = Set<Seat>;

impl Seat {
    /// The most seats that a match or season can have.
    pub const LIMIT: usize = 32;
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);

    /// The first `count` seats, in order.
    #[inline]
    pub fn range(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count.min(Self::LIMIT) as u8).map(Self)
    }

    /// The seat's position, from zero.
    #[inline]
    pub fn at(self) -> usize {
        usize::from(self.0)
    }

    /// The other competitor in a duel.
    #[inline]
    pub fn rival(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl Atom for Seat {
    const KIND: AtomKind = AtomKind::Seat;
    const LOW: i32 = 0;
    const HIGH: i32 = Self::LIMIT as i32 - 1;

    #[inline]
    fn index(self) -> i32 {
        self.0.into()
    }

    #[inline]
    fn from_index(index: i32) -> Option<Self> {
        (0..=Self::HIGH).contains(&index).then_some(Self(index as u8))
    }
}

impl Seats {
    /// The two competitors of a duel.
    pub const DUEL: Self = Self::from_bits(0b11);

    /// The next of these seats round the table from `seat`, or `seat` if there is no other.
    #[inline]
    pub fn after(self, seat: Seat) -> Seat {
        let later = self - Self::from_bits((2 << seat.at()) - 1);
        later.first().or(self.first()).unwrap_or(seat)
    }
}

/// A value for each competitor of a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Pair<T>(pub(crate) [T; 2]);

impl<T> Pair<T> {
    pub fn new(first: T, second: T) -> Self {
        Self([first, second])
    }

    #[inline]
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self([value(Seat::FIRST), value(Seat::SECOND)])
    }

    pub fn both(value: T) -> Self
    where
        T: Clone,
    {
        Self([value.clone(), value])
    }

    /// The seat with the greater value, unless they are level.
    #[inline]
    pub fn leader(&self) -> Option<Seat>
    where
        T: Ord,
    {
        let [first, second] = &self.0;
        (first != second).then_some(Seat(u8::from(second > first)))
    }
}

impl<T> Index<Seat> for Pair<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        debug_assert!(seat.0 < 2, "only competitors have a side in a duel");
        &self.0[seat.at() & 1]
    }
}

impl<T> IndexMut<Seat> for Pair<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        debug_assert!(seat.0 < 2, "only competitors have a side in a duel");
        &mut self.0[seat.at() & 1]
    }
}

/// A value for each seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct BySeat<T>(Vec<T>);

impl<T> Default for BySeat<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> BySeat<T> {
    pub fn filled(seats: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self(vec![value; seats.min(Seat::LIMIT)])
    }

    pub fn from_fn(seats: usize, mut value: impl FnMut(Seat) -> T) -> Self {
        // A plain loop is far less to compile than `collect`, and the games call this in hundreds of places.
        let mut values = Vec::with_capacity(seats.min(Seat::LIMIT));
        for seat in Seat::range(seats) {
            values.push(value(seat));
        }
        Self(values)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, seat: Seat) -> Option<&T> {
        self.0.get(seat.at())
    }

    pub fn seats(&self) -> Seats {
        Seats::from_bits((1 << self.len()) - 1)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> {
        Seat::range(self.len()).zip(&self.0)
    }

    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn values_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.0.iter_mut()
    }

    pub fn map<U>(&self, mut change: impl FnMut(Seat, &T) -> U) -> BySeat<U> {
        BySeat::from_fn(self.len(), |seat| change(seat, &self[seat]))
    }

    /// The seats whose value passes the test.
    pub fn such_that(&self, test: impl Fn(&T) -> bool) -> Seats {
        let mut passed = Seats::EMPTY;
        for (seat, value) in self.iter() {
            if test(value) {
                passed.insert(seat);
            }
        }
        passed
    }
}

impl<T> FromIterator<T> for BySeat<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().take(Seat::LIMIT).collect())
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.at()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.at()]
    }
}

/// Whom a view is built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Seat(Seat),
    /// Knows only what every seat knows.
    Spectator,
    /// Knows everything. A finished match's replay uses this view too.
    Host,
}

impl Viewer {
    /// Whether the viewer knows what `seat` keeps private.
    pub fn sees(self, seat: Seat) -> bool {
        self == Self::Host || self == Self::Seat(seat)
    }

    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Spectator | Self::Host => None,
        }
    }
}

/// Who learns of something. The host always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Audience {
    Everyone,
    Only(Seats),
}

impl Audience {
    /// The host alone, until the match ends.
    pub const HOST: Self = Self::Only(Seats::EMPTY);

    pub fn includes(self, viewer: Viewer) -> bool {
        match (self, viewer) {
            (Self::Everyone, _) | (_, Viewer::Host) => true,
            (Self::Only(seats), Viewer::Seat(seat)) => seats.contains(seat),
            (Self::Only(_), Viewer::Spectator) => false,
        }
    }
}

impl From<Seat> for Seats {
    fn from(seat: Seat) -> Self {
        Self::one(seat)
    }
}

impl From<Seat> for Audience {
    fn from(seat: Seat) -> Self {
        Self::Only(Seats::one(seat))
    }
}

impl From<Seats> for Audience {
    fn from(seats: Seats) -> Self {
        Self::Only(seats)
    }
}

impl<const N: usize> From<[Seat; N]> for Audience {
    fn from(seats: [Seat; N]) -> Self {
        Self::Only(seats.into_iter().collect())
    }
}
