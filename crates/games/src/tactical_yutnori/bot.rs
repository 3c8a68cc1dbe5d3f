//! Looks one move ahead. Its stick is the one whose likely throws suit its own competitor best.

use garnet_core::prelude::*;

use super::board::{Board, Piece, Step, Steps};
use super::view::Stage;
use super::{Face, Move, TacticalYutnori};

pub(super) fn choose(sight: &Sight<TacticalYutnori>, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (sight.seat, sight.view);
    let turn = usize::from(view.turn);
    match view.stage {
        Stage::Choosing => {
            let free = sight.cast.everyone().filter(|other| sight.prompt.allows(&Move::Partner(other)));
            chance.among(free.highest(|other| sight.cast.side(seat).contains(other))).map(Move::Partner)
        }
        Stage::Wagering if sight.prompt.garnets() > 0 && chance.percent(60) => {
            Some(Move::Wager(sight.cast.members()[seat].backs))
        }
        Stage::Wagering => Some(Move::Abstain),
        Stage::Moving => {
            view.steps.iter().max_by_key(|&&step| gain(view.board, turn, step)).map(|&step| step.into())
        }
        Stage::Throwing => {
            let me = view.order?.iter().position(|&player| player == seat)?;
            let best = |blanks| {
                let steps = Steps::of(blanks);
                let gains = view.board.steps(turn, Set::one(steps)).map(|step| gain(view.board, turn, step));
                gains.max().unwrap_or(0) + if steps.throws_again() { ANOTHER_THROW } else { 0 }
            };
            // Each of the other three sticks is taken to be as likely blank as marked.
            let expected = |own: usize| {
                [1, 3, 3, 1].iter().zip(own..).map(|(ways, blanks)| ways * best(blanks)).sum::<i32>()
            };
            let blank_helps = expected(1) > expected(0);
            let is_ally = me == turn || me == 3 - turn;
            Some(Move::Throw(if (blank_helps == is_ally) == chance.percent(75) {
                Face::Blank
            } else {
                Face::Marked
            }))
        }
    }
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
