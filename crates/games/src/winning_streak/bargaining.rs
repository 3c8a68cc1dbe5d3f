//! What a competitor wants of the line is to know each throw. An opponent gives that to a friend, sells it to anyone
//! else, and may name a throw only to beat its counter.

use garnet_bots::Temperament;
use garnet_bots::prelude::*;

use super::bot::is_friend;
use super::{Fact, Move, Throw, View, WinningStreak};

impl Bargaining for WinningStreak {
    /// They all assume that a competitor keeps to one throw, so that one who holds several promises has nothing to
    /// remember, and a throw for a throw makes a win.
    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let usual = |runner: Seat| view.runs[runner].last.unwrap_or(Throw::Rock);
        let throws = [
            has_yet_to_meet(view, asker, mover).then(|| Move::Throw(usual(asker).victim(), asker)),
            has_yet_to_meet(view, mover, asker).then(|| Move::Throw(usual(mover), asker)),
            (Seats::DUEL.contains(asker) && has_yet_to_meet(view, asker.rival(), mover))
                .then(|| Move::Throw(usual(asker.rival()).victor(), asker.rival())),
        ];
        throws.iter().flatten().map(Term::will).collect()
    }

    fn backs(bot: &BotSeat<Self>) -> Option<Seat> {
        if Seats::DUEL.contains(bot.seat) {
            Some(bot.seat)
        } else {
            Seats::DUEL.highest(|runner| bot.leaning(runner)).only()
        }
    }

    /// Whoever counters the throw that it names loses to the one that it has sealed.
    fn lie(bot: &BotSeat<Self>, _: &mut Chance) -> Option<Fact> {
        sealed(bot).map(|throw| Fact::Threw(throw.victor()))
    }

    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let (seat, view) = (bot.seat, bot.view);
        if bot.is_bound_to(to) {
            return None;
        }
        if let Some(runner) = view.runner {
            return if runner == to { whisper(bot, runner, chance) } else { None };
        }
        if bot.is_ready {
            return None;
        }
        let throw =
            |against, chance: &mut Chance| Some(Term::will(&Move::Throw(chance.among(Set::all())?, against)));
        if has_yet_to_meet(view, seat, to) && bot.trusts(to) && (bot.is_ally(to) || chance.percent(30)) {
            let can_pay = bot.cast.members()[seat].garnets > 0 && chance.percent(50);
            let give = if can_pay && !is_friend(bot, to) { Term::Debt(1) } else { Term::Nothing };
            return Some(Approach::Offer { give, take: throw(seat, chance)? });
        }
        if !has_yet_to_meet(view, to, seat) {
            return None;
        }
        // A friend gives its throw away, and the rest put a price on it, whether or not they mean it.
        let is_helping = bot.leaning(to) > 0;
        let is_devoted = is_helping && bot.is_ally(to);
        if !is_devoted && (bot.is_ally(to.rival()) || !chance.percent(20)) {
            return None;
        }
        let take =
            if is_devoted || (is_helping && chance.percent(60)) { Term::Nothing } else { Term::Debt(1) };
        Some(Approach::Offer { give: throw(to, chance)?, take })
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to, chance)
    }

    /// An opponent's word helps the competitor who is given it, whichever of the two the throw is against.
    fn worth(bot: &BotSeat<Self>, mover: Seat, other: Seat, action: &Phrase) -> Option<i32> {
        let Move::Throw(_, against) = Move::from_phrase(action)?;
        Some(match (mover == bot.seat, Seats::DUEL.contains(bot.seat)) {
            (true, false) if Seats::DUEL.contains(against) => {
                let helped = if Seats::DUEL.contains(other) { other } else { against };
                let dearest = if bot.is_ally(helped.rival()) { 6 * GARNET } else { 3 * GARNET };
                (2 * bot.leaning(helped) - 1).clamp(-dearest, 0)
            }
            (true, true) if !is_friend(bot, against) => -GARNET,
            (false, true) if against == bot.seat => GARNET,
            (false, true) if against == bot.seat.rival() => 1,
            _ => 0,
        })
    }
}

/// Whether a competitor's hand against an opponent in the line is still to be decided.
fn has_yet_to_meet(view: &View, runner: Seat, opponent: Seat) -> bool {
    Seats::DUEL.contains(runner)
        && view.order.iter().skip(view.runs[runner].hands.len()).any(|&seat| seat == opponent)
}

fn sealed(bot: &BotSeat<WinningStreak>) -> Option<Throw> {
    *bot.view.sealed.get(bot.seat)?
}

/// Once it has sealed, a good friend tells the runner its throw, and a ruthless foe tells a false one.
fn whisper(bot: &BotSeat<WinningStreak>, runner: Seat, chance: &mut Chance) -> Option<Approach> {
    let leaning = bot.leaning(runner);
    let fact = if leaning > GARNET {
        Fact::Threw(sealed(bot)?)
    } else if leaning < 0 && bot.temperament() == Temperament::Ruthless && bot.told(runner) == 0 {
        WinningStreak::lie(bot, chance)?
    } else {
        return None;
    };
    Some(Approach::tell(&fact))
}
