//! Whom the bots spare, and whom they send to the death match. A bot's mind weighs that, so that it can say why.

use garnet_bots::prelude::*;

use super::{Ceremony, CeremonyStep, Move};

impl Bots for Ceremony {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let option = |seat: Seat| {
            let wishes = bot.wishes(seat);
            match bot.view.step {
                CeremonyStep::Spare => (Move::Spare(seat), wishes.spare),
                CeremonyStep::Nominate => (Move::Nominate(seat), wishes.nominate),
                CeremonyStep::Pick | CeremonyStep::Over => (Move::Pick(seat), wishes.pick),
            }
        };
        let choices = bot.cast.everyone().filter(|seat| bot.prompt.allows(&option(seat).0));
        let chosen = chance.among(choices.highest(|seat| option(seat).1))?;
        Some(option(chosen).0)
    }
}

impl Bargaining for Ceremony {}
