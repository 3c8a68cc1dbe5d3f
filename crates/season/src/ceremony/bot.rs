//! Whom the bots spare, and whom they send to the death match.

use garnet_bots::prelude::*;

use super::{Ceremony, CeremonyStep, Move};

impl Bots for Ceremony {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        think(bot, chance).into()
    }
}

impl Bargaining for Ceremony {}

/// The move that the bot is asked for, and the seats that it may name.
fn choices(bot: &BotSeat<Ceremony>) -> (fn(Seat) -> Move, Seats) {
    let verb = match bot.view.step {
        CeremonyStep::Spare => Move::Spare,
        CeremonyStep::Nominate => Move::Nominate,
        CeremonyStep::Pick | CeremonyStep::Over => Move::Pick,
    };
    (verb, bot.cast.everyone().filter(|seat| bot.prompt.allows(&verb(seat))))
}

/// It spares a friend and sends an enemy. Among equals, the rich are worth having as friends, and worth beating.
fn choose(bot: &BotSeat<Ceremony>, chance: &mut Chance) -> Option<Move> {
    let (verb, choices) = choices(bot);
    let sign = if bot.view.step == CeremonyStep::Spare { 1 } else { -1 };
    let best = choices.highest(|seat| sign * bot.goodwill(seat));
    chance.weighted(best.iter(), |&seat| 1 + bot.cast.members()[seat].garnets).map(verb)
}

/// It spares a friend who is likely to win a spare immunity in turn, sends a strong rival to fight somebody else, and
/// picks for itself an opponent whom it can beat, and whose garnets are worth having.
fn think(bot: &GeniusSeat<Ceremony>, chance: &mut Chance) -> Option<Move> {
    let (verb, choices) = choices(bot);
    let merit = |seat: Seat| {
        let form = f64::from(bot.view.form[seat]);
        let friendship = f64::from(bot.goodwill(seat)) / f64::from(GARNET);
        let garnets = f64::from(bot.cast.members()[seat].garnets);
        let merit = match bot.view.step {
            CeremonyStep::Spare => 0.03 * friendship + 0.02 * form,
            CeremonyStep::Nominate => 0.03 * form - 0.03 * friendship,
            CeremonyStep::Pick | CeremonyStep::Over => {
                bot.temperament().greed() * garnets / 3.0 - 0.04 * form - 0.01 * friendship
            }
        };
        (1000.0 * merit) as i32
    };
    chance.among(choices.highest(merit)).map(verb)
}
