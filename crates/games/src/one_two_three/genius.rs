//! Counts every player's cards from the hands that they have played. It spends its 1s on those who are rich in 3s, and
//! saves its 2s and 3s for those who can no longer beat them. It asks its allies for their 1s, which cannot score anyway.

use std::cmp::Reverse;

use garnet_bots::prelude::*;
use garnet_parts::Offer;

use super::view::OfferTerms;
use super::{Card, Cards, Event, Move, OneTwoThree, bargaining};

/// How far it believes a player who names their card.
const GOOD_FAITH: f64 = 0.8;
/// What a 2 or a 3 gains by being kept until more is known of the others' hands.
const PATIENCE: f64 = 0.12;

/// The share of these cards that a card beats.
fn beaten(card: Card, cards: Cards) -> f64 {
    cards.iter().filter(|other| other.0 < card.0).count() as f64 / cards.len().max(1) as f64
}

struct Count {
    /// What each would hold if they had made no trade in secret.
    hands: BySeat<Cards>,
    /// What the others hold between them.
    pool: Cards,
}

impl Count {
    fn of(bot: &GeniusSeat<OneTwoThree>) -> Self {
        let players = &bot.view.players;
        let played = bot.heard().filter(|event| matches!(event, Event::Played { .. })).count();
        let held: usize = players.values().map(|player| usize::from(player.holding)).sum();
        let copies = (held + 2 * played) / (3 * players.len());
        let mut hands = BySeat::filled(players.len(), Bag::each(copies));
        let mut pool = Bag::each(copies * players.len()) - players[bot.seat].cards;
        for event in bot.heard() {
            match *event {
                Event::Played { from, to, lead, answer, .. } => {
                    (hands[from], hands[to]) = (hands[from] - Bag::one(lead), hands[to] - Bag::one(answer));
                    pool = pool - Bag::one(lead) - Bag::one(answer);
                }
                Event::Trade { news } if news.is_made => {
                    hands[news.from] = news.trade.leaves(hands[news.from]);
                    hands[news.to] = news.trade.reversed().leaves(hands[news.to]);
                }
                _ => {}
            }
        }
        Self { hands, pool }
    }

    fn chance_to_score(&self, bot: &GeniusSeat<OneTwoThree>, card: Card, rival: Seat) -> f64 {
        // A hand of the wrong size gives a trade away.
        let faith =
            if self.hands[rival].len() == usize::from(bot.view.players[rival].holding) { 0.9 } else { 0.5 };
        let counted = faith * beaten(card, self.hands[rival]) + (1.0 - faith) * beaten(card, self.pool);
        bargaining::named_card(bot, rival).map_or(counted, |theirs| {
            GOOD_FAITH * f64::from(theirs.0 < card.0) + (1.0 - GOOD_FAITH) * counted
        })
    }

    /// How much better a card does against this rival than it could expect to do later.
    fn edge(&self, bot: &GeniusSeat<OneTwoThree>, card: Card, rival: Seat) -> f64 {
        let later = if card == Card(1) { 0.0 } else { beaten(card, self.pool) + PATIENCE };
        self.chance_to_score(bot, card, rival) - later
    }
}

pub(super) fn choose(bot: &GeniusSeat<OneTwoThree>, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (bot.seat, bot.view);
    if let Some(action) = bargaining::plan_move(bot) {
        return Some(action);
    }
    let (mine, declined) = (view.players[seat].cards, bot.declined());
    let challengers: Seats = (view.offers.iter())
        .filter(|offer| offer.to == seat && matches!(offer.terms, OfferTerms::Hand { .. }))
        .map(|offer| offer.from)
        .collect();
    let (mut asked, mut laid) = (Seats::EMPTY, Bag::EMPTY);
    for &Offer { to, terms, .. } in view.offers.iter().filter(|offer| offer.from == seat) {
        asked.insert(to);
        if let OfferTerms::Hand { card: Some(card) } = terms {
            laid = laid + Bag::one(card);
        }
    }
    let holders = view.players.such_that(|player| player.holding > 0).without(seat) - bot.resigned();
    let is_offered_trade =
        view.offers.iter().any(|offer| offer.to == seat && !challengers.contains(offer.from));
    // A hand on offer is a card gone for certain, and a card left over scores nothing.
    let rivals = if challengers.is_empty() {
        (bargaining::outsiders_first(bot, holders) - asked).filter(|other| declined[other] < 3)
    } else {
        challengers
    };
    if mine.is_empty() || rivals.is_empty() || (is_offered_trade && challengers.is_empty()) {
        return OneTwoThree::casual(bot, chance);
    }
    let (count, free) = (Count::of(bot), Some(mine - laid).filter(|free| !free.is_empty()).unwrap_or(mine));
    let free = bargaining::spare_cards(bot, free);
    let plays =
        chance.shuffled(rivals.iter().flat_map(|rival| free.kinds().iter().map(move |card| (card, rival))));
    // Somebody's last card may be gone before they answer.
    let merit = |&(card, rival): &(Card, Seat)| {
        count.edge(bot, card, rival) - 0.1 / f64::from(view.players[rival].holding)
    };
    plays
        .into_iter()
        .max_by(|a, b| merit(a).total_cmp(&merit(b)))
        .map(|(card, rival)| Move::Play(card, rival))
}

pub(super) fn scheme(bot: &GeniusSeat<OneTwoThree>, to: Seat) -> Option<Approach> {
    let (seat, players) = (bot.seat, &bot.view.players);
    let others = players.seats().without(seat);
    let mut allies: Vec<Seat> = others.iter().collect();
    allies.sort_short_by_key(|&other| Reverse((bot.goodwill(other), other > seat)));
    allies.truncate(bot.temperament().friends_wanted());
    // Talking takes time that it needs later to be rid of its cards.
    let is_early = players[seat].holding > 6 && players[to].holding > 6;
    let has_two =
        usize::from(players[seat].cards.count(Card(2))) > others.filter(|other| bot.is_bound_to(other)).len();
    let [give, take] = [Move::Play(Card(2), to), Move::Play(Card(1), seat)].map(|play| Term::will(&play));
    (allies.contains(&to) && is_early && has_two && !bot.is_bound_to(to))
        .then_some(Approach::Offer { give, take })
}
