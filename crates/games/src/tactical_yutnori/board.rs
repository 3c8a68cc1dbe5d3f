//! The 29 stations, and how pieces move among them.

use garnet_core::prelude::*;

/// The ring, and then the diagonals from the first corner (a) and the second (b).
const STATIONS: [&str; 29] = [
    "start", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17",
    "18", "19", "a1", "a2", "centre", "a3", "a4", "b1", "b2", "b3", "b4",
];

#[piece(STATIONS)]
pub struct Station(u8);

pub(super) const START: Station = Station(0);
const FIRST: Station = Station(1);
const FIRST_CORNER: Station = Station(5);
const SECOND_CORNER: Station = Station(10);
const THIRD_CORNER: Station = Station(15);
const LAST: Station = Station(19);
const A1: Station = Station(20);
const A2: Station = Station(21);
const CENTRE: Station = Station(22);
const A4: Station = Station(24);
const B1: Station = Station(25);
const B2: Station = Station(26);
const B3: Station = Station(27);
const B4: Station = Station(28);

impl Station {
    pub(super) fn has_short_way(self) -> bool {
        matches!(self, FIRST_CORNER | SECOND_CORNER | CENTRE)
    }
}

const THROWS: [&str; 5] = ["back", "2", "3", "4", "5"];

/// What a throw is worth.
#[piece(THROWS)]
pub struct Steps(u8);

impl Steps {
    pub(super) const BACK: Self = Self(0);

    pub(super) fn of(blanks: usize) -> Self {
        Self(if blanks == 0 { 4 } else { blanks as u8 - 1 })
    }

    /// Whether all four sticks matched.
    pub(super) fn throws_again(self) -> bool {
        self.0 >= 3
    }
}

#[view]
#[derive(Copy)]
pub enum Piece {
    Waiting,
    /// `trail` is the way that it came, which going back retraces.
    On {
        at: Station,
        trail: Set<Station>,
    },
    Home,
}

impl Piece {
    pub(super) fn station(self) -> Option<Station> {
        match self {
            Self::Waiting => Some(START),
            Self::On { at, .. } => Some(at),
            Self::Home => None,
        }
    }

    fn forward(self, short: bool) -> Self {
        let (at, trail) = match self {
            Self::Waiting => (START, Set::EMPTY),
            Self::On { at: LAST | B4, .. } | Self::Home => return Self::Home,
            Self::On { at, trail } => (at, trail),
        };
        let next = match at {
            FIRST_CORNER if short => A1,
            SECOND_CORNER if short => B1,
            CENTRE if short || trail.contains(B2) => B3,
            A4 => THIRD_CORNER,
            B2 => CENTRE,
            Station(at) => Station(at + 1),
        };
        Self::On { at: next, trail: trail | Set::one(at) }
    }

    fn backward(self) -> Self {
        let Self::On { at, trail } = self else { return self };
        let last = match at {
            FIRST => return Self::Home,
            A1 => FIRST_CORNER,
            B1 => SECOND_CORNER,
            B3 => CENTRE,
            CENTRE => {
                if trail.contains(B2) {
                    B2
                } else {
                    A2
                }
            }
            THIRD_CORNER if trail.contains(A4) => A4,
            Station(at) => Station(at - 1),
        };
        Self::On { at: last, trail: trail.without(last) }
    }

    pub(super) fn moved(self, steps: Steps, short: bool) -> Self {
        match steps {
            Steps::BACK => self.backward(),
            Steps(more) => (0..more).fold(self.forward(short), |piece, _| piece.forward(false)),
        }
    }

    /// Forward, and by the short way only from where it stands.
    pub(super) fn steps_left(self) -> u32 {
        let way = std::iter::successors(Some(self.forward(true)), |piece| Some(piece.forward(false)));
        if self == Self::Home { 0 } else { 1 + way.take_while(|&piece| piece != Self::Home).count() as u32 }
    }
}

/// One way to spend a throw.
#[view]
#[derive(Copy)]
pub struct Step {
    pub from: Station,
    pub steps: Steps,
    pub short: bool,
    /// `None` is home.
    pub to: Option<Station>,
}

