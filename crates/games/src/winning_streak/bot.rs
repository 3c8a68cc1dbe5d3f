//! An opponent helps the competitor whom it likes better, by losing to the throw that it expects, and often
//! counters the other's. A competitor buys promises, and believes those that it has no cause to doubt.

use garnet_bots::prelude::*;

use super::{Fact, Move, Throw, WinningStreak};

impl Bots for WinningStreak {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let runner = bot.view.runner?;
        let run = &bot.view.runs[runner];
        let opponent = *bot.view.order.get(run.hands.len())?;
        let habit = run.last.unwrap_or(Throw::Rock);
        if bot.seat == runner {
            let is_friend = is_friend(bot, opponent);
            let throw = match told(bot, opponent)
                .or(promised(bot.promised_by(opponent), runner))
                .filter(|_| bot.trusts(opponent))
            {
                Some(theirs) => theirs.victor(),
                None if is_friend => habit,
                None if chance.percent(60) => chance.among(Set::all())?,
                None => habit.victor().victor(),
            };
            return Some(Move::Throw(throw, opponent));
        }
        let foretold = told(bot, runner).or(promised(bot.promised_by(runner), bot.seat)).or(promised(
            bot.promised_to(runner),
            runner,
        )
        .map(Throw::victor));
        let throw = match (bot.leaning(runner) > 0, foretold) {
            (true, _) => foretold.unwrap_or(habit).victim(),
            (false, None) if chance.percent(60) => chance.among(Set::all())?,
            (false, _) => foretold.unwrap_or(habit).victor(),
        };
        Some(Move::Throw(throw, runner))
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::choose(bot, chance).into()
    }

    /// Going second, it has seen whom each opponent favours.
    fn best_opener(chooser: Seat) -> Option<Seat> {
        Some(chooser.rival())
    }
}

/// Whether a competitor expects an opponent's help.
pub(super) fn is_friend(bot: &BotSeat<WinningStreak>, opponent: Seat) -> bool {
    bot.cast.members()[opponent].backs == bot.seat || bot.is_ally(opponent)
}

/// The throw that a seat says it has sealed in this hand.
pub(super) fn told(bot: &BotSeat<WinningStreak>, other: Seat) -> Option<Throw> {
    bot.heard_from(other).find_map(|(Fact::Threw(throw), is_fresh)| is_fresh.then_some(throw))
}

pub(super) fn promised(mut moves: impl Iterator<Item = Move>, against: Seat) -> Option<Throw> {
    moves.find_map(|Move::Throw(throw, seat)| (seat == against).then_some(throw))
}
