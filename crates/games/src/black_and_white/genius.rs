//! Plays from a stored mixed strategy. `garnet solve black-and-white --book FILE` rebuilds it.

use std::sync::LazyLock;

use garnet_bots::prelude::*;
use garnet_solver::{Book, Node, RandomSource, TreePosition, sign};

use super::model::Merged;
use super::{BlackAndWhite, Move, Tile, knowledge};

pub(super) static BOOK: LazyLock<Book> =
    LazyLock::new(|| Book::from_bytes(include_bytes!("genius.book")).expect("the stored strategy is whole"));

const PLAYOUTS: u32 = 2000;
/// How likely the rival is taken to be to lay a tile that the book never would.
const STRAYING: f64 = 0.02;

fn policy(at: &Merged) -> Option<(usize, Vec<f64>)> {
    let Node::Decision { player, knows, branches } = at.node() else { return None };
    Some((player, BOOK.policy(knows).map_or(vec![1.0; branches], Iterator::collect)))
}

/// The position if the rival has laid these tiles, and how likely the book is to have laid them.
fn replay(game: &BlackAndWhite, seat: Seat, theirs: &[Tile]) -> (Merged, f64) {
    let (mut at, mut likelihood) = (Merged::new(game.full_rack.len() as u8), 1.0);
    for laid in 0..game.played + theirs.len() {
        let Some((player, policy)) = policy(&at) else { break };
        let is_mine = (player == 0) == (game.opener == seat);
        let branch = at.spot.branch(if is_mine { game.hands[laid / 2][seat] } else { theirs[laid / 2] }.0);
        likelihood *= if is_mine { 1.0 } else { policy[branch] + STRAYING };
        at = at.child(branch);
    }
    (at, likelihood)
}

fn play_out(mut at: Merged, chance: &mut Chance) -> f64 {
    while let Some((_, policy)) = policy(&at) {
        at = at.child(chance.by_weight(&policy));
    }
    if let Node::Over(payoff) = at.node() { payoff } else { 0.0 }
}

pub(super) fn think(bot: &GeniusSeat<BlackAndWhite>, chance: &mut Chance) -> RatedChoice<Move> {
    let (game, seat) = (bot.imagine(chance), bot.seat);
    let (moves, orders) =
        (|| game.racks[seat].iter().map(Move::Play), knowledge::rival_orders(bot.view, seat));
    // Its own key is the same whichever order is the true one.
    let Some((player, own)) = orders.first().and_then(|order| policy(&replay(&game, seat, order).0)) else {
        return moves().next().into();
    };
    let mut counsel = RatedChoice::from(moves().nth(chance.by_weight(&own)));
    if bot.asked.is_some() {
        let (worlds, weights): (Vec<Merged>, Vec<f64>) =
            orders.iter().map(|order| replay(&game, seat, order)).unzip();
        let mut sums = vec![0.0; own.len()];
        for _ in 0..PLAYOUTS {
            let world = worlds[chance.by_weight(&weights)];
            sums.iter_mut()
                .enumerate()
                .for_each(|(branch, sum)| *sum += play_out(world.child(branch), chance));
        }
        counsel.values = moves()
            .zip(sums.iter().map(|sum| 0.5 + 0.5 * sign(player) * sum / f64::from(PLAYOUTS)))
            .collect();
    }
    counsel
}
