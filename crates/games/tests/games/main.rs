//! What is tested through the whole catalogue.
#![cfg(test)]

mod balance;
mod blackout;
mod corrections;
mod suite;

fn catalogue() -> garnet_match::Catalogue {
    garnet_match::Catalogue::of(garnet_games::all())
}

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
