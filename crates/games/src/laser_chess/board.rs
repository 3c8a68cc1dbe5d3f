//! The pieces, where they stand, and where their beams go.

use std::sync::LazyLock;

use garnet_core::prelude::*;

const SQUARES: [&str; 64] = [
    "A1", "B1", "C1", "D1", "E1", "F1", "G1", "H1", "A2", "B2", "C2", "D2", "E2", "F2", "G2", "H2", "A3",
    "B3", "C3", "D3", "E3", "F3", "G3", "H3", "A4", "B4", "C4", "D4", "E4", "F4", "G4", "H4", "A5", "B5",
    "C5", "D5", "E5", "F5", "G5", "H5", "A6", "B6", "C6", "D6", "E6", "F6", "G6", "H6", "A7", "B7", "C7",
    "D7", "E7", "F7", "G7", "H7", "A8", "B8", "C8", "D8", "E8", "F8", "G8", "H8",
];

#[piece(SQUARES)]
pub struct Square(u8);

/// In clockwise order.
#[piece]
pub enum Heading {
    North,
    East,
    South,
    West,
}

#[piece]
pub enum Side {
    Left,
    Right,
}

#[piece]
#[serde(rename = "Kind")]
pub enum PieceKind {
    Laser,
    King,
    Splitter,
    Square,
    Triangle,
}

#[view]
#[derive(Copy)]
pub struct Piece {
    pub kind: PieceKind,
    pub owner: Seat,
    /// Where a laser fires, or a square's mirror looks. A slanted mirror looks this way and the next clockwise.
    pub facing: Heading,
}

/// One square of a beam's way.
#[view]
#[derive(Copy)]
pub struct Ray {
    pub from: Square,
    pub heading: Heading,
    /// How many squares it is from its laser.
    pub distance: u8,
    pub owner: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Board {
    squares: [Option<Piece>; 64],
    /// The same as sets, so that no move has to scan the board.
    owned: Pair<Set<Square>>,
    lasers: Set<Square>,
    kings: Set<Square>,
}

/// For each square, those within a king's step.
static AROUND: LazyLock<[Set<Square>; 64]> = LazyLock::new(|| {
    std::array::from_fn(|at| Set::all().filter(|other| Square(at as u8).distance(other) == 1))
});

impl Heading {
    fn turned(self, quarters: i32) -> Self {
        Self::from_index((self.index() + quarters).rem_euclid(4)).expect("there are four headings")
    }
}

impl Square {
    pub(super) fn step(self, heading: Heading) -> Option<Self> {
        /// For each heading, what a step adds to a square's number, and a flag for each square on the edge that it faces.
        const STEPS: [(i8, u64); 4] =
            [(8, 0xff << 56), (1, 0x8080_8080_8080_8080), (-8, 0xff), (-1, 0x0101_0101_0101_0101)];
        let (change, edge) = STEPS[heading as usize];
        (edge >> self.0 & 1 == 0).then(|| Self(self.0.wrapping_add_signed(change)))
    }

    /// The same square for the other player.
    pub(super) fn opposite(self) -> Self {
        Self(63 - self.0)
    }

    /// In a king's steps.
    pub(super) fn distance(self, other: Self) -> u8 {
        (self.0 % 8).abs_diff(other.0 % 8).max((self.0 / 8).abs_diff(other.0 / 8))
    }
}

impl Piece {
    /// Where a beam that was going this way goes on, or `None` if it stops here.
    #[inline]
    fn deflect(self, heading: Heading) -> Option<Heading> {
        let (entry, Self { kind, facing, .. }) = (heading.turned(2), self);
        let glance = |facing: Heading| match entry {
            _ if entry == facing => Some(facing.turned(1)),
            _ => (entry == facing.turned(1)).then_some(facing),
        };
        match kind {
            PieceKind::Triangle => glance(facing),
            PieceKind::Splitter => glance(facing).or(glance(facing.turned(2))),
            PieceKind::Square => (entry == facing).then_some(entry),
            PieceKind::Laser | PieceKind::King => None,
        }
    }
}

impl FromIterator<(Square, Piece)> for Board {
    fn from_iter<I: IntoIterator<Item = (Square, Piece)>>(pieces: I) -> Self {
        let mut board =
            Self { squares: [None; 64], owned: Pair::default(), lasers: Set::EMPTY, kings: Set::EMPTY };
        pieces.into_iter().for_each(|(square, piece)| board.put(square, Some(piece)));
        board
    }
}

impl Board {
    /// The first seat's pieces, and the same turned half round for the second.
    pub(super) fn new(layout: &[(PieceKind, Square, Heading)]) -> Self {
        let both = |&(kind, square, facing): &(PieceKind, Square, Heading)| {
            [
                (square, Piece { kind, owner: Seat::FIRST, facing }),
                (square.opposite(), Piece { kind, owner: Seat::SECOND, facing: facing.turned(2) }),
            ]
        };
        layout.iter().flat_map(both).collect()
    }

