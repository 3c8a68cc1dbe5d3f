//! Gives a word that is true of its picture and of a fair number of others, and judges pictures by how well
//! the word fits them.

use garnet_bots::prelude::*;

use super::pictures::Meaning;
use super::{ImageGame, Move};

impl Bots for ImageGame {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance).into()
    }
}

impl Bargaining for ImageGame {}

pub(super) fn choose(bot: &BotSeat<ImageGame>, chance: &mut Chance) -> Option<Move> {
    let view = bot.view;
    let me = view.players[bot.seat].as_ref()?;
    let Some(clue) = &view.clue else {
        let picture = chance.among(me.hand)?;
        let word =
            chance.weighted(picture.words().iter().skip(4), |word| match Meaning::of(word).breadth() {
                6..=20 => 12,
                4..=5 => 4,
                _ => 1,
            })?;
        return Some(Move::Clue(picture, (*word).into()));
    };
    let meaning = Meaning::of(clue.as_str());
    if view.on_show.is_empty() {
        return chance.among(me.hand.highest(|picture| meaning.fit(picture))).map(Move::Decoy);
    }
    chance
        .weighted(view.on_show.without(me.laid?).iter(), |&picture| pull(meaning.fit(picture)))
        .map(Move::Guess)
}

/// How strongly a picture that fits the clue this well draws a guess.
pub(super) fn pull(fit: u32) -> u32 {
    1 + fit.pow(2)
}
