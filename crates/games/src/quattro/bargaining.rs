//! Helpers tell their friend of a high card, and can be paid for the card that they give back.

use garnet_bots::prelude::*;

use super::bot::merit;
use super::cards::Card;
use super::{Fact, Move, Quattro, Stage, View};

/// The least value of a card that is worth telling of.
const HIGH: u8 = 8;

impl Bargaining for Quattro {
    /// Hands are secret, so no request names a card that the helper must hold.
    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let will_trade = Seats::DUEL.contains(asker)
            && !Seats::DUEL.contains(mover)
            && !view.visited[asker].contains(mover);
        if will_trade && view.zero_loses { vec![Term::will_not(&Move::Return(Card::ZERO))] } else { vec![] }
    }

    fn backs(bot: &BotSeat<Self>) -> Option<Seat> {
        bot.preferred_duellist()
    }

    fn lie(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Fact> {
        let view = bot.view;
        let hand = Some(view.hands[bot.seat]).filter(|hand| !hand.is_empty())?;
        let unseen = Seats::DUEL.iter().fold(Set::all() - hand, |unseen, seat| unseen - view.shown[seat]);
        chance.among(unseen.filter(|card| card.value() >= HIGH)).map(Fact::Holding)
    }

    /// A helper with a high card tells the competitor whom it prefers.
    fn approach(bot: &BotSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        let is_helping = bot.view.stage == Stage::Talking && bot.preferred_duellist() == Some(to);
        let best =
            bot.view.hands[bot.seat].iter().last().filter(|card| is_helping && card.value() >= HIGH)?;
        Some(Approach::tell(&Fact::Holding(best)))
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, other: Seat, action: &Phrase) -> Option<i32> {
        let Move::Return(card) = Move::from_phrase(action)? else { return None };
        if mover != bot.seat {
            return Seats::DUEL
                .contains(bot.seat)
                .then(|| merit(bot.view, card, bot.view.shown[bot.seat]) / 10);
        }
        // A good card costs it as much as it prefers the other side, and the 0 pleases it as much.
        let reluctance = Seats::DUEL.contains(other).then(|| 1 - bot.leaning(other).min(1))?;
        Some(if card == Card::ZERO && bot.view.zero_loses { reluctance } else { -reluctance })
    }
}
