//! Tries each word for each of its pictures against imagined decoys, for a clue that some onlooker will follow and its
//! rival will not. When it guesses, it allows for decoys being the best of a hand, and so often fitting better than the
//! real picture.

use garnet_bots::prelude::*;

use super::pictures::{Meaning, Picture};
use super::{HAND, ImageGame, Move, bot};

const IMAGINED_DEALS: usize = 24;
/// Any picture that a clue fits this well could have prompted it.
const APT: u32 = 50;

pub(super) fn think(bot: &GeniusSeat<ImageGame>, chance: &mut Chance) -> Option<Move> {
    let (view, me) = (bot.view, bot.view.players[bot.seat].as_ref()?);
    match &view.clue {
        None => clue(bot, me.hand, chance),
        Some(clue) if bot.competes() && !view.on_show.is_empty() => {
            guess(&Fits::of(clue.as_str()), view.on_show, me.laid?).map(Move::Guess)
        }
        Some(_) => ImageGame::casual(bot, chance),
    }
}

/// How well a word fits each picture.
struct Fits(Vec<u32>);

impl Fits {
    fn of(word: &str) -> Self {
        let meaning = Meaning::of(word);
        Self(Picture::every().map(|picture| meaning.fit(picture)).collect())
    }

    fn at(&self, picture: Picture) -> u32 {
        self.0[picture.at()]
    }

    /// The chance that the player who laid each decoy finds the real picture.
    fn finders(&self, real: Picture, decoys: &[Picture]) -> Vec<f64> {
        let pull = |picture| f64::from(bot::pull(self.at(picture)));
        let total = pull(real) + decoys.iter().copied().map(pull).sum::<f64>();
        decoys.iter().map(|&own| pull(real) / (total - pull(own))).collect()
    }
}

/// The garnets that the giver gains on the rival, given the chances that the rival and each onlooker are right.
fn margin(rival: f64, onlookers: &[f64]) -> f64 {
    let all: f64 = onlookers.iter().product();
    let none: f64 = onlookers.iter().map(|right| 1.0 - right).product();
    (1.0 - rival) * (1.0 - 3.0 * none) - rival * (1.0 + all)
}

fn clue(bot: &GeniusSeat<ImageGame>, hand: Set<Picture>, chance: &mut Chance) -> Option<Move> {
    // The rival comes first, since competitors are seated before onlookers.
    let others = bot.cast.everyone().without(bot.seat);
    let deals: Vec<_> = (0..IMAGINED_DEALS).map(|_| bot.imagine(chance).hands).collect();
    let worth = |picture, word| -> f64 {
        let fits = Fits::of(word);
        let in_deal = |hands: &BySeat<Set<Picture>>| {
            let decoy = |seat| hands[seat].iter().max_by_key(|&decoy| fits.at(decoy));
            let finders = fits.finders(picture, &Vec::from_iter(others.iter().filter_map(decoy)));
            margin(finders[0], &finders[1..])
        };
        deals.iter().map(in_deal).sum()
    };
    let clues = hand.iter().flat_map(|picture| picture.words().iter().map(move |&word| (picture, word)));
    let weighed = clues.map(|(picture, word)| (worth(picture, word), picture, word));
    weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, picture, word)| Move::Clue(picture, word.into()))
}

/// Being right matters only if an onlooker is right too, for otherwise the giver pays anyway.
fn guess(fits: &Fits, on_show: Set<Picture>, own: Picture) -> Option<Picture> {
    let gain = |real: Picture| {
        let fit = fits.at(real);
        let as_clued = f64::from(fit.min(APT) + 1).powi(4);
        let no_better = fits.0.iter().filter(|&&other| other <= fit).count() as f64 / fits.0.len() as f64;
        // The floor allows for people, who do not all lay the decoy that it would.
        let as_decoy = 0.1 + no_better.powi(HAND as i32 - 1);
        let decoys: Vec<_> = [own].into_iter().chain(on_show.without(own).without(real).iter()).collect();
        let onlookers = &fits.finders(real, &decoys)[1..];
        as_clued / as_decoy * (margin(0.0, onlookers) - margin(1.0, onlookers)).max(0.01)
    };
    on_show.without(own).iter().max_by(|&a, &b| gain(a).total_cmp(&gain(b)))
}

#[test]
fn the_margin_follows_the_rules() {
    assert_eq!([margin(0.0, &[1.0, 0.0]), margin(0.0, &[1.0, 1.0])], [1.0, 1.0]);
    assert_eq!([margin(1.0, &[1.0, 0.0]), margin(1.0, &[0.0, 0.0])], [-1.0, -1.0]);
    assert_eq!([margin(1.0, &[1.0, 1.0]), margin(0.0, &[0.0, 0.0])], [-2.0, -2.0]);
}
