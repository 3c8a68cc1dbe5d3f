//! The moves that both pokers have.

/// Declares a poker's `Move`: the four bets, and then the game's own. `bets: #[competitors];` marks each bet.
macro_rules! poker_moves {
    ($(bets: #[$mark:ident];)? pub enum Move { $($own:tt)* }) => {
        #[notation]
        pub enum Move {
            /// Bet nothing, when nothing is owed.
            #[seen]
            $(#[$mark])?
            Check,
            /// Match your rival's stake, and show the cards.
            #[seen]
            $(#[$mark])?
            Call,
            /// Match your rival's stake, and add this many chips.
            #[say("raise CHIPS")]
            #[seen]
            $(#[$mark])?
            Raise(u32),
            /// Give up the pot.
            #[seen]
            $(#[$mark])?
            Fold,
            $($own)*
        }

        garnet_parts::impl_betting!(Move, Event);
    };
}

pub(crate) use poker_moves;
