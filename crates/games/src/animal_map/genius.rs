//! Keeps about two pairs in three from the telling, and nearly all that it meets again. When one escapes it, it guesses
//! among the animals that it cannot place.

use garnet_bots::prelude::*;

use super::{Animal, AnimalMap, Letter, Move, bot};

/// How many in a hundred it forgets of the pairs that it has met only once.
const LAPSES: u32 = 35;

pub(super) fn think(bot: &GeniusSeat<AnimalMap>, chance: &mut Chance) -> Option<Move> {
    if bot.view.telling.is_some() {
        return Some(Move::Next);
    }
    let ((animals, meetings), Letter(next)) = (bot::lessons(bot), bot.view.runs[bot.seat].next()?);
    // A coach forgets nothing.
    let lapses = if bot.asked.is_some() { 0 } else { LAPSES };
    let recalled: [Option<Animal>; 16] =
        std::array::from_fn(|at| animals[at].filter(|_| chance.percent(bot::recall(lapses, meetings[at]))));
    let unplaced = Set::all() - recalled.into_iter().flatten().collect();
    recalled[usize::from(next)].or_else(|| chance.among(unplaced)).map(Move::Name)
}
