//! An opponent helps the competitor whom it likes better, by losing to the throw that it expects, and often
//! counters the other's. A competitor buys promises, and believes those that it has no cause to doubt.

use garnet_core::prelude::*;

use super::{Move, Throw, WinningStreak};

pub(super) fn promised(mut moves: impl Iterator<Item = Move>, against: Seat) -> Option<Throw> {
    moves.find_map(|Move::Throw(throw, seat)| (seat == against).then_some(throw))
}

pub(super) fn choose(sight: &BotSeat<WinningStreak>, chance: &mut Chance) -> Option<Move> {
    let runner = sight.view.runner?;
    let run = &sight.view.runs[runner];
    let opponent = *sight.view.order.get(run.hands.len())?;
    let habit = run.last.unwrap_or(Throw::Rock);
    if sight.seat == runner {
        let is_friend = sight.cast.members()[opponent].backs == runner;
        let throw = match promised(sight.promised_by(opponent), runner).filter(|_| sight.trusts(opponent)) {
            Some(theirs) => theirs.victor(),
            None if is_friend => habit,
            None if chance.percent(60) => chance.among(Set::all())?,
            None => habit.victor().victor(),
        };
        return Some(Move::Throw(throw, opponent));
    }
    let foretold =
        promised(sight.promised_by(runner), sight.seat)
            .or(promised(sight.promised_to(runner), runner).map(Throw::victor));
    let throw = match (sight.leaning(runner) > 0, foretold) {
        (true, _) => foretold.unwrap_or(habit).victim(),
        (false, None) if chance.percent(60) => chance.among(Set::all())?,
        (false, _) => foretold.unwrap_or(habit).victor(),
    };
    Some(Move::Throw(throw, runner))
}

pub(super) fn approach(sight: &BotSeat<WinningStreak>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let (seat, view) = (sight.seat, sight.view);
    if view.runner.is_some() || sight.is_ready || sight.is_bound_to(to) {
        return None;
    }
    let throw = |against, chance: &mut Chance| {
        Some(Term::will(&Move::Throw(chance.among(Set::all())?, against), sight.cast))
    };
    if Seats::DUEL.contains(seat) && view.order.contains(&to) && sight.trusts(to) && chance.percent(30) {
        let is_friend = sight.cast.members()[to].backs == seat;
        let can_pay = sight.cast.members()[seat].garnets > 0 && chance.percent(50);
        let give = if can_pay && !is_friend { Term::Debt(1) } else { Term::Nothing };
        return Some(Approach::Offer { give, take: throw(seat, chance)? });
    }
    // A friend gives its throw away, and the rest put a price on it, whether or not they mean it.
    if !(Seats::DUEL.contains(to) && view.order.contains(&seat) && chance.percent(20)) {
        return None;
    }
    let take = if sight.leaning(to) > 0 && chance.percent(60) { Term::Nothing } else { Term::Debt(1) };
    Some(Approach::Offer { give: throw(to, chance)?, take })
}

pub(super) fn worth(
    sight: &BotSeat<WinningStreak>,
    [mover, _]: [Seat; 2],
    Move::Throw(_, against): Move,
) -> i32 {
    let is_competitor = Seats::DUEL.contains(sight.seat);
    match (mover == sight.seat, is_competitor) {
        (true, false) if Seats::DUEL.contains(against) => {
            (2 * sight.leaning(against) - 1).clamp(-3 * GARNET, 0)
        }
        (false, true) if against == sight.seat => GARNET,
        _ => 0,
    }
}
