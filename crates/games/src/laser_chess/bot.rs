//! Takes what it can, and otherwise steers the beams towards the other king and away from its own. It usually
//! checks that a move cannot be answered with a shot at its king, and sometimes forgets to.

use garnet_bots::prelude::*;

use super::board::Square;
use super::{LaserChess, Move, Position, View};

const WON: i32 = 10_000;

impl Bots for LaserChess {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let View { turn, one_beam, ref pieces, .. } = *bot.view;
        choose(
            Position {
                board: pieces.iter().map(|placed| (placed.square, placed.piece)).collect(),
                turn,
                one_beam,
            },
            chance,
        )
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

impl Bargaining for LaserChess {}

pub(super) fn choose(position: Position, chance: &mut Chance) -> Option<Move> {
    let mut moves: Vec<(i32, Move)> =
        position.moves().map(|action| (promise(position, action) + chance.below(6) as i32, action)).collect();
    moves.sort_by_key(|&(promise, _)| -promise);
    let is_safe = |&&(promise, action): &&(i32, Move)| {
        let next = position.after(action, |_| {});
        promise > -WON / 2
            && (next.winner().is_some()
                || next.moves().all(|reply| next.after(reply, |_| {}).winner() != Some(next.turn)))
    };
    let careful = chance.percent(85).then(|| moves.iter().find(is_safe)).flatten();
    careful.or(moves.first()).map(|&(_, action)| action)
}

fn promise(position: Position, action: Move) -> i32 {
    let (me, mut lit) = (position.turn, Set::<Square>::EMPTY);
    let next = position.after(action, |ray| lit.insert(ray.from));
    let shelter = |seat| {
        let king = next.board.king(seat);
        lit.iter().filter_map(|square| Some(i32::from(king?.distance(square)))).min().unwrap_or(0).min(3)
    };
    match next.winner() {
        Some(winner) => {
            if winner == me {
                WON
            } else {
                -WON
            }
        }
        None => {
            20 * (next.board.count(me) - next.board.count(me.rival())) + 2 * shelter(me)
                - 4 * shelter(me.rival())
        }
    }
}
