//! A view as numbers, for learning agents. `#[view]` derives it, so it cannot hold more than the view.

use crate::notation::Text;
use crate::seat::{BySeat, Pair};
use crate::values::{Atom, AtomKind, Bag, Set};

/// Numbers that are being written, over zeros. Their count depends only on the game and the number of seats.
#[derive(Debug)]
pub struct Observation<'a> {
    seats: usize,
    numbers: &'a mut [f32],
    written: usize,
}

impl<'a> Observation<'a> {
    /// For a match of `seats` seats. `numbers` must be all zeros.
    pub fn new(numbers: &'a mut [f32], seats: usize) -> Self {
        Self { seats, numbers, written: 0 }
    }

    #[inline]
    pub fn seats(&self) -> usize {
        self.seats
    }

    pub fn written(&self) -> usize {
        self.written
    }

    #[inline]
    pub fn push(&mut self, number: f32) {
        self.take(1).fill(number);
    }

    #[inline]
    pub fn skip(&mut self, count: usize) {
        self.written += count;
    }

    /// The next `count` numbers, to be filled in any order. It is empty if they do not fit.
    #[inline]
    pub fn take(&mut self, count: usize) -> &mut [f32] {
        self.skip(count);
        self.numbers.get_mut(self.written - count..self.written).unwrap_or_default()
    }

    /// A flag for each value of `T`, set for this one.
    #[inline]
    fn one_hot<T: Atom>(&mut self, value: T) {
        if let Some(flag) = self.take(span::<T>(self.seats)).get_mut(value.index().abs_diff(T::LOW) as usize)
        {
            *flag = 1.0;
        }
    }
}

/// A value that flattens into a fixed count of numbers.
pub trait Observe {
    fn width(seats: usize) -> usize;
    fn observe(&self, out: &mut Observation);
}

/// How many values `T` has in a match of this size.
fn span<T: Atom>(seats: usize) -> usize {
    if T::KIND == AtomKind::Seat { seats } else { T::LOW.abs_diff(T::HIGH) as usize + 1 }
}

fn is_number<T: Atom>() -> bool {
    matches!(T::KIND, AtomKind::Number | AtomKind::Code(_))
}

/// Seats and words are one-hot, and numbers are themselves.
impl<T: Atom> Observe for T {
    fn width(seats: usize) -> usize {
        if is_number::<T>() { 1 } else { span::<T>(seats) }
    }

    #[inline]
    fn observe(&self, out: &mut Observation) {
        if is_number::<T>() {
            out.push(self.index() as f32);
        } else {
            out.one_hot(*self);
        }
    }
}

impl Observe for bool {
    #[inline]
    fn width(_: usize) -> usize {
        1
    }

    #[inline]
    fn observe(&self, out: &mut Observation) {
        out.push(u8::from(*self).into());
    }
}

impl Observe for Text {
    fn width(_: usize) -> usize {
        0
    }

    fn observe(&self, _: &mut Observation) {}
}

impl<T: Atom> Observe for Set<T> {
    fn width(seats: usize) -> usize {
        span::<T>(seats)
    }

    #[inline]
    fn observe(&self, out: &mut Observation) {
        // Stepping through the members would mispredict a branch or two.
        let bits = self.bits();
        (0..)
            .zip(out.take(span::<T>(out.seats)))
            .for_each(|(place, flag)| *flag = u8::from(bits.has(place)).into());
    }
}

impl<T: Atom> Observe for Bag<T> {
    fn width(seats: usize) -> usize {
        span::<T>(seats)
    }

    #[inline]
    fn observe(&self, out: &mut Observation) {
        for value in T::every().take(span::<T>(out.seats)) {
            out.push(self.count(value).into());
        }
    }
}

impl<T: Observe> Observe for Option<T> {
    fn width(seats: usize) -> usize {
        1 + T::width(seats)
    }

    #[inline]
    fn observe(&self, out: &mut Observation) {
        padded(self.iter(), 1, out);
    }
}

impl<T: Observe> Observe for Pair<T> {
    fn width(seats: usize) -> usize {
        2 * T::width(seats)
    }

    #[inline]
    fn observe(&self, out: &mut Observation) {
        self.0.observe(out);
    }
}

impl<T: Observe, const N: usize> Observe for [T; N] {
    fn width(seats: usize) -> usize {
        N * T::width(seats)
    }

    #[inline]
    fn observe(&self, out: &mut Observation) {
        self.iter().for_each(|value| value.observe(out));
    }
}

impl<T: Observe> Observe for BySeat<T> {
    fn width(seats: usize) -> usize {
        seats * Option::<T>::width(seats)
    }

    #[inline]
    fn observe(&self, out: &mut Observation) {
        padded(self.values(), out.seats, out);
    }
}

/// A list of which only the latest entries are flattened.
pub trait Recent {
    fn width(most: usize, seats: usize) -> usize;
    fn observe(&self, most: usize, out: &mut Observation);
}

impl<T: Observe> Recent for Vec<T> {
    fn width(most: usize, seats: usize) -> usize {
        most * Option::<T>::width(seats)
    }

    fn observe(&self, most: usize, out: &mut Observation) {
        padded(self[self.len().saturating_sub(most)..].iter(), most, out);
    }
}

/// Fills `places` places, each with a flag for whether it holds a value.
#[inline]
fn padded<'a, T: Observe + 'a>(values: impl Iterator<Item = &'a T>, places: usize, out: &mut Observation) {
    let mut empty = places;
    for value in values.take(places) {
        out.push(1.0);
        value.observe(out);
        empty -= 1;
    }
    out.skip(empty * Option::<T>::width(out.seats));
}
