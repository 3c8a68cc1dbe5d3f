//! Weighs every finishing order by its own clues, by hearsay that may be lies, by the track and by the early money, and
//! bets as late as it can. It buys clues, and swaps them with everyone: truly with its allies, and with the rest as its
//! temperament has it.

use garnet_core::Temperament;
use garnet_core::prelude::*;

use super::odds::{Evidence, HALFWAY};
use super::race::{Horse, ORDERS};
use super::view::Purse;
use super::{Bet, Clue, Envelope, Event, HorseRace, Move, bot};

/// How much more each further winning chip is worth than the last: only the best bettor wins.
const AMBITION: f64 = 1.1;

/// Early bets rest on the others' clues. Later ones follow the track, which it reads for itself.
fn backing(mind: &GeniusSeat<HorseRace>, own: Bet) -> [f64; 8] {
    let totals = mind
        .heard()
        .filter_map(|event| if let Event::Backed { totals } = event { Some(totals) } else { None });
    let Some(totals) = totals.take(HALFWAY).last() else { return [1.0; 8] };
    let others = |horse: Horse| f64::from(totals[horse.at()].saturating_sub(own.count(horse).into()));
    let usual = 1.0 + Horse::every().map(others).sum::<f64>() / 8.0;
    std::array::from_fn(|at| others(Horse(at as u8 + 1)) / usual + 0.5)
}

fn hearsay(mind: &GeniusSeat<HorseRace>) -> Vec<(Clue, f64)> {
    let mut hearsay: Vec<(Clue, f64)> = vec![];
    for other in mind.cast.everyone().iter() {
        let honesty = (0.7 + 0.08 * f64::from(mind.goodwill(other))).clamp(0.15, 0.9);
        for (clue, _) in mind.heard_from(other) {
            // A clue that has gone round the room is still one clue.
            if hearsay.iter().all(|&(known, _)| known != clue) {
                hearsay.push((clue, honesty));
            }
        }
    }
    hearsay
}

fn bet(mind: &GeniusSeat<HorseRace>, purse: &Purse, odds: &[[f64; 8]; 8]) -> Bet {
    let promise = |staked: Bet| -> f64 {
        let gain = |horse: Horse| AMBITION.powi(staked.count(horse).into());
        let pairs = Horse::every().flat_map(|first| Horse::every().map(move |second| (first, second)));
        pairs.map(|(first, second)| odds[first.at()][second.at()] * gain(first) * gain(second)).sum()
    };
    let all_on =
        |horse| std::iter::repeat_n(horse, bot::due(mind.view, purse.chips) as usize).collect::<Bet>();
    let bets = mind.view.open.iter().map(all_on);
    bets.max_by(|&a, &b| promise(purse.staked + a).total_cmp(&promise(purse.staked + b))).unwrap_or_default()
}

pub(super) fn choose(mind: &GeniusSeat<HorseRace>, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (mind.seat, mind.view);
    if !mind.competes() {
        return bot::choose(mind, chance);
    }
    if view.run.is_empty() {
        let on_sale = Set::all().filter(|envelope: Envelope| mind.prompt.allows(&Move::Buy(envelope)));
        // Each further clue tells it less that is new.
        let is_worth_it = f64::from(view.price) * mind.temperament().greed() < 0.25 / view.clues.len() as f64;
        return chance.among(on_sale).filter(|_| is_worth_it).map(Move::Buy);
    }
    if !view.order.is_empty() {
        let rivals = mind.cast.competitors().without(seat) - mind.resigned();
        return chance.among(rivals.highest(|other| mind.goodwill(other))).map(Move::Shield);
    }
    let purse = |seat| view.purses.get(seat)?.as_ref();
    let own = view.purses.values().flatten().fold(Bag::EMPTY, |all, purse| all + purse.staked);
    let clues = view.clues.iter().map(|card| card.clue).collect();
    let odds = Evidence { run: &view.run, clues, hearsay: hearsay(mind), backing: backing(mind, own) }.odds();
    let bet = |seat| Some(bet(mind, purse(seat)?, &odds));
    Some(match mind.cast.side(seat).without(seat).first() {
        Some(guest) => Move::Order(bet(seat)?, bet(guest)?),
        None => Move::Bet(bet(seat)?),
    })
}

/// It speaks first, so that a clue is owed in return, and tells a second only to someone who has paid for the first.
pub(super) fn scheme(mind: &GeniusSeat<HorseRace>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let strangers = mind.cast.everyone() - mind.cast.side(mind.cast.members()[mind.seat].backs);
    let (told, temperament) = (mind.told(to), mind.temperament());
    // The shop sells out, so it goes there first.
    let is_shopping = mind.view.run.is_empty() && choose(mind, chance).is_some();
    let is_due = strangers.contains(to)
        && !is_shopping
        && told <= mind.heard_from(to).count()
        && mind.view.run.len() <= HALFWAY;
    let card = mind.view.clues.get(told).filter(|_| is_due)?;
    let allies = mind.allies(strangers);
    let is_sly = matches!(temperament, Temperament::Ruthless | Temperament::Bold);
    let clue = match () {
        () if !mind.trusts(to) || (is_sly && !allies.contains(to)) => {
            Clue::about_order(chance.pick(&ORDERS)?, chance)
        }
        () if told == 0 || allies.contains(to) => card.clue,
        () => return None,
    };
    Some(Approach::tell(&clue))
}
