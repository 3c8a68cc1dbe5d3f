//! Weighs every finishing order by its own clues, by hearsay that may be lies, by the track and by the early money, and
//! bets as late as it can. It buys clues, and swaps them with everyone: truly with its allies, and with the rest as its
//! temperament has it.

use garnet_bots::Temperament;
use garnet_bots::prelude::*;

use super::odds::{Evidence, HALFWAY};
use super::race::{Horse, ORDERS};
use super::view::Purse;
use super::{Clue, Envelope, Event, HorseBet, HorseRace, Move, bot};

/// How much more each further winning chip is worth than the last: only the best bettor wins.
const AMBITION: f64 = 1.1;

/// Early bets rest on the others' clues. Later ones follow the track, which it reads for itself.
fn backing(bot: &GeniusSeat<HorseRace>, own: HorseBet) -> [f64; 8] {
    let totals = bot
        .heard()
        .filter_map(|event| if let Event::Backed { totals } = event { Some(totals) } else { None });
    let Some(totals) = totals.take(HALFWAY).last() else { return [1.0; 8] };
    let others = |horse: Horse| f64::from(totals[horse.at()].saturating_sub(own.count(horse).into()));
    let usual = 1.0 + Horse::every().map(others).sum::<f64>() / 8.0;
    std::array::from_fn(|at| others(Horse(at as u8 + 1)) / usual + 0.5)
}

fn hearsay(bot: &GeniusSeat<HorseRace>) -> Vec<(Clue, f64)> {
    let mut hearsay: Vec<(Clue, f64)> = vec![];
    for other in bot.cast.everyone().iter() {
        let honesty = (0.7 + 0.08 * f64::from(bot.goodwill(other))).clamp(0.15, 0.9);
        for (clue, _) in bot.heard_from(other) {
            // A clue that has gone round the room is still one clue.
            if hearsay.iter().all(|&(known, _)| known != clue) {
                hearsay.push((clue, honesty));
            }
        }
    }
    hearsay
}

fn bet(bot: &GeniusSeat<HorseRace>, purse: &Purse, odds: &[[f64; 8]; 8]) -> HorseBet {
    let promise = |staked: HorseBet| -> f64 {
        let gain = |horse: Horse| AMBITION.powi(staked.count(horse).into());
        let pairs = Horse::every().flat_map(|first| Horse::every().map(move |second| (first, second)));
        pairs.map(|(first, second)| odds[first.at()][second.at()] * gain(first) * gain(second)).sum()
    };
    let all_on =
        |horse| std::iter::repeat_n(horse, bot::due(bot.view, purse.chips) as usize).collect::<HorseBet>();
    let bets = bot.view.open.iter().map(all_on);
    bets.max_by(|&a, &b| promise(purse.staked + a).total_cmp(&promise(purse.staked + b))).unwrap_or_default()
}

pub(super) fn choose(bot: &GeniusSeat<HorseRace>, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (bot.seat, bot.view);
    if !bot.competes() {
        return HorseRace::casual(bot, chance);
    }
    if view.run.is_empty() {
        let on_sale = Set::all().filter(|envelope: Envelope| bot.prompt.allows(&Move::Buy(envelope)));
        // Each further clue tells it less that is new.
        let is_worth_it = f64::from(view.price) * bot.temperament().greed() < 0.25 / view.clues.len() as f64;
        return chance.among(on_sale).filter(|_| is_worth_it).map(Move::Buy);
    }
    if !view.order.is_empty() {
        let rivals = bot.cast.competitors().without(seat) - bot.resigned();
        return chance.among(rivals.highest(|other| bot.goodwill(other))).map(Move::Shield);
    }
    let purse = |seat| view.purses.get(seat)?.as_ref();
    let own = view.purses.values().flatten().fold(Bag::EMPTY, |all, purse| all + purse.staked);
    let clues = view.clues.iter().map(|card| card.clue).collect();
    let odds = Evidence { run: &view.run, clues, hearsay: hearsay(bot), backing: backing(bot, own) }.odds();
    let bet = |seat| Some(bet(bot, purse(seat)?, &odds));
    Some(match bot.cast.side(seat).without(seat).first() {
        Some(guest) => Move::Order(bet(seat)?, bet(guest)?),
        None => Move::Bet(bet(seat)?),
    })
}

/// It speaks first, so that a clue is owed in return, and tells a second only to someone who has paid for the first.
pub(super) fn scheme(bot: &GeniusSeat<HorseRace>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let strangers = bot.cast.everyone() - bot.cast.side(bot.cast.members()[bot.seat].backs);
    let (told, temperament) = (bot.told(to), bot.temperament());
    // The shop sells out, so it goes there first.
    let is_shopping = bot.view.run.is_empty() && choose(bot, chance).is_some();
    let is_due = strangers.contains(to)
        && !is_shopping
        && told <= bot.heard_from(to).count()
        && bot.view.run.len() <= HALFWAY;
    let card = bot.view.clues.get(told).filter(|_| is_due)?;
    let allies = bot.best_friends(strangers);
    let is_sly = matches!(temperament, Temperament::Ruthless | Temperament::Bold);
    let clue = match () {
        () if !bot.trusts(to) || (is_sly && !allies.contains(to)) => {
            Clue::about_order(chance.pick(&ORDERS)?, chance)
        }
        () if told == 0 || allies.contains(to) => card.clue,
        () => return None,
    };
    Some(Approach::tell(&clue))
}
