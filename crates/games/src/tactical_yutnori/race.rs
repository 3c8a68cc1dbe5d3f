//! The chance of winning from a position, by a search of the next few throws.

use std::sync::LazyLock;

use garnet_core::prelude::*;

use super::board::{Board, Piece, Step, Steps};

/// How often each number of blanks comes up. The two sides pull opposite ways, so matching sticks are rare.
const ODDS: [f64; 5] = [0.045, 0.24, 0.43, 0.24, 0.045];
/// The 29 stations, and home.
const SPOTS: usize = 30;
/// The lead, in turns, that makes a win `e` times as likely as a loss. Captures make it large.
const SPREAD: f64 = 3.0;
/// What it is worth, in turns, that a partner has a piece left to capture with.
const ESCORT: f64 = 0.5;

fn spot(piece: Piece) -> usize {
    piece.station().map_or(SPOTS - 1, |station| station.index() as usize)
}

/// The mean number of turns that two pieces need to get home, with the board to themselves.
static TURNS: LazyLock<[[f64; SPOTS]; SPOTS]> = LazyLock::new(|| {
    let mut pieces = vec![Piece::Waiting];
    for at in 0..SPOTS {
        for (steps, short) in Steps::every().flat_map(|steps| [(steps, false), (steps, true)]) {
            let next = pieces.get(at).map(|piece| piece.moved(steps, short));
            pieces.extend(next.filter(|&next| pieces.iter().all(|&piece| spot(piece) != spot(next))));
        }
    }
    let mut turns = [[0.0; SPOTS]; SPOTS];
    let pairs = pieces.iter().rev().flat_map(|&one| pieces.iter().rev().map(move |&other| [one, other]));
    for pair in std::iter::repeat_n(pairs.filter(|&pair| pair != [Piece::Home; 2]), 20).flatten() {
        let mut board = Board::EMPTY;
        board.pieces[0] = pair;
        let after = |step| {
            let mut board = board;
            board.advance(0, step);
            turns[spot(board.pieces[0][0])][spot(board.pieces[0][1])]
        };
        let thrown = |(blanks, odds): (usize, f64)| {
            let steps = Steps::of(blanks);
            let best = board.steps(0, Set::one(steps)).map(after).fold(f64::MAX, f64::min);
            odds * (best + f64::from(!steps.throws_again()))
        };
        turns[spot(pair[0])][spot(pair[1])] = ODDS.into_iter().enumerate().map(thrown).sum();
    }
    turns
});

/// Whether a place in the order of play is on the side that started.
pub(super) fn is_opening_side(place: usize) -> bool {
    place == 0 || place == 3
}

#[derive(Clone, Copy)]
pub(super) struct Race {
    pub(super) board: Board,
    pub(super) turn: usize,
    pub(super) bank: Bag<Steps>,
    pub(super) is_throwing: bool,
    pub(super) capture_throws_again: bool,
}

impl Race {
    pub(super) fn thrown(self, blanks: usize) -> Self {
        let steps = Steps::of(blanks);
        Self { bank: self.bank + Bag::one(steps), is_throwing: steps.throws_again(), ..self }
    }

    pub(super) fn moved(mut self, step: Step) -> Self {
        self.is_throwing |= self.board.advance(self.turn, step).is_some() && self.capture_throws_again;
        Self { bank: self.bank - Bag::one(step.steps), ..self }
    }

    fn estimate(&self) -> f64 {
        let turns =
            |place: usize| TURNS[spot(self.board.pieces[place][0])][spot(self.board.pieces[place][1])];
        let escort = |place: usize| ESCORT * turns(place).min(4.0) / 4.0;
        let tempo = if matches!(self.turn, 1 | 2) { -0.5 } else { 0.5 };
        let lead = turns(2) - turns(0) + tempo + escort(3) - escort(1);
        garnet_solver::logistic(lead / SPREAD)
    }

    /// The chance that the side that started wins, looking `depth` throws ahead.
    pub(super) fn value(self, depth: u8) -> f64 {
        if self.board.is_home(0) || self.board.is_home(2) {
            return self.board.is_home(0).into();
        }
        if self.is_throwing && depth > 0 {
            let thrown = |(blanks, odds): (usize, f64)| {
                let next = self.thrown(blanks);
                odds * next.value(depth.saturating_sub(1 + u8::from(next.is_throwing)))
            };
            return ODDS.into_iter().enumerate().map(thrown).sum();
        }
        let (kinds, saved) = (self.bank.kinds(), self.bank.len());
        let usable = if self.board.is_on_board(self.turn) { kinds } else { kinds.without(Steps::BACK) };
        // A long run of saved throws is spent in one order only, and leaves less time to look beyond it.
        let usable = if saved > 2 { usable.iter().last().into_iter().collect() } else { usable };
        let deeper = depth.saturating_sub(u8::from(saved > 1));
        let values = self.board.steps(self.turn, usable).map(|step| self.moved(step).value(deeper));
        match values.reduce(if is_opening_side(self.turn) { f64::max } else { f64::min }) {
            Some(best) => best,
            None if self.is_throwing => self.estimate(),
            None => {
                let turn = self.board.next_player(self.turn);
                Self { turn, bank: Bag::EMPTY, is_throwing: true, ..self }.value(depth)
            }
        }
    }
}

#[test]
fn a_last_piece_on_station_one_wins_by_going_back() {
    let mut board = Board::EMPTY;
    board.pieces[0] = [Piece::Home, Piece::Waiting.moved(Steps::of(2), false).moved(Steps::BACK, false)];
    let race = Race { board, turn: 0, bank: Bag::EMPTY, is_throwing: true, capture_throws_again: true };
    assert_eq!(race.thrown(1).value(2), 1.0);
    assert!(race.thrown(3).value(2) < 1.0);
}
