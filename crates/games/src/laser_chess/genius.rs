//! Alpha-beta search. It counts the pieces, and how near the beams pass to each king.

use garnet_bots::prelude::*;
use garnet_solver::alphabeta::{self, AlphaBetaSearch, WON};

use super::board::{PieceKind, Square};
use super::{LaserChess, Move, Position};

const POSITIONS: u64 = 100_000;
const PIECE: i32 = 100;

struct Lit {
    position: Position,
    /// Where the last shot passed.
    lit: Set<Square>,
}

impl alphabeta::AlternatingGame for Lit {
    type Move = Move;
    const MOVES: usize = 64 * 66;

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.position.moves()
    }

    fn after(&self, action: Move) -> Self {
        let mut lit = Set::EMPTY;
        Self { position: self.position.after(action, |ray| lit.insert(ray.from)), lit }
    }

    fn verdict(&self) -> Option<bool> {
        self.position.winner().map(|winner| winner == self.position.turn)
    }

    fn estimate(&self) -> i32 {
        let worth = |square: Square, kind| match kind {
            PieceKind::King => -self
                .lit
                .iter()
                .map(|lit| [0, 14, 5, 2, 0][usize::from(square.distance(lit).min(4))])
                .sum::<i32>(),
            // A mirror in a beam steers it.
            PieceKind::Triangle | PieceKind::Splitter if self.lit.contains(square) => PIECE + 15,
            _ => PIECE,
        };
        let pieces = self.position.board.pieces();
        pieces
            .map(|(square, piece)| {
                worth(square, piece.kind) * if piece.owner == self.position.turn { 1 } else { -1 }
            })
            .sum()
    }

    fn hash(&self) -> u64 {
        self.position.board.hash() ^ self.position.turn.at() as u64
    }

    fn index(action: Move) -> usize {
        match action {
            Move::Go(from, to) => from.index() as usize * 66 + to.index() as usize,
            Move::Turn(square, side) => square.index() as usize * 66 + 64 + side as usize,
        }
    }
}

/// A forced win is certain. Short of that this is a rule of thumb: a lead of one piece wins three matches in five.
fn prospects(score: i32) -> f64 {
    let lead = if score.abs() > WON / 2 {
        f64::from(score.signum())
    } else {
        0.95 * (f64::from(score) / f64::from(5 * PIECE)).tanh()
    };
    0.5 + 0.5 * lead
}

pub(super) fn think(bot: &GeniusSeat<LaserChess>, chance: &mut Chance) -> RatedChoice<Move> {
    let (root, mut search) =
        (Lit { position: bot.imagine(chance).position, lit: Set::EMPTY }, AlphaBetaSearch::new(POSITIONS));
    let Some(line) = search.best(&root, chance.shuffled(root.position.moves())) else { return None.into() };
    let asked = bot.asked.map(|&asked| (asked, prospects(search.score(&root, asked, line.depth))));
    RatedChoice {
        choice: Some(line.best),
        values: [(line.best, prospects(line.score))].into_iter().chain(asked).collect(),
    }
}
