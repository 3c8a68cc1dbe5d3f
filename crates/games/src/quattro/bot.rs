//! A competitor keeps the best cards that go together, and trades the worst with whoever it expects most from. A
//! helper gives its best to the competitor whom it prefers, and its worst to the other.

use garnet_bots::prelude::*;

use super::cards::{self, Card};
use super::{Fact, Move, Quattro, Stage, View};

impl Bots for Quattro {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (view, seat) = (bot.view, bot.seat);
        let hand = view.hands[seat];
        match view.stage {
            Stage::Redrawing => {
                let kept = keepers(view, seat);
                Some(if kept.len() >= 3 && cards::total(kept) >= 18 { Move::Keep } else { Move::Redraw })
            }
            Stage::Looking => {
                let helpers = bot.cast.playing(Part::Onlooker);
                chance
                    .among(helpers.highest(|helper| bot.cast.members()[helper].backs == seat))
                    .map(Move::Look)
            }
            Stage::Talking => None,
            Stage::Showing => (hand - view.shown[seat])
                .highest(|card| merit(view, card, view.shown[seat]))
                .first()
                .map(Move::Show),
            Stage::Trading => trade(bot, chance),
            Stage::Answering => {
                let side = if bot.leaning(view.turn) > 0 { 1 } else { -1 };
                chance
                    .among(hand.highest(|card| side * merit(view, card, view.shown[view.turn])))
                    .map(Move::Return)
            }
        }
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

/// What a card is worth beside those that it must go with.
pub(super) fn merit(view: &View, card: Card, kept: Set<Card>) -> i32 {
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

fn trade(bot: &BotSeat<Quattro>, chance: &mut Chance) -> Option<Move> {
    let (view, seat) = (bot.view, bot.seat);
    let (kept, hidden) = (keepers(view, seat), view.hands[seat] - view.shown[seat]);
    let worst = hidden.lowest(|card| merit(view, card, kept)).first()?;
    let helpers = bot.cast.everyone().filter(|helper| bot.prompt.allows(&Move::Trade(worst, helper)));
    // With every trade to be made, showing a good card tells its friends what it lacks.
    let would_show = view.trades_left[seat] as usize == helpers.len()
        && (kept & hidden).iter().any(|card| card.value() >= 8);
    let is_last_chance = view.shown[seat].len() == 3 || helpers.is_empty();
    if kept.len() == 3
        && is_last_chance
        && view.trades_left[seat] <= 1
        && bot.prompt.allows(&Move::Zero(worst))
    {
        return Some(Move::Zero(worst));
    }
    if (kept.len() == 4 || would_show || helpers.is_empty()) && bot.prompt.allows(&Move::Stop) {
        return Some(Move::Stop);
    }
    let hope = |helper: Seat| {
        let told = bot.heard_from(helper).filter(|_| bot.trusts(helper)).map(|(Fact::Holding(card), _)| card);
        let best =
            told.chain(view.noted[helper].iter()).map(|card| merit(view, card, kept.without(worst))).max();
        best.unwrap_or(10) + bot.goodwill(helper) + 4 * i32::from(bot.cast.members()[helper].backs == seat)
    };
    // If it must trade with them all, its friends come last.
    let is_stalling = view.trades_left[seat] as usize == helpers.len() && helpers.len() > 4;
    chance
        .among(if is_stalling { helpers.lowest(hope) } else { helpers.highest(hope) })
        .map(|helper| Move::Trade(worst, helper))
}
