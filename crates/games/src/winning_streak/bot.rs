//! An opponent helps the competitor whom it likes better, by losing to the throw that it expects, and often
//! counters the other's. A competitor buys promises, and believes those that it has no cause to doubt.

use garnet_bots::prelude::*;

use super::{Move, Throw, WinningStreak};

impl Bots for WinningStreak {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::choose(bot, chance).into()
    }

    /// Going second, it has seen whom each opponent favours.
    fn best_opener(chooser: Seat) -> Option<Seat> {
        Some(chooser.rival())
    }
}

impl Bargaining for WinningStreak {
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        approach(bot, to, chance)
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to, chance)
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, other: Seat, action: &Phrase) -> Option<i32> {
        Some(worth(bot, mover, other, Move::from_phrase(action)?))
    }
}

pub(super) fn promised(mut moves: impl Iterator<Item = Move>, against: Seat) -> Option<Throw> {
    moves.find_map(|Move::Throw(throw, seat)| (seat == against).then_some(throw))
}

pub(super) fn choose(bot: &BotSeat<WinningStreak>, chance: &mut Chance) -> Option<Move> {
    let runner = bot.view.runner?;
    let run = &bot.view.runs[runner];
    let opponent = *bot.view.order.get(run.hands.len())?;
    let habit = run.last.unwrap_or(Throw::Rock);
    if bot.seat == runner {
        let is_friend = bot.cast.members()[opponent].backs == runner;
        let throw = match promised(bot.promised_by(opponent), runner).filter(|_| bot.trusts(opponent)) {
            Some(theirs) => theirs.victor(),
            None if is_friend => habit,
            None if chance.percent(60) => chance.among(Set::all())?,
            None => habit.victor().victor(),
        };
        return Some(Move::Throw(throw, opponent));
    }
    let foretold = promised(bot.promised_by(runner), bot.seat)
        .or(promised(bot.promised_to(runner), runner).map(Throw::victor));
    let throw = match (bot.leaning(runner) > 0, foretold) {
        (true, _) => foretold.unwrap_or(habit).victim(),
        (false, None) if chance.percent(60) => chance.among(Set::all())?,
        (false, _) => foretold.unwrap_or(habit).victor(),
    };
    Some(Move::Throw(throw, runner))
}

pub(super) fn approach(bot: &BotSeat<WinningStreak>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let (seat, view) = (bot.seat, bot.view);
    if view.runner.is_some() || bot.is_ready || bot.is_bound_to(to) {
        return None;
    }
    let throw =
        |against, chance: &mut Chance| Some(Term::will(&Move::Throw(chance.among(Set::all())?, against)));
    if Seats::DUEL.contains(seat) && view.order.contains(&to) && bot.trusts(to) && chance.percent(30) {
        let is_friend = bot.cast.members()[to].backs == seat;
        let can_pay = bot.cast.members()[seat].garnets > 0 && chance.percent(50);
        let give = if can_pay && !is_friend { Term::Debt(1) } else { Term::Nothing };
        return Some(Approach::Offer { give, take: throw(seat, chance)? });
    }
    // A friend gives its throw away, and the rest put a price on it, whether or not they mean it.
    if !(Seats::DUEL.contains(to) && view.order.contains(&seat) && chance.percent(20)) {
        return None;
    }
    let take = if bot.leaning(to) > 0 && chance.percent(60) { Term::Nothing } else { Term::Debt(1) };
    Some(Approach::Offer { give: throw(to, chance)?, take })
}

pub(super) fn worth(
    bot: &BotSeat<WinningStreak>,
    mover: Seat,
    _: Seat,
    Move::Throw(_, against): Move,
) -> i32 {
    let is_competitor = Seats::DUEL.contains(bot.seat);
    match (mover == bot.seat, is_competitor) {
        (true, false) if Seats::DUEL.contains(against) => {
            (2 * bot.leaning(against) - 1).clamp(-3 * GARNET, 0)
        }
        (false, true) if against == bot.seat => GARNET,
        _ => 0,
    }
}
