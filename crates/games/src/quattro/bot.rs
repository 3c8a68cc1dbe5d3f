//! A competitor keeps the best cards that go together, and trades the worst with whoever it expects most from. A
//! helper gives its best to the competitor whom it prefers, and its worst to the other.

use garnet_core::prelude::*;

use super::cards::{self, Card};
use super::{Fact, Move, Quattro, Stage, View};

/// What a card is worth beside those that it must go with.
fn merit(view: &View, card: Card, kept: Set<Card>) -> i32 {
    match () {
        () if card == Card::ZERO && view.zero_loses => -30,
        () if card.suits(kept) => 20 + i32::from(card.value()),
        () => i32::from(card.value()) / 4,
    }
}

/// The cards worth keeping: those that are shown, and then the best that fit.
fn keepers(view: &View, seat: Seat) -> Set<Card> {
    let mut kept = view.shown[seat];
    while let Some(card) = (view.hands[seat] - kept)
        .iter()
        .max_by_key(|&card| merit(view, card, kept))
        .filter(|&card| merit(view, card, kept) >= 20)
    {
        kept.insert(card);
    }
    kept
}

fn trade(sight: &BotSeat<Quattro>, chance: &mut Chance) -> Option<Move> {
    let (view, seat) = (sight.view, sight.seat);
    let (kept, hidden) = (keepers(view, seat), view.hands[seat] - view.shown[seat]);
    let worst = hidden.lowest(|card| merit(view, card, kept)).first()?;
    let helpers = sight.cast.everyone().filter(|helper| sight.prompt.allows(&Move::Trade(worst, helper)));
    // With every trade to be made, showing a good card tells its friends what it lacks.
    let would_show = view.trades_left[seat] as usize == helpers.len()
        && (kept & hidden).iter().any(|card| card.value() >= 8);
    let is_last_chance = view.shown[seat].len() == 3 || helpers.is_empty();
    if kept.len() == 3
        && is_last_chance
        && view.trades_left[seat] <= 1
        && sight.prompt.allows(&Move::Zero(worst))
    {
        return Some(Move::Zero(worst));
    }
    if (kept.len() == 4 || would_show || helpers.is_empty()) && sight.prompt.allows(&Move::Stop) {
        return Some(Move::Stop);
    }
    let hope = |helper: Seat| {
        let told =
            sight.heard_from(helper).filter(|_| sight.trusts(helper)).map(|(Fact::Holding(card), _)| card);
        let best =
            told.chain(view.noted[helper].iter()).map(|card| merit(view, card, kept.without(worst))).max();
        best.unwrap_or(10)
            + sight.goodwill(helper)
            + 4 * i32::from(sight.cast.members()[helper].backs == seat)
    };
    // If it must trade with them all, its friends come last.
    let is_stalling = view.trades_left[seat] as usize == helpers.len() && helpers.len() > 4;
    chance
        .among(if is_stalling { helpers.lowest(hope) } else { helpers.highest(hope) })
        .map(|helper| Move::Trade(worst, helper))
}

pub(super) fn choose(sight: &BotSeat<Quattro>, chance: &mut Chance) -> Option<Move> {
    let (view, seat) = (sight.view, sight.seat);
    let hand = view.hands[seat];
    match view.stage {
        Stage::Redrawing => {
            let kept = keepers(view, seat);
            Some(if kept.len() >= 3 && cards::total(kept) >= 18 { Move::Keep } else { Move::Redraw })
        }
        Stage::Looking => {
            let helpers = sight.cast.playing(Part::Onlooker);
            chance.among(helpers.highest(|helper| sight.cast.members()[helper].backs == seat)).map(Move::Look)
        }
        Stage::Talking => None,
        Stage::Showing => (hand - view.shown[seat])
            .highest(|card| merit(view, card, view.shown[seat]))
            .first()
            .map(Move::Show),
        Stage::Trading => trade(sight, chance),
        Stage::Answering => {
            let side = if sight.leaning(view.turn) > 0 { 1 } else { -1 };
            chance
                .among(hand.highest(|card| side * merit(view, card, view.shown[view.turn])))
                .map(Move::Return)
        }
    }
}

/// A helper with a high card tells the competitor whom it prefers.
pub(super) fn approach(sight: &BotSeat<Quattro>, to: Seat) -> Option<Approach> {
    let is_helping = !Seats::DUEL.contains(sight.seat) && Seats::DUEL.contains(to) && sight.leaning(to) > 0;
    let best = sight.view.hands[sight.seat].iter().last().filter(|card| is_helping && card.value() >= 8)?;
    (sight.view.stage == Stage::Talking).then(|| Approach::tell(&Fact::Holding(best)))
}

pub(super) fn worth(sight: &BotSeat<Quattro>, [mover, other]: [Seat; 2], action: &Phrase) -> Option<i32> {
    let Move::Return(card) = Move::from_phrase(action)? else { return None };
    match mover == sight.seat {
        true => Seats::DUEL.contains(other).then(|| sight.leaning(other).min(1) - 1),
        false => Seats::DUEL
            .contains(sight.seat)
            .then(|| merit(sight.view, card, sight.view.shown[sight.seat]) / 10),
    }
}
