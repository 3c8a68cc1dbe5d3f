//! Plays the rest of the auction out many times after taking and after passing, with the cubes in any order and rivals
//! of varying nerve. It makes the move that most often leaves it on top, which tells it how long to send a cube round.

use garnet_bots::prelude::*;

use super::{Cube, LOTS, MinusAuction, Move, Pot, View, bot};

/// About how many turns it imagines for each of its moves.
const TURNS: u32 = 45_000;
/// With chips in hand, it passes without a thought on a cube that would lose it this much.
const HOPELESS: i32 = 14;
/// A lead of this many points counts as about three quarters of a win. It steadies the estimate.
const CLOSE: f64 = 7.0;

#[derive(Clone, Copy)]
struct Player {
    chips: u32,
    garnets: u32,
    cubes: Set<Cube>,
    /// The loss that it will put up with to take a cube.
    nerve: i32,
}

#[derive(Clone)]
struct Auction<'a> {
    me: Seat,
    players: BySeat<Player>,
    turn: Seat,
    pot: Pot,
    /// The cube on offer, and those to follow.
    lots: &'a [Cube],
}

impl Auction<'_> {
    fn loss(&self, seat: Seat) -> i32 {
        let Player { chips, cubes, .. } = self.players[seat];
        bot::loss(bot::harm(cubes, self.lots[0]), chips, self.pot, self.lots.len() as i32)
    }

    /// The move of a sensible player who does not look ahead.
    fn habit(&self) -> Move {
        let (player, loss, others) =
            (self.players[self.turn], self.loss(self.turn), self.players.seats().without(self.turn));
        let would_return = || {
            let margin = if self.turn == self.me { 2 } else { 3 } * others.len() as i32;
            others.iter().all(|other| self.players[other].chips > 0 && self.loss(other) > margin)
        };
        match player.chips {
            0 if loss > 12 && player.garnets > 0 => Move::PassGarnet,
            0 => Move::Take,
            _ if loss <= player.nerve && !would_return() => Move::Take,
            _ => Move::Pass,
        }
    }

    fn play(&mut self, action: &Move) {
        let player = &mut self.players[self.turn];
        match action {
            Move::Take => {
                let pot = std::mem::take(&mut self.pot);
                (player.chips, player.garnets) = (player.chips + pot.chips, player.garnets + pot.garnets);
                player.cubes.insert(self.lots[0]);
                self.lots = &self.lots[1..];
                return;
            }
            Move::Pass => (player.chips, self.pot.chips) = (player.chips - 1, self.pot.chips + 1),
            Move::PassGarnet => {
                (player.garnets, self.pot.garnets) = (player.garnets - 1, self.pot.garnets + 1)
            }
        }
        self.turn = self.players.seats().after(self.turn);
    }

    fn merit(&self, bot: &GeniusSeat<MinusAuction>) -> f64 {
        let scores = self.players.map(|_, player| player.chips as i32 + super::cost(player.cubes));
        let rivals = || scores.iter().filter(|&(seat, _)| seat != self.me).map(|(_, &score)| score);
        let own = scores[self.me];
        let beats = |other: i32| garnet_solver::logistic(f64::from(own - other) / CLOSE);
        let wins = if own > 0 { 0.0 } else { rivals().filter(|&score| score <= 0).max().map_or(1.0, beats) };
        let is_last = 1.0 - rivals().min().map_or(1.0, beats);
        let garnets = f64::from(self.players[self.me].garnets) - f64::from(bot.prompt.garnets());
        wins - bot.temperament().caution() * is_last + bot.temperament().greed() * garnets
    }
}

fn auction<'a>(bot: &GeniusSeat<MinusAuction>, lots: &'a [Cube], chance: &mut Chance) -> Auction<'a> {
    let (me, View { bidders, pot, .. }) = (bot.seat, bot.view);
    let players = bidders.map(|seat, bidder| {
        let (garnets, nerve) = match seat == me {
            true => (bot.prompt.garnets(), 3),
            false => (chance.below(4), chance.between(0, 5) as i32),
        };
        Player { chips: bidder.chips, garnets, cubes: bidder.cubes, nerve }
    });
    Auction { me, players, turn: me, pot: *pot, lots }
}

pub(super) fn think(bot: &GeniusSeat<MinusAuction>, chance: &mut Chance) -> RatedChoice<Move> {
    let view = bot.view;
    let Some(lot) = view.lot.filter(|_| bot.is_awaited()) else { return None.into() };
    let unseen = view.bidders.values().fold(Set::all().without(lot), |unseen, bidder| unseen - bidder.cubes);
    let (mut lots, left) =
        (Vec::from_iter([lot].into_iter().chain(unseen.iter())), LOTS - usize::from(view.sold));
    let chips = view.bidders[bot.seat].chips;
    if bot.asked.is_none() && chips > 2 && auction(bot, &lots[..left], chance).loss(bot.seat) >= HOPELESS {
        return Some(Move::Pass).into();
    }
    let is_open = |action: &Move| *action != Move::PassGarnet || chips <= 2 || bot.asked == Some(action);
    let options = [Move::Pass, Move::Take, Move::PassGarnet].into_iter();
    let mut values: Vec<(Move, f64)> = options
        .filter(|action| bot.prompt.allows(action) && is_open(action))
        .map(|action| (action, 0.0))
        .collect();
    let (mut turns, mut trials) = (0, 0.0);
    while turns < TURNS * values.len() as u32 && trials < 500.0 {
        chance.shuffle(&mut lots[1..]);
        let start = auction(bot, &lots[..left], chance);
        for (action, sum) in &mut values {
            let mut auction = start.clone();
            auction.play(action);
            while !auction.lots.is_empty() {
                auction.play(&auction.habit());
                turns += 1;
            }
            *sum += auction.merit(bot);
        }
        trials += 1.0;
    }
    values.iter_mut().for_each(|(_, sum)| *sum /= trials);
    let choice = values.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action.clone());
    RatedChoice { choice, values }
}
