//! Plays like a good human: it overlooks some sets, and grows surer that none is left as the silence goes on.

use garnet_bots::prelude::*;

use super::{Event, GyulHap, Move, Phase};

/// How often in a hundred one look finds a given set.
const SHARPNESS: u32 = 45;

impl Bots for GyulHap {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        Some(choose(bot, chance))
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance).into()
    }
}

impl Bargaining for GyulHap {}

pub(super) fn choose(bot: &BotSeat<GyulHap>, chance: &mut Chance) -> Move {
    let view = bot.view;
    let Some(board) = view.board else { return decide_items(bot, chance) };
    let missing: Vec<_> =
        board.sets().filter(|&set| view.found.iter().all(|found| found.places != set)).collect();
    let spotted: Vec<_> = missing.iter().filter(|_| chance.percent(SHARPNESS)).collect();
    if let Some(set) = chance.pick(&spotted).filter(|_| view.phase != Phase::FollowUp) {
        return Move::Hap(set.iter().collect());
    }
    let silence = bot.heard().rev().take_while(|event| matches!(event, Event::Silent { .. })).count() as u32;
    let sureness = match (missing.is_empty(), view.sets.is_some()) {
        (true, true) => 100,
        (true, false) => 40 + 20 * silence,
        (false, true) => 0,
        (false, false) => 8,
    };
    if bot.prompt.allows(&Move::Gyul) && chance.percent(sureness) { Move::Gyul } else { Move::Pass }
}

/// Spreads its items over the rounds that are left, and doubles a round whose count it knows.
fn decide_items(bot: &BotSeat<GyulHap>, chance: &mut Chance) -> Move {
    let view = bot.view;
    let is_time = chance.below(u32::from(view.rounds.saturating_sub(view.round)) + 1) == 0;
    let wanted = [(Move::Count, is_time), (Move::Double, is_time || view.sets.is_some())];
    wanted
        .into_iter()
        .find(|(item, now)| *now && bot.prompt.allows(item))
        .map_or(Move::Pass, |(item, _)| item)
}
