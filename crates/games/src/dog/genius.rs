//! Works the cipher as a puzzler does: once a word is half filled in and only one that it knows will fit, it pencils
//! that in and carries the letters to the other words. Its vocabulary is the bank's, which also serves for much of a
//! host's sentence.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use garnet_bots::prelude::*;

use super::cipher::{self, BANK, CipherKey, Puzzle};
use super::{Dog, Event, Move, bot};

static VOCABULARY: LazyLock<BTreeSet<String>> =
    LazyLock::new(|| BANK.split_whitespace().map(str::to_lowercase).collect());

pub(super) fn think(bot: &GeniusSeat<Dog>, chance: &mut Chance) -> Option<Move> {
    let is_tried = |said: &Text| {
        let mut this_round = bot.heard().rev().take_while(|event| !matches!(event, Event::Posed { .. }));
        this_round.any(|event| matches!(event, Event::Tried { answer, .. } if answer == said))
    };
    Some(match bot::read(bot, &pencil(&bot.view.puzzle), chance) {
        Move::Answer(said) if is_tried(&said) => bot::choose(bot, chance),
        action => action,
    })
}

/// The revealed letters, and those that follow from them.
fn pencil(puzzle: &Puzzle) -> CipherKey {
    let mut key = puzzle.key();
    while let Some(fuller) = complete_a_word(puzzle, key) {
        key = fuller;
    }
    key
}

fn complete_a_word(puzzle: &Puzzle, key: CipherKey) -> Option<CipherKey> {
    let sheet = puzzle.decode(&key);
    puzzle.code.split(Option::is_none).zip(sheet.split(' ')).find_map(|(code, written)| {
        let gaps = written.matches('_').count();
        if gaps == 0 || 2 * gaps > code.len() {
            return None;
        }
        let mut readings = VOCABULARY.iter().filter_map(|word| cipher::extend(key, code, word));
        readings.next().filter(|_| readings.next().is_none())
    })
}

#[test]
fn a_half_filled_word_gives_its_letters_to_the_rest() {
    let sentence = "Ticket kite";
    let mut puzzle = Puzzle::new(sentence, &Vec::from_iter(cipher::Noise::every()));
    let mut sheet = |shown| {
        puzzle.shown = cipher::spell(sentence).flatten().take(shown).collect();
        puzzle.decode(&pencil(&puzzle))
    };
    assert_eq!([sheet(1), sheet(3)], ["T____T __T_", "TICKET KITE"]);
}
