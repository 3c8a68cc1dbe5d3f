//! Answers offers first, trades up while there is time to play the cards, and then hurries to be rid of them.

use garnet_bots::prelude::*;
use garnet_parts::Offer;

use super::view::OfferTerms;
use super::{Card, Cards, LARGEST_TRADE, Move, OneTwoThree, bargaining};

impl Bots for OneTwoThree {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (seat, view) = (bot.seat, bot.view);
        let mine = view.players[seat].cards;
        if let Some(action) = bargaining::plan_move(bot) {
            return Some(action);
        }
        let others = view.players.seats().without(seat) - bot.resigned();
        let holders = others & view.players.such_that(|player| player.holding > 0);
        let cards_elsewhere: usize =
            holders.iter().map(|other| usize::from(view.players[other].holding)).sum();
        let can_play_off = |cards: Cards| cards.is_empty() || cards_elsewhere >= 2 * cards.len() + 10;

        // It keeps back a card that it has promised to someone, for as long as it has another.
        let promised = others.iter().flat_map(|other| bot.promised_to(other));
        let promised: Cards = promised
            .filter_map(|action| if let Move::Play(card, _) = action { Some(card) } else { None })
            .collect();
        let free = bargaining::spare_cards(
            bot,
            Some(mine - promised).filter(|free| !free.is_empty()).unwrap_or(mine),
        );

        // By the day its answers are sealed, so it would never get past the first offer.
        let offers: Vec<_> = view.offers.iter().filter(|offer| offer.to == seat).collect();
        if let Some(&&Offer { from, terms, .. }) = chance.pick(&offers) {
            return Some(match terms {
                OfferTerms::Hand { .. } => {
                    let answer = bargaining::named_card(bot, from)
                        .and_then(|Card(told)| mine.iter().find(|card| card.0 > told));
                    Move::Play(answer.or(free.draw(chance))?, from)
                }
                OfferTerms::Trade { give, take } => {
                    let after = mine - take + give;
                    let gains = points(give) >= points(take).max(1) && can_play_off(after);
                    let unloads = after.len() < mine.len() && !can_play_off(mine);
                    if mine.covers(&take) && (gains || unloads) {
                        Move::Trade(take, give, from)
                    } else {
                        Move::Decline(from)
                    }
                }
            });
        }

        let card = free.draw(chance)?;
        let declined = bot.declined();
        let approachable =
            |other, patience| declined[other] < patience && view.offers.iter().all(|offer| offer.to != other);
        // It goes to those with most cards, so that a slower player is not left with nobody to play.
        let rivals = bargaining::outsiders_first(bot, holders).filter(|other| approachable(other, 3));
        let Some(rival) =
            chance.weighted(rivals.iter(), |&other| u32::from(view.players[other].holding).pow(2))
        else {
            // With nobody left to play, the only hope is that somebody takes the cards as a gift.
            let takers = others.filter(|other| approachable(other, 1));
            let taker = chance.among(takers).filter(|_| holders.is_empty() && view.offers.is_empty())?;
            return Some(Move::Trade(mine.iter().take(LARGEST_TRADE).collect(), Bag::EMPTY, taker));
        };
        let pair_of_twos = Bag::one(Card(2)) + Bag::one(Card(2));
        if mine.covers(&pair_of_twos) && can_play_off(mine) && approachable(rival, 1) && chance.percent(15) {
            return Some(Move::Trade(pair_of_twos, Bag::one(Card(3)), rival));
        }
        Some(Move::Play(card, rival))
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::choose(bot, chance).into()
    }
}

/// Expected points in thirds: a card beats those below it.
pub(super) fn points(cards: Cards) -> u32 {
    cards.iter().map(|Card(value)| u32::from(value) - 1).sum()
}
