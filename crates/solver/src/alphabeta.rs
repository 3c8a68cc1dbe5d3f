//! Alpha-beta search with iterative deepening, a transposition table and the history heuristic, for games of
//! alternate moves with nothing hidden.

use std::cmp::Reverse;

/// A win now. One that is further off scores a point less for each move.
pub const WON: i32 = 1_000_000;

const DEEPEST: u8 = 64;
const TABLE: usize = 1 << 15;

pub trait Board: Sized {
    type Move: Copy + PartialEq;
    /// More than any [`Self::index`].
    const MOVES: usize;

    /// Never empty while the game goes on.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    fn after(&self, action: Self::Move) -> Self;

    /// Whether the side to move has won, once the game is over.
    fn verdict(&self) -> Option<bool>;

    /// How well the side to move stands.
    fn estimate(&self) -> i32;

    fn hash(&self) -> u64;

    /// A number for the move that is the same in any position.
    fn index(action: Self::Move) -> usize;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<M> {
    pub best: M,
    pub score: i32,
    pub depth: u8,
}

#[derive(Clone, Copy)]
struct Known<M> {
    hash: u64,
    line: Line<M>,
    /// Whether the true score is at least, and at most, the line's.
    bounds: [bool; 2],
}

pub struct Search<B: Board> {
    table: Vec<Option<Known<B::Move>>>,
    /// How often each move has cut a search short, for each side.
    history: [Vec<u32>; 2],
    /// The positions that it may still visit.
    budget: u64,
}

impl<B: Board> Search<B> {
    pub fn new(budget: u64) -> Self {
        Self { table: vec![None; TABLE], history: [vec![0; B::MOVES], vec![0; B::MOVES]], budget }
    }

    /// The best of these moves by the deepest search that the budget covers. Of equals it takes the earliest.
    pub fn best(&mut self, board: &B, mut moves: Vec<B::Move>) -> Option<Line<B::Move>> {
        let mut found: Option<Line<B::Move>> = None;
        for depth in 1..=DEEPEST {
            let (mut alpha, mut place) = (-WON - 1, 0);
            for (at, &best) in moves.iter().enumerate() {
                // The last best is searched first, so a search that is cut short has still improved on it.
                let Some(score) = self.child(board, best, depth, 0, [alpha, WON + 1]) else { return found };
                if score > alpha {
                    (alpha, place, found) = (score, at, Some(Line { best, score, depth }));
                }
            }
            if alpha.abs() > WON / 2 {
                break;
            }
            moves[..=place].rotate_right(1);
        }
        found
    }

    /// One move's score at a given depth, whatever is left of the budget.
    pub fn score(&mut self, board: &B, action: B::Move, depth: u8) -> i32 {
        self.budget = u64::MAX;
        self.child(board, action, depth, 0, [-WON - 1, WON + 1]).unwrap_or(0)
    }

    fn child(
        &mut self,
        board: &B,
        action: B::Move,
        depth: u8,
        side: usize,
        [alpha, beta]: [i32; 2],
    ) -> Option<i32> {
        self.budget = self.budget.checked_sub(1)?;
        let after = board.after(action);
        // The window is widened by the point that a distant win loses on its way up.
        let wide = |bound: i32| if bound.abs() > WON / 2 { bound + bound.signum() } else { bound };
        let score = match after.verdict() {
            Some(has_won) => {
                if has_won {
                    -WON
                } else {
                    WON
                }
            }
            None if depth == 1 => -after.estimate(),
            None => -self.node(&after, depth - 1, 1 - side, [-wide(beta), -wide(alpha)])?,
        };
        Some(if score.abs() > WON / 2 { score - score.signum() } else { score })
    }

    fn node(&mut self, board: &B, depth: u8, side: usize, [alpha, beta]: [i32; 2]) -> Option<i32> {
        let hash = board.hash();
        let known = self.table[hash as usize % TABLE].filter(|known| known.hash == hash);
        if let Some(Known { line, bounds: [at_least, at_most], .. }) =
            known.filter(|known| known.line.depth >= depth)
            && ((at_least && (at_most || line.score >= beta)) || (at_most && line.score <= alpha))
        {
            return Some(line.score);
        }
        let mut moves: Vec<B::Move> = board.moves().collect();
        let is_known = |action| known.is_some_and(|known| known.line.best == action);
        moves.sort_by_key(|&action| Reverse((is_known(action), self.history[side][B::index(action)])));
        let mut line = Line { best: *moves.first()?, score: -WON - 1, depth };
        for best in moves {
            let score = self.child(board, best, depth, side, [alpha.max(line.score), beta])?;
            if score > line.score {
                line = Line { best, score, depth };
            }
            if score >= beta {
                self.history[side][B::index(best)] += u32::from(depth).pow(2);
                break;
            }
        }
        self.table[hash as usize % TABLE] =
            Some(Known { hash, line, bounds: [line.score > alpha, line.score < beta] });
        Some(line.score)
    }
}
