//! Forgets about a third as fast as the casual bot, and rules letters out. It never spends a flip on one that it knows
//! to be wrong, and looks for a new symbol only among the letters that it has not seen.

use garnet_bots::prelude::*;

use super::bot::{Memory, neighbours};
use super::{Letter, Move, SamePictureHunt};

const MEMORY: Memory = Memory { fresh: 98, half_life: 20, stride: 2 };
/// The strength of recall on which it will stake its triple.
const SURE: u32 = 85;

pub(super) fn think(bot: &GeniusSeat<SamePictureHunt>, chance: &mut Chance) -> Option<Move> {
    let (traces, target) = (MEMORY.traces(bot), bot.view.belts[bot.seat].target?);
    let trace = |Letter(at)| traces[usize::from(at)];
    let strength = |letter| trace(letter).map_or(0, |trace| trace.strength);
    let Some(letter) =
        Letter::every().find(|&letter| trace(letter).is_some_and(|trace| trace.symbol == target))
    else {
        // The peek is kept until it saves a miss.
        let unseen = Set::all().filter(|letter| trace(letter).is_none());
        return if bot.prompt.allows(&Move::Peek) {
            Some(Move::Peek)
        } else {
            chance.among(unseen).map(Move::Flip)
        };
    };
    // A coach forgets nothing.
    if bot.asked.is_some() || chance.percent(strength(letter)) {
        let is_sure = strength(letter) > SURE && bot.prompt.allows(&Move::Triple(letter));
        return Some(if is_sure { Move::Triple(letter) } else { Move::Flip(letter) });
    }
    let nearby = neighbours(letter) | Set::one(letter);
    chance.weighted(nearby.iter(), |&letter| 100 - strength(letter)).map(Move::Flip)
}
