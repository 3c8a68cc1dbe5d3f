//! Works out the suspects from the tallies. It drives them out or flees from them, and in the last round tries
//! to end up wherever the burglar will not.

use garnet_bots::prelude::*;

use super::{CatchTheBurglar, Move, bargaining};

impl Bots for CatchTheBurglar {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance).map(Move::Exile)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

pub(super) fn choose(bot: &BotSeat<CatchTheBurglar>, chance: &mut Chance) -> Option<Seat> {
    let (seat, view) = (bot.seat, bot.view);
    let home = view.villages.into_iter().find(|village| village.contains(seat))?;
    if view.burglar == Some(seat) {
        // There is more to steal in the large village.
        return if home == view.villages[0] { chance.among(home.without(seat)) } else { Some(seat) };
    }
    let suspects = bargaining::likeliest(bot, view.record.suspects().without(seat));
    let near = suspects & home;
    let is_last = view.record.exiles.len() + 1 == usize::from(view.rounds);
    if near.len() * 2 >= suspects.len() {
        return chance.among(near);
    }
    // The other village will probably send the burglar here. Before the end that costs nothing by itself.
    if is_last { Some(seat) } else { chance.among(near).or_else(|| chance.among(home.without(seat))) }
}
