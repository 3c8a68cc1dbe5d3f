//! Knows most of the rare words, as a club Scrabble player does. It picks the element that most often leaves only rare
//! words, so that a hasty "none" is wrong.

use garnet_bots::prelude::*;

use super::lexicon::Lexicon;
use super::{Anagrams, Element, Move, SHORTEST, Vowel, bot, letters};

/// How many elements it compares. Weighing them all would make its pick the same in every match.
const SHORTLIST: usize = 16;

pub(super) fn think(bot: &GeniusSeat<Anagrams>, chance: &mut Chance) -> Option<Move> {
    let (view, game) = (bot.view, bot.imagine(chance));
    let Some(letters) = &view.letters else {
        let free = Element::playable() - view.used;
        let traps = |&own: &Element| -> u32 {
            let replies = free.iter().filter(|&other| is_trap(game.lexicon(), own, other, view.vowel));
            replies.map(|other| bot::appeal(&other)).sum()
        };
        return chance.some(free, SHORTLIST).iter().max_by_key(traps).map(Move::Element);
    };
    let words = game.lexicon().within(letters.as_str());
    // A coach overlooks nothing.
    let word = words.into_iter().find(|word| bot.asked.is_some() || chance.percent(familiarity(word)));
    Some(word.map_or(Move::None, |word| Move::Word(word.into())))
}

/// How often in a hundred it sees a word that is there.
fn familiarity(word: &str) -> u32 {
    match word.len() {
        _ if Lexicon::everyday().has(word) => 98,
        SHORTEST => 88,
        _ => 65,
    }
}

/// Whether the letters hold a word, but none that most people know.
fn is_trap(lexicon: &Lexicon, own: Element, other: Element, vowel: Vowel) -> bool {
    let words = lexicon.within(&letters(own, other, vowel));
    !words.is_empty() && !words.iter().any(|word| Lexicon::everyday().has(word))
}

#[test]
fn a_trap_has_only_rare_words() {
    let lexicon = Lexicon::read("near hoar").unwrap();
    let element = |symbol| Element::every().find(|element| element.symbol() == symbol).unwrap();
    let traps = [["Ho", "Kr"], ["Ne", "Kr"], ["Zn", "Kr"]]
        .map(|[own, other]| is_trap(&lexicon, element(own), element(other), Vowel::A));
    assert_eq!(traps, [true, false, false]);
}
