//! A voter backs the chips that it expects to pay best, and the people that it likes. A candidate buys a few votes
//! in each period, and quits if the last poll puts it at the bottom.

use garnet_bots::prelude::*;

use super::{Election, Event, Fact, Move, Phase};

impl Bots for Election {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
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

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::choose(bot, chance).into()
    }
}

pub(super) fn support(bot: &BotSeat<Election>, candidate: Seat) -> u32 {
    bot.view.polls.last().map_or(0, |poll| poll[candidate].into())
}

pub(super) fn favourites(bot: &BotSeat<Election>) -> Seats {
    let (seat, view) = (bot.seat, bot.view);
    let chips = |colour| view.voters[seat].as_ref().map_or(0, |me| me.chips[colour]);
    let appeal = |colour| (chips(colour) * (2 + support(bot, colour))) as i32 + 2 * bot.goodwill(colour);
    if view.standing.contains(seat) {
        return Seats::one(seat);
    }
    match bot.plan().filter(|group| view.standing.contains(group.leader)) {
        Some(group) => Seats::one(group.leader),
        None => view.standing.highest(|colour| (appeal(colour), support(bot, colour))),
    }
}

/// How many of a rival's chips a voter says that they hold. Such a vote would be dear to turn.
fn rival_chips(bot: &BotSeat<Election>, voter: Seat) -> u32 {
    let claimed = bot.heard_from(voter).find_map(|(fact, _)| match fact {
        Fact::Holding(chips, colour) if colour != bot.seat && bot.trusts(voter) => Some(chips.min(100)),
        _ => None,
    });
    claimed.unwrap_or(0)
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
    let bloc = bot.plan().map_or(Seats::EMPTY, |group| group.members);
    let voters = bot.cast.everyone() - view.standing - bot.resigned() - bloc;
    let voter = chance.among(
        voters.filter(|voter| !bot.is_bound_to(voter)).lowest(|voter| paid[voter] + rival_chips(bot, voter)),
    )?;
    Some(Move::Hand(chance.between(1, 4).min(spare), seat, voter))
}
