//! Collects multiplication signs, and turns cards upside down so that their backs tell signs from numbers. It picks its
//! deck, and each card to open, by dealing the rest out many times.

use std::cmp::Reverse;

use garnet_bots::prelude::*;
use garnet_parts::{ExpressionToken, Offer};

use super::cards::{self, Card, Cards, Pack};
use super::pile::{Back, DECK, Pile, SLOTS};
use super::{Event, LARGEST_TRADE, Move, OpenPass, bot};

const DEALS: u32 = 300;
/// With this many multiplication signs, a deck needs no other sign.
const ENOUGH_TIMES: usize = 8;

fn times(cards: Cards) -> usize {
    cards.iter().filter(|card| card.face() == ExpressionToken::TIMES).count()
}

/// What the backs of one deck give away.
struct Reading {
    /// By colour, and by whether it is upside down.
    is_sign: [[bool; 2]; 3],
    right_to_left: bool,
}

impl Reading {
    fn of(pile: &Pile, right_to_left: bool) -> Self {
        let mut balance = [[0; 2]; 3];
        for is_flipped in [false, true] {
            for card in pile.handed_in(is_flipped).iter() {
                balance[card.colour() as usize][usize::from(is_flipped)] +=
                    if card.face().is_sign() { 1 } else { -1 };
            }
        }
        Self { is_sign: balance.map(|ways| ways.map(|signs| signs > 0)), right_to_left }
    }

    /// Numbers and signs in turn, with a number leftmost. Nine slots hold the longest sum, so one is there to waste.
    fn opens(&self, top: Back, last: Option<ExpressionToken>, slots: usize) -> bool {
        let is_sign = self.is_sign[top.colour as usize][usize::from(top.is_flipped)];
        match last {
            None => self.right_to_left || !is_sign,
            Some(_) if slots == 1 => !is_sign,
            Some(last) => is_sign != last.is_sign() || is_sign == slots.is_multiple_of(2),
        }
    }

    /// Plays the pile out by the backs. The root keeps a rare huge product from outweighing a sure large one.
    fn finish(&self, mut pile: Pile) -> f64 {
        let (mut last, mut slots) = (pile.faces().last().map(|card| card.face()), pile.empty_slots());
        while let Some(top) = pile.top() {
            let opens = pile.left() == slots || self.opens(top, last, slots);
            let card = pile.deal(opens);
            if opens {
                (last, slots) = (Some(card.face()), slots - 1);
            }
        }
        let value =
            cards::value(&pile.line(self.right_to_left)).map_or(-100.0, |value| value.to_integer() as f64);
        value.signum() * value.abs().sqrt()
    }
}

fn build(cards: Cards, right_to_left: bool, chance: &mut Chance) -> Option<Move> {
    let mut decks: Vec<(Cards, Cards)> = vec![];
    for deck in (4..=SLOTS).map(|signs| bot::deck_with(cards, signs)) {
        let flipped = |test: fn(ExpressionToken) -> bool| {
            (deck, deck.iter().filter(|card| test(card.face())).collect())
        };
        let ways = [
            flipped(ExpressionToken::is_sign),
            flipped(|face| matches!(face, ExpressionToken::TIMES | ExpressionToken::PLUS)),
            flipped(|face| face == ExpressionToken::TIMES),
        ];
        for way in ways {
            if !decks.contains(&way) {
                decks.push(way);
            }
        }
    }
    let tried = decks.into_iter().map(|(deck, flipped)| {
        let reading = Reading::of(&Pile::new(deck, flipped, 0, chance), right_to_left);
        let total: f64 = (0..2 * DEALS).map(|_| reading.finish(Pile::new(deck, flipped, 0, chance))).sum();
        (Move::Deck(deck, flipped), total)
    });
    tried.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(deck, _)| deck)
}

fn deal(bot: &GeniusSeat<OpenPass>, chance: &mut Chance) -> Option<Move> {
    let mut pile = bot.imagine(chance).pile(bot.seat)?.clone();
    let reading = Reading::of(&pile, bot.view.right_to_left);
    let options =
        [Move::Reshuffle, Move::Pass, Move::Open].into_iter().filter(|option| bot.prompt.allows(option));
    let mut totals: Vec<(Move, f64)> = options.map(|option| (option, 0.0)).collect();
    for _ in 0..if totals.len() > 1 { DEALS } else { 0 } {
        pile.redeal(chance);
        for (option, total) in &mut totals {
            let mut pile = pile.clone();
            match option {
                Move::Reshuffle => pile.reshuffle(chance),
                _ => _ = pile.deal(*option == Move::Open),
            }
            *total += reading.finish(pile);
        }
    }
    totals.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(option, _)| option)
}

fn shop(bot: &GeniusSeat<OpenPass>, mine: Cards) -> Option<Move> {
    let (seat, view) = (bot.seat, bot.view);
    let deck = |cards| bot::deck_with(cards, ENOUGH_TIMES);
    if let Some(&Offer { from, terms, .. }) = view.offers.iter().find(|offer| offer.to == seat) {
        let (accept, after) = (Move::Trade(terms.take, terms.give, from), terms.reversed().leaves(mine));
        let gains =
            times(terms.give) >= times(terms.take) && bot::worth(deck(after)) > bot::worth(deck(mine));
        return Some(if gains && bot.prompt.allows(&accept) { accept } else { Move::Decline(from) });
    }
    if times(mine) >= ENOUGH_TIMES {
        return None;
    }
    if let Some(buy) =
        [3, 2, 1].map(|price| Move::Buy(Pack(price))).into_iter().find(|buy| bot.prompt.allows(buy))
    {
        return Some(buy);
    }
    // Its spare cards are worth most to those who have bought least, and it asks each of them once.
    let mut spare: Vec<Card> = (mine - deck(mine)).iter().collect();
    spare.sort_short_by_key(|&card| Reverse(bot::worth(Bag::one(card))));
    let give: Cards = spare.into_iter().take(LARGEST_TRADE.min(mine.len() - DECK)).collect();
    let asked: Seats = (bot.heard())
        .filter_map(|event| {
            if let Event::Trade { news } = event { (news.from == seat).then_some(news.to) } else { None }
        })
        .collect();
    let poorer = (bot.cast.everyone() - asked - bot.resigned()).filter(|other| view.bought[other].is_empty());
    let sign = cards::deck(0).iter().find(|card| card.face() == ExpressionToken::TIMES)?;
    let trade = Move::Trade(give, Bag::one(sign), poorer.without(seat).first()?);
    (!give.is_empty() && view.offers.is_empty() && bot.prompt.allows(&trade)).then_some(trade)
}

pub(super) fn choose(bot: &GeniusSeat<OpenPass>, chance: &mut Chance) -> Option<Move> {
    let desk = bot.view.desks[bot.seat].as_ref()?;
    match desk.deal {
        _ if bot.view.is_market => shop(bot, desk.cards),
        None => build(desk.cards, bot.view.right_to_left, chance),
        Some(_) => deal(bot, chance),
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::Seed;

    use super::*;

    #[test]
    fn the_backs_of_its_deck_tell_every_multiplication_sign_from_every_number() {
        let (hand, chance) =
            (cards::deck(0) + cards::deck(1) + cards::deck(3), &mut Chance::new(Seed::default()));
        let Some(Move::Deck(deck, flipped)) = build(hand, true, chance) else { panic!("no deck") };
        assert_eq!((deck.len(), times(flipped)), (DECK, 2 + 2 + 3));
        assert!(flipped.iter().all(|card| card.face().is_sign()));
    }
}
