//! Buys the best deck that it can, keeps its best cards, and turns its signs upside down so that it can open
//! numbers and signs in turn. One bot in three has not found that trick, and goes by the colours alone.

use garnet_bots::prelude::*;
use garnet_parts::{ExpressionToken, Offer};

use super::cards::{Card, Cards, Pack};
use super::pile::{DECK, SLOTS};
use super::view::Deal;
use super::{Move, OpenPass, bargaining};

impl Bots for OpenPass {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let desk = bot.view.desks[bot.seat].as_ref()?;
        if bot.view.is_market {
            return shop(bot, desk.cards, chance);
        }
        let Some(deal) = &desk.deal else {
            let deck = best_deck(desk.cards);
            let has_noticed = chance.percent(67);
            let is_flipped = |face: ExpressionToken| match bot.plan() {
                Some(_) => matches!(face, ExpressionToken::TIMES | ExpressionToken::PLUS),
                None => has_noticed && face.is_sign(),
            };
            return Some(Move::Deck(deck, deck.iter().filter(|card| is_flipped(card.face())).collect()));
        };
        let is_wanted = wants_top(deal, bot.view.right_to_left)?;
        let choices = if is_wanted { vec![] } else { vec![Move::Reshuffle, Move::Pass] };
        choices.into_iter().find(|choice| bot.prompt.allows(choice)).or(Some(Move::Open))
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::choose(bot, chance).into()
    }
}

fn shop(bot: &BotSeat<OpenPass>, mine: Cards, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (bot.seat, bot.view);
    if let Some(&Offer { from, terms, .. }) = view.offers.iter().find(|offer| offer.to == seat) {
        let (accept, after) = (Move::Trade(terms.take, terms.give, from), terms.reversed().leaves(mine));
        let gains = worth(best_deck(after)) > worth(best_deck(mine));
        return Some(if gains && bot.prompt.allows(&accept) { accept } else { Move::Decline(from) });
    }
    let pack = [Pack(3), Pack(2)].into_iter().find(|&pack| bot.prompt.allows(&Move::Buy(pack)));
    if view.bought[seat].is_empty()
        && pack.is_some()
        && (bot.plan().is_some() || (!bot.is_ready && chance.percent(80)))
    {
        return pack.map(Move::Buy);
    }
    // It tries once to swap its best spare card for a multiplication sign.
    let spare = (mine - best_deck(mine)).iter().max_by_key(|&card| worth(Bag::one(card)))?;
    let times = Card::black(ExpressionToken::TIMES);
    let has_tried =
        bot.heard().any(|event| matches!(*event, super::Event::Trade { news } if news.from == seat));
    let other = chance.among(bargaining::likely_sellers(bot))?;
    Some(Move::Trade(Bag::one(spare), Bag::one(times), other))
        .filter(|trade| !has_tried && !bot.is_ready && bot.prompt.allows(trade))
}

pub(super) fn worth(cards: Cards) -> u32 {
    let worth = |card: Card| match card.face() {
        ExpressionToken::TIMES => 14,
        ExpressionToken::PLUS => 6,
        ExpressionToken::MINUS => 2,
        face => face.number().unwrap_or(0).into(),
    };
    cards.iter().map(worth).sum()
}

/// The best signs and numbers, with no more signs than it needs.
pub(super) fn best_deck(cards: Cards) -> Cards {
    deck_with(cards, 8)
}

/// The best deck with this many signs, or as near as the cards allow.
pub(super) fn deck_with(cards: Cards, signs: usize) -> Cards {
    let mut ranked: Vec<Card> = cards.iter().collect();
    ranked.sort_short_by_key(|&card| std::cmp::Reverse(worth(Bag::one(card))));
    let signs: Cards = ranked.iter().copied().filter(|card| card.face().is_sign()).take(signs).collect();
    let numbers = ranked.iter().copied().filter(|card| !card.face().is_sign());
    let deck = signs + numbers.take(DECK - signs.len()).collect();
    deck + (cards - deck).iter().take(DECK - deck.len()).collect()
}

/// Whether most of the unseen cards with the top card's back are of the kind that should come next.
fn wants_top(deal: &Deal, right_to_left: bool) -> Option<bool> {
    let top = deal.top?;
    let unseen =
        if top.is_flipped { deal.flipped } else { deal.upright } - deal.opened.iter().copied().collect();
    let alike: Vec<ExpressionToken> =
        unseen.iter().filter(|card| card.colour() == top.colour).map(Card::face).collect();
    let is_sign = 2 * alike.iter().filter(|face| face.is_sign()).count() > alike.len();
    let is_leftmost = deal.opened.len() == if right_to_left { SLOTS - 1 } else { 0 };
    let wants_sign = !is_leftmost && deal.opened.last().is_some_and(|card| !card.face().is_sign());
    Some(is_sign == wants_sign)
}
