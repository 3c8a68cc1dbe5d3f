//! It often rents dice if it can pay, and throws its best pair for their likeliest totals. About one in three finds
//! out that the dice come apart.

use garnet_bots::prelude::*;

use super::bargaining::planned_partner;
use super::dice::{self, Die, Face, Total};
use super::{Event, GodsJudgement, Move, Swap};

impl Bots for GodsJudgement {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (view, seat) = (bot.view, bot.seat);
        let held = held(bot);
        if let Some(offer) = view.offers.iter().find(|offer| offer.to == seat) {
            let swap = offer.terms;
            let gain = i32::from(ways(&traded(&held, swap))) - i32::from(ways(&held))
                + bot.goodwill(offer.from).signum();
            // It keeps its dice for the plan's trade, and leaves the other members theirs.
            let partner = bot.plan().and_then(|group| planned_partner(view, group, seat));
            let agrees = match partner {
                Some(partner) => partner == offer.from,
                None => {
                    gain > 0
                        && bot.plan().is_none_or(|group| planned_partner(view, group, offer.from).is_none())
                }
            };
            return Some(if agrees {
                Move::Trade(swap.take, swap.give, offer.from)
            } else {
                Move::Decline(offer.from)
            });
        }
        let is_preparing = view.order.is_empty() && !bot.is_ready;
        let knows_trick = bot.heard().any(|event| matches!(event, Event::Refitted { .. }));
        let rents = match view.rented[seat] {
            0 => 20 + 3 * bot.prompt.garnets().min(15),
            1 => 75,
            _ => 0,
        };
        if is_preparing && !knows_trick && bot.prompt.allows(&Move::Rent) && chance.percent(rents) {
            return Some(Move::Rent);
        }
        let improvement =
            (knows_trick || (is_preparing && chance.percent(30))).then(|| refit(&held)).flatten();
        improvement.or_else(|| best(&held).map(|(pair, totals, _)| Move::Roll(pair, totals)))
    }

    fn genius(bot: &GeniusSeat<Self>, _: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot).into()
    }
}

pub(super) type Held = Vec<(Die, Bag<Face>)>;

pub(super) fn held(bot: &BotSeat<GodsJudgement>) -> Held {
    let own = Die::every().zip(&bot.view.dice).filter(|(_, die)| die.holder == Some(bot.seat));
    own.map(|(number, die)| (number, die.faces)).collect()
}

/// Its dice after it has agreed to an offer.
pub(super) fn traded(held: &Held, swap: Swap) -> Held {
    held.iter()
        .map(|&(die, faces)| if die == swap.take { (swap.give, swap.faces) } else { (die, faces) })
        .collect()
}

/// The best two dice, their totals, and the throws in 36 that score.
pub(super) fn best(held: &Held) -> Option<(Bag<Die>, Bag<Total>, u8)> {
    let pairs = held.iter().enumerate().flat_map(|(at, a)| held[..at].iter().map(move |b| (a, b)));
    let rated = pairs.map(|(a, b)| {
        let (totals, ways) = dice::best_totals(a.1, b.1);
        ([a.0, b.0].into_iter().collect(), totals, ways)
    });
    rated.max_by_key(|&(_, _, ways)| ways)
}

pub(super) fn ways(held: &Held) -> u8 {
    best(held).map_or(0, |(_, _, ways)| ways)
}

/// The change of faces that most improves its best pair, if any does.
fn refit(held: &Held) -> Option<Move> {
    let (pair, _, mut most) = best(held)?;
    let faces = |held: &Held, at: usize| held[at].1.kinds().iter();
    let mut found = None;
    for (a, b) in (0..held.len())
        .filter(|&at| pair.count(held[at].0) > 0)
        .flat_map(|a| (0..held.len()).map(move |b| (a, b)))
    {
        for (off, on) in
            faces(held, a).flat_map(|off| faces(held, b).map(move |on| (off, on))).filter(|_| a != b)
        {
            let mut tried = held.clone();
            (tried[a].1, tried[b].1) =
                (dice::refitted(held[a].1, off, on), dice::refitted(held[b].1, on, off));
            tried.retain(|&(die, _)| pair.count(die) > 0);
            if ways(&tried) > most {
                (most, found) = (ways(&tried), Some(Move::Refit(off, held[a].0, on, held[b].0)));
            }
        }
    }
    found
}
