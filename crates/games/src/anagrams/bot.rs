//! It likes elements with common letters. It nearly always sees an everyday word, and now and then a rare one.

use garnet_core::prelude::*;

use super::lexicon::Lexicon;
use super::{Anagrams, Element, Move};

pub(super) fn choose(sight: &BotSeat<Anagrams>, chance: &mut Chance) -> Option<Move> {
    let Some(letters) = &sight.view.letters else {
        return chance.weighted((Element::playable() - sight.view.used).iter(), appeal).map(Move::Element);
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
