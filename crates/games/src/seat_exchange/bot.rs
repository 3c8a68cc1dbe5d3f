//! It tells its number to a widening circle, and moves to wherever most of a winning chain is already in place.

use garnet_bots::prelude::*;

use super::ring::{Number, swapped};
use super::{Event, Fact, Move, SeatExchange, View};

impl Bots for SeatExchange {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (view, seat) = (bot.view, bot.seat);
        let beliefs = beliefs(bot);
        let mates = bot.plan_mates();
        let gain = |other| {
            let for_seat = |gainer| gain(view, gainer, &beliefs, [seat, other]);
            for_seat(seat) + mates.iter().map(for_seat).sum::<i32>()
        };
        if let Some(offer) = view.offers.iter().find(|offer| offer.to == seat) {
            let agrees = if mates.is_empty() {
                let times = 75 + 20 * gain(offer.from) + 8 * bot.goodwill(offer.from);
                chance.percent(times.max(0) as u32)
            } else {
                // An outsider's gain would bring a chain without its group nearer.
                mates.contains(offer.from) || gain(offer.from) > 0
            };
            return Some(if agrees { Move::Swap(offer.from) } else { Move::Decline(offer.from) });
        }
        let asked = asked(bot);
        let last_partner = bot.heard().rev().find_map(|event| match *event {
            Event::Swapped { from, to } if from == seat || to == seat => {
                Some(if from == seat { to } else { from })
            }
            _ => None,
        });
        let free = (bot.cast.everyone() - asked - last_partner.into_iter().collect())
            .filter(|other| bot.prompt.allows(&Move::Swap(other)));
        let free = chance.shuffled(free.iter().filter(|_| view.offers.is_empty()));
        let (gain, best) =
            free.into_iter().map(|other| (gain(other), other)).max_by_key(|&(gain, _)| gain)?;
        // With no better seat in sight, it sometimes tries an equal one.
        let is_restless =
            gain == 0 && asked.is_empty() && !bot.is_ready && view.round > 1 && chance.percent(25);
        (gain > 0 || is_restless).then_some(Move::Swap(best))
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance).into()
    }
}

type Beliefs = BySeat<Option<Number>>;

pub(super) fn beliefs(bot: &BotSeat<SeatExchange>) -> Beliefs {
    let (view, own) = (bot.view, bot.view.numbers[bot.seat]);
    let told = |seat| {
        let (Fact::Number(number, round), _) = bot.heard_from(seat).next().filter(|_| bot.trusts(seat))?;
        Some(view.scale.rotate(number, i32::from(view.round) - i32::from(round)))
            .filter(|&number| Some(number) != own)
    };
    let mut beliefs = view.numbers.map(|seat, known| known.or_else(|| told(seat)));
    if let Some(last) = beliefs.such_that(Option::is_none).only() {
        beliefs[last] =
            view.scale.numbers().find(|&number| beliefs.values().all(|&held| held != Some(number)));
    }
    beliefs
}

/// How near the seat is to a winning chain: two for each neighbour who is in place, less for a chain that overruns.
fn prospects(view: &View, ring: &[Seat], seat: Seat, beliefs: &Beliefs) -> i32 {
    let (scale, goal, size) = (view.scale, usize::from(view.scale.goal), ring.len());
    let here = ring.iter().position(|&other| other == seat).unwrap_or(0);
    let mut best = 0;
    for lowest in scale.numbers() {
        let run: Vec<Number> =
            std::iter::successors(Some(lowest), |&number| scale.next(number)).take(goal).collect();
        let Some(place) =
            run.iter().position(|&number| Some(number) == beliefs[seat]).filter(|_| run.len() == goal)
        else {
            continue;
        };
        for step in [1, size - 1] {
            let sitter = |along: usize| ring[(here + (size + along - place) * step) % size];
            best = best.max(
                2 * (0..goal).filter(|&along| beliefs[sitter(along)] == Some(run[along])).count() as i32,
            );
        }
    }
    let overruns = scale
        .chains(ring, |other| beliefs[other])
        .iter()
        .any(|chain| chain.len() > goal && chain.contains(&seat));
    if overruns { best - 5 } else { best }
}

/// What a seat gains if two seats change places.
pub(super) fn gain(view: &View, seat: Seat, beliefs: &Beliefs, [a, b]: [Seat; 2]) -> i32 {
    let value = |ring: &[Seat]| {
        let chains = view.scale.chains(ring, |other| beliefs[other]);
        let winners: Seats = chains
            .iter()
            .filter(|chain| chain.len() == usize::from(view.scale.goal))
            .flatten()
            .copied()
            .collect();
        let stake = match () {
            () if winners.is_empty() => 0,
            () if winners.contains(seat) => 4,
            () if beliefs[seat] == Some(Number::X) => -10,
            () => -1,
        };
        prospects(view, ring, seat, beliefs) + stake
    };
    value(&swapped(&view.ring, a, b)) - value(&view.ring)
}

/// Those whom it has asked to change seats in this round.
pub(super) fn asked(bot: &BotSeat<SeatExchange>) -> Seats {
    let this_round = bot.heard().rev().take_while(|event| !matches!(event, Event::Longest { .. }));
    this_round
        .filter_map(|event| match *event {
            Event::Asked { from, to } if from == bot.seat => Some(to),
            _ => None,
        })
        .collect()
}
