//! Counts the cards, reads a raise as bad news, bluffs now and then, and advises in its friend's interest.

use garnet_core::prelude::*;

use super::{Advice, BOOST, Card, IndianPoker, Move, View};

pub(super) fn choose(sight: &Sight<IndianPoker>, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (sight.seat, sight.view);
    if !Seats::DUEL.contains(seat) {
        return advise(view, sight.cast.members()[seat].backs, chance);
    }
    let odds = Odds::new(view, seat, 0)?;
    let (pot, owed, most) =
        (view.betting.pot() as f32, view.betting.owed() as f32, view.betting.most_raise());
    if sight.prompt.allows(&Move::Boost)
        && pot + owed >= 8.0
        && Odds::new(view, seat, BOOST)?.win - odds.win > 0.15
    {
        return Some(Move::Boost);
    }
    let is_strong = odds.win - odds.lose > if owed > 0.0 { 0.6 } else { 0.3 };
    let bluffs = owed == 0.0 && chance.percent(18);
    Some(if most > 0 && (is_strong || bluffs) {
        let appetite = if odds.lose == 0.0 { 3 } else { 1 } * view.betting.pot();
        Move::Raise(chance.between(1, appetite + 1).min(most))
    } else if owed == 0.0 {
        Move::Check
    } else if odds.win * pot - odds.lose * owed > -odds.top * view.penalty as f32 {
        Move::Call
    } else {
        Move::Fold
    })
}

/// The chances that one's own card wins, loses, or is a 10.
struct Odds {
    win: f32,
    lose: f32,
    top: f32,
}

impl Odds {
    fn new(view: &View, seat: Seat, extra: u8) -> Option<Self> {
        let theirs = view.cards[seat.rival()]?;
        let unseen = Card::pack().collect::<Bag<_>>() - view.shown - Bag::one(theirs);
        let edge =
            |card: Card| (card.0 + view.bonus[seat] + extra).cmp(&(theirs.0 + view.bonus[seat.rival()]));
        let likelihood = |card: Card| {
            // A rival who raises is more often looking at a low card.
            let raised = if view.betting.owed() > 0 { 1.0 - 0.07 * f32::from(card.0) } else { 1.0 };
            let votes = view.polls[seat].map_or(0, |poll| i32::from(poll.bet) - i32::from(poll.fold));
            raised * 1.3_f32.powi(votes * edge(card) as i32)
        };
        let total: f32 = unseen.iter().map(likelihood).sum();
        let share = |test: &dyn Fn(Card) -> bool| {
            unseen.iter().filter(|&c| test(c)).map(likelihood).sum::<f32>() / total
        };
        Some(Self {
            win: share(&|card| edge(card).is_gt()),
            lose: share(&|card| edge(card).is_lt()),
            top: share(&|card| card == Card::TOP),
        })
    }
}

fn advise(view: &View, friend: Seat, chance: &mut Chance) -> Option<Move> {
    let advice = Pair::from_fn(|seat| {
        let lies = seat != friend && chance.percent(60);
        if (view.cards[seat] >= view.cards[seat.rival()]) == lies { Advice::Fold } else { Advice::Bet }
    });
    Some(Move::Advise(Seat::FIRST, advice[Seat::FIRST], Seat::SECOND, advice[Seat::SECOND]))
}
