//! The more of its worksheet is filled in, the likelier it is to see the sentence. The bank stands in for its
//! English, so it reads a host's sentence only once every letter can be filled in.

use garnet_bots::prelude::*;

use super::cipher::{BANK, CipherKey};
use super::{Dog, Move};

impl Bots for Dog {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        Some(choose(bot, chance))
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance).into()
    }
}

impl Bargaining for Dog {}

pub(super) fn choose(bot: &BotSeat<Dog>, chance: &mut Chance) -> Move {
    read(bot, &bot.view.puzzle.key(), chance)
}

/// Answers, if it sees the sentence in a worksheet that is filled in by this key.
pub(super) fn read(bot: &BotSeat<Dog>, key: &CipherKey, chance: &mut Chance) -> Move {
    let puzzle = &bot.view.puzzle;
    let sheet = puzzle.decode(key);
    let (letters, gaps) = (puzzle.code.iter().flatten().count(), sheet.matches('_').count());
    let filled = 100 * (letters - gaps) / letters;
    let sentence = match gaps {
        _ if bot.view.locked.contains(bot.seat) => None,
        0 => Some(sheet.as_str()),
        _ if chance.percent((filled * filled / 50) as u32) => BANK.lines().find(|known| puzzle.admits(known)),
        _ => None,
    };
    sentence.map_or(Move::Pass, |sentence| Move::Answer(sentence.into()))
}
