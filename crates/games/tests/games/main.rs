//! What is tested through the whole catalogue. Kept apart from the library's own tests, so that each game's referee
//! is compiled once.
#![cfg(test)]

mod balance;
mod blackout;
mod corrections;
mod suite;

macro_rules! suites {
    ($($folder:ident)*) => {
        mod suites {$(
            mod $folder {
                crate::suite::tests!(stringify!($folder));
            }
        )*}
    };
}

garnet_games::with_folders!(suites);
