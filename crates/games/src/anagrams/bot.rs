//! It likes elements with common letters. It nearly always sees an everyday word, and now and then a rare one.

use garnet_bots::prelude::*;

use super::lexicon::Lexicon;
use super::{Anagrams, Element, Move};

impl Bots for Anagrams {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance).into()
    }
}

impl Bargaining for Anagrams {}

pub(super) fn choose(bot: &BotSeat<Anagrams>, chance: &mut Chance) -> Option<Move> {
    let Some(letters) = &bot.view.letters else {
        return chance.weighted((Element::playable() - bot.view.used).iter(), appeal).map(Move::Element);
    };
    let mut spot = |lexicon: &'static Lexicon, times| {
        let seen: Vec<&str> =
            lexicon.within(letters.as_str()).into_iter().filter(|_| chance.percent(times)).collect();
        chance.pick(&seen).copied()
    };
    let word = spot(Lexicon::everyday(), 90).or_else(|| spot(Lexicon::standard(), 30));
    Some(word.map_or(Move::None, |word| Move::Word(word.into())))
}

pub(super) fn appeal(element: &Element) -> u32 {
    let common = element.symbol().chars().filter(|letter| "aeilnorst".contains(letter.to_ascii_lowercase()));
    1 + 2 * common.count() as u32
}
