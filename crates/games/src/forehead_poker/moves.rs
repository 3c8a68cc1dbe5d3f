//! The moves that both pokers have.

/// Declares a poker's `Move`: the four bets, and then the game's own. `bets: #[competitors];` marks each bet.
///
/// The words for every move, the game's own too, are in this folder's catalogue.
macro_rules! poker_moves {
    ($(bets: #[$mark:ident];)? pub enum Move { $($own:tt)* }) => {
        #[notation]
        pub enum Move {
            #[seen]
            $(#[$mark])?
            Check,
            #[seen]
            $(#[$mark])?
            Call,
            #[say("raise CHIPS")]
            #[seen]
            $(#[$mark])?
            Raise(u32),
            #[seen]
            $(#[$mark])?
            Fold,
            $($own)*
        }

        garnet_parts::impl_betting!(Move, Event);
    };
}

pub(crate) use poker_moves;
