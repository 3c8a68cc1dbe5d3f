//! What is tested through the whole catalogue.
#![cfg(test)]

mod answers;
mod balance;
mod blackout;
mod corrections;
mod guide;
mod practice_round;
mod readings;
mod suite;

fn catalogue() -> garnet_match::Catalogue {
    let mut games = garnet_games::all();
    games.push(guide::example_game());
    garnet_match::Catalogue::of(games)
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

garnet_games::with_folders!(suites, example_game);
