use garnet_core::prelude::*;
use garnet_parts::Betting;

use super::{Advice, BOOST, Card, IndianPoker, Phase, Poll, Showdown};

#[view]
pub struct View {
    /// From 1.
    pub hand: u32,
    pub betting: Betting,
    /// The chips that a call would cost the player whose turn it is.
    #[unobserved]
    pub owed: u32,
    /// The stakes, with any chips that tied hands have left.
    #[unobserved]
    pub pot: u32,
    /// What folding a 10 costs.
    pub penalty: u32,
    /// The cards on the foreheads that the viewer can see.
    pub cards: Pair<Option<Card>>,
    /// What boosts have added in this hand.
    pub bonus: Pair<u8>,
    /// The cards shown since the last shuffle.
    pub shown: Bag<Card>,
    /// How many cards are still to be dealt before the next shuffle.
    #[unobserved]
    pub in_deck: u8,
    /// What the boost item adds to a card.
    #[unobserved]
    pub boost: u8,
    /// Whether the advisers are still making up their minds.
    pub advising: bool,
    /// The viewer's own sealed advice.
    pub advice: Option<Pair<Advice>>,
    pub polls: Pair<Option<Poll>>,
    pub last: Option<Showdown>,
}

impl View {
    pub(super) fn new(game: &IndianPoker, viewer: Viewer) -> Self {
        let advises = viewer.seat().is_some_and(|seat| game.advisers.contains(seat));
        let sealed = if let Phase::Advising(sealed) = &game.phase { Some(sealed) } else { None };
        Self {
            hand: game.state.chips.hands,
            betting: game.state.chips.betting,
            owed: game.state.chips.betting.owed(),
            pot: game.state.chips.betting.pot(),
            penalty: game.penalty,
            cards: Pair::from_fn(|seat| {
                (advises || viewer.sees(seat.rival())).then(|| game.state.cards()[seat])
            }),
            bonus: game.bonus,
            in_deck: game.state.deck.left() as u8,
            boost: BOOST,
            shown: game.state.deck.dealt()[..game.state.hand_start].iter().copied().collect(),
            advising: sealed.is_some(),
            advice: viewer.seat().and_then(|seat| sealed?.seen_by(viewer, seat)?),
            polls: Pair::from_fn(|seat| Some(game.polls?[seat]).filter(|_| advises || viewer.sees(seat))),
            last: game.last,
        }
    }
}
