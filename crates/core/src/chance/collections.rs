//! Drawing one value from a set or a bag.

use super::Chance;
use crate::values::{Atom, Bag, Bits};

/// For each byte, the places of its flags in order, and last how many there are.
const PLACES: [[u8; 9]; 256] = {
    let mut table = [[0; 9]; 256];
    let mut cell = 0;
    while cell < 256 * 8 {
        let byte = cell / 8;
        let place = cell % 8;
        if byte >> place & 1 == 1 {
            table[byte][table[byte][8] as usize] = place as u8;
            table[byte][8] += 1;
        }
        cell += 1;
    }
    table
};

impl Bits {
    /// The place of one flag, each as likely.
    #[inline(always)]
    pub(crate) fn draw(self, chance: &mut Chance) -> Option<u32> {
        let [flags, upper_flags] = self.halves();
        if upper_flags != 0 || flags > 0xffff || flags == 0 {
            return self.draw_by_bytes(chance);
        }
        // Stepping to a random flag mispredicts a branch on nearly every move, so small sets look it up.
        let low = &PLACES[flags as usize & 0xff];
        let high = &PLACES[flags as usize >> 8];
        let nth = chance.below((low[8] + high[8]).into()) as u8;
        let place = std::hint::select_unpredictable(
            nth < low[8],
            low[usize::from(nth & 7)],
            8 + high[usize::from(nth.wrapping_sub(low[8]) & 7)],
        );
        Some(place.into())
    }

    #[inline(never)]
    fn draw_by_bytes(self, chance: &mut Chance) -> Option<u32> {
        let mut nth = chance.below(self.size()) as u8;
        let [flags, upper_flags] = self.halves();
        let bytes = (u128::from(upper_flags) << 64 | u128::from(flags)).to_le_bytes();
        for (first_place, byte) in (0..).step_by(8).zip(bytes) {
            let places = &PLACES[usize::from(byte)];
            if nth < places[8] {
                return Some(first_place + u32::from(places[usize::from(nth & 7)]));
            }
            nth -= places[8];
        }
        None
    }
}

impl<T: Atom> Bag<T> {
    /// One of the values, each copy as likely.
    pub fn draw(&self, chance: &mut Chance) -> Option<T> {
        self.iter().nth(chance.below(self.len() as u32) as usize)
    }
}
