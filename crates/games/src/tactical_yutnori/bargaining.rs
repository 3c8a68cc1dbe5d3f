//! Sticks are what there is to deal in. A partner shows its stick to its competitor, and a traitor shows the other one.

use garnet_bots::prelude::*;

use super::bot::{blank_helps, is_traitor, side};
use super::view::Stage;
use super::{Face, Fact, Move, TacticalYutnori, View};

impl Bargaining for TacticalYutnori {
    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let Some(order) = view.order else {
            let is_free = !Seats::DUEL.contains(asker)
                && Seats::DUEL.iter().all(|side| view.partners[side] != Some(asker));
            let can_choose = view.stage == Stage::Choosing
                && Seats::DUEL.contains(mover)
                && view.partners[mover].is_none();
            return if is_free && can_choose { vec![Term::will(&Move::Partner(asker))] } else { vec![] };
        };
        let Some(place) = order.iter().position(|&seat| seat == asker).filter(|_| order.contains(&mover))
        else {
            return vec![];
        };
        let turn = usize::from(view.turn);
        let wants_blank = blank_helps(view.board, turn, &[]) == (place == turn || place == 3 - turn);
        let best = if wants_blank { Face::Blank } else { Face::Marked };
        [best, reverse(best)].map(|face| Term::will(&Move::Throw(face))).into()
    }

    /// A traitor does not own up.
    fn backs(bot: &BotSeat<Self>) -> Option<Seat> {
        side(bot, bot.seat).or_else(|| Seats::DUEL.highest(|side| bot.leaning(side)).only())
    }

    fn lie(bot: &BotSeat<Self>, _: &mut Chance) -> Option<Fact> {
        bot.view.sticks.get(bot.seat)?.map(|face| Fact::Threw(reverse(face)))
    }

    fn approach(bot: &BotSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        let face = (*bot.view.sticks.get(bot.seat)?).filter(|_| side(bot, bot.seat) == Some(to))?;
        Some(Approach::tell(&Fact::Threw(if is_traitor(bot) { reverse(face) } else { face })))
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to, chance)
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, other: Seat, action: &Phrase) -> Option<i32> {
        let is_competitor = Seats::DUEL.contains(bot.seat);
        match Move::from_phrase(action)? {
            Move::Throw(_) if mover == bot.seat && side(bot, other) == side(bot, mover) => Some(2 * GARNET),
            Move::Throw(_) if mover == bot.seat => {
                Some(if is_competitor { -4 * GARNET } else { -2 * GARNET })
            }
            Move::Partner(partner) if partner == bot.seat => Some(1),
            Move::Partner(partner) if mover == bot.seat => {
                Some(if bot.is_ally(partner) { 0 } else { -2 * GARNET })
            }
            _ => None,
        }
    }
}

fn reverse(face: Face) -> Face {
    if face == Face::Blank { Face::Marked } else { Face::Blank }
}
