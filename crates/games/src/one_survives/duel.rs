//! Where the cards are, and what a hand does to them.

use garnet_core::prelude::*;

use super::{Boost, Card, Emergency, Event, Play, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Duel {
    pub(super) sides: Pair<Side>,
    pub(super) emergency: Option<Emergency>,
}

impl Duel {
    /// Plays a hand, and returns whoever has lost by it.
    pub(super) fn play(&mut self, plays: Pair<Play>, tell: &mut impl FnMut(Event)) -> Option<Seat> {
        let winner = Seats::DUEL.filter(|seat| plays[seat].beats(plays[seat.rival()])).first();
        tell(Event::Played { plays, winner });
        for seat in Seats::DUEL.iter() {
            let (side, Play { card, boost }) = (&mut self.sides[seat], plays[seat]);
            (side.hand, side.boosts) =
                (side.hand - Bag::one(card), side.boosts - boost.map(Boost::parts).unwrap_or_default());
        }
        let doomed = self.try_rescue(winner, tell);
        self.collect(plays, winner, tell);
        doomed.or(Seats::DUEL.filter(|seat| self.sides[seat].size() == 0).first())
    }

    /// Counts a hand against the emergency, and returns whoever has now lost their 1.
    fn try_rescue(&mut self, winner: Option<Seat>, tell: &mut impl FnMut(Event)) -> Option<Seat> {
        if let Some(Emergency { owner, cards, .. }) =
            self.emergency.take_if(|pile| Some(pile.owner) == winner)
        {
            self.sides[owner].gain(cards);
            tell(Event::Rescued { seat: owner });
        }
        let pile = self.emergency.as_mut()?;
        pile.chances -= 1;
        (pile.chances == 0).then_some(pile.owner)
    }

    fn collect(&mut self, plays: Pair<Play>, winner: Option<Seat>, tell: &mut impl FnMut(Event)) {
        let card = |seat: Seat| Bag::one(plays[seat].card);
        match winner.map(|winner| (winner, winner.rival())) {
            None => Seats::DUEL.iter().for_each(|seat| self.sides[seat].gain(card(seat))),
            Some((winner, owner)) if plays[owner].card == Card::ONE => {
                let kept = if plays[winner].card == Card::ONE { card(winner) } else { Bag::EMPTY };
                self.sides[winner].gain(kept);
                self.emergency =
                    Some(Emergency { owner, cards: card(owner) + card(winner) - kept, chances: 2 });
                tell(Event::Endangered { seat: owner });
            }
            Some((winner, loser)) => self.sides[winner].gain(card(winner) + card(loser)),
        }
    }

    pub(super) fn refill(&mut self, tell: &mut impl FnMut(Event)) {
        let empty = Seats::DUEL.filter(|seat| self.sides[seat].hand.is_empty());
        for seat in empty.iter() {
            self.sides[seat].hand = std::mem::take(&mut self.sides[seat].discards);
            tell(Event::Refilled { seat });
        }
        if empty.iter().any(|seat| self.sides[seat].size() <= self.sides[seat.rival()].size()) {
            Seats::DUEL.iter().for_each(|seat| self.sides[seat].boosts = Boost::BOTH.parts());
            tell(Event::Renewed);
        }
    }
}
