//! The plan is to feed each other: a member who lays first lays a 1, and the other answers with a 2. Whoever lays a 3
//! instead steals the point.

use garnet_bots::prelude::*;

use super::bot::points;
use super::view::OfferTerms;
use super::{Card, Cards, Event, Fact, Move, OneTwoThree, View};

/// A player with fewer cards than this has too little left to feed anyone.
const FEWEST_CARDS: u8 = 3;

impl Bargaining for OneTwoThree {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 4,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn plan_partners(view: &View, _: &Cast, leader: Seat) -> Seats {
        let holders = view.players.such_that(|player| player.holding >= FEWEST_CARDS);
        if holders.contains(leader) { holders.without(leader) } else { Seats::EMPTY }
    }

    /// Only the first hand with the leader is a duty, since nobody can see who has a 1 left after that.
    fn duties(_: &View, _: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        if member == group.leader { vec![] } else { vec![Term::will(&Move::Play(Card(1), group.leader))] }
    }

    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        if view.players[asker].holding == 0 || view.players[mover].holding == 0 {
            return vec![];
        }
        let three_for_one = Move::Trade(Bag::one(Card(3)), Bag::one(Card(1)), asker);
        vec![Term::will(&Move::Play(Card(1), asker)), Term::will(&three_for_one)]
    }

    /// It passes off a high card that it has laid as a 1, or else claims a 3 too many.
    fn lie(bot: &BotSeat<Self>, _: &mut Chance) -> Option<Fact> {
        let mine = bot.view.players[bot.seat].cards;
        let victim =
            bot.cast.everyone().filter(|other| laid_against(bot, other).is_some_and(|card| card != Card(1)));
        let boast =
            (mine.count(Card(1)) > 0).then(|| Fact::Holding(mine - Bag::one(Card(1)) + Bag::one(Card(3))));
        victim.first().map(|victim| Fact::Laid(Card(1), victim)).or(boast)
    }

    /// It tells a friend of a 1 that it has laid against them. At the start it may offer to sell a hand.
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        if fellows(bot).contains(to) || bot.is_ally(to) {
            return tip_off(bot, to);
        }
        let players = &bot.view.players;
        let fullest = players.seats().highest(|seat| players[seat].holding);
        let can_sell = bot.plan().is_none()
            && players[bot.seat].cards.count(Card(1)) > 1
            && fullest.contains(bot.seat)
            && fullest.contains(to)
            && bot.cast.members()[to].garnets > 0;
        (can_sell && bot.trusts(to) && !bot.is_bound_to(to) && chance.percent(4))
            .then(|| Approach::Offer { give: Term::will(&Move::Play(Card(1), to)), take: Term::Garnets(1) })
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        if fellows(bot).contains(to) { tip_off(bot, to) } else { super::genius::scheme(bot, to) }
    }

    /// A 1 can never score, so telling of one costs little, and hearing of one is a sure point.
    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let mine = bot.view.players[bot.seat].cards;
        let gain = |gets, gives| points(gets) as i32 - points(gives) as i32;
        Some(match (Move::from_phrase(action)?, mover == bot.seat) {
            (Move::Play(card, _), true) if mine.count(card) == 0 => -10 * GARNET,
            (Move::Play(Card(1), _), true) => -1,
            (Move::Play(..), true) => -GARNET,
            (Move::Play(Card(1), against), false) if against == bot.seat && points(mine) > 0 => GARNET,
            (Move::Trade(give, ..), true) if !mine.covers(&give) => -10 * GARNET,
            (Move::Trade(give, take, _), true) => (GARNET * gain(take, give)).min(0) - 1,
            (Move::Trade(give, take, with), false) if with == bot.seat && mine.covers(&take) => {
                gain(give, take).min(GARNET)
            }
            _ => return None,
        })
    }
}

/// The others in its group who still hold cards.
fn fellows(bot: &BotSeat<OneTwoThree>) -> Seats {
    let Some(group) = bot.plan() else { return Seats::EMPTY };
    group.members.without(bot.seat).filter(|other| bot.view.players[other].holding > 0) - bot.resigned()
}

