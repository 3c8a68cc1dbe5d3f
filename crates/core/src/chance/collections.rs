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
        let nth = chance.below(self.size());
        match self.halves() {
            [0, 0] => None,
            [flags, 0] => Some(place_of(nth, flags)),
            [flags, upper_flags] => match nth.checked_sub(flags.count_ones()) {
                None => Some(place_of(nth, flags)),
                Some(nth) => Some(64 + place_of(nth, upper_flags)),
            },
        }
    }
}

/// The place of the `nth` flag, counting from 0. It has no branch, since one would be mispredicted on most draws.
fn place_of(nth: u32, flags: u64) -> u32 {
    let bytes = flags.to_le_bytes();
    let (mut byte, mut skipped, mut counted) = (0, 0, 0);
    for earlier in &bytes[..7] {
        counted += u32::from(PLACES[usize::from(*earlier)][8]);
        let is_later = nth >= counted;
        byte += usize::from(is_later);
        skipped = std::hint::select_unpredictable(is_later, counted, skipped);
    }
    8 * byte as u32 + u32::from(PLACES[usize::from(bytes[byte])][(nth - skipped) as usize & 7])
}

impl<T: Atom> Bag<T> {
    /// One of the values, each copy as likely.
    pub fn draw(&self, chance: &mut Chance) -> Option<T> {
        self.iter().nth(chance.below(self.len() as u32) as usize)
    }
}
