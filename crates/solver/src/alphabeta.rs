//! Alpha-beta search with iterative deepening, a transposition table and the history heuristic, for games of
//! alternate moves with nothing hidden.

use std::cmp::Reverse;

/// A win now. One that is further off scores a point less for each move.
pub const WON: i32 = 1_000_000;

const DEEPEST: u8 = 64;
const TABLE: usize = 1 << 15;

/// A position in a game of alternate moves.
pub trait AlternatingGame: Sized {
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
pub struct SearchResult<M> {
    pub best: M,
    pub score: i32,
    pub depth: u8,
}

/// What an earlier search found out about a position.
#[derive(Clone, Copy)]
struct Transposition<M> {
    hash: u64,
    line: SearchResult<M>,
    /// Whether the true score is at least the line's.
    is_lower_bound: bool,
    /// Whether the true score is at most the line's.
    is_upper_bound: bool,
}

impl<M> Transposition<M> {
    /// Whether its score can stand in for a search of this depth and window.
    fn settles(&self, depth: u8, window: ScoreWindow) -> bool {
        let is_exact = self.is_lower_bound && self.is_upper_bound;
        let is_above = self.is_lower_bound && self.line.score >= window.beta;
        let is_below = self.is_upper_bound && self.line.score <= window.alpha;
        self.line.depth >= depth && (is_exact || is_above || is_below)
    }
}

/// A score needs to be exact only if it is between these two.
#[derive(Clone, Copy)]
struct ScoreWindow {
    alpha: i32,
    beta: i32,
}

impl ScoreWindow {
    const WIDEST: Self = Self { alpha: -WON - 1, beta: WON + 1 };

    /// The window for the other side, one move on. It is widened by the point that a distant win loses on its way up.
    #[inline]
    fn for_reply(self) -> Self {
        let widen = |bound: i32| if is_decisive(bound) { bound + bound.signum() } else { bound };
        Self { alpha: -widen(self.beta), beta: -widen(self.alpha) }
    }
}

/// Whether a score is a forced win or loss, and not an estimate.
#[inline]
fn is_decisive(score: i32) -> bool {
    score.abs() > WON / 2
}

pub struct AlphaBetaSearch<B: AlternatingGame> {
    table: Vec<Option<Transposition<B::Move>>>,
    /// How often each move has cut a search short, for each side.
    history: [Vec<u32>; 2],
    /// The positions that it may still visit.
    budget: u64,
}

impl<B: AlternatingGame> AlphaBetaSearch<B> {
    pub fn new(budget: u64) -> Self {
        Self { table: vec![None; TABLE], history: [vec![0; B::MOVES], vec![0; B::MOVES]], budget }
    }

    /// The best of these moves by the deepest search that the budget covers. Of equals it takes the earliest.
    pub fn best(&mut self, board: &B, mut moves: Vec<B::Move>) -> Option<SearchResult<B::Move>> {
        let mut found: Option<SearchResult<B::Move>> = None;
        for depth in 1..=DEEPEST {
            let mut window = ScoreWindow::WIDEST;
            let mut best_place = 0;
            for (place, &action) in moves.iter().enumerate() {
                // The last best is searched first, so a search that is cut short has still improved on it.
                let Some(score) = self.score_move(board, action, depth, 0, window) else { return found };
                if score > window.alpha {
                    window.alpha = score;
                    best_place = place;
                    found = Some(SearchResult { best: action, score, depth });
                }
            }
            if is_decisive(window.alpha) {
                break;
            }
            moves[..=best_place].rotate_right(1);
        }
        found
    }

    /// One move's score at a given depth, whatever is left of the budget.
    pub fn score(&mut self, board: &B, action: B::Move, depth: u8) -> i32 {
        self.budget = u64::MAX;
        self.score_move(board, action, depth, 0, ScoreWindow::WIDEST).expect("the budget has no limit")
    }

    /// A move's score for the side that makes it. `None` if the budget runs out.
    fn score_move(
        &mut self,
        board: &B,
        action: B::Move,
        depth: u8,
        side: usize,
        window: ScoreWindow,
    ) -> Option<i32> {
        self.budget = self.budget.checked_sub(1)?;
        let after = board.after(action);
        let score = match after.verdict() {
            Some(true) => -WON,
            Some(false) => WON,
            None if depth == 1 => -after.estimate(),
            None => -self.score_board(&after, depth - 1, 1 - side, window.for_reply())?,
        };
        Some(if is_decisive(score) { score - score.signum() } else { score })
    }

    /// A position's score for the side to move. `None` if the budget runs out.
    fn score_board(&mut self, board: &B, depth: u8, side: usize, window: ScoreWindow) -> Option<i32> {
        let hash = board.hash();
        let known = self.table[hash as usize % TABLE].filter(|known| known.hash == hash);
        if let Some(known) = known
            && known.settles(depth, window)
        {
            return Some(known.line.score);
        }
        let mut moves: Vec<B::Move> = board.moves().collect();
        let is_known = |action| known.is_some_and(|known| known.line.best == action);
        moves.sort_by_key(|&action| Reverse((is_known(action), self.history[side][B::index(action)])));
        let first = *moves.first().expect("a game that goes on has a move");
        let mut line = SearchResult { best: first, score: -WON - 1, depth };
        for action in moves {
            let narrowed = ScoreWindow { alpha: window.alpha.max(line.score), ..window };
            let score = self.score_move(board, action, depth, side, narrowed)?;
            if score > line.score {
                line = SearchResult { best: action, score, depth };
            }
            if score >= window.beta {
                self.history[side][B::index(action)] += u32::from(depth).pow(2);
                break;
            }
        }
        self.table[hash as usize % TABLE] = Some(Transposition {
            hash,
            line,
            is_lower_bound: line.score > window.alpha,
            is_upper_bound: line.score < window.beta,
        });
        Some(line.score)
    }
}
