//! Only the onlookers can talk, and all that they have to tell is which decoys are theirs. One who is close to a
//! competitor plays against the other's clues.

use garnet_bots::prelude::*;

use super::pictures::Picture;
use super::{Fact, ImageGame};

impl Bargaining for ImageGame {
    fn backs(bot: &BotSeat<Self>) -> Option<Seat> {
        if Seats::DUEL.contains(bot.seat) {
            return Some(bot.seat);
        }
        Seats::DUEL.filter(|side| bot.goodwill(side) - bot.goodwill(side.rival()) > GARNET).first()
    }

    fn lie(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Fact> {
        let laid = bot.view.players[bot.seat].as_ref()?.laid?;
        chance.among(bot.view.on_show.without(laid)).map(Fact::Laid)
    }

    /// It shows its decoy to an ally, so that the two are likelier to save a friend's clue.
    fn approach(bot: &BotSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        let laid = bot.view.players[bot.seat].as_ref()?.laid?;
        let is_of_use =
            bot.is_ally(to) && !bot.view.on_show.is_empty() && Self::backs(bot) == Some(bot.view.giver);
        is_of_use.then(|| Approach::tell(&Fact::Laid(laid)))
    }
}

/// Whether it is an onlooker who wants the clue to fail.
pub(super) fn is_against_giver(bot: &BotSeat<ImageGame>) -> bool {
    !Seats::DUEL.contains(bot.seat) && ImageGame::backs(bot) == Some(bot.view.giver.rival())
}

/// These pictures without those that seats whom it trusts have just called their decoys, unless that leaves none.
pub(super) fn without_known_decoys(bot: &BotSeat<ImageGame>, pictures: Set<Picture>) -> Set<Picture> {
    let claimed = |other| {
        bot.heard_from(other)
            .find_map(|(Fact::Laid(picture), is_fresh)| (is_fresh && bot.trusts(other)).then_some(picture))
    };
    let left = pictures - bot.cast.everyone().iter().filter_map(claimed).collect();
    if left.is_empty() { pictures } else { left }
}