    pub(super) fn at(&self, square: Square) -> Option<Piece> {
        self.squares[usize::from(square.0)]
    }

    fn put(&mut self, square: Square, piece: Option<Piece>) {
        self.squares[usize::from(square.0)] = piece;
        let mark = |set: Set<Square>, test: &dyn Fn(Piece) -> bool| {
            set.without(square) | if piece.is_some_and(test) { Set::one(square) } else { Set::EMPTY }
        };
        self.owned = Pair::from_fn(|seat| mark(self.owned[seat], &|piece| piece.owner == seat));
        self.lasers = mark(self.lasers, &|piece| piece.kind == PieceKind::Laser);
        self.kings = mark(self.kings, &|piece| piece.kind == PieceKind::King);
    }

    fn occupied(&self) -> Set<Square> {
        self.owned[Seat::FIRST] | self.owned[Seat::SECOND]
    }

    pub(super) fn owned(&self, owner: Seat) -> Set<Square> {
        self.owned[owner]
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.among(self.occupied())
    }

    fn among(&self, squares: Set<Square>) -> impl Iterator<Item = (Square, Piece)> {
        squares.iter().filter_map(|square| Some((square, self.at(square)?)))
    }

    pub(super) fn king(&self, owner: Seat) -> Option<Square> {
        (self.kings & self.owned[owner]).first()
    }

    pub(super) fn hash(&self) -> u64 {
        self.pieces().fold(0, |hash, (square, Piece { kind, owner, facing })| {
            let piece =
                u64::from(square.0) << 8 | (kind as u64) << 3 | (facing as u64) << 1 | owner.at() as u64;
            (hash ^ piece).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26)
        })
    }

    pub(super) fn count(&self, owner: Seat) -> i32 {
        self.owned[owner].len() as i32
    }

    /// Where the piece on a square can go.
    #[inline]
    pub(super) fn steps(&self, from: Square) -> Set<Square> {
        if self.lasers.contains(from) { Set::EMPTY } else { AROUND[usize::from(from.0)] - self.occupied() }
    }

    /// How it can turn. A laser cannot be turned to face off the board.
    #[inline(always)]
    pub(super) fn turns(&self, square: Square) -> Set<Side> {
        let both = Set::one(Side::Left) | Set::one(Side::Right);
        match self.at(square).filter(|piece| piece.kind == PieceKind::Laser) {
            Some(laser) => both.filter(|side| square.step(Self::turned(laser, side).facing).is_some()),
            None => both,
        }
    }

    fn turned(piece: Piece, side: Side) -> Piece {
        Piece { facing: piece.facing.turned(if side == Side::Right { 1 } else { -1 }), ..piece }
    }

    pub(super) fn shift(&mut self, from: Square, to: Square) {
        self.put(to, self.at(from));
        self.put(from, None);
    }

    pub(super) fn turn(&mut self, square: Square, side: Side) {
        self.squares[usize::from(square.0)] = self.at(square).map(|piece| Self::turned(piece, side));
    }

    pub(super) fn remove(&mut self, squares: Set<Square>) {
        squares.iter().for_each(|square| self.put(square, None));
    }

    /// Fires these seats' lasers at once, shows each ray to `watch`, and returns the squares of the pieces hit.
    pub(super) fn fire(&self, seats: Seats, mut watch: impl FnMut(Ray)) -> Set<Square> {
        let mut hit = Set::EMPTY;
        for (from, Piece { owner, facing, .. }) in
            self.among(self.lasers).filter(|(_, laser)| seats.contains(laser.owner))
        {
            self.trace(
                Ray { from, heading: facing, distance: 0, owner },
                &mut [Set::EMPTY; 4],
                &mut hit,
                &mut watch,
            );
        }
        hit
    }

    /// `lit` has the squares that this beam has already left by each heading. A splitter can send it round in a ring.
    fn trace(
        &self,
        mut ray: Ray,
        lit: &mut [Set<Square>; 4],
        hit: &mut Set<Square>,
        watch: &mut impl FnMut(Ray),
    ) {
        while !lit[ray.heading as usize].contains(ray.from) {
            lit[ray.heading as usize].insert(ray.from);
            watch(ray);
            let Some(square) = ray.from.step(ray.heading) else { return };
            ray = Ray { from: square, distance: ray.distance.saturating_add(1), ..ray };
            let Some(piece) = self.at(square) else { continue };
            match (piece.deflect(ray.heading), piece.kind) {
                (Some(heading), PieceKind::Splitter) => self.trace(Ray { heading, ..ray }, lit, hit, watch),
                (Some(heading), _) => ray.heading = heading,
                (None, PieceKind::Laser) => return,
                (None, _) => return hit.insert(square),
            }
        }
    }
}
