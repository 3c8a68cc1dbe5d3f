//! Gives a word that is true of its picture and of a fair number of others, and judges pictures by how well
//! the word fits them.

use garnet_bots::prelude::*;

use super::pictures::Meaning;
use super::{ImageGame, Move, bargaining};

impl Bots for ImageGame {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let view = bot.view;
        let me = view.players[bot.seat].as_ref()?;
        let Some(clue) = &view.clue else {
            let picture = chance.among(me.hand)?;
            let word = chance.weighted(picture.words().iter().skip(4), |word| {
                match Meaning::of(word).breadth() {
                    6..=20 => 12,
                    4..=5 => 4,
                    _ => 1,
                }
            })?;
            return Some(Move::Clue(picture, (*word).into()));
        };
        let meaning = Meaning::of(clue.as_str());
        // A poor decoy helps the rival to find the picture, and a poor guess helps to make the clue too obscure.
        if bargaining::is_against_giver(bot) {
            let worst = |pictures: Set<_>| pictures.lowest(|picture| meaning.fit(picture));
            return match me.laid.filter(|_| !view.on_show.is_empty()) {
                None => chance.among(worst(me.hand)).map(Move::Decoy),
                Some(own) => chance.among(worst(view.on_show.without(own))).map(Move::Guess),
            };
        }
        if view.on_show.is_empty() {
            return chance.among(me.hand.highest(|picture| meaning.fit(picture))).map(Move::Decoy);
        }
        chance
            .weighted(
                bargaining::without_known_decoys(bot, view.on_show.without(me.laid?)).iter(),
                |&picture| pull(meaning.fit(picture)),
            )
            .map(Move::Guess)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance).into()
    }
}

/// How strongly a picture that fits the clue this well draws a guess.
pub(super) fn pull(fit: u32) -> u32 {
    1 + fit.pow(2)
}