fn laid_against(bot: &BotSeat<OneTwoThree>, other: Seat) -> Option<Card> {
    let offer = bot.view.offers.iter().find(|offer| (offer.from, offer.to) == (bot.seat, other))?;
    if let OfferTerms::Hand { card } = offer.terms { card } else { None }
}

/// The cards that it has laid against its group, and that they have yet to answer.
fn on_offer(bot: &BotSeat<OneTwoThree>) -> Cards {
    fellows(bot).iter().filter_map(|other| laid_against(bot, other)).collect()
}

fn tip_off(bot: &BotSeat<OneTwoThree>, to: Seat) -> Option<Approach> {
    (laid_against(bot, to) == Some(Card(1))).then(|| Approach::tell(&Fact::Laid(Card(1), to)))
}

/// The card that a trusted rival has promised to play against the seat, or says that they have laid.
pub(super) fn named_card(bot: &BotSeat<OneTwoThree>, rival: Seat) -> Option<Card> {
    let has_laid = bot.view.offers.iter().any(|offer| offer.from == rival);
    let told = bot.heard_from(rival).next().and_then(|(fact, _)| match fact {
        Fact::Laid(card, against) if against == bot.seat && has_laid => Some(card),
        _ => None,
    });
    let promised = bot.promised_by(rival).find_map(|action| match action {
        Move::Play(card, against) if against == bot.seat => Some(card),
        _ => None,
    });
    told.or(promised).filter(|_| bot.trusts(rival))
}

/// How many 1s one player has played against another.
fn ones_fed(bot: &BotSeat<OneTwoThree>, feeder: Seat, fed: Seat) -> usize {
    let is_feed = |event: &&Event| match **event {
        Event::Played { from, to, lead, answer, .. } => {
            [(from, to, lead), (to, from, answer)].contains(&(feeder, fed, Card(1)))
        }
        _ => false,
    };
    bot.heard().filter(is_feed).count()
}

/// Takes the point that a member is offering, or feeds one whose turn it is.
pub(super) fn plan_move(bot: &BotSeat<OneTwoThree>) -> Option<Move> {
    let (seat, view, leader) = (bot.seat, bot.view, bot.plan()?.leader);
    let (mine, fellows) = (view.players[seat].cards, fellows(bot));
    let mut received = view.offers.iter().filter(|offer| offer.to == seat);
    if let Some(offer) = received
        .clone()
        .find(|offer| fellows.contains(offer.from) && matches!(offer.terms, OfferTerms::Hand { .. }))
    {
        return mine.iter().find(|&card| card != Card(1)).map(|card| Move::Play(card, offer.from));
    }
    if received.next().is_some() || (mine - on_offer(bot)).count(Card(1)) == 0 {
        return None;
    }
    let declined = bot.declined();
    // The leader is fed first.
    let is_due =
        |other| ones_fed(bot, seat, other) + usize::from(seat == leader) <= ones_fed(bot, other, seat);
    let waiting =
        fellows.filter(|other| declined[other] == 0 && laid_against(bot, other).is_none() && is_due(other));
    waiting
        .iter()
        .min_by_key(|&other| (view.players[other].points, other < seat))
        .map(|other| Move::Play(Card(1), other))
}

/// Of these cards, those to spend outside its group: the 3s, and last of all any that a member has yet to answer.
pub(super) fn spare_cards(bot: &BotSeat<OneTwoThree>, cards: Cards) -> Cards {
    if fellows(bot).is_empty() {
        return cards;
    }
    let threes = cards.iter().filter(|&card| card == Card(3)).collect();
    [threes, cards - on_offer(bot)].into_iter().find(|spare: &Cards| !spare.is_empty()).unwrap_or(cards)
}

/// Of these players, those outside its group, unless none is.
pub(super) fn outsiders_first(bot: &BotSeat<OneTwoThree>, holders: Seats) -> Seats {
    Some(holders - fellows(bot)).filter(|outsiders| !outsiders.is_empty()).unwrap_or(holders)
}
