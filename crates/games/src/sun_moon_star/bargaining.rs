//! Onlookers tell the competitors what they hid, truly or not, and can be paid beforehand to hide a symbol.

use garnet_bots::prelude::*;

use super::{Fact, Move, Stage, SunMoonStar, Symbol, View};

impl Bargaining for SunMoonStar {
    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        if view.stage != Stage::Hiding || !Seats::DUEL.contains(asker) || Seats::DUEL.contains(mover) {
            return vec![];
        }
        Symbol::every().map(|symbol| Term::will(&Move::Hide(symbol))).collect()
    }

    fn backs(bot: &BotSeat<Self>) -> Option<Seat> {
        bot.preferred_duellist()
    }

    fn lie(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Fact> {
        let Fact::Hid(hidden) = Fact::known(bot.view, bot.seat).pop()?;
        chance.among(Set::all().without(hidden)).map(Fact::Hid)
    }

    /// An onlooker usually tells the truth to the competitor whom it prefers, and always if they are allies.
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let is_open = bot.view.stage == Stage::Talking && Seats::DUEL.contains(to);
        let hidden = (*bot.view.cups.get(bot.seat)?).filter(|_| is_open)?;
        let candour = match bot.leaning(to) > 0 {
            true if bot.is_ally(to) => 100,
            true => 85,
            false => 30,
        };
        let told = if chance.percent(candour) { Fact::Hid(hidden) } else { Self::lie(bot, chance)? };
        Some(Approach::tell(&told))
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, other: Seat, action: &Phrase) -> Option<i32> {
        let Move::Hide(_) = Move::from_phrase(action)? else { return None };
        if mover == bot.seat {
            Seats::DUEL.contains(other).then(|| bot.leaning(other).min(1) - 1)
        } else {
            Seats::DUEL.contains(bot.seat).then_some(2 * GARNET)
        }
    }
}

/// What a competitor believes is under a cup: what a friend has told it, or else what the owner promised to hide.
pub(super) fn friends_word(bot: &BotSeat<SunMoonStar>, owner: Seat) -> Option<Symbol> {
    let is_friend = bot.cast.members()[owner].backs == bot.seat || bot.goodwill(owner) > GARNET;
    let told = bot.heard_from(owner).next().filter(|_| is_friend).map(|(Fact::Hid(symbol), _)| symbol);
    // A promise is for the first cups only.
    let promised = bot.promised_by(owner).filter(|_| bot.view.game == 1).find_map(|action| match action {
        Move::Hide(symbol) => Some(symbol),
        _ => None,
    });
    told.or(promised).filter(|_| bot.trusts(owner))
}
