//! Weighs each horse by the orders that fit its clues, by the track and by where the money has gone. It holds its
//! chips for as long as it can still bet them all. As a guest it does what it is asked.

use garnet_bots::prelude::*;

use super::race::{Horse, ORDERS, Order};
use super::{Clue, Envelope, HorseBet, HorseRace, Move, View};

/// The last round after which the leaders can usually still be backed.
const LAST_GOOD_ROUND: u32 = 9;

impl Bots for HorseRace {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (seat, view) = (bot.seat, bot.view);
        if view.run.is_empty() {
            let on_sale = Set::all().filter(|envelope: Envelope| bot.prompt.allows(&Move::Buy(envelope)));
            let keenness = 80 / bot.cast.competitors().len() as u32;
            return chance
                .among(on_sale)
                .filter(|_| !bot.is_ready && chance.percent(keenness))
                .map(Move::Buy);
        }
        if !view.order.is_empty() {
            return chance.among(bot.cast.competitors().without(seat) - bot.resigned()).map(Move::Shield);
        }
        let side = bot.cast.members()[seat].backs;
        let purse = |seat| view.purses.get(seat)?.as_ref();
        if seat != side {
            return Some(Move::Place(purse(side)?.ordered?, purse(seat)?.ordered?));
        }
        let fancies = fancies(view, &believed(bot));
        let mut bet = |seat| Some(bet(view, purse(seat)?.chips, &fancies, chance));
        Some(match bot.cast.side(seat).without(seat).first() {
            Some(guest) => Move::Order(bet(seat)?, bet(guest)?),
            None => Move::Bet(bet(seat)?),
        })
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::choose(bot, chance).into()
    }
}

/// The chips that must be bet now, if all are to be bet in time.
pub(super) fn due(view: &View, chips: u32) -> u32 {
    let later = LAST_GOOD_ROUND.saturating_sub(view.run.len() as u32) * view.limit;
    chips.saturating_sub(later).min(view.limit)
}

fn bet(view: &View, chips: u32, fancies: &[u32; 8], chance: &mut Chance) -> HorseBet {
    let mut back = |_| chance.weighted(view.open.iter(), |horse| fancies[horse.at()]);
    (0..due(view, chips)).filter_map(&mut back).collect()
}

/// A weight for each horse, which rises steeply with its chance of the top two.
fn fancies(view: &View, orders: &[&Order]) -> [u32; 8] {
    let mut fitting = [1.0; 8];
    for order in orders {
        order.horses[..2].iter().for_each(|horse| fitting[horse.at()] += 1.0);
    }
    let (field, form) =
        (view.run.last().copied().unwrap_or_default(), view.run.len().saturating_sub(6) as f64 * 0.15);
    let chance = |horse: Horse| {
        let gallop = (0..field[horse.at()]).fold(1.0, |weight, _| weight * (1.0 + form));
        fitting[horse.at()] * gallop * f64::from(view.totals[horse.at()] + 40)
    };
    let best = Horse::every().map(chance).fold(f64::MIN_POSITIVE, f64::max);
    std::array::from_fn(|at| {
        let share = chance(Horse(at as u8 + 1)) / best;
        1 + (share * share * share * 1000.0) as u32
    })
}

/// The orders that fit its own clues, and then what it has been told, from those it likes best, as long as some still fit.
fn believed(bot: &BotSeat<HorseRace>) -> Vec<&'static Order> {
    let view = bot.view;
    let mut tellers: Vec<Seat> = bot.cast.everyone().filter(|other| bot.trusts(other)).iter().collect();
    tellers.sort_short_by_key(|&other| -bot.goodwill(other));
    let hearsay: Vec<Clue> =
        tellers.into_iter().flat_map(|other| bot.heard_from(other)).map(|(clue, _)| clue).collect();
    // A prime stride samples the orders evenly.
    let sample = ORDERS.iter().step_by(13);
    let own = sample.filter(|order| view.clues.iter().all(|card| card.clue.fits(order, &view.run))).collect();
    hearsay.into_iter().fold(own, |orders: Vec<&Order>, clue| {
        let fitting: Vec<&Order> =
            orders.iter().copied().filter(|order| clue.fits(order, &view.run)).collect();
        if fitting.is_empty() { orders } else { fitting }
    })
}
