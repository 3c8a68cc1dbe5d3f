//! A voter backs the chips that it expects to pay best, and the people that it likes. A candidate buys a few votes
//! in each period, and quits if the last poll puts it at the bottom.

use garnet_bots::prelude::*;

use super::{Election, Event, Move, Phase};

impl Bots for Election {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::choose(bot, chance).into()
    }
}

impl Bargaining for Election {
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        approach(bot, to, chance)
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to, chance)
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, other: Seat, action: &Phrase) -> Option<i32> {
        worth(bot, mover, other, Move::from_phrase(action)?)
    }
}

fn support(bot: &BotSeat<Election>, candidate: Seat) -> u32 {
    bot.view.polls.last().map_or(0, |poll| poll[candidate].into())
}

fn favourites(bot: &BotSeat<Election>) -> Seats {
    let (seat, view) = (bot.seat, bot.view);
    let chips = |colour| view.voters[seat].as_ref().map_or(0, |me| me.chips[colour]);
    let appeal = |colour| (chips(colour) * (2 + support(bot, colour))) as i32 + 2 * bot.goodwill(colour);
    match view.standing.contains(seat) {
        true => Seats::one(seat),
        false => view.standing.highest(|colour| (appeal(colour), support(bot, colour))),
    }
}

pub(super) fn choose(bot: &BotSeat<Election>, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (bot.seat, bot.view);
    let me = view.voters[seat].as_ref()?;
    let (support, best) = (|candidate| support(bot, candidate), favourites(bot));
    match view.phase {
        Phase::Talk | Phase::Counted => None,
        Phase::Nominations => {
            let room = (bot.cast.size() / 3).max(2).saturating_sub(view.standing.len()) as u32;
            (!bot.is_ready && chance.percent(if view.standing.len() < 2 { 80 } else { 1 + 15 * room }))
                .then_some(Move::Stand)
        }
        Phase::Ballot => chance.among(best).map(Move::Vote),
        Phase::Campaign { period } => {
            let is_heard = me.favours.is_some_and(|favoured| best.contains(favoured));
            if period < view.periods && !is_heard {
                return chance.among(best).map(Move::Poll);
            }
            let (bottom, top) = (view.standing.lowest(support), view.standing.highest(support));
            if period == view.periods
                && bottom.contains(seat)
                && !top.contains(seat)
                && view.standing.len() > 2
            {
                return Some(Move::Quit);
            }
            canvass(bot, me.chips[seat], period, chance)
        }
    }
}

/// Hands chips to the voters that it has paid least, down to a reserve that shrinks as the ballot nears.
fn canvass(bot: &BotSeat<Election>, held: u32, period: u8, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (bot.seat, bot.view);
    let (mut paid, mut issued) = (BySeat::filled(bot.cast.size(), 0), 0);
    for event in bot.heard() {
        match *event {
            Event::Opened { chips, .. } => issued = chips,
            Event::Handed { from, to, chips, .. } if from == seat => paid[to] += chips,
            _ => {}
        }
    }
    let reserve = issued - issued * 3 * u32::from(period) / (4 * u32::from(view.periods));
    let spare = held.checked_sub(reserve).filter(|&spare| spare > 0 && view.standing.len() > 1)?;
    let voters = bot.cast.everyone() - view.standing - bot.resigned();
    let voter = chance.among(voters.filter(|voter| !bot.is_bound_to(voter)).lowest(|voter| paid[voter]))?;
    Some(Move::Hand(chance.between(1, 4).min(spare), seat, voter))
}

pub(super) fn approach(bot: &BotSeat<Election>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let (seat, view) = (bot.seat, bot.view);
    let is_open = matches!(view.phase, Phase::Campaign { .. }) && view.standing.len() > 1 && !bot.is_ready;
    if !is_open || bot.is_bound_to(to) || !bot.trusts(to) || !chance.percent(8) {
        return None;
    }
    let chips = chance.between(2, 4);
    let hand = |candidate, voter| Term::will(&Move::Hand(chips, candidate, voter));
    let vote = |candidate| Term::will(&Move::Vote(candidate));
    let held = view.voters[seat].as_ref()?.chips[seat];
    match (view.standing.contains(seat), view.standing.contains(to)) {
        (true, false) if bot.purse > 1 && chance.percent(30) => {
            Some(Approach::Offer { give: Term::Garnets(1), take: vote(seat) })
        }
        (true, false) if held >= 2 * chips => {
            Some(Approach::Offer { give: hand(seat, to), take: vote(seat) })
        }
        (false, true) if view.standing.iter().all(|other| !bot.is_bound_to(other)) => {
            Some(Approach::Offer { give: vote(to), take: hand(to, seat) })
        }
        _ => None,
    }
}

pub(super) fn worth(bot: &BotSeat<Election>, mover: Seat, _: Seat, action: Move) -> Option<i32> {
    let (seat, view) = (bot.seat, bot.view);
    let (is_mine, is_standing) = (mover == seat, view.standing.contains(seat));
    let is_trailing =
        !view.polls.is_empty() && view.standing.lowest(|candidate| support(bot, candidate)).contains(seat);
    let held = |colour| view.voters[seat].as_ref().map_or(0, |me| me.chips[colour]);
    Some(match action {
        Move::Vote(candidate) if is_mine && favourites(bot).contains(candidate) => -1,
        Move::Vote(_) if is_mine => {
            if is_standing {
                -5 * GARNET
            } else {
                -GARNET
            }
        }
        Move::Vote(candidate) if candidate == seat && is_standing && !view.standing.contains(mover) => {
            2 * GARNET
        }
        Move::Hand(chips, colour, _) if is_mine && chips > held(colour) => -10 * GARNET,
        Move::Hand(chips, ..) if is_mine => -(chips as i32),
        Move::Hand(chips, colour, to) if to == seat && view.standing.contains(colour) => chips.min(5) as i32,
        Move::Quit if is_mine => {
            if is_trailing {
                0
            } else {
                -4 * GARNET
            }
        }
        Move::Quit if is_standing && view.standing.contains(mover) => 2 * GARNET,
        Move::Poll(_) if is_mine => -1,
        _ => return None,
    })
}
