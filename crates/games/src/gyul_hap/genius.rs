//! Scans the board through both players' turns, and has usually seen every set by its second. It leaves the last set
//! alone, since that is worth one point and hands the next player three.

use garnet_bots::prelude::*;
use garnet_core::Seed;

use super::tile::{Board, Place};
use super::{GyulHap, Move, Phase};

/// How often in a hundred one turn's look finds a given set, by how many of its features are all alike.
const SHARPNESS: [u32; 3] = [50, 70, 85];

pub(super) fn think(bot: &GeniusSeat<GyulHap>, chance: &mut Chance) -> Option<Move> {
    let (view, game) = (bot.view, bot.imagine(chance));
    let Some(board) = view.board else {
        // The opener has first pick, so those are the rounds to double.
        let items = [Move::Count, Move::Double].into_iter().filter(|_| game.opener == bot.seat);
        return items.chain([Move::Pass]).find(|action| bot.prompt.allows(action));
    };
    let looks = game.round.turns + 1;
    // A coach overlooks nothing.
    let is_seen = |&set: &Set<Place>| bot.asked.is_some() || is_noticed(board, set, bot.seat, looks);
    let seen: Vec<_> = game.round.missing().filter(is_seen).collect();
    let left = view.sets.map_or(seen.len(), |sets| usize::from(sets) - view.found.len());
    let has_searched = looks > 1 || view.sets.is_some() || bot.asked.is_some();
    if left == 0 && has_searched && bot.prompt.allows(&Move::Gyul) {
        return Some(Move::Gyul);
    }
    let is_bait = left == 1 && has_searched && view.phase == Phase::Turn && !takes_last_set(bot, &game);
    let set = chance.pick(&seen).filter(|_| !is_bait && view.phase != Phase::FollowUp);
    Some(set.map_or(Move::Pass, |set| Move::Hap(set.iter().collect())))
}

/// The draws depend only on the board, so a set that has been noticed is not lost again.
fn is_noticed(board: Board, set: Set<Place>, seat: Seat, looks: u32) -> bool {
    let mut eye = Chance::new(Seed::from_text(&format!("{board:?} {set:?} {seat:?}")));
    (0..looks).any(|_| eye.percent(SHARPNESS[board.features_alike(set)]))
}

/// It does when the gyul would be its own, or when the match would otherwise run out with it behind.
fn takes_last_set(bot: &GeniusSeat<GyulHap>, game: &GyulHap) -> bool {
    let view = bot.view;
    let is_behind = view.scores.values().any(|&score| score > view.scores[bot.seat]);
    let is_last_chance = view.round >= view.rounds && view.silence_left <= view.scores.len() as u32;
    game.options.quick_gyul || (is_behind && is_last_chance)
}