/// Each player's two pieces, in the order of play.
#[view]
#[derive(Copy)]
pub struct Board {
    pub pieces: [[Piece; 2]; 4],
}

impl Board {
    pub(super) const EMPTY: Self = Self { pieces: [[Piece::Waiting; 2]; 4] };

    pub(super) fn is_home(&self, player: usize) -> bool {
        self.pieces[player] == [Piece::Home; 2]
    }

    /// The next in the order of play who still has a piece to bring home.
    pub(super) fn next_player(&self, player: usize) -> usize {
        let mut order = (1..=4).map(|on| (player + on) % 4);
        order.find(|&next| !self.is_home(next)).expect("the match ends when a competitor is home")
    }

    pub(super) fn is_on_board(&self, player: usize) -> bool {
        self.pieces[player].iter().any(|piece| matches!(piece, Piece::On { .. }))
    }

    /// Every way to spend one of `throws`. With no piece on the board, a move back can be thrown away.
    pub(super) fn steps(&self, player: usize, throws: Set<Steps>) -> impl Iterator<Item = Step> {
        let [first, second] = self.pieces[player];
        let pieces = [first].into_iter().chain((second.station() != first.station()).then_some(second));
        pieces.flat_map(move |piece| {
            let ways = throws.iter().flat_map(|steps| [(steps, false), (steps, true)]);
            ways.filter_map(move |(steps, short)| {
                let (from, is_back) = (piece.station()?, steps == Steps::BACK);
                let fits = if short {
                    from.has_short_way() && !is_back
                } else {
                    !(is_back && from == START && self.is_on_board(player))
                };
                fits.then(|| Step { from, steps, short, to: piece.moved(steps, short).station() })
            })
        })
    }

    /// Moves a piece with any that it carries, and returns the player whose pieces it captured, with how many.
    pub(super) fn advance(&mut self, player: usize, step: Step) -> Option<(usize, u8)> {
        let mine = &mut self.pieces[player];
        let lead = mine.iter().position(|piece| piece.station() == Some(step.from))?;
        let landed = mine[lead].moved(step.steps, step.short);
        let is_joined = |at: Option<Station>| at != Some(START) && (at == Some(step.from) || at == step.to);
        if is_joined(mine[1 - lead].station()) {
            mine[1 - lead] = landed;
        }
        mine[lead] = landed;

        let is_caught = |piece: &Piece| matches!(*piece, Piece::On { at, .. } if Some(at) == step.to);
        let victim = (0..4).find(|&other| other != player && self.pieces[other].iter().any(is_caught))?;
        let caught = self.pieces[victim].iter_mut().filter(|piece| is_caught(piece));
        Some((victim, caught.map(|piece| *piece = Piece::Waiting).count() as u8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where a piece ends after moves such as "5" or, by the short way, "3!".
    fn after(moves: &str) -> String {
        let piece = moves.split(' ').fold(Piece::Waiting, |piece, word| {
            let steps = Steps::every().find(|steps| steps.to_string() == word.trim_end_matches('!')).unwrap();
            piece.moved(steps, word.ends_with('!'))
        });
        piece.station().map_or("home".to_owned(), String::from)
    }

    #[test]
    fn the_ways_round() {
        for (moves, end) in [
            ("5 5 5 4", "19"),
            ("5 5 5 5", "home"),
            ("5 3!", "centre"),
            ("5 4!", "a3"),
            ("5 3! 3", "15"),
            ("5 3! 2!", "b4"),
            ("5 3! 3!", "home"),
            ("5 5 4!", "b3"),
            ("5 5 3! 2", "b4"),
            ("4 2", "6"),
        ] {
            assert_eq!(after(moves), end, "{moves}");
        }
    }

    #[test]
    fn going_back_retraces_the_way_that_was_taken() {
        for (moves, end) in [
            ("2 back", "1"),
            ("2 back back", "home"),
            ("5 3! back", "a2"),
            ("5 5 3! back", "b2"),
            ("5 3! 3 back", "a4"),
            ("5 5 5 back", "14"),
            ("5 3! 2! back back back", "a2"),
            ("5 2! back back 5 3! back", "b2"),
        ] {
            assert_eq!(after(moves), end, "{moves}");
        }
    }
}
