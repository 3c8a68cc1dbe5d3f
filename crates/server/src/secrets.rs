//! Seeds, tokens and room codes, drawn from the system.

use garnet_core::{Chance, Seed};
use garnet_room::Key;

/// No vowels, so that a code spells nothing, and no characters that are mistaken for one another.
const CODE_ALPHABET: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const CODE_LENGTH: usize = 6;
/// It follows the hash of the token that took the seat.
pub(crate) const PLAYERS_TOKEN_SUFFIX: &str = "_player";

/// 256 bits from the operating system.
pub fn fresh_seed() -> Seed {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system supplies random bytes");
    Seed::new(bytes)
}

/// The seed of a new room.
///
/// In a debug build only, `GARNET_TEST_SEED` fixes the series of these seeds, so that a browser test gets the same
/// deals in every run. It does not touch tokens or room codes.
pub(crate) fn room_seed() -> Seed {
    #[cfg(debug_assertions)]
    if let Ok(text) = std::env::var("GARNET_TEST_SEED") {
        use std::sync::atomic::{AtomicU64, Ordering};
        static ROOMS_SEEDED: AtomicU64 = AtomicU64::new(0);
        let number = ROOMS_SEEDED.fetch_add(1, Ordering::Relaxed);
        return Seed::from_text(&text).derive(&format!("room {number}"));
    }
    fresh_seed()
}

pub(crate) fn fresh_token() -> String {
    fresh_seed().to_string()
}

/// The token by which a player's devices use one of their places. It is no secret, since it needs their cookie.
pub(crate) fn players_token(key: &Key) -> String {
    format!("{}{PLAYERS_TOKEN_SUFFIX}", key.as_str())
}

/// The code of a new room.
pub(crate) fn fresh_code() -> String {
    fresh_letters(CODE_LENGTH)
}

pub(crate) fn fresh_letters(length: usize) -> String {
    let mut chance = Chance::new(fresh_seed());
    (0..length).map(|_| char::from(*chance.pick(CODE_ALPHABET).expect("the alphabet is not empty"))).collect()
}

/// The code that someone typed, if it could be one.
pub(crate) fn read_code(typed: &str) -> Option<String> {
    let code = typed.to_ascii_uppercase();
    let is_code = code.len() == CODE_LENGTH && code.bytes().all(|byte| CODE_ALPHABET.contains(&byte));
    is_code.then_some(code)
}
