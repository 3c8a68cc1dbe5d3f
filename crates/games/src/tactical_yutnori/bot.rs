//! Looks one move ahead. Its stick is the one whose likely throws suit its own competitor best. A partner
//! shows its stick to its competitor, and turns traitor if it has come to like the rival much better.

use garnet_bots::prelude::*;

use super::board::{Board, Piece, Step, Steps};
use super::view::Stage;
use super::{Face, Fact, Move, TacticalYutnori};

impl Bots for TacticalYutnori {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (seat, view) = (bot.seat, bot.view);
        let turn = usize::from(view.turn);
        match view.stage {
            Stage::Choosing => {
                let free = bot.cast.everyone().filter(|other| bot.prompt.allows(&Move::Partner(other)));
                chance
                    .among(free.highest(|other| {
                        bot.goodwill(other) + i32::from(bot.cast.side(seat).contains(other))
                    }))
                    .map(Move::Partner)
            }
            Stage::Wagering if bot.prompt.garnets() > 0 && chance.percent(60) => {
                let liking = |side| (bot.goodwill(side), bot.cast.members()[seat].backs == side);
                Seats::DUEL.highest(liking).first().map(Move::Wager)
            }
            Stage::Wagering => Some(Move::Abstain),
            Stage::Moving => {
                view.steps.iter().max_by_key(|&&step| gain(view.board, turn, step)).map(|&step| step.into())
            }
            Stage::Throwing => {
                let me = view.order?.iter().position(|&player| player == seat)?;
                let others = view.order?.into_iter().filter(|&other| other != seat);
                let known: Vec<Face> = others.filter_map(|other| foretold(bot, other)).collect();
                let blank_helps = blank_helps(view.board, turn, &known);
                let is_ally = (me == turn || me == 3 - turn) != is_traitor(bot);
                let is_straight = chance.percent(if known.is_empty() { 75 } else { 85 });
                Some(Move::Throw(if (blank_helps == is_ally) == is_straight {
                    Face::Blank
                } else {
                    Face::Marked
                }))
            }
        }
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }

    fn best_opener(chooser: Seat) -> Option<Seat> {
        Some(chooser)
    }
}

/// Whether one more blank suits the mover, at a glance. A stick that is not known is as likely blank as marked.
pub(super) fn blank_helps(board: Board, turn: usize, known: &[Face]) -> bool {
    let best = [0, 1, 2, 3, 4].map(Steps::of).map(|steps| {
        let gains = board.steps(turn, Set::one(steps)).map(|step| gain(board, turn, step));
        gains.max().unwrap_or(0) + if steps.throws_again() { ANOTHER_THROW } else { 0 }
    });
    let blanks = known.iter().filter(|&&face| face == Face::Blank).count();
    let ways: &[i32] = [&[1, 3, 3, 1][..], &[1, 2, 1], &[1, 1], &[1]][known.len()];
    let expected =
        |own: usize| ways.iter().zip(&best[own + blanks..]).map(|(ways, best)| ways * best).sum::<i32>();
    expected(1) > expected(0)
}

/// The competitor whom a seat plays for.
pub(super) fn side(bot: &BotSeat<TacticalYutnori>, seat: Seat) -> Option<Seat> {
    Seats::DUEL.filter(|side| side == seat || bot.view.partners[side] == Some(seat)).first()
}

pub(super) fn is_traitor(bot: &BotSeat<TacticalYutnori>) -> bool {
    let own = side(bot, bot.seat).filter(|&own| own != bot.seat);
    own.is_some_and(|own| {
        let is_rivals_ally = bot.is_ally(own.rival()) && !bot.is_ally(own);
        bot.goodwill(own.rival()) - bot.goodwill(own) > if is_rivals_ally { 0 } else { 2 * GARNET }
    })
}

/// The stick that an ally has said it will throw.
pub(super) fn foretold(bot: &BotSeat<TacticalYutnori>, other: Seat) -> Option<Face> {
    let told = bot.heard_from(other).find_map(|(Fact::Threw(face), is_fresh)| is_fresh.then_some(face));
    let promised = || {
        bot.promised_by(other)
            .find_map(|action| if let Move::Throw(face) = action { Some(face) } else { None })
    };
    told.or_else(promised).filter(|_| side(bot, other) == side(bot, bot.seat) && bot.trusts(other))
}

const ANOTHER_THROW: i32 = 8;

/// What a step is worth to the mover's side.
fn gain(mut board: Board, turn: usize, step: Step) -> i32 {
    let before = lead(&board, turn);
    let bonus = if board.advance(turn, step).is_some() { ANOTHER_THROW } else { 0 };
    lead(&board, turn) - before + bonus
}

fn lead(board: &Board, turn: usize) -> i32 {
    let worth = |player: usize| {
        let progress: i32 = board.pieces[player].iter().map(|&piece| progress(piece)).sum();
        // A partner is of use only for captures, and so only until it is home.
        let is_competitor = player.is_multiple_of(2);
        let worth = if is_competitor { 4 * progress } else { 3 * i32::from(board.is_on_board(player)) };
        if player == turn || player == 3 - turn { worth } else { -worth }
    };
    (0..4).map(worth).sum()
}

fn progress(piece: Piece) -> i32 {
    let back = |piece: Piece| piece.moved(Steps::BACK, false);
    match piece {
        Piece::Home => 25,
        _ if back(piece) == Piece::Home => 10,
        _ if back(back(piece)) == Piece::Home => 4,
        _ => 20 - piece.steps_left() as i32,
    }
}
